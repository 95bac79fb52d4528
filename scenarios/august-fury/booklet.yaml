# yaml-language-server: $schema=../schemas/cwb.booklet.schema.json
#
# What all the scenarios of August Fury (The Gamers) share.
title: August Fury
day:
  first: "05:00"
  last: "20:00"
  # Model-estimated: the printed turn track was not to be had.
  visibility: { "05:00": 3, "05:30": 8, "19:30": 8, "20:00": 3 }
  basis: estimated
rules: [railroad-cut, town-streets, popes-anti-initiative]
