# yaml-language-server: $schema=../schemas/cwb.map.json
#
# The ground between Shiloh Church and Pittsburg Landing. This map is our own, not the one in April's Harvest, and its
# hex numbers are not that game's. All of it is model-estimated. The east edge is the bank of the Tennessee.
#
# 25.06-08 is a run along a row; 36.23/35.24 is the hexside between two hexes.
name: Shiloh
rows: 24
sheets:
  - { id: "", offset: 0, oddRows: [1, 22], evenRows: [1, 22] }

features:
  - id: corinth-road
    name: Corinth Road
    kind: road
    class: primary
    path: 4.22 4.21 4.20 4.19 4.18 5.18 6.17 7.17 7.16 8.15 9.15 10.14 11.14 12.13 12.12 13.12 13.11 13.10 13.09 13.08
      14.07 15.07 16.06 17.06 18.05 19.05 20.04 21.04 22.03 23.03 24.03
    basis: estimated
  - id: river-road
    name: River Road
    kind: road
    class: secondary
    path: 1.12 2.12 3.13 4.13 5.14 6.14 7.15 8.15 9.16 10.16 11.16 12.16 13.17 14.17 15.17 16.17 17.17 18.17 19.18 20.17
      21.18 22.18 23.19 23.20 24.20
    basis: estimated
  - id: purdy-road
    name: Purdy Road
    kind: road
    class: secondary
    path: 11.01 11.02 11.03 11.04 12.04 12.05 13.06 13.07 14.07 15.08 16.08 16.09 17.10 17.11 18.11 18.12 19.13 19.14
      20.14 20.15 20.16 20.17 21.18
    basis: estimated
  - id: eastern-corinth-road
    name: Eastern Corinth Road
    kind: road
    class: secondary
    path: 11.14 12.13 13.13 14.13 15.13 16.13 17.13 18.12 19.12 20.12 21.12 22.12 23.12 24.12
    basis: estimated
  - id: sunken-road
    name: Sunken Road
    kind: road
    class: trail
    path: 13.12 14.12 15.13 16.13 16.14 17.15 17.16 17.17 18.17
    basis: estimated
  - id: dill-branch
    name: Dill Branch
    kind: water
    class: stream
    sides: 6.17/7.17 6.17/7.18 6.18/7.18 6.18/7.19 6.19/7.19 6.19/7.20 6.20/7.20 6.20/7.21 6.21/7.21 6.21/7.22 6.22/7.22
    basis: estimated
  - id: tilghman-branch
    name: Tilghman Branch
    kind: water
    class: stream
    sides: 2.10/2.11 2.10/3.11 3.10/3.11 4.10/3.11 4.10/4.11 4.10/5.11 5.10/5.11 6.10/5.11 6.10/6.11 6.10/7.11 7.10/7.11
      8.10/7.11 8.10/8.11 8.10/9.11 9.10/9.11 10.10/9.11 10.10/10.11 10.10/11.11 11.10/11.11
    basis: estimated
  - id: shiloh-branch
    name: Shiloh Branch
    kind: water
    class: stream
    sides: 18.01/19.01 18.01/19.02 18.02/19.02 18.02/19.03 18.03/19.03 18.03/19.04 18.04/19.04 18.04/19.05 18.05/19.05
      18.05/19.06 18.06/19.06 18.06/19.07 18.07/19.07 18.07/19.08 18.08/19.08
    basis: estimated
  - id: woods
    name: Woods
    kind: forest
    hexes: 1.01-22 2.01-22 3.01-18 4.01-13 4.17-18 5.01-13 5.17-18 6.01-13 6.17-22 7.01-22 8.01-06 8.10-22 9.01-02
      9.05-06 9.10-22 10.01-02 10.05-06 10.10-15 10.19-22 11.01-15 11.19-22 12.01-06 12.09-15 12.19-22 13.01-06
      13.09-10 13.13-22 14.01-10 14.13-22 15.01-08 15.13-15 15.17-22 16.01-08 16.11-15 16.17-22 17.01-22 18.01-15
      18.17-22 19.01-04 19.07-14 19.17-22 20.01-04 20.07-09 20.12-14 20.17-22 21.01-04 21.07-09 21.12-22 22.01-22
      23.01-22 24.01-22
    basis: estimated
  - id: peach-orchard
    name: Peach Orchard
    kind: orchard
    hexes: "18.16"
    basis: estimated
  - id: jones-field
    name: Jones Field
    kind: field
    hexes: 8.07-09 9.07-09 10.07-09
    basis: estimated
  - id: sowell-field
    name: Sowell Field
    kind: field
    hexes: 9.03-04 10.03-04
    basis: estimated
  - id: woolf-field
    name: Woolf Field
    kind: field
    hexes: 12.07-08 13.07-08
    basis: estimated
  - id: review-field
    name: Review Field
    kind: field
    hexes: 15.09-10 16.09-10
    basis: estimated
  - id: duncan-field
    name: Duncan Field
    kind: field
    hexes: 13.11-12 14.11-12 15.11-12
    basis: estimated
  - id: cloud-field
    name: Cloud Field
    kind: field
    hexes: 10.16-18 11.16-18 12.16-18
    basis: estimated
  - id: wicker-field
    name: Wicker Field
    kind: field
    hexes: 15.16 16.16
    basis: estimated
  - id: cotton-field
    name: Cotton Field
    kind: field
    hexes: 19.15-16 20.15-16
    basis: estimated
  - id: rea-field
    name: Rea Field
    kind: field
    hexes: 19.05-06 20.05-06 21.05-06
    basis: estimated
  - id: barnes-field
    name: Barnes Field
    kind: field
    hexes: 20.10-11 21.10-11
    basis: estimated
  - id: chambers-field
    name: Chambers Field
    kind: field
    hexes: 4.14-16 5.14-16 6.14-16
    basis: estimated
  - id: landing-camps
    name: Landing camps
    kind: field
    hexes: 3.19-22 4.19-22 5.19-22
    basis: estimated

places:
  - { name: Pittsburg Landing, hex: "4.22", basis: estimated }
  - { name: Shiloh Church, hex: "17.06", basis: estimated }
  - { name: The Crossroads, hex: "14.07", basis: estimated }
  - { name: Hornets' Nest, hex: "16.13", basis: estimated }
  - { name: River Road junction, hex: "8.15", basis: estimated }

# F is the road from Crump's Landing, and L the steamboats.
entries:
  - { id: F, hex: "1.12", basis: estimated }
  - { id: L, hex: "4.22", basis: estimated }

# Each row's first hex, then the level of that hex and of each one east of it.
levels:
  "1.01": "1111111111111111111111"
  "2.01": "1111111111111111111111"
  "3.01": "1111111111011111111111"
  "4.01": "1111111111011111111111"
  "5.01": "1111111111011111111111"
  "6.01": "1111111111011111111111"
  "7.01": "1111111111011111000000"
  "8.01": "1111111111011111111111"
  "9.01": "1111111111011111111111"
  "10.01": "1111111111011111111111"
  "11.01": "1111111111111111111111"
  "12.01": "1111111111111111111111"
  "13.01": "2222222222222222222222"
  "14.01": "2222222222222222222222"
  "15.01": "2222222222222222222222"
  "16.01": "2222222222222222222222"
  "17.01": "2222222222222222222222"
  "18.01": "2222222222222222222222"
  "19.01": "2222222222222222222222"
  "20.01": "2222222222222222222222"
  "21.01": "2222222222222222222222"
  "22.01": "2222222222222222222222"
  "23.01": "2222222222222222222222"
  "24.01": "2222222222222222222222"
