# yaml-language-server: $schema=../schemas/cwb.booklet.json
#
# What all the scenarios of Gaines Mill (The Gamers) share. docs/gaines-mill.md explains the rules named here.
title: Gaines Mill
day:
  first: "04:00"
  last: "20:00"
  # From a player's aid (ashitaka-emishi/cwbs-generals-aide), except 04:30, which is model-estimated.
  visibility: { "04:00": 2, "04:30": 2, "05:00": 3, "05:30": 8, "19:30": 8, "20:00": 3 }
  basis: estimated
rules:
  - swamp-fire
  - bridge-work
  - mcclellans-caution
  - mcclellans-absence
  - mcclellans-heir
  - potomac-attachments
  - one-goal-a-corps
  - army-brigades
  - union-wing
  - confederate-wings
  - army-artillery
  - jacksons-ailment
  - fatigue
  - choice-of-entry
  - lent-divisions

options:
  - id: fatigue
    title: Fatigue
    description: Divisions tire as they march and fight, and must rest to recover.
  - id: first-corps
    title: The 1st Corps
    description: "Variant 2.6a: McDowell's corps joins Porter. 7 points to the Confederates."
    side: union
    points: 7
  - id: mcclellan-crosses
    title: McClellan crosses the river
    description: "Variant 2.6b: McClellan and his HQ come onto the map. 3 points to the Confederates."
    side: union
    points: 3
  - id: sixth-corps
    title: All of the 6th Corps
    description: "Variant 2.6c: the whole corps comes in place of 1-6. 3 points to the Confederates."
    side: union
    points: 3
  - id: second-corps
    title: All of the 2nd Corps
    description: "Variant 2.6c: the whole corps comes in place of 1-2. 3 points to the Confederates."
    side: union
    points: 3
  - id: jackson-awake
    title: Jackson at his best
    description: "Variant 3.6a: Jackson is rated 4 throughout. 5 points to the Union."
    side: confederate
    points: 5
  - id: holmes
    title: Troops from the Deep South
    description: "Variant 3.6b: Holmes's division sets up near Lee's HQ. 6 points to the Union."
    side: confederate
    points: 6

# Where a scenario's rules roll for an arrival, its time here is only the earliest.
arrivals:
  union:
    - id: first-corps
      option: first-corps
      time: 1862-06-26 10:00
      entry: entry first-corps-west
      pieces: [1 Corps]
      basis: printed
      orders:
        - command: 1 Corps
          text: Report to Porter.
          steps: &toPorter [{ task: join, command: 5 Corps }, { task: await }]
    # House ruling: on this map the two printed entries lie behind burnt bridges, so he may use this one too.
    - id: mcclellan
      option: mcclellan-crosses
      time: 1862-06-26 17:00
      entry: entry south-bank
      pieces: [McClellan, A Pot HQ]
      basis: printed
    - { id: night-battery, time: 1862-06-26 21:00, entry: entry south-bank, pieces: [Resb-2], basis: printed }
    - id: slocum
      unlessOption: sixth-corps
      time: 1862-06-27 04:00
      entry: entry south-bank
      pieces: [1-6, Resb-3]
      basis: printed
      orders: &slocumJoins [{ command: 1-6, steps: &join [{ task: join, command: 5 Corps }] }]
    - id: sixth-corps
      option: sixth-corps
      time: 1862-06-27 04:00
      entry: entry south-bank
      pieces: [6 Corps, Resb-3]
      basis: printed
      orders: &franklinReports [{ command: 6 Corps, steps: *toPorter }]
    - id: richardson
      unlessOption: second-corps
      time: 1862-06-27 04:00
      entry: entry south-bank
      pieces: [1-2]
      basis: printed
      orders: &richardsonJoins [{ command: 1-2, steps: *join }]
    - id: second-corps
      option: second-corps
      time: 1862-06-27 04:00
      entry: entry south-bank
      pieces: [2 Corps]
      basis: printed
      orders: &sumnerReports [{ command: 2 Corps, steps: *toPorter }]

    # The same troops, as they came on the afternoon of the 27th.
    - id: newton
      time: 1862-06-27 14:30
      entry: entry south-bank
      pieces: [3-1-6, Resb-3]
      except: [Slocum]
      basis: printed
      orders: *slocumJoins
    - id: slocum-at-three
      unlessOption: sixth-corps
      time: 1862-06-27 15:00
      entry: entry south-bank
      pieces: [1-1-6, 2-1-6, Slocum]
      basis: printed
    - id: sixth-corps-at-three
      option: sixth-corps
      time: 1862-06-27 15:00
      entry: entry south-bank
      pieces: [6 Corps]
      basis: printed
      orders: *franklinReports
    - id: french-and-meagher
      unlessOption: second-corps
      time: 1862-06-27 17:00
      entry: entry south-bank
      pieces: [2-1-2, 3-1-2]
      basis: printed
      orders: *richardsonJoins
    - id: second-corps-at-five
      option: second-corps
      time: 1862-06-27 17:00
      entry: entry south-bank
      pieces: [2 Corps]
      basis: printed
      orders: *sumnerReports

  # Their orders are in the scenarios, since Jackson may change his before he arrives.
  confederate:
    - { id: branch, time: 1862-06-26 15:00, entry: entry valley-army, pieces: [B-AH], basis: printed }
    - { id: valley-army, time: 1862-06-26 15:30, entry: entry valley-army, pieces: [Valley], basis: printed }

points:
  casualties:
    - { side: union, atLeast: 46, points: 3 }
    - { side: union, atLeast: 70, points: 5 }
    - { side: union, atLeast: 93, points: 10 }
    - { side: union, atLeast: 116, points: 15 }
    - { side: union, atLeast: 140, points: 20 }
    - { side: union, atLeast: 163, points: 25 }
    - { side: union, atLeast: 186, points: 35 }
    - { side: confederate, atLeast: 37, points: 3 }
    - { side: confederate, atLeast: 56, points: 5 }
    - { side: confederate, atLeast: 74, points: 10 }
    - { side: confederate, atLeast: 93, points: 15 }
    - { side: confederate, atLeast: 111, points: 20 }
    - { side: confederate, atLeast: 130, points: 25 }
    - { side: confederate, atLeast: 148, points: 35 }
  # The errata give the values of the optional divisions and the engineers.
  wrecked:
    union:
      {
        1-5: 4,
        2-5: 3,
        PaR-5: 4,
        1-6: 2,
        1-2: 2,
        1-1: 2,
        2-1: 2,
        3-1: 2,
        2-2: 2,
        2-6: 2,
        Cav: 1,
        Cav-1: 1,
        Cav-5: 1,
        Cav-6: 1,
        Eng: 1,
      }
    confederate: { AH: 4, DH: 3, L: 4, E-V: 2, J-V: 2, W-V: 1, NC: 2, Cav: 1 }
  terrain:
    # The booklet's A35.35, by its name on the sheet that every scenario with points uses.
    - { place: B35.01, points: 2 }
    - { place: B32.09, points: 2 }
    - { place: B30.29, points: 2 }
    - { place: B42.13, points: 2 }
    - { place: B55.31, points: 2 }
    - { place: C48.02, points: 2 }
    - { place: C56.02, points: 2 }
  levels:
    - { side: confederate, lead: 4, name: minor victory }
    - { side: confederate, lead: 14, name: major victory }
    - { side: union, lead: 3, name: minor victory }
    - { side: union, lead: 8, name: major victory }
