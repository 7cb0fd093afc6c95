# The rules of Leduc poker, one at a time.
format: 2
game: leduc.yaml

given:
  p1: {hand: [KS]}
  p2: {hand: [QS]}
  shared: {deck: [JS, JH, QH, KH]}

scenarios:
  - name: Each player antes one chip and is dealt one card, and the first seat opens
    decks: []
    steps:
      - chance: [QH, JS]
      - expect:
          p1: {hand: [QH], stake: 1}
          p2: {hand: [JS], stake: 1}
          shared: {deck: [JH, QS, KS, KH], board: [], raises: 0}
          active: p1

  - name: A player can fold only against a raise
    steps:
      - refused: {p1: fold}
      - refused: {p1: end}
      - p1: call
      - refused: {p2: fold}
      - p2: raise
      - p1: fold
      - expect: {scores: [-1, 1], winner: p2}

  - name: Two calls end the first round, and one card goes to the board
    steps:
      - p1: call
      - expect: {active: p2, shared: {board: []}}
      - p2: call
      - expect: {active: p1, shared: {board: [JS], deck: 3}, p1: {stake: 1}, p2: {stake: 1}, winner: none}

  - name: A raise is 2 in the first round, and a call matches it
    steps:
      - p1: raise
      - expect: {active: p2, p1: {stake: 3}, p2: {stake: 1}, shared: {raises: 1}}
      - p2: call
      - expect: {active: p1, p1: {stake: 3}, p2: {stake: 3}, shared: {board: [JS], raises: 0}}

  - name: The first seat opens the second round even if it closed the first
    steps:
      - p1: call
      - p2: raise
      - p1: call
      - expect: {active: p1, turn: 4, shared: {board: [JS]}}

  - name: A round has at most two raises, of 2 and then of 4
    steps:
      - p1: raise
      - p2: raise
      - expect: {p1: {stake: 3}, p2: {stake: 5}}
      - refused: {p1: raise}
      - p1: call
      - p1: raise
      - expect: {p1: {stake: 9}, p2: {stake: 5}}
      - p2: raise
      - expect: {p1: {stake: 9}, p2: {stake: 13}}
      - refused: {p1: raise}
      - p1: call
      - expect: {scores: [13, -13], winner: p1}

  - name: A player who folds loses what they have staked so far, whatever the cards
    steps:
      - p1: raise
      - p2: raise
      - p1: fold
      - expect: {scores: [-3, 3], winner: p2}

  - name: At the showdown the higher card wins
    given:
      p1: {hand: [QS]}
      p2: {hand: [KS]}
      shared: {board: [JS], deck: [JH, QH, KH]}
    steps:
      - p1: call
      - expect: {winner: none}
      - p2: call
      - expect: {scores: [-1, 1], winner: p2, shared: {board: [JS]}}

  - name: A pair with the board beats a higher card
    given:
      p2: {hand: [JH]}
      shared: {board: [JS], deck: [QS, QH, KH]}
    steps:
      - p1: raise
      - p2: call
      - expect: {scores: [-5, 5], winner: p2}

  - name: Equal ranks split the pot, whatever their suits
    given:
      p2: {hand: [KH]}
      shared: {board: [JS], deck: [JH, QS, QH]}
    steps:
      - p1: raise
      - p2: call
      - expect: {scores: [0, 0], winner: draw}
