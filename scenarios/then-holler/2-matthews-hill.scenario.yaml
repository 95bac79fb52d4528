# yaml-language-server: $schema=../schemas/then-holler.scenario.json
#
# The designer's scenario sheet is lost. The situation and the red 10s are from his example of play (TH-83 to TH-86);
# the positions, the length and the objective are ours (TH-87, TH-88).
id: then-holler/matthews-hill
ruleSet: then-holler
title: Matthews Hill
description: >-
  Half past nine on 21 July 1861. Burnside comes down the Sudley Road, and Evans must hold the hill with four companies
  until a red 10 brings up Bee or Bartow. The map, victory terms and much of the roster are Adjutant's own.
uses: { forces: matthews-hill.forces.yaml, map: matthews-hill.map.yaml }
basis: house
passes: 3
objective: { name: Matthews Hill, feature: Matthews Hill, points: 6 }

union:
  reinforcements:
    - { command: Burnside, entry: North entry }
    - { command: Porter, entry: North entry }

confederate:
  zone: { name: Evans's zone, feature: Matthews Hill }
  setUp:
    - { id: Evans, at: [15.5, 18.5] }
    - { id: A/4 SC, at: [19.5, 21.5], facing: 0, frontage: 2, lead: 1 }
    - { id: B/4 SC, at: [16.5, 21.5], facing: 0, frontage: 2, lead: 1 }
    - { id: D/1 LA, at: [11.5, 21.5], facing: 0, frontage: 2, lead: 1 }
    - { id: B/1 LA, at: [12, 17.5], facing: 0, frontage: 1, lead: 1 }
  reinforcements:
    - { command: Bartow, entry: South entry, card: 10 }
    - { command: Bee, entry: South entry, card: 10 }
