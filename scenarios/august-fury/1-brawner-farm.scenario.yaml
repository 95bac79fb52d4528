# yaml-language-server: $schema=../schemas/cwb.scenario.json
id: august-fury/brawner-farm
ruleSet: cwb
title: The Battle of Brawner Farm
description: >-
  The evening of 28 August 1862, in seven turns. Two of Jackson's divisions come out of the woods at one Union
  division marching east on the Warrenton Turnpike. Whoever wrecks more enemy brigades by casualties wins.
uses: { booklet: booklet.yaml, forces: forces.yaml, map: map.yaml }
first: 1862-08-28 17:00
last: 1862-08-28 20:00
rules: [hatch-joins-a-brigade]
options: [give-them-rocks]
victory: wreckedBrigades

union:
  # With no corps HQ on the map, the battery serves with the division.
  attached: { 3vb-1: 1/3v }
  setUp:
    - { pieces: [1/1/3v], hex: B25.10, formation: march }
    - { pieces: [Hatch, 3vb-1], hex: B26.07, formation: march }
    - { pieces: [4/1/3v], hex: B27.06, formation: march }
    - { pieces: [2/1/3v], hex: B28.03, formation: march }
    - { pieces: [3/1/3v], hex: B29.01, formation: march }
  orders:
    - command: 1/3v
      text: Follow the turnpike off the map to the east. If the enemy attacks, stand where you are.
      steps:
        - task: exit
          objective: entry F
          roads: [warrenton-turnpike]
          until: [{ when: attacked, goTo: 2 }]
          next: 0
        - { task: defend }

confederate:
  setUp:
    - { pieces: [Stwl/J/Lw], hex: B20.06 }
    - { pieces: [2/J/Lw], hex: B17.13 }
    - { pieces: [3/J/Lw], hex: B18.06 }
    - { pieces: [4/J/Lw, Taliaferro], hex: B21.05, extend: [B22.04] }
    - { pieces: [T/E/Lw, Ewell], hex: B19.08 }
    - { pieces: [L/E/Lw], hex: B19.09, extend: [B20.08] }
    - { pieces: [E/E/Lw], hex: B18.10, extend: [B19.10] }
    - { pieces: [H/E/Lw], hex: B17.10 }
    - { pieces: [Lwb-1], hex: B21.06 }
    - { pieces: [Lwb-2, Jackson], hex: B22.04 }
    - { pieces: [Lwb-3], hex: B17.11 }
    - { pieces: [Lw HQ], hex: B19.05 }
    - { pieces: [Lw Supply] }
  # No order can lift this one.
  bounds: [{ keep: west, of: B20.20 }]
  orders:
    - command: Lw
      text: Strike the Federals on the turnpike, but do not cross it.
      steps:
        - task: attack
          objective: warrenton-turnpike
          between: [B29.01, B21.20]
          bounds: [{ keep: north, of: warrenton-turnpike }]
