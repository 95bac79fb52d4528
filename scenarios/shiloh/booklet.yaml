# yaml-language-server: $schema=../schemas/cwb.booklet.json
#
# Our own terms for Shiloh: the booklet of April's Harvest (The Gamers) was not to be had. Only Lew Wallace's arrival
# is a published rule. docs/shiloh.md explains it.
title: April's Harvest
day:
  # From a player's roster. The visibility is model-estimated.
  first: "05:30"
  last: "19:00"
  visibility: { "05:30": 3, "06:00": 8, "18:30": 8, "19:00": 3 }
  basis: estimated
rules: [lew-wallaces-arrival]

# Model-estimated.
points:
  losses:
    - { side: union, lead: 10, points: 2 }
    - { side: union, lead: 25, points: 4 }
    - { side: confederate, lead: 10, points: 2 }
    - { side: confederate, lead: 25, points: 4 }
  leaders: { Grant: 4, AS Johnston: 2 }
  terrain:
    - { place: Pittsburg Landing, side: confederate, points: 12 }
    - { place: River Road junction, points: 4 }
    - { place: Hornets' Nest, points: 3 }
    - { place: The Crossroads, points: 2 }
    - { place: peach-orchard, points: 2 }
  levels:
    - { side: union, lead: 4, name: minor victory }
    - { side: union, lead: 12, name: major victory }
    - { side: confederate, lead: 4, name: minor victory }
    - { side: confederate, lead: 12, name: major victory }
