# The rules of Goofspiel, one at a time.
format: 2
game: goofspiel.yaml

scenarios:
  - name: Each player holds a whole suit, and the first diamond is turned up
    decks: []
    steps:
      - chance: [7D]
      - expect:
          p1: {hand: [AS, 2S, 3S, 4S, 5S, 6S, 7S, 8S, 9S, TS, JS, QS, KS]}
          p2: {hand: [AC, 2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C, TC, JC, QC, KC]}
          shared: {prizes: [7D], deck: 12}

  - name: A bid stays in hand until all have chosen, and the highest wins the prize
    decks: []
    audit: true
    steps:
      - chance: [QD]
      - p1: [bid, 3S]
      - expect: {p1: {hand: 13, spent: 0}}
      - p2: [bid, 2C]
      - expect: {p1: {spent: [3S], won: [QD]}, p2: {spent: [2C]}, scores: [12, 0]}
      - refused: {p1: [bid, 3S]}

  - name: An ace is 1, as a bid and as a prize
    decks: []
    steps:
      - chance: [AD]
      - p1: [bid, AS]
      - p2: [bid, 2C]
      - expect: {scores: [0, 1]}

  - name: After a tie the prize stays, and goes with the next
    decks: []
    steps:
      - chance: [KD, 4D]
      - p1: [bid, 9S]
      - p2: [bid, 9C]
      - expect: {shared: {prizes: [KD, 4D]}, scores: [0, 0]}
      - p1: [bid, JS]
      - p2: [bid, QC]
      - expect: {p2: {won: [KD, 4D]}, scores: [0, 17]}

  - name: With the option, a tied prize is lost
    decks: []
    options: {tied_prize: is_lost}
    steps:
      - chance: [KD, 4D]
      - p1: [bid, 9S]
      - p2: [bid, 9C]
      - expect: {shared: {prizes: [4D], lost: [KD]}}

  - name: A third player bids hearts, and only a tie for the highest bid counts
    decks: []
    players: 3
    steps:
      - chance: [5D, 6D]
      - p1: [bid, 2S]
      - p2: [bid, 2C]
      - p3: [bid, 3H]
      - p1: [bid, KS]
      - p2: [bid, KC]
      - p3: [bid, QH]
      - expect: {scores: [0, 0, 5], shared: {prizes: 2}}

  - name: A tie for the last prize leaves it to nobody, and the most points win
    given:
      p1: {hand: [5S], won: [AD, 2D, 3D, 4D, 5D, 6D, 7D, 8D], score: 36}
      p2: {hand: [5C], won: [9D, TD, JD, QD], score: 42}
      shared: {deck: [KD]}
    steps:
      - p1: [bid, 5S]
      - p2: [bid, 5C]
      - expect: {shared: {lost: [KD]}, scores: [36, 42], winner: p2}
