# yaml-language-server: $schema=../schemas/then-holler.map.json
name: Brawner's Farm
credit: Adjutant's own reconstruction. The designer published no map.
basis: house
width: 48
depth: 36
features:
  - { name: Warrenton Turnpike, kind: road, width: 2, line: [[0, 2], [48, 5]] }
  - { name: Farm lane, kind: road, width: 1, line: [[6, 2.4], [6, 19]] }
  - { name: Brawner ridge, kind: hill, polygon: [[3, 16], [28, 16], [31, 19.5], [28, 23], [3, 23]] }
  - { name: Brawner house, kind: house, polygon: [[7, 18.5], [9, 18.5], [9, 20.5], [7, 20.5]] }
  - { name: Orchard, kind: woods, polygon: [[10, 18.5], [13, 18.5], [13, 20.5], [10, 20.5]] }
  - { name: Brawner's woods, kind: woods, polygon: [[18, 5.5], [31, 5.5], [31, 13], [18, 13]] }
  - { name: Woods by the unfinished railroad, kind: woods, polygon: [[0, 31], [48, 31], [48, 36], [0, 36]] }
