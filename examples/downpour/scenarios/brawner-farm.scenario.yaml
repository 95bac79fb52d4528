extends: august-fury/brawner-farm
id: downpour/brawner-farm
title: Brawner Farm in the Rain
rules: [downpour]
