# What the booklet's set-ups and orders imply about any map of the battle.
- { type: includes, feature: warrenton-turnpike, hexes: B25.10 B26.07 B27.06 B28.03 B29.01 }
- { type: includes, feature: unfinished-railroad, hexes: B21.05 B20.07 B20.08 B17.11 B17.12 B16.12 B12.15 B7.18 }
- {
    type: includes,
    feature: unfinished-railroad,
    hexes: B18.10 B19.10 B16.13 B15.14 B14.14 B13.15 B11.16 B10.16 B9.17 B8.17,
  }
- { type: includes, feature: sudley-road, hexes: B37.28 B39.29 B41.29 B43.30 B31.27 }
- { type: includes, feature: pageland-lane, hexes: B34.00 B35.00 B35.01 }
- { type: includes, feature: warrenton-alexandria-road, hexes: B38.11 B38.12 B38.18 }
- { type: includes, feature: little-creek-road, hexes: A16.21 }
- { type: on-road, hexes: B19.24 B18.21 B22.02 B30.03 }
- { type: run, feature: unfinished-railroad, ends: B20.07 B17.11, min_hexes: 4 }
- { type: run, feature: unfinished-railroad, ends: B20.08 B17.12, min_hexes: 4 }
- { type: run, feature: unfinished-railroad, ends: B16.12 B12.15, min_hexes: 3 }
- { type: run, feature: unfinished-railroad, ends: B12.15 B7.18, min_hexes: 3 }
- { type: meets, feature: unfinished-railroad, others: pageland-lane groveton-road sudley-road }
- { type: meets, feature: warrenton-turnpike, others: gainesville pageland-lane groveton-road lewis-lane sudley-road }
- { type: meets, feature: manassas-gainesville-road, others: gainesville pageland-lane }
- { type: meets, feature: gap-road, others: hay-market gainesville }
- { type: route, hexes: B52.08 B23.02, sheet: B }
- { type: route, hexes: B19.04 A16.21 A24.05 }
- { type: route, hexes: A21.01 A41.01 A52.26 B52.08 B52.33 B15.34 B1.20 A1.12 A1.15 }
- { type: at-crossing, water: bull-run, hexes: B1.19 }
- {
    type: divides,
    water: bull-run,
    a: B1.19 B1.12 B2.17 B5.18 B6.18 B7.18 B8.21 B8.23 B9.20 B11.23 B12.24 B17.26 B16.32,
    b: B1.20 B15.34 B16.33,
  }
- { type: divides, water: little-creek, a: A16.21 A13.30, b: A35.16 A28.26 }
- { type: north-of, feature: warrenton-turnpike, hexes: B25.08 B25.06 B23.06 B22.04 B19.24, or_on: true }
- { type: south-of, feature: warrenton-turnpike, hexes: B27.08 B30.09 B23.18 B24.17 B25.18 B27.20 B23.25 }
- { type: north-of, feature: warrenton-turnpike, hexes: B21.21, or_on: true }
- { type: higher, hex: B28.23, than: B28.21 B24.23 }
