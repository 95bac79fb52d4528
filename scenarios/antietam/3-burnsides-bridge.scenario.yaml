# yaml-language-server: $schema=../schemas/cwb.scenario.json
id: antietam/burnsides-bridge
ruleSet: cwb
title: Burnside's Bridge
description: >-
  The southern field, in thirteen turns. The 9th Corps must cross the creek and climb to the Harpers Ferry Road before
  A. P. Hill comes. To win, hold the bridge, the Stone Mill and the road junction at 38.16.
uses: { booklet: booklet.yaml, forces: forces.yaml, map: map.yaml }
first: 1862-09-17 10:00
last: 1862-09-17 16:00
firstPlayer: union # from a player's roster
# The booklet says north of row 30, but sets everything up south of it.
area: { sheets: [""], rows: [30, 52] }
rules: [burnsides-delay, burnsides-orders-stand]
options: [whiskey, blue-uniforms]
victory: objectives
objectives: [lower-bridge, Stone Mill, "38.16"]

union:
  notes: { standing of 9: partly committed }
  setUp:
    - { pieces: [9 Supply], hex: "31.29" }
    - { pieces: [9b-1], hex: "32.25" }
    - { pieces: [1-1-9], hex: "32.29" }
    - { pieces: [2-1-9], hex: "33.30" }
    - { pieces: [2-K-9], hex: "34.24" }
    - { pieces: [9 HQ], hex: "34.28" }
    - { pieces: [2-2-9], hex: "35.26" }
    - { pieces: [9b-2], hex: "35.28" }
    - { pieces: [1-2-9], hex: "36.25" }
    - { pieces: [1-K-9], hex: "36.26" }
    - { pieces: [2-3-9, 9b-3], hex: "37.27" }
    - { pieces: [1-3-9], hex: "38.26" }
  orders:
    - command: "9"
      text: "Carry the bridge, and then the town."
      steps:
        - { task: attack, objective: lower-bridge, radius: 2 }
        - { task: attack, objective: sharpsburg }
    - command: 3-9
      goal: true
      status: delay1
      text: Get over at Snavely's Ford and strike north-west.
      steps:
        - { task: attack, objective: "38.16", waypoints: [snavelys-ford], roads: [snavely-lane] }

confederate:
  strengths: { 1b-2: 3, 1b-3: 3 }
  # Our choice: guns serve a division that is close by, or stand where they are until they are attached to one.
  attached: { 1b-1: Jo-1, Db-1: Jo-1, 1b-2: Jo-1 }
  setUp:
    - { pieces: [P-Jo-1], hex: "30.18" }
    - { pieces: [1b-1], hex: "30.19" }
    - { pieces: [Lee, A NVa HQ], hex: "31.11" }
    - { pieces: [A NVa Supply], hex: "32.09" }
    - { pieces: [Db-1], hex: "32.17" }
    - { pieces: [J-Jo-1], hex: "32.18" }
    - { pieces: [D-Jo-1], hex: "33.18" }
    - { pieces: [K-Jo-1], hex: "34.17" }
    - { pieces: [1b-2], hex: "34.18" }
    - { pieces: [1b-3], hex: "35.21" }
    - { pieces: [T-Jo-1], hex: "36.22", extend: ["37.23"] }
    - { pieces: [R-Cav, Cavb-1], hex: "43.18" }
  scheduled: [ap-hill]
