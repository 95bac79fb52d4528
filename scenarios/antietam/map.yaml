# yaml-language-server: $schema=../schemas/cwb.map.json
#
# The field of Antietam on the hex numbering of In Their Quiet Fields II. This is a reconstruction, not the printed
# map: every height, the Sunken Road's protective hexsides and each feature marked "estimated" are model-estimated.
# The courses of "fitted" roads and streams come from OpenStreetMap (© OpenStreetMap contributors, Open Database
# License) and the USGS Geographic Names Information System, as gathered in vauseware/field-glass.
#
# 25.06-08 is a run along a row; 36.23/35.24 is the hexside between two hexes.
# The special rules need each hexside of Antietam Creek to name its west bank first.
name: Antietam
credit: Roads and streams use data © OpenStreetMap contributors (Open Database License) and the USGS.
rows: 52
sheets:
  - { id: "", offset: 0, oddRows: [1, 35], evenRows: [1, 34] }

features:
  - id: hagerstown-pike
    name: Hagerstown Pike
    kind: road
    class: primary
    basis: fitted
    path: 1.17 2.16 3.17 4.16 5.17 6.16 7.16 8.16 9.16 10.15 11.16 12.16 13.16 14.16 15.17 16.17 17.18 18.17 19.18 20.17
      21.18 22.17 23.18 24.17 25.18 26.17 27.17 28.17 29.17
  - id: boonsboro-pike
    name: Boonsboro Pike
    kind: road
    class: primary
    basis: fitted
    path: 15.35 16.34 17.34 18.33 19.33 20.32 20.31 21.31 22.30 23.30 23.29 24.28 25.28 25.27 25.26 25.25 26.24 26.23
      27.23 27.22 27.21 28.20 28.19 28.18 29.18 29.17 29.16 30.15
  - id: shepherdstown-road
    name: Shepherdstown Road
    kind: road
    class: primary
    basis: fitted
    path: 30.15 30.14 31.14 31.13 31.12 31.11 32.10 32.09 32.08 32.07 33.07 33.06 34.05 35.05 36.04 36.03 37.03 38.02
      38.01 39.01
  - id: smoketown-road
    name: Smoketown Road
    kind: road
    class: secondary
    basis: fitted
    path: 18.17 17.18 16.18 15.19 14.19 13.20 12.19 11.20 10.19 9.20 8.20 7.20 6.20 5.21 4.21 3.22 3.23 2.22 1.23
  - id: upper-bridge-road
    name: Keedysville-Smoketown road
    kind: road
    class: secondary
    basis: estimated
    path: 15.35 14.34 13.34 12.33 11.34 10.33 10.32 9.32 8.31 7.31 6.31 5.31 4.30 5.30 5.29 5.28 4.27 4.26 4.25 4.24
      4.23 4.22 4.21
  - id: sunken-lane
    name: Sunken Road and its lane
    kind: road
    class: secondary
    basis: fitted
    path: 21.18 21.19 21.20 21.21 22.21 22.22 23.22 24.22 25.22 26.22 27.22
  - id: mumma-lane
    name: Mumma lane
    kind: road
    class: trail
    basis: fitted
    path: 21.19 20.19 19.20 18.19 17.20 16.19 15.19
  - id: roulette-lane
    name: Roulette lane
    kind: road
    class: trail
    basis: fitted
    path: 21.21 20.21 19.22
  - id: piper-lane
    name: Piper lane
    kind: road
    class: trail
    basis: estimated
    path: 23.18 23.19
  - id: lower-bridge-road
    name: Lower Bridge road
    kind: road
    class: secondary
    basis: fitted
    path: 29.17 30.17 31.18 31.19 32.19 32.20 33.21 33.22 34.22 35.23 36.23 35.24 36.24 36.25 37.26 38.26 39.27 40.27
      41.28 42.27 43.28 44.28 45.29 46.29 47.30 48.29 49.30 50.30 51.31 52.31
  - id: harpers-ferry-road
    name: Harpers Ferry Road
    kind: road
    class: secondary
    basis: fitted
    path: 30.15 31.16 32.16 33.16 34.16 35.16 36.16 37.16 38.16 39.16 40.16 41.16 42.16 43.17 44.16 45.17 46.16 47.17
      48.17 49.17 50.17 51.17 52.17
  - id: sawmill-road
    name: Miller's Sawmill Road
    kind: road
    class: secondary
    basis: fitted
    path: 38.16 38.15 38.14 39.14 39.13 39.12 40.11 40.10 40.09 41.09 42.08 43.09 44.08 45.09 46.08 47.09 48.08 49.09
      50.09 51.09 52.09
  - id: snavely-lane
    name: Snavely's Ford lane
    kind: road
    class: trail
    basis: estimated
    path: 39.27 40.26 41.26 42.26 43.26 43.25 43.24 43.23 43.22 43.21 42.20 41.20 41.19 40.18 39.18 39.17 38.16
  - id: pry-ford-lane
    name: Pry's Ford lane
    kind: road
    class: secondary
    basis: estimated
    path: 17.34 16.33 15.33 15.32 15.31 15.30 15.29 15.28 15.27 16.26 16.25 15.25 15.24 15.23 14.22 14.21 13.21 13.20
  - id: porterstown-road
    name: Porterstown road
    kind: road
    class: secondary
    basis: fitted
    path: 24.28 24.29 25.30 25.31 25.32 25.33 26.33 27.34 28.34 29.35
  - id: rohrbach-lane
    name: Porterstown to the Rohrbach farm
    kind: road
    class: secondary
    basis: estimated
    path: 25.31 26.30 27.30 28.29 29.29 30.29 31.29 32.28 33.29 34.28 34.27 35.27 35.26 36.25
  - id: landing-road
    name: Snyder's Landing road
    kind: road
    class: secondary
    basis: estimated
    path: 30.15 29.15 29.14 28.13 28.12 27.12 27.11 26.10 26.09 26.08 25.08 25.07 25.06 24.05 24.04
  - id: mercersville-road
    name: Mercersville road
    kind: road
    class: secondary
    basis: estimated
    path: 29.16 28.15 27.15 26.15 25.15 24.14 23.14 22.13 21.13 21.12 20.11 19.11 18.10 17.10 16.09 15.10 14.09 13.09
      12.09 11.09 10.09 9.09 8.09 7.10 6.09 5.10 4.09 3.10 2.09 1.10
  - id: antietam-creek
    name: Antietam Creek
    kind: water
    class: creek
    basis: fitted
    sides: 4.34/5.35 5.34/5.35 5.34/6.34 6.33/6.34 6.33/7.34 7.33/7.34 7.33/8.33 8.32/8.33 9.33/8.33 9.33/9.34
      9.33/10.33 10.32/10.33 10.32/11.33 11.32/11.33 11.32/12.32 12.31/12.32 12.31/13.32 13.31/13.32 13.31/14.31
      14.30/14.31 14.30/15.31 15.30/15.31 16.30/15.31 16.31/15.31 16.31/15.32 16.31/16.32 16.31/17.32 17.31/17.32
      17.31/18.31 17.31/18.30 17.30/18.30 17.30/18.29 17.30/17.29 16.29/17.29 16.28/17.29 17.28/17.29 17.28/18.28
      17.28/18.27 17.27/18.27 18.26/18.27 19.27/18.27 19.27/19.28 20.27/19.28 20.27/20.28 21.28/20.28 21.28/21.29
      21.28/22.28 22.27/22.28 22.27/23.28 22.27/23.27 22.26/23.27 23.26/23.27 23.26/24.26 24.25/24.26 25.26/24.26
      25.26/25.27 25.26/26.26 26.25/26.26 27.26/26.26 27.26/27.27 27.26/28.26 28.25/28.26 28.25/29.26 29.25/29.26
      29.25/30.25 30.24/30.25 30.24/31.25 31.24/31.25 31.24/32.24 32.23/32.24 32.23/33.24 33.23/33.24 33.23/34.23
      34.22/34.23 35.23/34.23 35.23/35.24 36.23/35.24 36.23/36.24 37.24/36.24 37.25/36.24 37.25/36.25 37.25/37.26
      37.25/38.25 37.25/38.24 37.24/38.24 38.23/38.24 39.24/38.24 39.24/39.25 40.24/39.25 40.24/40.25 40.24/41.25
      41.24/41.25 41.24/42.24 42.23/42.24 42.23/43.24 42.23/43.23 42.22/43.23 42.22/43.22 42.21/43.22 42.21/43.21
      42.20/43.21 42.20/43.20 42.19/43.20 43.19/43.20 43.19/44.19 44.18/44.19 45.19/44.19 45.19/45.20 46.19/45.20
      46.20/45.20 46.20/45.21 46.21/45.21 46.21/45.22 46.22/45.22 45.23/45.22 45.23/44.22 45.23/44.23 45.23/45.24
      45.23/46.23 46.22/46.23 46.22/47.23 47.22/47.23 47.22/48.22 48.21/48.22 49.22/48.22 49.22/49.23 49.22/50.22
      50.21/50.22 50.21/51.22 51.21/51.22 51.21/52.21 52.20/52.21
  - id: town-run
    name: Town Run
    kind: water
    class: stream
    basis: estimated
    sides: 32.17/31.17 32.17/31.18 32.17/32.18 33.18/32.18 33.19/32.18 33.19/32.19 33.20/32.19 33.20/32.20 33.20/33.21
      34.20/33.21 34.21/33.21 34.21/33.22 34.22/33.22 34.22/33.23
  - id: roulette-run
    name: Roulette farm run
    kind: water
    class: stream
    basis: estimated
    sides: 16.20/16.21 17.21/16.21 17.22/16.21 17.22/16.22 17.22/17.23 18.22/17.23 18.22/18.23 19.23/18.23 19.23/19.24
      20.23/19.24 20.24/19.24 20.24/19.25 20.24/20.25 21.25/20.25 21.26/20.25 21.26/20.26 21.27/20.26 21.27/20.27
      21.28/20.27
  - id: upper-bridge
    name: Upper Bridge
    kind: bridge
    basis: fitted
    sides: 10.32/10.33
  - id: prys-ford
    name: Pry's Ford
    kind: ford
    basis: estimated
    sides: 15.30/15.31
  - id: middle-bridge
    name: Middle Bridge
    kind: bridge
    basis: fitted
    sides: 25.26/25.27
  - id: lower-bridge
    name: Burnside's Bridge
    kind: bridge
    basis: printed
    sides: 36.23/35.24
  - id: snavelys-ford
    name: Snavely's Ford
    kind: ford
    basis: estimated
    sides: 42.20/43.21
  - id: sharpsburg
    name: Sharpsburg
    kind: town
    basis: fitted
    hexes: 28.16 29.15-17 30.14-16 31.14-16
  - id: potomac
    name: Potomac River
    kind: river-hexes
    basis: estimated
    hexes: 1.08 2.07 3.08 4.07 5.07 6.06 7.06 8.04-05 9.01-04 20.01 21.02 22.02 23.02 24.02 25.02 26.01 27.01 48.01
      49.02-04 50.04-12 51.13-14 52.14
  - id: blackfords-ford
    name: Blackford's Ford
    kind: ford-hex
    basis: printed
    hexes: "50.09"
  - id: cornfield
    name: The Cornfield
    kind: field
    basis: fitted
    hexes: 13.17-19 14.17-18
  - id: west-woods
    name: West Woods
    kind: forest
    basis: fitted
    hexes: 14.14-15 15.15-16 16.15-16 17.16-17 18.16 19.17
  - id: east-woods
    name: East Woods
    kind: forest
    basis: fitted
    hexes: 11.20 12.19-20 13.20-21 14.19-20 15.20
  - id: north-woods
    name: North Woods
    kind: forest
    basis: fitted
    hexes: 9.16-18
  - id: sunken-road
    name: Sunken Road
    kind: sunken-road
    basis: fitted
    hexes: 21.19-21 22.21-22
    protects: 21.19:NW,NE 21.20:NW,NE 21.21:NW,NE,E 22.21:NE 22.22:NW,NE,E
  - id: roulette-orchard
    name: Roulette orchard
    kind: orchard
    basis: printed
    hexes: "20.22"
  - id: piper-orchard
    name: Piper orchard
    kind: orchard
    basis: estimated
    hexes: 23.20 24.20
  - id: otto-orchard
    name: Sherrick and Otto orchards
    kind: orchard
    basis: estimated
    hexes: 31.20 34.20
  - id: bridge-bluff-woods
    name: Woods on the bluff above the Lower Bridge
    kind: forest
    basis: estimated
    hexes: 36.22 37.23-24 38.23 40.23 41.23-24
  - id: snavely-woods
    name: Woods south of Snavely's Ford
    kind: forest
    basis: estimated
    hexes: 45.25-26 46.24-25 47.24-26 48.23-25 49.24-26 50.23-25 51.23-26
  - id: red-hill-woods
    name: Woods on Red Hill
    kind: forest
    basis: estimated
    hexes: 32.34 33.34-35 34.33-34 35.33-35 36.32-34 37.33-35 38.32-34 39.32-35 40.31-34 41.32-35 42.31-34 43.32-35
      44.32-34 45.32-35 46.32-34 47.32-35 48.32-34 49.34-35
  - id: potomac-bluff-woods
    name: Woods on the Potomac bluffs
    kind: forest
    basis: estimated
    hexes: 45.01-02 46.01-05 47.01-07 48.03-06 49.07
  - id: river-bend-woods
    name: Woods in the river bend
    kind: forest
    basis: estimated
    hexes: 10.05-06 11.03-06 12.02-06 13.03-06 14.02-06 15.03-06 16.02-05 17.03-06 18.02-04 19.03
  - id: hoffman-woods
    name: Woods north of the East Woods
    kind: forest
    basis: estimated
    hexes: 6.22-23 7.22-24 8.22-23 9.23-24

