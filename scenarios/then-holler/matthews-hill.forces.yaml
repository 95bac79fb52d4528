# yaml-language-server: $schema=../schemas/then-holler.forces.json
#
# A figure is our own unless its row gives another basis.
credit: Pieced together from Grinning Man Entertainment's example of play (2010), with the gaps filled by Adjutant.
basis: house

union:
  - id: Burnside
    name: Burnside's brigade
    leader: { id: Burnside, name: Burnside, modifier: 1, basis: { name: stated, modifier: stated } }
    regiments:
      - { id: 1 RI, name: 1st Rhode Island, stands: 6, fatigueGrade: 3, basis: { name: stated, stands: stated } }
      - { id: 2 RI, name: 2nd Rhode Island, stands: 6, fatigueGrade: 3, basis: { name: stated } }
      - { id: 2 NH, name: 2nd New Hampshire, stands: 6, fatigueGrade: 3, basis: { name: recalled } }
      - { id: 71 NY, name: 71st New York, stands: 6, fatigueGrade: 3, basis: { name: recalled } }
  - id: Porter # who is absent
    name: Porter's regulars
    regiments:
      - { id: 14 US, name: 14th US, stands: 4, fatigueGrade: 4, elite: true, basis: { name: stated, stands: stated } }

confederate:
  - id: Evans
    name: Evans's brigade
    leader: { id: Evans, name: Evans, modifier: 0, basis: { name: stated, modifier: stated } }
    regiments:
      - { id: A/4 SC, name: Company A of the 4th South Carolina, stands: 2, fatigueGrade: 3, basis: { name: stated } }
      - id: B/4 SC
        name: Company B of the 4th South Carolina
        stands: 2
        fatigueGrade: 3
        basis: { name: stated, stands: stated }
      - { id: D/1 LA, name: Company D of the 1st Louisiana, stands: 2, fatigueGrade: 3, basis: { name: stated } }
      - { id: B/1 LA, name: Company B of the 1st Louisiana, stands: 2, fatigueGrade: 3, basis: { name: stated } }
  - id: Bartow
    name: Bartow's brigade
    leader: { id: Bartow, name: Bartow, modifier: 0, basis: { name: stated } }
    regiments:
      - { id: 7 GA, name: 7th Georgia, stands: 5, fatigueGrade: 3, basis: { name: stated } }
      - { id: 8 GA, name: 8th Georgia, stands: 4, fatigueGrade: 3, basis: { name: recalled } }
  - id: Bee
    name: Bee's brigade
    leader: { id: Bee, name: Bee, modifier: 1, basis: { name: published } }
    regiments:
      - { id: 4 AL, name: 4th Alabama, stands: 5, fatigueGrade: 3, basis: { name: recalled } }
      - { id: 2 MS, name: 2nd Mississippi, stands: 5, fatigueGrade: 3, basis: { name: recalled } }
