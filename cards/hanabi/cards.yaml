# Fireworks in five colours: of each, three 1s, two each of 2 to 4, and one 5.
format: 2
cards:
  - {name: R1, colour: red, value: 1, label: {en: Red 1, ja: 赤1}}
  - {name: R2, colour: red, value: 2, label: {en: Red 2, ja: 赤2}}
  - {name: R3, colour: red, value: 3, label: {en: Red 3, ja: 赤3}}
  - {name: R4, colour: red, value: 4, label: {en: Red 4, ja: 赤4}}
  - {name: R5, colour: red, value: 5, label: {en: Red 5, ja: 赤5}}
  - {name: Y1, colour: yellow, value: 1, label: {en: Yellow 1, ja: 黄1}}
  - {name: Y2, colour: yellow, value: 2, label: {en: Yellow 2, ja: 黄2}}
  - {name: Y3, colour: yellow, value: 3, label: {en: Yellow 3, ja: 黄3}}
  - {name: Y4, colour: yellow, value: 4, label: {en: Yellow 4, ja: 黄4}}
  - {name: Y5, colour: yellow, value: 5, label: {en: Yellow 5, ja: 黄5}}
  - {name: G1, colour: green, value: 1, label: {en: Green 1, ja: 緑1}}
  - {name: G2, colour: green, value: 2, label: {en: Green 2, ja: 緑2}}
  - {name: G3, colour: green, value: 3, label: {en: Green 3, ja: 緑3}}
  - {name: G4, colour: green, value: 4, label: {en: Green 4, ja: 緑4}}
  - {name: G5, colour: green, value: 5, label: {en: Green 5, ja: 緑5}}
  - {name: W1, colour: white, value: 1, label: {en: White 1, ja: 白1}}
  - {name: W2, colour: white, value: 2, label: {en: White 2, ja: 白2}}
  - {name: W3, colour: white, value: 3, label: {en: White 3, ja: 白3}}
  - {name: W4, colour: white, value: 4, label: {en: White 4, ja: 白4}}
  - {name: W5, colour: white, value: 5, label: {en: White 5, ja: 白5}}
  - {name: B1, colour: blue, value: 1, label: {en: Blue 1, ja: 青1}}
  - {name: B2, colour: blue, value: 2, label: {en: Blue 2, ja: 青2}}
  - {name: B3, colour: blue, value: 3, label: {en: Blue 3, ja: 青3}}
  - {name: B4, colour: blue, value: 4, label: {en: Blue 4, ja: 青4}}
  - {name: B5, colour: blue, value: 5, label: {en: Blue 5, ja: 青5}}
decks:
  Fireworks: [
    3x R1, 2x R2, 2x R3, 2x R4, 1x R5,
    3x Y1, 2x Y2, 2x Y3, 2x Y4, 1x Y5,
    3x G1, 2x G2, 2x G3, 2x G4, 1x G5,
    3x W1, 2x W2, 2x W3, 2x W4, 1x W5,
    3x B1, 2x B2, 2x B3, 2x B4, 1x B5,
  ]
