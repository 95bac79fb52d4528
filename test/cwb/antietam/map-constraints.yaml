# What the booklet's set-ups and orders imply about any map of the battle.
- { type: at-crossing, water: antietam-creek, hexes: 35.24 36.23 }
- { type: includes, feature: sawmill-road, hexes: 49.09 50.09 51.09 }
- { type: includes, feature: potomac, hexes: 50.08 50.09 50.10 }
- { type: includes, feature: roulette-orchard, hexes: "20.22" }
- { type: includes, feature: sunken-road, hexes: 21.19 21.20 21.21 22.21 22.22 }
- { type: includes, feature: east-woods, hexes: 13.20 12.19 14.20 }
- { type: includes, feature: west-woods, hexes: 16.15 17.17 18.16 }
- { type: includes, feature: upper-bridge-road, hexes: 10.32 8.31 7.31 6.31 4.30 5.29 5.28 4.27 4.26 }
- { type: includes, feature: shepherdstown-road, hexes: 31.11 32.09 32.07 }
- { type: on-road, hexes: 25.31 32.07 32.09 }
- { type: meets, feature: smoketown-road, others: east-woods hagerstown-pike }
- {
    type: divides,
    water: antietam-creek,
    a: 36.23 36.22 37.23 39.23 35.21 39.20 40.18 43.18 27.23 28.22 25.22 32.20 38.16 3.27 4.30 14.29 15.28 16.26 18.25,
    b: 35.24 34.24 32.25 35.26 36.25 36.26 37.27 38.26 26.28 27.28 28.27 29.27 22.30 20.31 19.33 17.33 16.32 15.33 14.33,
  }
- { type: route, hexes: 52.09 15.35 39.01 38.16 31.11 18.17 4.21 }
- { type: north-of, feature: sunken-road, hexes: 20.20 20.21 19.22 }
- { type: higher, hex: "36.22", than: "35.24" }
