# yaml-language-server: $schema=../schemas/cwb.scenario.json
id: antietam/cornfield
ruleSet: cwb
title: The Cornfield
description: >-
  Dawn on 17 September 1862, in ten turns. Hooker and Mansfield come down the Hagerstown Pike at Jackson. To win, hold
  both the Cornfield and the Dunker Church.
uses: { booklet: booklet.yaml, forces: forces.yaml, map: map.yaml }
first: 1862-09-17 05:30
last: 1862-09-17 10:00
firstPlayer: union # from a player's roster
# The hexes take in the four that the set-up uses outside the stated area.
area: { sheets: [""], rows: [1, 20], numbers: [5, 25], hexes: ["1.26", "1.27", "2.26", "3.26", "3.27", "21.14"] }
rules: [sedgwick-in-column]
options: [hoods-breakfast, roulette-bees, sedgwick-in-column]
victory: objectives
objectives: [cornfield, Dunker Church]

union:
  setUp:
    - { pieces: [1 Supply], hex: "1.17" }
    - { pieces: [12 HQ, Mansfield], hex: "1.25" }
    - { pieces: [12 Supply], hex: "1.27" }
    - { pieces: [3-1-12, 12b-1], hex: "2.24" }
    - { pieces: [1-1-12], hex: "3.24" }
    - { pieces: [1-2-12, 12b-2], hex: "3.25" }
    - { pieces: [2-2-12], hex: "3.26" }
    - { pieces: [3-2-12], hex: "3.27" }
    - { pieces: [3-1-1], hex: "6.16", extend: ["5.16"] }
    - { pieces: [1-1-1], hex: "6.17" }
    - { pieces: [1 HQ, Hooker], hex: "6.18" }
    - { pieces: [4-1-1, 1b-1], hex: "7.18" }
    - { pieces: [1b-2], hex: "7.20" }
    - { pieces: [1b-3], hex: "7.21" }
    - { pieces: [2-1-1], hex: "8.16", extend: ["7.16"] }
    - { pieces: [1-2-1], hex: "8.20" }
    - { pieces: [2-2-1], hex: "8.21" }
    - { pieces: [3-3-1], hex: "9.16", extend: ["9.17"] }
    - { pieces: [2-3-1], hex: "9.18" }
    - { pieces: [3-2-1], hex: "9.21", extend: ["9.20", "10.21"] }
    - { pieces: [1-3-1], hex: "13.20", extend: ["12.19", "14.20"] }
  orders:
    - command: "1"
      text: "Drive south along the pike, through the Cornfield to the church and the woods behind it."
      steps:
        - { task: attack, objective: cornfield, radius: 3, roads: [hagerstown-pike] }
        - { task: attack, objective: Dunker Church, radius: 3 }
        - { task: attack, objective: west-woods }
    - command: "12"
      status: delay1
      text: "Go in on Hooker's left, through the East Woods, and take the church."
      steps:
        - { task: attack, objective: Dunker Church, waypoints: [east-woods], roads: [smoketown-road] }
  arrivals:
    - id: sedgwick
      time: 1862-09-17 08:30
      entry: "14.25"
      pieces: [2-2]
      basis: printed
      orders:
        - command: 2-2
          text: Go straight through the West Woods and out on the far side.
          steps:
            - { task: attack, objective: "17.12", waypoints: ["16.15"] }

confederate:
  strengths: { 2b-1: 4, 2b-2: 4, 1b-2: 3, 2b-3: 3 }
  # Our choice: guns serve a division that is close by, or stand where they are until they are attached to one.
  attached: { Db-1: "2", Db-2: J-2, 2b-1: J-2, 2b-2: H-1, Resb-1: H-1, 1b-1: dH-2, 1b-2: dH-2 }
  setUp:
    - { pieces: [Cavb-1], hex: "11.12" }
    - { pieces: [Db-1], hex: "12.12" }
    - { pieces: [L-Cav, Stuart], hex: "13.09" }
    - { pieces: [J-J-2, Db-2], hex: "16.15" }
    - { pieces: [St-J-2, 2b-1], hex: "16.16" }
    - { pieces: [L-E-2], hex: "16.18", extend: ["16.17"] }
    - { pieces: [T-E-2], hex: "16.19", extend: ["17.20"] }
    - { pieces: [E-E-2], hex: "17.15" }
    - { pieces: [S-J-2], hex: "17.16" }
    - { pieces: [T-J-2], hex: "17.17" }
    - { pieces: [2b-2], hex: "18.14" }
    - { pieces: [H-E-2], hex: "18.15" }
    - { pieces: [H-H-1], hex: "18.16" }
    - { pieces: [Jackson, Resb-1], hex: "18.17" }
    - { pieces: [1b-1], hex: "18.18" }
    - { pieces: [R-dH-2], hex: "18.19", extend: ["17.19"] }
    - { pieces: [L-H-1], hex: "19.17" }
    - { pieces: [1b-2], hex: "19.19" }
    - { pieces: [2 Supply], hex: "20.17" }
    - { pieces: [2b-3], hex: "21.14" }
  arrivals:
    - id: mclaws
      time: 1862-09-17 08:30
      entry: "20.14"
      pieces: [M-1]
      basis: printed
      orders:
        - command: M-1
          goal: true
          text: "Get into the West Woods, by force if you must, and stay there."
          steps:
            - { task: attack, objective: west-woods }
            - { task: await }
    - id: walker
      time: 1862-09-17 09:00
      entry: "20.14"
      pieces: [W-1]
      basis: printed
      orders:
        - command: W-1
          goal: true
          text: "Get into the West Woods, by force if you must, and stay there."
          steps:
            - { task: attack, objective: west-woods }
            - { task: await }
