# What the booklet's set-ups and orders imply about any map of the battle.
- {
    type: includes,
    feature: walnut-grove-road,
    hexes: B32.09 B31.11 B31.16 B30.17 B29.19 B31.20 B32.20 B35.21 B34.24 B30.29 B32.32 B35.34 C41.03,
  }
- { type: includes, feature: atlee-road, hexes: A1.14 A15.15 A30.23 }
- { type: includes, feature: mechanicsville-turnpike, hexes: A58.06 A46.12 A42.15 }
- { type: includes, feature: telegraph-road, hexes: B32.10 B42.13 C41.03 }
- { type: on-road, hexes: A53.09 A30.23 B43.19 }
- { type: meets, feature: shady-grove-road, others: atlee-road hundley-road }
- { type: at-crossing, water: chickahominy, hexes: B51.06 B56.11 B59.17 }
- { type: at-crossing, water: beaver-dam-creek, hexes: A35.30 }
- {
    type: divides,
    water: chickahominy,
    a: A27.04 A46.12 A58.06 A42.15 A53.10,
    b: A15.15 A30.23 A27.31 A36.32 B50.11 B32.09 B62.26,
  }
- {
    type: divides,
    water: beaver-dam-creek,
    a: A27.26 A29.26 A31.26 A33.26 A28.23 A29.24 A30.22 A32.23,
    b: A26.30 A27.30 A28.29 A29.30 A30.30 A34.30 A35.30 A36.30 A35.35 A27.31 A36.32,
  }
- {
    type: divides,
    water: boatswains-swamp,
    a: B52.20 B53.21 B51.21 B50.21 B49.24 B48.24 B48.25 B47.25 B46.25 B46.26 B44.34 C44.01 C44.02 C44.03,
    b: B53.24 B52.24 B52.25 B52.26 B51.27 B50.28 B51.28 B49.29 B48.29 B48.30 B47.31 B47.32 B47.33 B47.34 B47.35 B51.30 B55.31,
  }
- {
    type: route,
    hexes: A27.04 A58.06 A30.23 A1.14 B6.10 B1.10 B1.30 B15.26 C41.03 B62.26 A35.35 B32.09 B30.29 B42.13 B55.31 C48.02 C56.02,
    avoid: upper-trestle new-bridge lower-trestle,
  }
- { type: north-of, feature: telegraph-road, hexes: B35.34 B34.24 }
- { type: higher, hex: A35.30, than: A35.29 }
- { type: higher, hex: B52.27, than: B50.26 }