places:
  - { name: Dunker Church, hex: "18.17", basis: fitted }
  - { name: H. Piper farm, hex: "23.19", basis: printed }
  - { name: Stone Mill, hex: "32.20", basis: printed }
  - { name: Roulette farm, hex: "19.22", basis: fitted }
  - { name: Mumma farm, hex: "17.20", basis: fitted }
  - { name: Miller farm, hex: "11.16", basis: fitted }
  - { name: J. Poffenberger farm, hex: "7.17", basis: fitted }
  - { name: Pry house, hex: "19.33", basis: fitted }
  - { name: Otto farm, hex: "33.21", basis: fitted }
  - { name: Cemetery Hill, hex: "29.19", basis: fitted }
  - { name: Nicodemus Heights, hex: "11.12", basis: fitted }
  - { name: Porterstown, hex: "25.33", basis: fitted }
  - { name: Harpers Ferry and Sawmill roads, hex: "38.16", basis: fitted }
  - { name: Maryland end of the ford, hex: "49.09", basis: printed }
  - { name: Shepherdstown exit, hex: "39.01", basis: fitted }

entries:
  - { id: A, hex: "52.09", basis: estimated }
  - { id: B, hex: "15.35", basis: fitted }

# Each row's first hex, then the level of that hex and of each one east of it. Level 0 is 270 feet above the sea.
# Letters go on from 9: a is 10.
levels:
  "1.01": "33321100123455667777777776655443332"
  "2.01": "3321100123445667777777776665543332"
  "3.01": "33221000123456677777777776655443322"
  "4.01": "3221000123455677777777777665443322"
  "5.01": "22110001234566777777777766654433222"
  "6.01": "1110001234566777777777666655433222"
  "7.01": "11000012345677777877776666554332222"
  "8.01": "0000012346777777777776666554332222"
  "9.01": "00001123467888777777776665544322222"
  "10.01": "1111223467888877777776665544322222"
  "11.01": "11122334578988877777766655443222222"
  "12.01": "2222344567888877777666665443322223"
  "13.01": "22233445677888877776666654432222234"
  "14.01": "2334455667888887777666654432222234"
  "15.01": "23344555677888887776665544322222344"
  "16.01": "2334455667888888777655543322221234"
  "17.01": "22334455677888888876655433211122344"
  "18.01": "2233445667888888887654433212222344"
  "19.01": "11223455667888888777654332212234555"
  "20.01": "0122345567788888777765433221245566"
  "21.01": "00123345567788887777775432212356666"
  "22.01": "0012344566778888777776542212356666"
  "23.01": "00112345566778887766776431123566666"
  "24.01": "0012334556677887766666532123566777"
  "25.01": "00122344566677777766665431235667777"
  "26.01": "0112344556667777776655432135677777"
  "27.01": "01123344556666677776554321256777888"
  "28.01": "1223344556666666777654321256778888"
  "29.01": "22233445566666556776543212567788899"
  "30.01": "2333445556666555676543211456788999"
  "31.01": "333344455666655556543221135678899aa"
  "32.01": "33444455666665555433221135677899aa"
  "33.01": "44444455566666666643221124567899abb"
  "34.01": "4444455556666667754421123567789abb"
  "35.01": "4444455555666667766543112356789abcc"
  "36.01": "4444555555666667766553112356789bcd"
  "37.01": "4444555555566667766555211256789abcd"
  "38.01": "4444455555566666665553211356789bcd"
  "39.01": "4444445555556666655444211245679abcd"
  "40.01": "4444445555556666544333211345789acc"
  "41.01": "3344444555555566543222111235678abcc"
  "42.01": "3333444455555555421111112345689abc"
  "43.01": "33333444444445554211111112356789abc"
  "44.01": "22333444444444442111111123456789ab"
  "45.01": "22223334433333332111111123456789aab"
  "46.01": "111223333333333221111112344567899a"
  "47.01": "11111223222222222111111123456778999"
  "48.01": "0001112211111111111111123456677889"
  "49.01": "00000111111111111111111234556778888"
  "50.01": "1110000000000111111111123456677888"
  "51.01": "12211000000000011111111234556677888"
  "52.01": "2232100000000001111101123456677788"
