# yaml-language-server: $schema=../schemas/cwb.scenario.json
id: antietam/bloody-lane
ruleSet: cwb
title: Bloody Lane
description: >-
  Late morning, in seven turns. Sumner's corps goes at D. H. Hill's line in the Sunken Road. To win, hold the whole
  road.
uses: { booklet: booklet.yaml, forces: forces.yaml, map: map.yaml }
first: 1862-09-17 10:00
last: 1862-09-17 13:00
firstPlayer: union # from a player's roster
area: { sheets: [""], rows: [1, 30] }
rules: [east-bank-stays]
options: [roulette-bees]
victory: objectives
objectives: [sunken-road]

union:
  strengths:
    {
      1-1-1: 2,
      3-1-1: 6,
      4-1-1: 6,
      1-2-1: 14,
      2-2-1: 16,
      3-2-1: 4,
      1-3-1: 18,
      2-3-1: 14,
      3-3-1: 12,
      1-2-2: 10,
      2-2-2: 16,
      3-2-2: 13,
      1-1-12: 22,
      3-1-12: 21,
      1-2-12: 14,
      3-2-12: 11,
    }
  stragglers:
    {
      1-1-1: 2,
      3-1-1: 2,
      4-1-1: 3,
      1-2-1: 4,
      2-2-1: 7,
      3-2-1: 4,
      1-3-1: 1,
      2-3-1: 2,
      3-3-1: 1,
      1-2-2: 10,
      2-2-2: 8,
      3-2-2: 13,
      1-1-12: 8,
      3-1-12: 10,
      1-2-12: 2,
      3-2-12: 1,
    }
  successors: { "1": Meade, "12": Williams }
  setUp:
    - { pieces: [1 Supply], hex: "2.17" }
    - { pieces: [1b-1], hex: "7.18" }
    - { pieces: [1b-2], hex: "8.19" }
    - { pieces: [1 HQ, Meade, 1b-3], hex: "8.20" }
    - { pieces: [2-1-1], hex: "9.15" }
    - { pieces: [4-1-1], hex: "9.16" }
    - { pieces: [2-3-1], hex: "9.17", extend: ["8.16", "9.18"] }
    - { pieces: [1-3-1], hex: "9.20" }
    - { pieces: [3-3-1], hex: "10.17" }
    - { pieces: [2-2-1], hex: "11.21" }
    - { pieces: [3-1-1], hex: "12.16" }
    - { pieces: [12 Supply], hex: "12.22" }
    - { pieces: [12 HQ, Williams, 1-1-12], hex: "13.20" }
    - { pieces: [3-2-12], hex: "14.16" }
    - { pieces: [2-2-2], hex: "14.18" }
    - { pieces: [3-1-12], hex: "14.19" }
    - { pieces: [1-2-1], hex: "14.20" }
    - { pieces: [3-1-2], hex: "14.29" }
    - { pieces: [12b-1], hex: "15.19" }
    - { pieces: [2 HQ, Sumner, 2b-1], hex: "15.24" }
    - { pieces: [1-1-2], hex: "15.28" }
    - { pieces: [2 Supply], hex: "15.30" }
    - { pieces: [12b-2], hex: "16.19" }
    - { pieces: [2-1-2], hex: "16.26" }
    - { pieces: [1-2-12], hex: "18.18" }
    - { pieces: [2b-2], hex: "18.25" }
    - { pieces: [2-2-12], hex: "19.19" }
    - { pieces: [1-3-2], hex: "19.22" }
    - { pieces: [2-3-2], hex: "20.20" }
    - { pieces: [3-3-2], hex: "20.21" }
    - { pieces: [A Pot Supply], hex: "25.31" }
    - { pieces: [5b-1], hex: "26.28" }
    - { pieces: [5b-2], hex: "27.28" }
    - { pieces: [5 HQ, Porter], hex: "27.30" }
    - { pieces: [5b-3], hex: "28.27" }
    - { pieces: [5b-4], hex: "29.27" }
  orders:
    - command: "12"
      text: Pass the church and take the West Woods.
      steps:
        - { task: attack, objective: west-woods, waypoints: [Dunker Church] }
    - command: "2"
      text: Take the Sunken Road.
      steps:
        - { task: attack, objective: sunken-road }

