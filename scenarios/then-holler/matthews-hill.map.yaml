# yaml-language-server: $schema=../schemas/then-holler.map.json
name: Matthews Hill
credit: Adjutant's own reconstruction, laid out to fit the designer's example of play.
basis: house
width: 36
depth: 36
features:
  - { name: Sudley Road, kind: road, width: 2, line: [[14, 36], [14, 16], [19, 6], [19, 0]] }
  - { name: Warrenton Turnpike, kind: road, width: 2, line: [[0, 3], [36, 3]] }
  - { name: Matthews Hill, kind: hill, polygon: [[8, 13], [27, 13], [28, 19], [25, 23], [10, 23], [7, 18]] }
  - { name: North woods, kind: woods, polygon: [[17, 25], [28, 25], [28, 34], [17, 34]] }
  - { name: Matthews house, kind: house, polygon: [[23, 19], [25, 19], [25, 21], [23, 21]] }
  - { name: Stone House, kind: house, polygon: [[21, 4], [23, 4], [23, 5.5], [21, 5.5]] }
  - { name: Young's Branch, kind: stream, width: 1, line: [[0, 7], [36, 7]] }
  - { name: Sudley Road crossing, kind: ford, polygon: [[17, 6.5], [20, 6.5], [20, 7.5], [17, 7.5]] }
  - { name: Dogan field, kind: wheat, polygon: [[2, 24], [7, 24], [7, 32], [2, 32]] }
landmarks:
  - { name: North entry, at: [14, 35.5] }
  - { name: South entry, at: [19, 0.5] }
