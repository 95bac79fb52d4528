# yaml-language-server: $schema=../schemas/cwb.forces.json
#
# Both armies of Gaines Mill (The Gamers). "printed" figures are the publisher's, from the booklet, its errata and the
# counters as reproduced in ashitaka-emishi/cwbs-generals-aide; "estimated" ones are model-estimated. Where the loss
# chart and rule 6.8 disagree (F-AH, Pr-L, 3-1-5, 3-2-5, Stuart), the figures are those of the publisher's Malvern
# Hill. Every corps and army has an HQ, named like "5 Corps HQ".

union:
  replacementRating: 1 # model-estimated
  commands:
    - { id: A Pot, name: Army of the Potomac, level: army, leader: McClellan }
    - { id: 1 Corps, level: corps, superior: A Pot, leader: McDowell }
    - { id: 2 Corps, level: corps, superior: A Pot, leader: Sumner }
    - { id: 5 Corps, level: corps, superior: A Pot, leader: Porter }
    - { id: 6 Corps, level: corps, superior: A Pot, leader: Franklin }
    - { id: 1-1, level: division, superior: 1 Corps, leader: Shields, wreckedAt: 2, basis: printed }
    - { id: 2-1, level: division, superior: 1 Corps, leader: Ricketts, wreckedAt: 2, basis: printed }
    - { id: 3-1, level: division, superior: 1 Corps, leader: King, wreckedAt: 3, basis: printed }
    - { id: 1-2, level: division, superior: 2 Corps, leader: Richardson, wreckedAt: 2, basis: printed }
    - { id: 2-2, level: division, superior: 2 Corps, leader: Sedgwick, wreckedAt: 2, basis: printed }
    - { id: 1-5, level: division, superior: 5 Corps, leader: Morell, wreckedAt: 3, basis: printed }
    - { id: 2-5, level: division, superior: 5 Corps, leader: Sykes, wreckedAt: 3, basis: printed }
    - { id: PaR-5, level: division, superior: 5 Corps, leader: McCall, wreckedAt: 3, basis: printed }
    - { id: 1-6, level: division, superior: 6 Corps, leader: Slocum, wreckedAt: 2, basis: printed }
    - { id: 2-6, level: division, superior: 6 Corps, leader: Smith, wreckedAt: 3, basis: printed }
  leaders:
    - { id: McClellan, rating: 0, rank: 2, basis: estimated }
    - { id: McDowell, rating: 1, rank: 2, succession: 1, basis: estimated }
    - { id: Sumner, rating: 1, rank: 1, succession: 2, basis: estimated }
    - { id: Porter, rating: 3, rank: 1, succession: 3, basis: printed }
    - { id: Franklin, rating: 1, rank: 1, succession: 4, basis: estimated }
    - { id: Shields, rating: 1, rank: 1, basis: estimated }
    - { id: Ricketts, rating: 2, rank: 1, basis: estimated }
    - { id: King, rating: 1, rank: 1, basis: estimated }
    - { id: Richardson, rating: 4, rank: 1, basis: printed }
    - { id: Sedgwick, rating: 3, rank: 1, basis: estimated }
    - { id: Morell, rating: 2, rank: 1, basis: printed }
    - { id: Sykes, rating: 2, rank: 1, basis: printed }
    - { id: McCall, rating: 2, rank: 1, basis: printed }
    - { id: Slocum, rating: 1, rank: 1, basis: printed }
    - { id: Smith, rating: 2, rank: 1, basis: estimated }
  brigades:
    - { id: 1-1-1, name: Kimball, command: 1-1, morale: B, strength: 21, wreckedAt: 11, basis: printed }
    - { id: 2-1-1, name: Ferry, command: 1-1, morale: C, strength: 23, wreckedAt: 9, basis: printed }
    - { id: 3-1-1, name: Tyler, command: 1-1, morale: C, strength: 25, wreckedAt: 9, basis: printed }
    - { id: 4-1-1, name: Carroll, command: 1-1, morale: C, strength: 24, wreckedAt: 10, basis: printed }
    - { id: 1-2-1, name: Tower, command: 2-1, morale: B, strength: 27, wreckedAt: 10, basis: printed }
    - { id: 2-2-1, name: Duryea, command: 2-1, morale: C, strength: 23, wreckedAt: 9, basis: printed }
    - { id: 3-2-1, name: Hartsuff, command: 2-1, morale: C, strength: 24, wreckedAt: 10, basis: printed }
    - { id: 1-3-1, name: Augur, command: 3-1, morale: B, strength: 29, wreckedAt: 11, basis: printed }
    - { id: 2-3-1, name: Patrick, command: 3-1, morale: C, strength: 23, wreckedAt: 9, basis: printed }
    - { id: 3-3-1, name: Gibbon, command: 3-1, morale: A, strength: 24, wreckedAt: 14, basis: printed }
    - { id: 4-3-1, name: Doubleday, command: 3-1, morale: B, strength: 17, wreckedAt: 8, basis: printed }
    - { id: Cav-1, name: Bayard, command: 1 Corps, arm: cavalry, morale: D, strength: 18, wreckedAt: 5, basis: printed }
    - { id: 1-1-2, name: Caldwell, command: 1-2, morale: B, strength: 19, wreckedAt: 9, basis: printed }
    - { id: 2-1-2, name: Meagher, command: 1-2, morale: A, strength: 20, wreckedAt: 13, basis: printed }
    - { id: 3-1-2, name: French, command: 1-2, morale: C, strength: 31, wreckedAt: 11, basis: printed }
    - { id: 1-2-2, name: Sully, command: 2-2, morale: C, strength: 31, wreckedAt: 11, basis: printed }
    - { id: 2-2-2, name: Burns, command: 2-2, morale: B, strength: 29, wreckedAt: 14, basis: printed }
    - { id: 3-2-2, name: Dana, command: 2-2, morale: C, strength: 27, wreckedAt: 10, basis: printed }
    - { id: 1a-1-5, name: Martindale, command: 1-5, morale: B, strength: 18, wreckedAt: 9, basis: printed }
    - { id: 1b-1-5, name: Martindale, command: 1-5, morale: C, strength: 16, wreckedAt: 7, basis: printed }
    - { id: 2-1-5, name: Griffin, command: 1-5, morale: B, strength: 28, wreckedAt: 14, basis: printed }
    - { id: 3-1-5, name: Butterfield, command: 1-5, morale: B, strength: 25, wreckedAt: 12, basis: printed }
    - { id: 1-2-5, name: Buchanan, command: 2-5, morale: A, strength: 22, wreckedAt: 14, basis: printed }
    - { id: 2-2-5, name: Lovell, command: 2-5, morale: B, strength: 25, wreckedAt: 14, basis: printed }
    - { id: 3-2-5, name: Warren, command: 2-5, morale: C, strength: 10, wreckedAt: 4, basis: printed }
    - { id: 1a-PaR-5, name: Reynolds, command: PaR-5, morale: B, strength: 17, wreckedAt: 8, basis: printed }
    - { id: 1b-PaR-5, name: Reynolds, command: PaR-5, morale: C, strength: 15, wreckedAt: 7, basis: printed }
    - { id: 2-PaR-5, name: Meade, command: PaR-5, morale: B, strength: 30, wreckedAt: 15, basis: printed }
    - { id: 3-PaR-5, name: Seymour, command: PaR-5, morale: C, strength: 28, wreckedAt: 10, basis: printed }
    - {
        id: Cav-5,
        name: Farnsworth,
        command: 5 Corps,
        arm: cavalry,
        morale: D,
        strength: 7,
        wreckedAt: 3,
        basis: printed,
      }
    - { id: 1-1-6, name: Taylor, command: 1-6, morale: C, strength: 28, wreckedAt: 10, basis: printed }
    - { id: 2-1-6, name: Bartlett, command: 1-6, morale: B, strength: 29, wreckedAt: 14, basis: printed }
    - { id: 3-1-6, name: Newton, command: 1-6, morale: C, strength: 29, wreckedAt: 10, basis: printed }
    - { id: 1-2-6, name: Hancock, command: 2-6, morale: C, strength: 23, wreckedAt: 9, basis: printed }
    - { id: 2a-2-6, name: Brooks, command: 2-6, morale: B, strength: 16, wreckedAt: 8, basis: printed }
    - { id: 2b-2-6, name: Brooks, command: 2-6, morale: B, strength: 19, wreckedAt: 9, basis: printed }
    - { id: 3a-2-6, name: Davidson, command: 2-6, morale: B, strength: 19, wreckedAt: 9, basis: printed }
    - { id: 3b-2-6, name: Davidson, command: 2-6, morale: B, strength: 19, wreckedAt: 9, basis: printed }
    - {
        id: Cav-6,
        name: McReynolds,
        command: 6 Corps,
        arm: cavalry,
        morale: D,
        strength: 8,
        wreckedAt: 3,
        basis: printed,
      }
    - { id: Cav, name: Cooke, command: A Pot, arm: cavalry, morale: D, strength: 16, wreckedAt: 6, basis: printed }
    - { id: Eng, name: Woodbury, command: A Pot, morale: D, strength: 15, wreckedAt: 6, basis: printed }
  batteries:
    - { id: Resb-1, command: A Pot, gunPoints: 5, basis: printed }
    - { id: Resb-2, command: A Pot, gunPoints: 5, basis: printed }
    - { id: Resb-3, command: A Pot, gunPoints: 5, basis: printed }
    - { id: Resb-4, command: A Pot, gunPoints: 5, basis: printed }
    - { id: Resb-5, command: A Pot, gunPoints: 5, basis: printed }
    - { id: Resb-6, command: A Pot, gunPoints: 5, basis: printed }
    - { id: Resb-7, command: A Pot, gunPoints: 4, basis: printed }
    - { id: 1b-1, command: 1 Corps, gunPoints: 5, basis: printed }
    - { id: 1b-2, command: 1 Corps, gunPoints: 5, basis: printed }
    - { id: 1b-3, command: 1 Corps, gunPoints: 5, basis: printed }
    - { id: 2b-1, command: 2 Corps, gunPoints: 5, basis: printed }
    - { id: 2b-2, command: 2 Corps, gunPoints: 5, basis: printed }
    - { id: 2b-3, command: 2 Corps, gunPoints: 4, basis: printed }
    - { id: 5b-1, command: 5 Corps, gunPoints: 5, basis: printed }
    - { id: 5b-2, command: 5 Corps, gunPoints: 5, basis: printed }
    - { id: 5b-3, command: 5 Corps, gunPoints: 5, basis: printed }
    - { id: 5b-4, command: 5 Corps, gunPoints: 3, basis: printed }
    - { id: 6b-1, command: 6 Corps, gunPoints: 5, basis: printed }
    - { id: 6b-2, command: 6 Corps, gunPoints: 5, basis: printed }
    - { id: 6b-3, command: 6 Corps, gunPoints: 2, basis: printed }
  wagons:
    # By the errata it serves as the army's train.
    - { id: 5 Corps Supply, command: 5 Corps, train: true }
    - { id: 1 Corps Supply, command: 1 Corps }
    - { id: 2 Corps Supply, command: 2 Corps }
    - { id: 6 Corps Supply, command: 6 Corps }