confederate:
  strengths:
    {
      H-H-1: 4,
      L-H-1: 11,
      B-M-1: 8,
      C-M-1: 3,
      K-M-1: 7,
      A-dH-2: 9,
      C-dH-2: 9,
      M-dH-2: 5,
      R-dH-2: 5,
      E-E-2: 10,
      H-E-2: 3,
      L-E-2: 6,
      T-E-2: 5,
      J-J-2: 1,
      S-J-2: 3,
      St-J-2: 1,
      T-J-2: 3,
      A-Evans: 4,
      2b-1: 4,
      1b-1: 3,
      2b-2: 4,
      1b-2: 3,
    }
  stragglers:
    {
      H-H-1: 1,
      L-H-1: 3,
      C-M-1: 2,
      K-M-1: 1,
      C-dH-2: 2,
      M-dH-2: 2,
      R-dH-2: 5,
      E-E-2: 2,
      H-E-2: 3,
      L-E-2: 6,
      T-E-2: 2,
      J-J-2: 1,
      S-J-2: 3,
      St-J-2: 1,
      T-J-2: 2,
    }
  # Our choice: guns serve a division that is close by, or stand where they are until they are attached to one.
  attached:
    {
      Db-1: "2",
      Db-2: J-2,
      Db-3: J-2,
      Resb-1: W-1,
      Resb-2: W-1,
      Db-4: dH-2,
      Resb-3: "2",
      Db-5: "2",
      2b-2: H-1,
      1b-2: Evans,
      Resb-4: "1",
    }
  setUp:
    - { pieces: [L-Cav, Stuart], hex: "10.10" }
    - { pieces: [Cavb-1], hex: "11.12" }
    - { pieces: [Db-1], hex: "12.12" }
    - { pieces: [2b-1], hex: "14.13" }
    - { pieces: [Db-2], hex: "16.14" }
    - { pieces: [S-M-1], hex: "16.15" }
    - { pieces: [B-M-1], hex: "16.16" }
    - { pieces: [Db-3], hex: "17.13" }
    - { pieces: [T-J-2], hex: "17.14" }
    - { pieces: [Jackson, E-E-2], hex: "17.17" }
    - { pieces: [T-E-2], hex: "18.17" }
    - { pieces: [K-M-1], hex: "19.18" }
    - { pieces: [Resb-1], hex: "20.16" }
    - { pieces: [R-W-1], hex: "21.15" }
    - { pieces: [Resb-2], hex: "21.17" }
    - { pieces: [C-dH-2], hex: "21.19" }
    - { pieces: [Ro-dH-2, Db-4], hex: "21.20", extend: ["21.21"] }
    - { pieces: [W-W-1], hex: "22.14" }
    - { pieces: [Resb-3], hex: "22.17" }
    - { pieces: [A-dH-2, Db-5], hex: "22.22", extend: ["22.21"] }
    - { pieces: [1 Supply, 2 Supply], hex: "23.15" }
    - { pieces: [C-M-1], hex: "23.17" }
    - { pieces: [1b-1], hex: "23.18" }
    - { pieces: [M-dH-2], hex: "23.19" }
    - { pieces: [H-H-1, L-H-1], hex: "24.14" }
    - { pieces: [Longstreet, F-A-1], hex: "24.18" }
    - { pieces: [2b-2], hex: "25.16" }
    - { pieces: [Wo-A-1], hex: "25.18" }
    - { pieces: [1b-2], hex: "25.20" }
    - { pieces: [A-Evans], hex: "25.22" }
    - { pieces: [M-A-1, P-A-1], hex: "26.17" }
    - { pieces: [A-A-1], hex: "27.15" }
    - { pieces: [W-A-1], hex: "27.18" }
    - { pieces: [E-Evans], hex: "27.20" }
    - { pieces: [Resb-4], hex: "28.19" }
  orders:
    - command: M-1
      goal: true
      text: Strike north-east and take the Cornfield.
      steps:
        - { task: attack, objective: cornfield }
    - command: E-2
      goal: true
      text: Strike north-east and take the Cornfield.
      steps:
        - { task: attack, objective: cornfield }
    - command: A-1
      goal: true
      text: "Hold the Piper farm, and support the Sunken Road from there."
      steps:
        - { task: defend, objective: "23.19", radius: 1 }
  arrivals:
    - id: hampton
      time: 1862-09-17 10:00
      entry: "30.11"
      pieces: [H-Cav]
      basis: printed
