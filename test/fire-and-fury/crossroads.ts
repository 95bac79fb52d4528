/** A small battle with one of everything, as an author's files. */
export const SCENARIO = "crossroads.scenario.yaml";

export const CROSSROADS = {
  [SCENARIO]: `id: test/crossroads
ruleSet: fire-and-fury
title: The Crossroads
description: Two divisions meet.
uses: { forces: forces.yaml, map: map.yaml }
first: 1863-05-01 9:00am
last: 11:30am
rules: [courageousGestures]
options: { fog: { last: 9:30am, sight: 4 }, freeSetUp: true }
fireChart:
  bands: [4, 8, 24]
  rows:
    - { name: Small arms, firers: [infantry, cavalry], points: [1, 1] }
    - { name: Guns, firers: [napoleon, rifle], points: [10, 4, 3], repaired: [8] }
victory:
  decisive: 10
  marginal: 3
  objectives:
    - { name: Knoll, side: union, points: 5 }
    - { name: Ford, place: North Road, within: 4, side: confederate, points: 5 }
union:
  facing: 180
  zones: [{ id: north, x: [2, 46], y: [26, 32] }]
  setUp:
    - { id: abel, at: [20, 28], zone: north }
    - { id: baker, at: [30, 28], formation: supportedLine, zone: north }
    - { id: a-guns, at: [12, 28], limbered: true, zone: north }
    - { id: adams, at: [24, 31] }
  arrivals: [{ name: Cavalry, time: 10:00am, entry: North Road, units: [custer] }]
  offTable: [{ name: Bluff, units: [b-guns] }]
  absent: [grant]
confederate:
  zones: [{ id: south, x: [2, 46], y: [4, 12] }]
  setUp:
    - { id: ames, at: [24, 10], zone: south }
    - { id: d-guns, at: [32, 10], zone: south }
    - { id: dunn, at: [24, 7] }
`,
  "forces.yaml": `union:
  name: Army of the North
  leaders:
    - { id: grant, level: army }
    - { id: adams, name: Adams, level: division, superior: grant }
  brigades:
    - { id: abel, name: Abel's brigade, command: adams, stands: 9, wornAt: 6, spentAt: 4, basis: stated }
    - { id: baker, name: Baker's brigade, command: adams, stands: 7, wornAt: 5, spentAt: 3 }
    - { id: custer, command: grant, arm: cavalry, stands: 6, wornAt: 5, spentAt: 3 }
  batteries:
    - { id: a-guns, command: adams, gunsBasis: stated }
    - { id: b-guns, command: grant, guns: rifle }
confederate:
  name: Army of the South
  leaders:
    - { id: dunn, name: Dunn, level: division, exceptional: true }
  brigades:
    - { id: ames, name: Ames's brigade, command: dunn, stands: 8, wornAt: 5, spentAt: 3 }
  batteries:
    - { id: d-guns, command: dunn }
`,
  "map.yaml": `name: The Crossroads
credit: Made up.
basis: house
width: 48
depth: 40
features:
  - { name: Knoll, kind: hill, polygon: [[18, 4], [34, 4], [34, 11], [18, 11]] }
  - { name: The River, kind: river, width: 2, line: [[0, 35], [48, 35]] }
  - { name: The Pike, kind: road, width: 1, line: [[40, 40], [40, 0]] }
landmarks:
  - { name: North Road, at: [40, 40] }
  - { name: Bluff, at: [10, 40] }
  - { name: Mill, at: [5, 20] }
`,
};

/** The battle with one piece of one file's text replaced. */
export function altered(file: keyof typeof CROSSROADS, from: string, to: string, files = CROSSROADS) {
  if (!files[file].includes(from)) throw new Error(`${file} does not hold ${from}`);
  return { ...files, [file]: files[file].replace(from, to) };
}
