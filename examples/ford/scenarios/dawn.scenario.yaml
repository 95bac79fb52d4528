id: ford/dawn
ruleSet: ford
title: The Ford at Dawn
description: The Union has five tries to get three regiments over the river.
turns: 5
needed: 3
