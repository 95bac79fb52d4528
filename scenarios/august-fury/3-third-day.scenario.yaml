# yaml-language-server: $schema=../schemas/cwb.scenario.json
id: august-fury/third-day
ruleSet: cwb
title: The Third Day's Action
description: >-
  30 August 1862, dawn to dusk. Both armies are on the field and almost nobody has orders. Pope has Porter's fresh
  corps on the way, and Lee has Longstreet standing square across the Union left.
uses: { booklet: booklet.yaml, forces: forces.yaml, map: map.yaml }
first: 1862-08-30 05:00
last: 1862-08-30 20:00
rules: [morells-roll]
options: [no-panic, give-them-rocks, early-5p]
victory: points

union:
  ammunition: 210
  panicDemands: 1
  strengths: { 1/1/1v: 15, 1/2/1v: 8, 1/3/1v: 11, 2/3/1v: 12, Ind/1v: 17, 1/1/3v: 8 }
  estimatedStrengths:
    {
      2/1/3v: 9,
      3/1/3v: 16,
      4/1/3v: 12,
      2/PaR/3v: 14,
      3/PaR/3v: 11,
      1/1/3p: 5,
      2/1/3p: 13,
      3/1/3p: 11,
      1/2/3p: 11,
      2/2/3p: 4,
      3/2/3p: 16,
      1/1/9p: 11,
      2/1/9p: 7,
      1/2/9p: 6,
    }
  setUp:
    - { pieces: [1v], hex: B20.23, within: 2 }
    - { pieces: [3v], hex: B23.24, within: 4 }
    - { pieces: [9p], except: [K/9p], hex: B15.21, within: 2 }
    - { pieces: [Heintzelman, 3p HQ, 3p Supply], hex: B11.23 }
    - { pieces: [2/3p], hex: B19.21, within: 1 }
    - { pieces: [1/1/3p], hex: B11.20 }
    - { pieces: [2/1/3p, Kearny], hex: B10.20 }
    - { pieces: [3/1/3p], hex: B9.21, extend: [B8.21] }
    - { pieces: [3pb], hex: B11.21 }
    - { pieces: [Cav/2v, Pope, A of V HQ, A of V Supply], hex: B19.24 }
  freeOrders: { 5p: early-5p }
  arrivals:
    - id: porter
      unlessOption: early-5p
      time: 1862-08-30 06:30
      entry: entry E
      pieces: [5p]
      except: &strays [Morell, 1/1/5p, Piatt/5p, Resb]
      basis: printed
      orders: &porterReports
        - { command: 5p, text: Report at the army HQ., steps: [{ task: join, command: A of V }, { task: await }] }
    - { id: morell, unlessOption: early-5p, time: 1862-08-30 06:30, entry: entry E, pieces: *strays, basis: printed }
    # Its order stands only if the Union player writes none during set-up.
    - id: porter-early
      option: early-5p
      time: 1862-08-30 05:00
      entry: entry D
      pieces: [5p]
      basis: printed
      orders: *porterReports

confederate:
  ammunition: 180
  panicDemands: 1
  strengths: { Tex/H/Rw: 17, L/H/Rw: 17, L/E/Lw: 17, T/E/Lw: 8, H/E/Lw: 18, E/E/Lw: 19 }
  estimatedStrengths:
    {
      Stwl/J/Lw: 5,
      2/J/Lw: 8,
      3/J/Lw: 12,
      4/J/Lw: 13,
      A/LD/Lw: 12,
      B/LD/Lw: 9,
      F/LD/Lw: 7,
      G/LD/Lw: 8,
      P/LD/Lw: 12,
      T/LD/Lw: 9,
    }
  lostLeaders: [Ewell, Taliaferro]
  setUp:
    - { pieces: [T/J/Rw, Jones], hex: B38.08 }
    - { pieces: [D/J/Rw], hex: B44.08, outOfRadius: true } # House ruling: out of radius on this map.
    - { pieces: [J/J/Rw], hex: B35.08 }
    - { pieces: [J/K/Rw, Kemper], hex: B28.03 }
    - { pieces: [P/K/Rw], hex: B30.09, outOfRadius: true } # House ruling: out of radius on this map.
    - { pieces: [K/K/Rw], hex: B39.09, outOfRadius: true }
    - { pieces: [W/A/Rw, Anderson], hex: B24.11 }
    - { pieces: [A/A/Rw], hex: B27.10 }
    - { pieces: [M/A/Rw], hex: B23.12 }
    - { pieces: [L/H/Rw, Hood], hex: B25.08 }
    - { pieces: [Tex/H/Rw], hex: B27.08 }
    - { pieces: [E/Rw], hex: B28.05 }
    - { pieces: [W/W/Rw, Wilcox], hex: B25.06 }
    - { pieces: [F/W/Rw], hex: B24.06 }
    - { pieces: [P/W/Rw], hex: B26.06 }
    - { pieces: [R/Cav, Stuart], hex: B38.11 }
    - { pieces: [Longstreet, Rw HQ, Rw Supply], hex: B28.02 }
    - { pieces: [Rwb-1], hex: B27.06 }
    - { pieces: [Rwb-2], hex: B26.05 }
    - { pieces: [Rwb-3], hex: B23.05 }
    - { pieces: [Rwb-4], hex: B22.05 }
    - { pieces: [Rwb-5], hex: B36.09 }
    - { pieces: [Lee, ANVa HQ, ANVa Supply], hex: B22.02 }
    - { pieces: [Cavb], hex: B21.04 }
    - { pieces: [J/Lw], along: { place: unfinished-railroad, between: [B20.07, B17.11] }, formation: line }
    - { pieces: [T/E/Lw], hex: B17.13 }
    - { pieces: [L/E/Lw], hex: B16.13, extend: [B15.14] }
    - { pieces: [E/E/Lw, Repl E/Lw], hex: B14.14, extend: [B13.15] }
    - { pieces: [H/E/Lw], hex: B1.12, outOfRadius: true }
    - pieces: [A/LD/Lw, T/LD/Lw, G/LD/Lw]
      along: { place: unfinished-railroad, between: [B12.15, B7.18] }
      formation: line
    - { pieces: [F/LD/Lw], hex: B10.13 }
    - { pieces: [P/LD/Lw], hex: B8.16 }
    - { pieces: [B/LD/Lw], hex: B6.16 }
    - { pieces: [L/Cav], hex: B1.19 }
    - { pieces: [Jackson, Lw HQ, Lw Supply], hex: B16.12 }
    - { pieces: [Lwb-1], hex: B21.06 }
    - { pieces: [Lwb-2], hex: B18.10 }
    - { pieces: [Lwb-3], hex: B17.12 }
    - { pieces: [Lwb-4], hex: B12.15 }
    - { pieces: [Lwb-5], hex: B7.18 }
    - { pieces: [Lwb-6], hex: B6.18 }
  orders:
    - command: A/Rw
      goal: true
      text: Come back along the turnpike to Longstreet's HQ, and wait there.
      steps: [{ task: move, objective: B28.02, radius: 2, roads: [warrenton-turnpike] }, { task: await }]
    # House ruling: he has his goal of scenario 4. Without one he would have to cross the whole field to reach Stuart.
    - { command: L/Cav, goal: true, text: Hold the ford., steps: [{ task: defend, objective: B1.19 }] }
