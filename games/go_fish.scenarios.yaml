# The rules of Go Fish, one at a time.
format: 2
game: go_fish.yaml
given:
  p1: {hand: [7C, KC]}
  p2: {hand: [7D, 7H, 2D]}
  p3: {hand: [3H]}
  shared: {deck: [9S, KS, 4S]}

scenarios:
  - name: Three players are dealt five cards each
    decks: []
    steps:
      - expect: {p1: {hand: 5}, p3: {hand: 5}, shared: {deck: 37}, active: p1}

  - name: Two players are dealt seven, and a book that is dealt is laid down
    decks: []
    players: 2
    steps:
      - chance: [AC, AD, AH, AS, 2C, 3C, 4C, 5C, 6C, 7C, 8C]
      - expect: {p1: {hand: [2C, 3C, 4C], books: [AC, AD, AH, AS]}, p2: {hand: 7}, scores: [1, 0]}

  - name: You ask only for a rank that you hold, and only a player with cards
    given: {p3: {hand: []}}
    steps:
      - refused: {p1: [ask, p2, twos]}
      - refused: {p1: [ask, p3]}
      - refused: {p1: [ask, p1]}
      - refused: {p1: end}

  - name: Every card of the rank is handed over, and you ask again
    audit: true
    steps:
      - p1: [ask, p2, sevens]
      - expect: {p1: {hand: [7C, 7D, 7H, KC]}, p2: {hand: [2D]}, shared: {deck: 3}, active: p1}

  - name: With none to hand over, you draw and the turn passes to the left
    steps:
      - p1: [ask, p3, kings]
      - expect: {p1: {hand: [7C, KC, 9S]}, active: p2}

  - name: If you draw what you asked for, you ask again
    given: {shared: {deck: [KS, 4S]}}
    steps:
      - p1: [ask, p3, kings]
      - expect: {p1: {hand: [7C, KC, KS]}, active: p1}

  - name: A book of another rank from the pond is laid down, but ends the turn
    given: {p1: {hand: [9C, 9D, 9H, KC]}}
    steps:
      - p1: [ask, p2, kings]
      - expect: {p1: {hand: [KC], books: [9C, 9D, 9H, 9S], score: 1}, active: p2}

  - name: If a book empties your hand, you draw a card and go on
    given: {p1: {hand: [7C, 7S]}}
    steps:
      - p1: [ask, p2, sevens]
      - expect: {p1: {hand: [9S], score: 1}, active: p1}

  - name: With nobody left to ask, the next player draws and asks
    given: {p2: {hand: [7D]}, p3: {hand: []}}
    steps:
      - p1: [ask, p2, sevens]
      - expect: {p2: {hand: [9S]}, active: p2}

  - name: With the pond empty, a miss draws nothing and an empty hand is skipped
    given: {p2: {hand: []}, shared: {deck: []}}
    steps:
      - p1: [ask, p3, kings]
      - expect: {p1: {hand: 2}, active: p3}

  - name: The last book ends the game, and the most books win
    given:
      p1: {hand: [7C, 7S]}
      p2: {hand: [7D, 7H]}
      p3: {hand: [], books: [2C, 2D, 2H, 2S, 3C, 3D, 3H, 3S], score: 2}
      shared: {deck: []}
    steps:
      - p1: [ask, p2, sevens]
      - expect: {scores: [1, 0, 2], winner: p3}
