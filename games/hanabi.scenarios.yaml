format: 2
game: hanabi
given:
  p1: {hand: [R1, R2, Y1, G5, B3]}
  p2: {hand: [W1, W2, B1, B4, G4]}
  shared: {deck: [Y2, Y3, Y4], hints: 8, fuses: 3}

scenarios:
  - name: two or three players hold five cards
    decks: []
    players: 3
    steps:
      - expect: {p3: {hand: 5}, shared: {deck: 35, hints: 8, fuses: 3}}
      - audit: true
  - name: four or five players hold four cards
    decks: []
    players: 4
    steps:
      - expect: {p4: {hand: 4}, shared: {deck: 34}}

  - name: the next card of a colour goes up, and is replaced
    steps:
      - p1: [play, R1]
      - expect: {shared: {fireworks_1: [R1], fuses: 3}, p1: {hand: [R2, Y1, G5, B3, Y2]}, scores: [1, 1], active: p2}
  - name: any other card is lost and burns a fuse
    given: {shared: {hints: 4}}
    steps:
      - p1: [play, R2]
      - expect: {shared: {fireworks_1: 0, discards: [R2], fuses: 2, hints: 4}, p1: {hand: 5}}
  - name: the last fuse loses the game for all, and the points
    given: {shared: {fuses: 1}}
    steps:
      - p1: [play, R1]
      - p2: [play, W2]
      - expect: {winners: [], scores: [0, 0]}

  - name: a hint costs a token and marks every card that it fits
    steps:
      - p1: [hint_colour, p2, blue]
      - p2: [hint_value, p1, 1]
      - expect:
          shared: {hints: 6}
          cards: {B1: {told_colour: blue}, B4: {told_colour: blue}, R1: {told_value: 1}, R2: {told_value: 0}}
      - audit: true
  - name: a hint is for someone else, and must point at a card
    steps:
      - refused: {p1: [hint_colour, p1]}
      - refused: {p1: [hint_colour, p2, red]}
      - refused: {p1: [hint_value, p2, 3]}
  - name: with no token there is no hint, and a discard brings one back
    given: {shared: {hints: 0}}
    steps:
      - refused: {p1: hint_colour}
      - refused: {p1: hint_value}
      - p1: [discard, B3]
      - expect: {shared: {hints: 1, discards: [B3], deck: 2}, p1: {hand: 5}}
  - name: with every token there is no discard
    steps:
      - refused: {p1: discard}

  - name: a 5 brings a token back
    given: {shared: {fireworks_3: [G4, G3, G2, G1], hints: 7}}
    steps:
      - p1: [play, G5]
      - expect: {shared: {hints: 8}, scores: [5, 5]}
  - name: the twenty-fifth card wins for all, and brings no ninth token
    given:
      shared:
        fireworks_1: [R5, R4, R3, R2, R1]
        fireworks_2: [Y5, Y4, Y3, Y2, Y1]
        fireworks_3: [G4, G3, G2, G1]
        fireworks_4: [W5, W4, W3, W2, W1]
        fireworks_5: [B5, B4, B3, B2, B1]
    steps:
      - p1: [play, G5]
      - expect: {winners: [p1, p2], scores: [25, 25], shared: {hints: 8}}
  - name: after the last card is drawn, everyone has one more turn
    given: {shared: {deck: [Y2]}}
    steps:
      - p1: [play, R1]
      - p2: [play, W1]
      - expect: {winner: none, p2: {hand: 4}}
      - p1: [play, R2]
      - expect: {winners: [], scores: [3, 3]}
