format: 2
game: holdem
options: {hands: 1}
# Two players, about to bet on the river.
given:
  p1: {hand: [AS, AH], chips: 90, stake: 10}
  p2: {hand: [KS, KH], chips: 90, stake: 10}
  shared: {board: [2C, 7D, 9H, JC, 3S], button: p2, pot: 20, least_raise: 2}

scenarios:
  - name: a straight flush beats four of a kind
    players: 2
    given: {p1: {hand: [5H, 6H]}, p2: {hand: [9S, 9D]}, shared: {board: [7H, 8H, 9H, 9C, 2D]}}
    steps: [p1: check, p2: check, expect: {scores: [10, -10]}]
  - name: four of a kind beats a full house
    players: 2
    given: {p1: {hand: [2S, 2H]}, p2: {hand: [AS, AH]}, shared: {board: [2C, 2D, AD, 9C, 7H]}}
    steps: [p1: check, p2: check, expect: {scores: [10, -10]}]
  - name: a full house beats a flush
    players: 2
    given: {p1: {hand: [2S, 2D]}, p2: {hand: [AH, KH]}, shared: {board: [2H, 9H, 9C, 7H, 4S]}}
    steps: [p1: check, p2: check, expect: {scores: [10, -10]}]
  - name: of full houses the three count first
    players: 2
    given: {p1: {hand: [9S, 2D]}, p2: {hand: [2S, 2C]}, shared: {board: [2H, 9H, 9C, KD, 4S]}}
    steps: [p1: check, p2: check, expect: {scores: [10, -10]}]
  - name: a flush beats a straight
    players: 2
    given: {p1: {hand: [2H, 3H]}, p2: {hand: [TS, JD]}, shared: {board: [7H, 8H, 9H, KC, KD]}}
    steps: [p1: check, p2: check, expect: {scores: [10, -10]}]
  - name: the ace is low in a straight, which beats three of a kind
    players: 2
    given: {p1: {hand: [AS, 2D]}, p2: {hand: [KS, KH]}, shared: {board: [3C, 4D, 5H, KC, 9S]}}
    steps: [p1: check, p2: check, expect: {scores: [10, -10]}]
  - name: that straight is the lowest
    players: 2
    given: {p1: {hand: [6S, 2H]}, p2: {hand: [AS, 2D]}, shared: {board: [3C, 4D, 5H, KC, 9S]}}
    steps: [p1: check, p2: check, expect: {scores: [10, -10]}]
  - name: a straight does not go round the corner
    players: 2
    given: {p1: {hand: [9H, 9D]}, p2: {hand: [AS, 2D]}, shared: {board: [QC, KD, 3H, 4C, 8S]}}
    steps: [p1: check, p2: check, expect: {scores: [10, -10]}]
  - name: three of a kind beats two pair
    players: 2
    given: {p1: {hand: [2S, 2H]}, p2: {hand: [AS, KH]}, shared: {board: [2C, AD, KD, 9C, 7H]}}
    steps: [p1: check, p2: check, expect: {scores: [10, -10]}]
  - name: two pair beat a pair
    players: 2
    given: {p1: {hand: [2S, 7S]}, p2: {hand: [AS, AH]}, shared: {board: [2C, 7D, KD, 9C, 4H]}}
    steps: [p1: check, p2: check, expect: {scores: [10, -10]}]
  - name: a pair beats a high card
    players: 2
    given: {p1: {hand: [2S, 3H]}, p2: {hand: [AS, QH]}, shared: {board: [2C, 7D, KD, 9C, 4H]}}
    steps: [p1: check, p2: check, expect: {scores: [10, -10]}]
  - name: a kicker breaks a tie
    players: 2
    given: {p1: {hand: [AS, QH]}, p2: {hand: [AH, JS]}, shared: {board: [AC, 7D, KD, 9C, 4H]}}
    steps: [p1: check, p2: check, expect: {scores: [10, -10]}]
  - name: only five cards count
    players: 2
    given: {p1: {hand: [AS, 3H]}, p2: {hand: [AH, 2S]}, shared: {board: [AC, KD, QD, 9C, 7H]}}
    steps: [p1: check, p2: check, expect: {scores: [0, 0]}]

  - name: the blinds follow the button, and the big blind may still raise
    decks: []
    players: 3
    steps:
      - expect: {p1: {wager: 1, hand: 2}, p2: {wager: 2}, shared: {button: p3, pot: 3}}
      - refused: {p3: check}
      - p3: call
      - p1: call
      - refused: {p2: fold}
      - p2: check
      - expect: {shared: {board: 3, muck: 1, pot: 6}, active: p1}
      - audit: true
  - name: of two players the button posts the small blind, and acts first only before the flop
    decks: []
    players: 2
    steps:
      - p2: call
      - p1: check
      - p1: check
      - p2: check
      - refused: {p1: [bet, 1]}
      - p1: [bet, 2]
      - p2: call
      - expect: {shared: {board: 5, pot: 8}, active: p1}
  - name: a raise is at least the last one, and at most all in
    decks: []
    players: 3
    steps:
      - refused: {p3: [raise, 3]}
      - p3: [raise, 10]
      - refused: {p1: [raise, 17]}
      - refused: {p1: [raise, 101]}
      - p1: [raise, 18]
  - name: the last player in takes the pot, and the button moves on
    decks: []
    players: 3
    options: {hands: 2}
    steps:
      - p3: fold
      - p1: fold
      - expect: {scores: [-1, 1, 0], round: 2, shared: {button: p1}, p2: {wager: 1}, p3: {wager: 2}, active: p1}

  - name: a short all-in does not reopen the betting
    players: 3
    given: &short_stack
      p2: {chips: 14}
      p3: {hand: [QS, QH], chips: 166, stake: 10}
      shared: {button: p3, pot: 30}
    steps:
      - p1: [bet, 10]
      - p2: [raise, 14]
      - refused: {p3: [raise, 23]}
      - p3: call
      - refused: {p1: raise}
      - p1: call
      - expect: {scores: [48, -100, 52]}
  - name: unless short raises count
    players: 3
    options: {short_raises_count: true}
    given: *short_stack
    steps:
      - p1: [bet, 10]
      - p2: [raise, 14]
      - p3: call
      - refused: {p1: [raise, 19]}
      - p1: [raise, 20]
  - name: each all-in player wins only as much as they staked from each, and the rest goes back
    players: 3
    given:
      p1: {chips: 20}
      p2: {chips: 70}
      p3: {hand: [QS, QH], chips: 180, stake: 10}
      shared: {button: p3, pot: 30}
    steps:
      - p1: check
      - p2: check
      - p3: [bet, 180]
      - p1: call
      - refused: {p2: raise}
      - p2: call
      - expect: {p1: {chips: 90}, p2: {chips: 100}, p3: {chips: 110}, winners: [p3]}
  - name: an odd chip goes to the first after the button
    players: 3
    given:
      p2: {hand: [AC, AD]}
      p3: {chips: 99, stake: 1}
      shared: {button: p1, pot: 21}
    steps: [p1: check, p2: check, expect: {scores: [0, 1, -1]}]

  - name: once all are in the board is dealt out, and whoever has every chip wins
    decks: []
    players: 2
    options: {hands: 20}
    steps:
      - chance: [AS, AH, KS, KH, 2D, 2C, 7D, 9H, 3D, JC, 4D, 3S]
      - p2: [raise, 100]
      - p1: call
      - expect: {shared: {board: [2C, 7D, 9H, JC, 3S]}, scores: [100, -100], winners: [p1]}
  - name: a player with no chips is out, and is dealt no more
    players: 3
    options: {hands: 2}
    given:
      p2: {chips: 0}
      p3: {hand: [QS, QH], chips: 180, stake: 10}
      shared: {button: p3, pot: 30, deck: [4C, 4D, 4H, 4S]}
    steps:
      - p1: check
      - p3: check
      - expect: {out: [p2], p2: {hand: 0}, p1: {wager: 1}, p3: {wager: 2}, shared: {button: p1}, round: 2}
  - name: blinds that put everyone all in go straight to the showdown
    decks: []
    players: 2
    options: {starting_chips: 1}
    steps:
      - chance: [AS, AH, KS, KH, 2D, 2C, 7D, 9H, 3D, JC, 4D, 3S]
      - expect: {scores: [1, -1]}
  - name: a big blind who is short goes all in, and the others still pay in full
    players: 3
    options: {hands: 2}
    given:
      p1: {chips: 189}
      p3: {chips: 1, stake: 0}
      shared: {button: p3, pot: 20, deck: [4C]}
    steps:
      - p1: check
      - p2: check
      - expect: {p2: {wager: 1}, p3: {wager: 1, chips: 0}, active: p1}
      - p1: call
      - p2: call
      - expect: {shared: {pot: 5, board: 3}}
