format: 2
cards:
  - {name: Red One, type: tile, colour: red, rank: 1}
  - {name: Red Two, type: tile, colour: red, rank: 2}
  - {name: Blue One, type: tile, colour: blue, rank: 1}
  - {name: Blue Two, type: tile, colour: blue, rank: 2}
