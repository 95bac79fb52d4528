# yaml-language-server: $schema=../schemas/cwb.forces.json
#
# The armies of April's Harvest (The Gamers). "roster" figures are from the roster in jcapuano328/cwb.react;
# "estimated" ones are model-estimated. The wagons and Beauregard's post are our own, and so is treating Buell's army
# as a corps of Grant's.

union:
  replacementRating: 1 # model-estimated
  commands:
    - { id: T, name: Army of the Tennessee, level: army, leader: Grant }
    - { id: O, name: Army of the Ohio, level: corps, superior: T, leader: Buell }
    - { id: 1/T, level: division, superior: T, leader: McClernand, wreckedAt: 2, basis: roster }
    - { id: 2/T, level: division, superior: T, leader: W. Wallace, wreckedAt: 4, basis: roster }
    - { id: 3/T, level: division, superior: T, leader: L. Wallace, wreckedAt: 2, basis: roster }
    - { id: 4/T, level: division, superior: T, leader: Hurlbut, wreckedAt: 2, basis: roster }
    - { id: 5/T, level: division, superior: T, leader: Sherman, wreckedAt: 4, basis: roster }
    - { id: 6/T, level: division, superior: T, leader: Prentiss, wreckedAt: 5, basis: roster }
    - { id: 2/O, level: division, superior: O, leader: McCook, wreckedAt: 3, basis: roster }
    - { id: 4/O, level: division, superior: O, leader: Nelson, wreckedAt: 3, basis: roster }
    - { id: 5/O, level: division, superior: O, leader: Crittenden, wreckedAt: 2, basis: roster }
    - { id: 6/O, level: division, superior: O, leader: Wood, wreckedAt: 2, basis: roster }
  leaders:
    - { id: Grant, rating: 3, rank: 2, basis: estimated }
    - { id: McClernand, rating: 2, rank: 2, basis: estimated }
    - { id: W. Wallace, rating: 3, rank: 1, basis: estimated }
    - { id: L. Wallace, rating: 1, rank: 2, basis: estimated }
    - { id: Hurlbut, rating: 2, rank: 1, basis: estimated }
    - { id: Sherman, rating: 3, rank: 1, basis: estimated }
    - { id: Prentiss, rating: 2, rank: 1, basis: estimated }
    - { id: Buell, rating: 2, rank: 2, basis: estimated }
    - { id: McCook, rating: 2, rank: 1, basis: estimated }
    - { id: Nelson, rating: 3, rank: 1, basis: estimated }
    - { id: Crittenden, rating: 1, rank: 1, basis: estimated }
    - { id: Wood, rating: 2, rank: 1, basis: estimated }
  brigades:
    - { id: 1-1, name: Hare, command: 1/T, morale: C, strength: 22, wreckedAt: 10, basis: roster }
    - { id: 2-1, name: Marsh, command: 1/T, morale: B, strength: 18, wreckedAt: 9, basis: roster }
    - { id: 3-1, name: Raith, command: 1/T, morale: D, strength: 21, wreckedAt: 8, basis: roster }
    - { id: Cav-1, name: McCullough, command: 1/T, arm: cavalry, morale: B, strength: 4, wreckedAt: 2, basis: roster }
    - { id: 1-2, name: Tuttle, command: 2/T, morale: B, strength: 18, wreckedAt: 9, basis: roster }
    - { id: 2-2, name: McArthur, command: 2/T, morale: B, strength: 11, wreckedAt: 7, basis: roster }
    - { id: 3a-2, name: Sweeny, command: 2/T, morale: C, strength: 20, wreckedAt: 9, basis: roster }
    - { id: 3b-2, name: Sweeny, command: 2/T, morale: C, strength: 16, wreckedAt: 8, basis: roster }
    - { id: C-2, name: Compton, command: 2/T, morale: B, strength: 5, wreckedAt: 3, basis: roster }
    - { id: M-2, name: Morton, command: 2/T, morale: C, strength: 5, wreckedAt: 3, basis: roster }
    - { id: W-2, name: Wright, command: 2/T, morale: C, strength: 5, wreckedAt: 3, basis: roster }
    - { id: 1-3, name: Smith, command: 3/T, morale: C, strength: 20, wreckedAt: 9, basis: roster }
    - { id: 2-3, name: Thayer, command: 3/T, morale: C, strength: 18, wreckedAt: 8, basis: roster }
    - { id: 3-3, name: Whittlesey, command: 3/T, morale: C, strength: 18, wreckedAt: 8, basis: roster }
    - { id: 1-4, name: Williams, command: 4/T, morale: B, strength: 24, wreckedAt: 11, basis: roster }
    - { id: 2-4, name: Veatch, command: 4/T, morale: C, strength: 27, wreckedAt: 11, basis: roster }
    - { id: 3-4, name: Lauman, command: 4/T, morale: B, strength: 17, wreckedAt: 8, basis: roster }
    - { id: Cav-4, name: Taylor, command: 4/T, arm: cavalry, morale: C, strength: 6, wreckedAt: 3, basis: roster }
    - { id: 1-5, name: McDowell, command: 5/T, morale: B, strength: 19, wreckedAt: 10, basis: roster }
    - { id: 2-5, name: Stuart, command: 5/T, morale: C, strength: 19, wreckedAt: 9, basis: roster }
    - { id: 3-5, name: Hildebrand, command: 5/T, morale: C, strength: 12, wreckedAt: 7, basis: roster }
    - { id: 4-5, name: Buckland, command: 5/T, morale: C, strength: 21, wreckedAt: 11, basis: roster }
    - { id: A-5, name: Appler, command: 5/T, morale: E, strength: 6, wreckedAt: 4, basis: roster }
    - { id: Cav-5, name: Dickey, command: 5/T, arm: cavalry, morale: D, strength: 4, wreckedAt: 2, basis: roster }
    - { id: 1-6, name: Peabody, command: 6/T, morale: C, strength: 15, wreckedAt: 7, basis: roster }
    - { id: 2-6, name: Miller, command: 6/T, morale: D, strength: 17, wreckedAt: 7, basis: roster }
    - { id: Al-6, name: Allen, command: 6/T, morale: C, strength: 8, wreckedAt: 6, basis: roster }
    - { id: Alb-6, name: Alban, command: 6/T, morale: D, strength: 7, wreckedAt: 4, basis: roster }
    - { id: Ch-6, name: Chambers, command: 6/T, morale: C, strength: 8, wreckedAt: 5, basis: roster }
    - { id: M-6, name: Moore, command: 6/T, morale: C, strength: 8, wreckedAt: 5, basis: roster }
    - { id: R-6, name: Reid, command: 6/T, morale: C, strength: 8, wreckedAt: 5, basis: roster }
    - { id: T-6, name: Tindall, command: 6/T, morale: B, strength: 6, wreckedAt: 4, basis: roster }
    - { id: Cav-6, name: Ingersoll, command: 6/T, arm: cavalry, morale: C, strength: 6, wreckedAt: 4, basis: roster }
    - { id: 15 Mi-Ind, name: Oliver, command: T, morale: C, strength: 7, wreckedAt: 4, basis: roster }
    - { id: 4a-2, name: Rousseau, command: 2/O, morale: B, strength: 21, wreckedAt: 9, basis: roster }
    - { id: 4b-2, name: King, command: 2/O, morale: B, strength: 11, wreckedAt: 6, basis: roster }
    - { id: 5-2, name: Kirk, command: 2/O, morale: C, strength: 27, wreckedAt: 10, basis: roster }
    - { id: 6-2, name: Gibson, command: 2/O, morale: C, strength: 31, wreckedAt: 11, basis: roster }
    - { id: 10-4, name: Ammen, command: 4/O, morale: B, strength: 15, wreckedAt: 7, basis: roster }
    - { id: 19-4, name: Hazen, command: 4/O, morale: C, strength: 14, wreckedAt: 6, basis: roster }
    - { id: 22-4, name: Bruce, command: 4/O, morale: C, strength: 16, wreckedAt: 7, basis: roster }
    - { id: 11-5, name: Smith, command: 5/O, morale: C, strength: 21, wreckedAt: 8, basis: roster }
    - { id: 14-5, name: Boyle, command: 5/O, morale: C, strength: 14, wreckedAt: 6, basis: roster }
    - { id: 20-6, name: Garfield, command: 6/O, morale: B, strength: 15, wreckedAt: 7, basis: roster }
    - { id: 21-6, name: Wagner, command: 6/O, morale: C, strength: 20, wreckedAt: 8, basis: roster }
    - { id: 14 Wi-Ind, name: Wood, command: O, morale: C, strength: 7, wreckedAt: 4, basis: roster }
  batteries:
    - { id: 1Tb-1, command: 1/T, gunPoints: 5, basis: estimated }
    - { id: 1Tb-2, command: 1/T, gunPoints: 3, basis: estimated }
    - { id: 2Tb, command: 2/T, gunPoints: 5, basis: estimated }
    - { id: 3Tb, command: 3/T, gunPoints: 4, basis: estimated }
    - { id: 4Tb, command: 4/T, gunPoints: 5, basis: estimated }
    - { id: 5Tb, command: 5/T, gunPoints: 5, basis: estimated }
    - { id: 6Tb, command: 6/T, gunPoints: 4, basis: estimated }
    - { id: Tb-1, command: T, gunPoints: 5, basis: estimated }
    - { id: Tb-2, command: T, gunPoints: 2, basis: estimated }
    - { id: 2Ob, command: 2/O, gunPoints: 2, basis: estimated }
    - { id: 5Ob, command: 5/O, gunPoints: 3, basis: estimated }
  wagons:
    - { id: T Supply, command: T, train: true }
    - { id: T Wagon-1, command: T }
    - { id: T Wagon-2, command: T }

