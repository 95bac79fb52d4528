# yaml-language-server: $schema=../schemas/then-holler.forces.json
credit: Grinning Man Entertainment's order of battle for Stone vs. Iron (2010).
basis: stated

union:
  - id: Gibbon
    name: Gibbon's brigade
    leader: { id: Gibbon, name: Gibbon, modifier: 1 }
    regiments:
      - { id: 6 WI, name: 6th Wisconsin, stands: 3, fatigueGrade: 3 }
      - { id: 2 WI, name: 2nd Wisconsin, stands: 3, fatigueGrade: 4 }
      - { id: 7 WI, name: 7th Wisconsin, stands: 4, fatigueGrade: 3 }
      - { id: 19 IN, name: 19th Indiana, stands: 5, fatigueGrade: 3 }
  - id: Doubleday # who is absent
    name: Doubleday's brigade
    regiments:
      - { id: 76 NY, name: 76th New York, stands: 3, fatigueGrade: 2 }
      - { id: 56 PA, name: 56th Pennsylvania, stands: 3, fatigueGrade: 2 }

confederate:
  - id: Jackson
    name: The Stonewall Brigade
    leader: { id: Jackson, name: Jackson, modifier: 2 }
    regiments:
      - { id: 2 VA, name: 2nd Virginia, stands: 2, fatigueGrade: 4 }
      - { id: 4 VA, name: 4th Virginia, stands: 3, fatigueGrade: 4 }
      - { id: 5 VA, name: 5th Virginia, stands: 3, fatigueGrade: 4 }
      - { id: 27 VA, name: 27th Virginia, stands: 1, fatigueGrade: 4 }
      - { id: 33 VA, name: 33rd Virginia, stands: 1, fatigueGrade: 4 }
  - id: Douglass # who is absent
    name: Douglass's Georgians
    regiments:
      - { id: 26 GA, name: 26th Georgia, stands: 3, fatigueGrade: 3 }
      - { id: 38 GA, name: 38th Georgia, stands: 2, fatigueGrade: 2 }
      - { id: 21 GA, name: 21st Georgia, stands: 2, fatigueGrade: 2 }
  - id: Taliaferro
    name: Taliaferro's brigade
    leader: { id: Taliaferro, name: Taliaferro, modifier: 1 }
    regiments:
      - { id: 47 AL, name: 47th Alabama, stands: 3, fatigueGrade: 1 }
      - { id: 37 VA, name: 37th Virginia, stands: 3, fatigueGrade: 3 }
