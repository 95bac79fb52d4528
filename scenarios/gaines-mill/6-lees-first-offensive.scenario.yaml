# yaml-language-server: $schema=../schemas/cwb.scenario.json
id: gaines-mill/lees-first-offensive
ruleSet: cwb
title: Lee's First Offensive
description: >-
  Both days, from 3:00pm on 26 June 1862, with Jackson as late as he was. Porter may get two divisions from across
  the river on the second day.
uses: { booklet: booklet.yaml, forces: forces.yaml, map: map.yaml }
first: 1862-06-26 15:00
last: 1862-06-27 20:00
destroyedBridges: [upper-trestle, new-bridge, lower-trestle]
rules: [signals-to-cross, help-from-dawn]
options: [fatigue, first-corps, mcclellan-crosses, sixth-corps, second-corps, jackson-awake, holmes]
victory: points

union:
  ammunition: 75
  attached: { Cav: 5 Corps, Resb-7: 5 Corps, Resb-1: 2-5, 5b-4: 2-5, Resb-2: 5 Corps, Resb-3: 5 Corps }
  setUp:
    - { pieces: [1-5, Resb-7, 5b-1], hex: A27.31, within: 3, bank: &eastBank { of: beaver-dam-creek, side: left } }
    - { pieces: [PaR-5, 5b-2, 5b-3], hex: A36.32, within: 4, bank: *eastBank }
    - { pieces: [2-5, 5b-4, Resb-1], hex: B50.11, within: 5, bank: { of: chickahominy, side: left } }
    - { pieces: [Porter, 5 Corps HQ], hex: B32.09 }
    - { pieces: [5 Corps Supply, Cav, Cav-5], hex: B32.09, within: 5 }
  orders:
    - command: 5 Corps
      text: Hold behind the creek.
      steps: [{ task: defend, objective: beaver-dam-creek, between: [A26.30, A36.30], radius: 6 }]
    - command: 2-5
      goal: true
      text: Guard the left, and let nobody over at New Bridge or the Upper Trestle.
      steps: [{ task: defend, objective: chickahominy, between: [upper-trestle, new-bridge], radius: 5 }]
  scheduled: [first-corps, mcclellan, night-battery, slocum, sixth-corps, richardson, second-corps]

confederate:
  ammunition: 100
  attached: { Cav: Valley, A NVab-1: AH, A NVab-2: DH, A NVab-3: L }
  detached: [B-AH]
  setUp:
    - {
        pieces: [AH, AHb-1, AHb-2, A NVab-1],
        except: [B-AH],
        hex: A27.04,
        within: 5,
        bank: { of: chickahominy, side: right },
      }
    - { pieces: [DH, DHb-1, DHb-2], hex: A46.12, within: 5 }
    - { pieces: [L, Lb-1, Lb-2], hex: A58.06, within: 5 }
    - { pieces: [A NVab-2], hex: A42.15 }
    - { pieces: [Lee, A NVa HQ, A NVa Supply, Left Wing Supply, A NVab-3], hex: A53.10, within: 2 }
    - { pieces: [NC, NCb-1, NCb-2, NCb-3, NCb-4], hex: A53.10, within: 5, option: holmes }
  # The rule "signals-to-cross" ends each first step that awaits.
  orders:
    - command: AH
      goal: true
      text: The turn after Branch reaches A15.15, cross by the Meadow Bridges and make for Mechanicsville.
      steps:
        - { task: await }
        - { task: move, objective: Mechanicsville, radius: 1, waypoints: [meadow-bridge] }
    - command: DH
      goal: true
      text: &follow The turn after A. P. Hill is over the river, cross and make for Mechanicsville.
      steps: &cross [{ task: await }, { task: move, objective: Mechanicsville, radius: 2 }]
    - { command: L, goal: true, text: *follow, steps: *cross }
    - command: B-AH
      goal: true
      text: March by A15.15 to Mechanicsville, and rejoin the division.
      steps:
        - { task: move, objective: Mechanicsville, radius: 2, waypoints: [A15.15], roads: [atlee-road] }
        - { task: join, command: AH }
    - command: Valley
      text: Take the Shady Grove Road east to Hundley's Corner, and wait there.
      steps:
        - { task: move, objective: "Hundley's Corner", radius: 1, roads: [atlee-road, shady-grove-road] }
        - { task: await }
  scheduled: [branch, valley-army]