confederate:
  replacementRating: 1 # model-estimated
  detachesBrigades: true
  commands:
    - { id: A NVa, name: Army of Northern Virginia, level: army, leader: Lee }
    - { id: Valley, name: Valley Army, level: corps, superior: A NVa, leader: Jackson }
    - { id: Left Wing, level: corps, superior: A NVa }
    - { id: AH, level: division, superior: A NVa, leader: AP Hill, wreckedAt: 4, basis: printed }
    - { id: DH, level: division, superior: A NVa, leader: DH Hill, wreckedAt: 3, basis: printed }
    - { id: L, level: division, superior: A NVa, leader: Longstreet, wreckedAt: 4, basis: printed }
    - { id: E-V, level: division, superior: Valley, leader: Ewell, wreckedAt: 2, basis: printed }
    - { id: J-V, level: division, superior: Valley, leader: Winder, wreckedAt: 3, basis: printed }
    - { id: W-V, level: division, superior: Valley, leader: Whiting, wreckedAt: 2, basis: printed }
    - { id: NC, level: division, superior: A NVa, leader: Holmes, wreckedAt: 3, basis: printed }
  leaders:
    - { id: Lee, rating: 3, rank: 4, basis: estimated }
    - { id: Jackson, rating: 0, rank: 2, seniority: 2, basis: printed }
    - { id: Longstreet, rating: 4, rank: 2, seniority: 2, basis: printed }
    - { id: Holmes, rating: 0, rank: 2, seniority: 2, basis: estimated }
    - { id: Ewell, rating: 3, rank: 2, seniority: 3, basis: printed }
    - { id: DH Hill, rating: 4, rank: 2, seniority: 5, basis: printed }
    - { id: AP Hill, rating: 4, rank: 2, seniority: 7, basis: printed }
    - { id: Whiting, rating: 2, rank: 1, seniority: 8, basis: printed }
    - { id: Winder, rating: 3, rank: 1, seniority: 9, basis: printed }
  brigades:
    - { id: A-AH, name: JR Anderson, command: AH, morale: C, strength: 18, wreckedAt: 8, basis: printed }
    - { id: Ar-AH, name: Archer, command: AH, morale: B, strength: 13, wreckedAt: 7, basis: printed }
    - { id: B-AH, name: Branch, command: AH, morale: B, strength: 22, wreckedAt: 10, basis: printed }
    - { id: F-AH, name: Field, command: AH, morale: B, strength: 15, wreckedAt: 7, basis: printed }
    - { id: G-AH, name: Gregg, command: AH, morale: B, strength: 23, wreckedAt: 10, basis: printed }
    - { id: P-AH, name: Pender, command: AH, morale: B, strength: 23, wreckedAt: 10, basis: printed }
    - { id: A-DH, name: GB Anderson, command: DH, morale: C, strength: 20, wreckedAt: 8, basis: printed }
    - { id: C-DH, name: Colquitt, command: DH, morale: C, strength: 13, wreckedAt: 6, basis: printed }
    - { id: G-DH, name: Garland, command: DH, morale: B, strength: 19, wreckedAt: 9, basis: printed }
    - { id: Ri-DH, name: Ripley, command: DH, morale: C, strength: 23, wreckedAt: 9, basis: printed }
    - { id: Ro-DH, name: Rodes, command: DH, morale: B, strength: 16, wreckedAt: 8, basis: printed }
    - { id: A-L, name: RH Anderson, command: L, morale: B, strength: 17, wreckedAt: 8, basis: printed }
    - { id: F-L, name: Featherston, command: L, morale: B, strength: 13, wreckedAt: 7, basis: printed }
    - { id: K-L, name: Kemper, command: L, morale: B, strength: 16, wreckedAt: 8, basis: printed }
    - { id: P-L, name: Pickett, command: L, morale: A, strength: 22, wreckedAt: 13, basis: printed }
    - { id: Pr-L, name: Pryor, command: L, morale: C, strength: 14, wreckedAt: 6, basis: printed }
    - { id: W-L, name: Wilcox, command: L, morale: C, strength: 19, wreckedAt: 8, basis: printed }
    - { id: E-E-V, name: Elzey, command: E-V, morale: B, strength: 15, wreckedAt: 8, basis: printed }
    - { id: Ta-E-V, name: Taylor, command: E-V, morale: B, strength: 19, wreckedAt: 9, basis: printed }
    - { id: Tr-E-V, name: Trimble, command: E-V, morale: C, strength: 28, wreckedAt: 10, basis: printed }
    - { id: F-J-V, name: Fulkerson, command: J-V, morale: B, strength: 9, wreckedAt: 5, basis: printed }
    - { id: J-J-V, name: Jones, command: J-V, morale: B, strength: 16, wreckedAt: 7, basis: printed }
    - { id: La-J-V, name: Lawton, command: J-V, morale: B, strength: 20, wreckedAt: 10, basis: printed }
    - { id: Lb-J-V, name: Lawton, command: J-V, morale: C, strength: 15, wreckedAt: 7, basis: printed }
    - { id: W-J-V, name: Stonewall, command: J-V, morale: A, strength: 8, wreckedAt: 5, basis: printed }
    - { id: H-W-V, name: Hood, command: W-V, morale: A, strength: 19, wreckedAt: 12, basis: printed }
    - { id: L-W-V, name: Law, command: W-V, morale: B, strength: 17, wreckedAt: 8, basis: printed }
    - { id: Da-NC, name: Daniel, command: NC, morale: C, strength: 17, wreckedAt: 7, basis: printed }
    - { id: Dr-NC, name: Drayton, command: NC, morale: C, strength: 25, wreckedAt: 9, basis: printed }
    - { id: E-NC, name: Evans, command: NC, morale: B, strength: 21, wreckedAt: 10, basis: printed }
    - { id: M-NC, name: Martin, command: NC, morale: C, strength: 22, wreckedAt: 9, basis: printed }
    - { id: W-NC, name: Wise, command: NC, morale: D, strength: 13, wreckedAt: 5, basis: printed }
    - { id: Cav, name: Stuart, command: A NVa, arm: cavalry, morale: C, strength: 11, wreckedAt: 4, basis: printed }
  batteries:
    - { id: A NVab-1, command: A NVa, gunPoints: 5, basis: printed }
    - { id: A NVab-2, command: A NVa, gunPoints: 5, basis: printed }
    - { id: A NVab-3, command: A NVa, gunPoints: 5, basis: printed }
    - { id: AHb-1, command: AH, gunPoints: 5, basis: printed }
    - { id: AHb-2, command: AH, gunPoints: 5, basis: printed }
    - { id: DHb-1, command: DH, gunPoints: 5, basis: printed }
    - { id: DHb-2, command: DH, gunPoints: 4, basis: printed }
    - { id: Lb-1, command: L, gunPoints: 5, basis: printed }
    - { id: Lb-2, command: L, gunPoints: 5, basis: printed }
    - { id: Eb, command: E-V, gunPoints: 4, basis: printed }
    - { id: Jb, command: J-V, gunPoints: 5, basis: printed }
    - { id: Wb, command: W-V, gunPoints: 2, basis: printed }
    - { id: NCb-1, command: NC, gunPoints: 5, basis: printed }
    - { id: NCb-2, command: NC, gunPoints: 5, basis: printed }
    - { id: NCb-3, command: NC, gunPoints: 5, basis: printed }
    - { id: NCb-4, command: NC, gunPoints: 4, basis: printed }
  wagons:
    - { id: A NVa Supply, command: A NVa, train: true }
    - { id: Valley Supply, command: Valley }
    # It serves the whole army, whether or not the wing has been formed (3.2).
    - { id: Left Wing Supply, command: A NVa }
