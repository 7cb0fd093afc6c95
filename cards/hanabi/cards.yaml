# Fireworks in five colours: of each, three 1s, two each of 2 to 4, and one 5.
format: 2
cards:
  - {name: R1, colour: red, value: 1}
  - {name: R2, colour: red, value: 2}
  - {name: R3, colour: red, value: 3}
  - {name: R4, colour: red, value: 4}
  - {name: R5, colour: red, value: 5}
  - {name: Y1, colour: yellow, value: 1}
  - {name: Y2, colour: yellow, value: 2}
  - {name: Y3, colour: yellow, value: 3}
  - {name: Y4, colour: yellow, value: 4}
  - {name: Y5, colour: yellow, value: 5}
  - {name: G1, colour: green, value: 1}
  - {name: G2, colour: green, value: 2}
  - {name: G3, colour: green, value: 3}
  - {name: G4, colour: green, value: 4}
  - {name: G5, colour: green, value: 5}
  - {name: W1, colour: white, value: 1}
  - {name: W2, colour: white, value: 2}
  - {name: W3, colour: white, value: 3}
  - {name: W4, colour: white, value: 4}
  - {name: W5, colour: white, value: 5}
  - {name: B1, colour: blue, value: 1}
  - {name: B2, colour: blue, value: 2}
  - {name: B3, colour: blue, value: 3}
  - {name: B4, colour: blue, value: 4}
  - {name: B5, colour: blue, value: 5}
decks:
  Fireworks: [
    3x R1, 2x R2, 2x R3, 2x R4, 1x R5,
    3x Y1, 2x Y2, 2x Y3, 2x Y4, 1x Y5,
    3x G1, 2x G2, 2x G3, 2x G4, 1x G5,
    3x W1, 2x W2, 2x W3, 2x W4, 1x W5,
    3x B1, 2x B2, 2x B3, 2x B4, 1x B5,
  ]
