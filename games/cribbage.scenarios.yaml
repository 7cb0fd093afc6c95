format: 2
game: cribbage
# Unless a scenario says otherwise, p1 has the last card to play, and only that card scores: 1 for being last.
given:
  shared: {dealer: p2, starter: [KS], crib: [2C, 4D, 6H, 8S]}
  p1: {hand: [8C], played: [2D, 4H, 6S]}
  p2: {played: [2H, 4S, 6C, 8D]}

scenarios:
  - name: two players lay away two cards each, and a jack as the starter gives the dealer 2
    decks: []
    steps:
      - chance: p2
      - chance: [AC, 2C, 3C, 4C, 5C, 6C, AD, 2D, 3D, 4D, 5D, 6D, JS]
      - p1: [lay_away, [AC, 6C]]
      - p2: [lay_away, [2D, 3D]]
      - expect: {active: p1, scores: [0, 2], shared: {crib: [AC, 6C, 2D, 3D], starter: [JS]}}

  - name: three players lay away one each, and the deck gives the fourth
    players: 3
    decks: []
    steps:
      - chance: p3
      - chance: [AC, 2C, 3C, 4C, 5C, AD, 2D, 3D, 4D, 5D, AH, 2H, 3H, 4H, 5H, KS, QS]
      - p1: [lay_away, [AC]]
      - p2: [lay_away, [AD]]
      - p3: [lay_away, [AH]]
      - expect: {scores: [0, 0, 0], shared: {crib: [AC, AD, AH, KS], starter: [QS]}}

  - name: four play as partners, who peg and win together
    players: 4
    options: {target: 2}
    decks: []
    steps:
      - chance: p4
      - chance: [AC, 2C, 3C, 4C, 5C, AD, 2D, 3D, 4D, 5D, AH, 2H, 3H, 4H, 5H, AS, 2S, 3S, 4S, 5S, JS]
      - p1: [lay_away, [AC]]
      - p2: [lay_away, [AD]]
      - p3: [lay_away, [AH]]
      - p4: [lay_away, [AS]]
      - expect: {scores: [0, 2, 0, 2], winners: [p2, p4]}

  - name: the last card pegs 1, and then the deal passes
    steps:
      - p1: [play, 8C]
      - expect: {scores: [1, 0], round: 2, shared: {dealer: p1}}

  - name: a pair pegs 2, three alike 6, four 12, and fifteen 2
    given:
      p1: {hand: [5C, 5D, KC, KD], played: []}
      p2: {hand: [5H, 5S, QC, AD], played: []}
    steps:
      - p1: [play, 5C]
      - p2: [play, 5H]
      - expect: {scores: [0, 2]}
      - p1: [play, 5D]
      - expect: {scores: [8, 2]}
      - p2: [play, 5S]
      - expect: {scores: [8, 14]}
      - p1: [play, KC]
      - refused: {p2: [play, QC]}
      - p2: [play, AD]
      - expect: {scores: [8, 16], active: p1, shared: {table: []}}   # 31 pegs 2, and no more for the last card

  - name: a run counts in any order, with the ace low, and a pair breaks it
    given:
      p1: {hand: [3C, 2D, 4H, KD], played: []}
      p2: {hand: [AH, 4S, 5S, 9D], played: []}
    steps:
      - p1: [play, 3C]
      - p2: [play, AH]
      - p1: [play, 2D]
      - expect: {scores: [3, 0]}
      - p2: [play, 4S]
      - p1: [play, 4H]
      - p2: [play, 5S]
      - expect: {scores: [5, 4]}

  - name: after a go the other plays on and pegs 1, and no pair reaches into the new count
    given:
      p1: {hand: [TC, 7D, AC, 2D], played: []}
      p2: {hand: [QH, 9S, 9D, JD], played: []}
    steps:
      - p1: [play, TC]
      - p2: [play, QH]
      - p1: [play, 7D]
      - p1: [play, AC]
      - p1: [play, 2D]
      - expect: {scores: [1, 0], active: p2}
      - p2: [play, 9S]
      - p2: [play, 9D]
      - expect: {scores: [1, 2]}

  - name: the best hand is 29
    given:
      shared: {starter: [5S]}
      p1: {hand: [JS], played: [5C, 5D, 5H]}
      p2: {played: [AH, 3S, 7C, 9D]}
    steps:
      - p1: [play, JS]
      - expect: {scores: {p1: 30}}

  - name: a double run of four is 10, and a double double run 16
    given:
      shared: {starter: [KS]}
      p1: {hand: [KC], played: [TD, JH, QS]}
      p2: {played: [JC, JD, QC, QD]}
    steps:
      - p1: [play, KC]
      - expect: {scores: [11, 16]}

  - name: four of a suit score in a hand but not in the crib, and five score 5
    given:
      shared: {crib: [2C, 4C, 6C, 8C]}
      p1: {hand: [8H], played: [2H, 4H, 6H]}
      p2: {played: [2S, 4S, 6S, 8S]}
    steps:
      - p1: [play, 8H]
      - expect: {scores: [5, 5]}

  - name: with short_crib_flush they score in the crib too
    options: {short_crib_flush: true}
    given:
      shared: {crib: [2C, 4C, 6C, QC]}
    steps:
      - p1: [play, 8C]
      - expect: {scores: [1, 4]}

  - name: the dealer counts last, and the game stops at 121
    given:
      p1: {hand: [KC], played: [KD, 4H, 6S], score: 118}
      p2: {played: [5H, 5S, 5C, 8D], score: 120}
    steps:
      - p1: [play, KC]
      - expect: {scores: [121, 120], winner: p1}

  - name: with whole_show the dealer still counts
    options: {whole_show: true}
    given:
      p1: {hand: [KC], played: [KD, 4H, 6S], score: 118}
      p2: {played: [5H, 5S, 5C, 8D], score: 100}
    steps:
      - p1: [play, KC]
      - expect: {scores: [121, 114], winner: p1}