confederate:
  replacementRating: 1 # model-estimated
  commands:
    - { id: AMiss, name: Army of the Mississippi, level: army, leader: AS Johnston, deputy: Beauregard }
    - { id: "1", name: Polk's corps, level: corps, superior: AMiss, leader: Polk }
    - { id: "2", name: Bragg's corps, level: corps, superior: AMiss, leader: Bragg }
    - { id: "3", name: Hardee's corps, level: corps, superior: AMiss, leader: Hardee }
    - { id: 1-1, level: division, superior: "1", leader: Clark, wreckedAt: 2, basis: roster }
    - { id: 2-1, level: division, superior: "1", leader: Cheatham, wreckedAt: 2, basis: roster }
    - { id: 1-2, level: division, superior: "2", leader: Ruggles, wreckedAt: 3, basis: roster }
    - { id: 2-2, level: division, superior: "2", leader: Withers, wreckedAt: 3, basis: roster }
    - { id: H-3, level: division, superior: "3", leader: Hindman, wreckedAt: 3, basis: roster }
    - { id: R, level: division, superior: AMiss, leader: Breckinridge, wreckedAt: 3, basis: roster }
  leaders:
    - { id: Beauregard, rating: 2, rank: 4, basis: estimated }
    - { id: Polk, rating: 1, rank: 2, basis: estimated }
    - { id: Clark, rating: 1, rank: 1, basis: estimated }
    - { id: Cheatham, rating: 3, rank: 2, basis: estimated }
    - { id: Bragg, rating: 2, rank: 2, basis: estimated }
    - { id: Ruggles, rating: 2, rank: 1, basis: estimated }
    - { id: Withers, rating: 2, rank: 1, basis: estimated }
    - { id: Hardee, rating: 3, rank: 2, basis: estimated }
    - { id: Hindman, rating: 3, rank: 1, basis: estimated }
    - { id: Breckinridge, rating: 2, rank: 1, basis: estimated }
    - { id: AS Johnston, rating: 2, rank: 4, basis: estimated }
  brigades:
    - { id: R-1-1, name: Russell, command: 1-1, morale: C, strength: 25, wreckedAt: 11, basis: roster }
    - { id: S-1-1, name: Stewart, command: 1-1, morale: B, strength: 23, wreckedAt: 12, basis: roster }
    - { id: J-2-1, name: Johnson, command: 2-1, morale: B, strength: 20, wreckedAt: 12, basis: roster }
    - { id: S-2-1, name: Stephens, command: 2-1, morale: B, strength: 16, wreckedAt: 9, basis: roster }
    - { id: A-1-2, name: Anderson, command: 1-2, morale: C, strength: 15, wreckedAt: 8, basis: roster }
    - { id: G-1-2, name: Gibson, command: 1-2, morale: B, strength: 24, wreckedAt: 12, basis: roster }
    - { id: P-1-2, name: Pond, command: 1-2, morale: C, strength: 24, wreckedAt: 11, basis: roster }
    - { id: C-2-2, name: Chalmers, command: 2-2, morale: C, strength: 20, wreckedAt: 10, basis: roster }
    - { id: G-2-2, name: Gladden, command: 2-2, morale: B, strength: 22, wreckedAt: 11, basis: roster }
    - { id: J-2-2, name: Jackson, command: 2-2, morale: B, strength: 22, wreckedAt: 14, basis: roster }
    - { id: C-H-3, name: Cleburne, command: H-3, morale: A, strength: 26, wreckedAt: 16, basis: roster }
    - { id: S-H-3, name: Shaver, command: H-3, morale: B, strength: 21, wreckedAt: 11, basis: roster }
    - { id: W-H-3, name: Wood, command: H-3, morale: B, strength: 23, wreckedAt: 15, basis: roster }
    - { id: B-R, name: Bowen, command: R, morale: B, strength: 17, wreckedAt: 9, basis: roster }
    - { id: K-R, name: Kentucky, command: R, morale: A, strength: 25, wreckedAt: 17, basis: roster }
    - { id: S-R, name: Statham, command: R, morale: B, strength: 17, wreckedAt: 9, basis: roster }
    - { id: Maney, name: Maney, command: AMiss, morale: B, strength: 6, wreckedAt: 5, basis: roster }
    - {
        id: A-Cav,
        name: Adams,
        command: AMiss,
        arm: cavalry,
        morale: B,
        strength: 7,
        wreckedAt: 3,
        independent: true,
        basis: roster,
      }
    - {
        id: C-Cav,
        name: Clanton,
        command: AMiss,
        arm: cavalry,
        morale: B,
        strength: 6,
        wreckedAt: 2,
        independent: true,
        basis: roster,
      }
    - {
        id: F-Cav,
        name: Forrest,
        command: AMiss,
        arm: cavalry,
        morale: A,
        strength: 5,
        wreckedAt: 5,
        independent: true,
        basis: roster,
      }
    - {
        id: W-Cav,
        name: Wharton,
        command: AMiss,
        arm: cavalry,
        morale: B,
        strength: 10,
        wreckedAt: 5,
        independent: true,
        basis: roster,
      }
  batteries:
    - { id: 1b-1, command: "1", gunPoints: 5, basis: estimated }
    - { id: 1b-2, command: "1", gunPoints: 3, basis: estimated }
    - { id: 2b-1, command: "2", gunPoints: 5, basis: estimated }
    - { id: 2b-2, command: "2", gunPoints: 5, basis: estimated }
    - { id: 3b-1, command: "3", gunPoints: 5, basis: estimated }
    - { id: 3b-2, command: "3", gunPoints: 3, basis: estimated }
    - { id: Rb-1, command: R, gunPoints: 5, basis: estimated }
    - { id: Rb-2, command: R, gunPoints: 4, basis: estimated }
  wagons:
    - { id: AMiss Supply, command: AMiss, train: true }
    - { id: 1 Supply, command: "1" }
    - { id: 2 Supply, command: "2" }
    - { id: 3 Supply, command: "3" }
