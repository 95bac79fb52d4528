# yaml-language-server: $schema=../schemas/cwb.scenario.json
id: antietam/whole-battle
ruleSet: cwb
title: The Battle of Antietam
description: >-
  All of 17 September 1862. McClellan has twice Lee's numbers, and pays in victory points for every corps that he
  sends in.
uses: { booklet: booklet.yaml, forces: forces.yaml, map: map.yaml }
first: 1862-09-17 05:30
last: 1862-09-17 18:00
firstPlayer: union # from a player's roster
rules: [union-commitment, uncommitted-corps, burnsides-delay, mcclellan-points, opening-plan]
options: [hoods-breakfast, roulette-bees, whiskey, blue-uniforms, own-opening]
victory: points

union:
  ammunition: 250
  notes: { McClellan Points: "6", standing of 1: committed }
  freeOrders:
    {
      "1": own-opening,
      "2": own-opening,
      "5": own-opening,
      "6": own-opening,
      "9": own-opening,
      "12": own-opening,
      Cav: own-opening,
    }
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
    - { pieces: [2-Cav], hex: "14.33" }
    - { pieces: [1-Cav], hex: "14.34" }
    - { pieces: [4-Cav, Pleasonton], hex: "15.33" }
    - { pieces: [5-Cav, Cavb-1], hex: "16.32" }
    - { pieces: [1-2-2], hex: "16.34" }
    - { pieces: [3-Cav, Cavb-2], hex: "17.33" }
    - { pieces: [3-2-2], hex: "17.34" }
    - { pieces: [2-2-2], hex: "18.33" }
    - { pieces: [2 Supply], hex: "18.34" }
    - { pieces: [McClellan, A Pot HQ], hex: "19.33" }
    - { pieces: [3-3-2], hex: "19.35" }
    - { pieces: [2b-1], hex: "20.31" }
    - { pieces: [3-1-2], hex: "20.32", extend: ["21.32"] }
    - { pieces: [1-3-2], hex: "20.33" }
    - { pieces: [2-3-2], hex: "20.34" }
    - { pieces: [2 HQ, Sumner], hex: "21.33" }
    - { pieces: [2b-2], hex: "22.30" }
    - { pieces: [2-1-2], hex: "22.31" }
    - { pieces: [1-1-2], hex: "23.31" }
    - { pieces: [A Pot Supply], hex: "25.31" }
    - { pieces: [1-2-5], hex: "26.29" }
    - { pieces: [5 Supply], hex: "26.30" }
    - { pieces: [5b-1], hex: "27.28" }
    - { pieces: [3-2-5], hex: "27.29" }
    - { pieces: [5 HQ, Porter], hex: "27.30" }
    - { pieces: [9 Supply], hex: "27.31" }
    - { pieces: [5b-2], hex: "28.27" }
    - { pieces: [2-2-5], hex: "28.28" }
    - { pieces: [5b-3], hex: "29.27" }
    - { pieces: [2-2-9], hex: "30.28" }
    - { pieces: [1-2-9], hex: "31.29" }
    - { pieces: [9b-1], hex: "32.25" }
    - { pieces: [1-1-9], hex: "33.31" }
    - { pieces: [9 HQ, Burnside], hex: "34.28" }
    - { pieces: [2-1-9], hex: "34.31" }
    - { pieces: [9b-2], hex: "35.28" }
    - { pieces: [2-K-9], hex: "35.30" }
    - { pieces: [1-K-9], hex: "36.29" }
    - { pieces: [9b-3], hex: "37.27" }
    - { pieces: [1-3-9], hex: "37.31" }
    - { pieces: [2-3-9], hex: "38.30" }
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
  scheduled: [morell, franklin]

confederate:
  ammunition: 150
  strengths: { 2b-1: 4, 2b-2: 4, 1b-2: 3, 2b-3: 3, 1b-3: 3, 1b-5: 3 }
  # Our choice: guns serve a division that is close by, or stand where they are until they are attached to one.
  attached:
    {
      Db-1: "2",
      Db-2: J-2,
      2b-1: J-2,
      2b-2: H-1,
      Resb-1: H-1,
      1b-1: E-2,
      Db-3: "2",
      Db-4: dH-2,
      Resb-2: "1",
      Resb-3: "1",
      1b-3: Evans,
      1b-4: Jo-1,
      Db-5: "1",
      Resb-4: "1",
      Resb-5: "1",
      1b-6: M-1,
    }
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
    - { pieces: [C-dH-2, Db-3], hex: "21.20", extend: ["21.21"] }
    - { pieces: [Longstreet], hex: "22.18" }
    - { pieces: [M-dH-2, Db-4], hex: "22.22", extend: ["22.21"] }
    - { pieces: [Ro-dH-2], hex: "23.22", extend: ["24.21"] }
    - { pieces: [1 Supply], hex: "24.18" }
    - { pieces: [Resb-2, Resb-3], hex: "24.19" }
    - { pieces: [A-dH-2], hex: "27.23", extend: ["28.22"] }
    - { pieces: [E-Evans], hex: "28.19" }
    - { pieces: [P-Jo-1], hex: "30.18" }
    - { pieces: [A-Evans, 1b-3], hex: "30.19" }
    - { pieces: [Lee, A NVa HQ], hex: "31.11" }
    - { pieces: [1b-4], hex: "31.18" }
    - { pieces: [A NVa Supply], hex: "32.07" }
    - { pieces: [J-Jo-1], hex: "32.18" }
    - { pieces: [D-Jo-1], hex: "33.18" }
    - { pieces: [K-Jo-1], hex: "34.17" }
    - { pieces: [T-Jo-1], hex: "35.20" }
    - { pieces: [1b-5], hex: "35.21" }
    - { pieces: [R-W-1], hex: "39.20" }
    - { pieces: [Db-5], hex: "39.23" }
    - { pieces: [Resb-4], hex: "40.09" }
    - { pieces: [W-W-1], hex: "40.18" }
    - { pieces: [Resb-5], hex: "41.09" }
    - { pieces: [R-Cav, Cavb-2], hex: "43.18" }
  scheduled: [mclaws, anderson, ap-hill]
