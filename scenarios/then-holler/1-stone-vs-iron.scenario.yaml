# yaml-language-server: $schema=../schemas/then-holler.scenario.json
#
# The designer gave the order of battle alone. The set-up, the length and the objective are ours (TH-81, TH-82).
id: then-holler/stone-vs-iron
ruleSet: then-holler
title: Stone vs. Iron
description: >-
  The evening of 28 August 1862. Jackson falls on Gibbon's western regiments as they march along the Warrenton Turnpike,
  and the two lines meet on Brawner's farm. The map, set-up and victory terms are Adjutant's own.
uses: { forces: brawners-farm.forces.yaml, map: brawners-farm.map.yaml }
basis: house
passes: 3
objective: { name: Brawner ridge, feature: Brawner ridge, points: 4 }

union:
  zone: { name: the Union zone, polygon: [[0, 0], [48, 0], [48, 13], [0, 13]] }
  setUp:
    - { id: Gibbon, at: [15, 10] }
    - { id: 6 WI, at: [32.5, 12], facing: 0, frontage: 3, lead: 1 }
    - { id: 2 WI, at: [14.5, 12], facing: 0, frontage: 3, lead: 1 }
    - { id: 7 WI, at: [19.5, 12], facing: 0, frontage: 4, lead: 1 }
    - { id: 19 IN, at: [8.5, 12], facing: 0, frontage: 5, lead: 1 }
    - { id: 76 NY, at: [24.5, 7], facing: 0, frontage: 3, lead: 1 }
    - { id: 56 PA, at: [28.5, 7], facing: 0, frontage: 3, lead: 1 }

confederate:
  zone: { name: the Confederate zone, polygon: [[0, 26], [48, 26], [48, 36], [0, 36]] }
  setUp:
    - { id: Jackson, at: [15, 29] }
    - { id: 2 VA, at: [12.5, 27], facing: 180, frontage: 2, lead: 2 }
    - { id: 4 VA, at: [8.5, 27], facing: 180, frontage: 3, lead: 3 }
    - { id: 5 VA, at: [17.5, 27], facing: 180, frontage: 3, lead: 3 }
    - { id: 27 VA, at: [15.5, 27], facing: 180, frontage: 1, lead: 1 }
    - { id: 33 VA, at: [21.5, 27], facing: 180, frontage: 1, lead: 1 }
    - { id: 26 GA, at: [24.5, 27], facing: 180, frontage: 3, lead: 3 }
    - { id: 38 GA, at: [28.5, 27], facing: 180, frontage: 2, lead: 2 }
    - { id: 21 GA, at: [32.5, 27], facing: 180, frontage: 2, lead: 2 }
    - { id: Taliaferro, at: [4.5, 32] }
    - { id: 47 AL, at: [1.5, 30], facing: 180, frontage: 3, lead: 3 }
    - { id: 37 VA, at: [5.5, 30], facing: 180, frontage: 3, lead: 3 }
