format: 2
game: gin_rummy
# Unless a scenario says otherwise, p1 has drawn, and can knock with 9 by discarding the king of diamonds.
given:
  phase: discarding
  shared: {dealer: p2, deck: [2D, 3D, 4D, 5D], pile: [KS]}
  p1: {hand: [AC, 2C, 3C, 4H, 5H, 6H, JC, JD, JH, 9S, KD]}
  p2: {hand: [7H, 8H, 9H, JS, 4C, 5C, 6C, QD, QS, 2S]}

scenarios:
  - name: the dealer's opponent is offered the first upcard
    decks: []
    steps:
      - chance: p2
      - chance: [AC, 2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C, TC, AD, 2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, TD, KS]
      - p1: take
      - refused: {p1: [discard, KS]}
      - refused: {p1: [knock, KS]}
      - p1: [discard, AC]
      - expect: {active: p2, phase: drawing, shared: {deck: 31, pile: [AC]}}

  - name: the dealer is offered it next
    decks: []
    steps:
      - chance: p2
      - p1: pass
      - p2: take
      - expect: {active: p2, phase: discarding, p1: {hand: 10}, p2: {hand: 11}}

  - name: if both refuse it, the dealer's opponent draws from the stock
    decks: []
    steps:
      - chance: p1
      - p2: pass
      - p1: pass
      - expect: {active: p2, phase: discarding, p2: {hand: 11}, shared: {deck: 30, pile: 1}}

  - name: a knock needs 10 or less after the discard, and the melds that show it
    steps:
      - refused: {p1: [knock, AC]}
      - p1: [knock, KD]
      - p1: [meld, [AC, 2C, 3C]]
      - p1: [meld, [4H, 5H, 6H]]
      - refused: {p1: end}
      - p1: [meld, [JC, JD, JH]]
      - p1: end
      - p2: end
      - p2: [meld, [4C, 5C, 6C]]
      - p2: [meld, [7H, 8H, 9H]]
      - p2: end
      - expect: {scores: [23, 0], round: 2, p1: {hands_won: 1}, shared: {dealer: p2, knocker: nothing}}

  - name: aces are low
    given:
      p1: {hand: [QC, KC, AC, 4H, 5H, 6H, TC, TS, TH, 9D, 3S]}
    steps:
      - refused: {p1: knock}

  - name: a card serves one meld only
    given:
      p1: {hand: [6S, 7S, 8S, 6D, 7D, 8D, 8C, AC, AH, 3C, KD]}
    steps:
      - refused: {p1: knock}

  - name: a knock may need other melds than the best of all eleven cards
    given:
      p1: {hand: [3S, 6S, 2C, 4C, 5C, 6C, 3D, 4D, 5D, 6D, 5H]}
      p2: {hand: [7H, 8H, 9H, JS, JC, JD, TC, QD, QS, 2S]}
      shared: {deck: [KC, KD, KH]}
    steps:
      - p1: [knock, 6S]

  - name: the knocker may not lay a meld that spoils the knock
    given:
      p1: {hand: [6S, 7S, 8S, 6D, 7D, 8D, 8C, AC, AH, AS, KD]}
    steps:
      - p1: [knock, KD]
      - refused: {p1: [meld, [8S, 8D, 8C]]}
      - p1: [meld, [6S, 7S, 8S]]

  - name: cards are laid off on sets and on both ends of runs, one after another, and may undercut
    given:
      p2: {hand: [3H, 7H, 8H, 9H, JS, 4C, QC, QD, QS, 2S]}
    steps:
      - p1: [knock, KD]
      - p1: [meld, [AC, 2C, 3C]]
      - p1: [meld, [4H, 5H, 6H]]
      - p1: [meld, [JC, JD, JH]]
      - p1: end
      - refused: {p2: [lay_off, 8H]}
      - refused: {p2: [lay_off, QC]}
      - p2: [lay_off, 7H]
      - p2: [lay_off, 8H]
      - p2: [lay_off, 9H]
      - p2: [lay_off, 3H]
      - p2: [lay_off, 4C]
      - p2: [lay_off, JS]
      - expect: {p1: {melds_2: [3H, 4H, 5H, 6H, 7H, 8H, 9H]}}
      - p2: end
      - p2: [meld, [QC, QD, QS]]
      - p2: end
      - expect: {scores: [0, 32], shared: {dealer: p1}}

  - name: equal deadwood is an undercut
    given:
      p1: {hand: [2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C, TC, 9S, KD]}
      p2: {hand: [2H, 3H, 4H, 5H, 6H, 7H, 8H, 9H, TH, 9D]}
    steps:
      - p1: [knock, KD]
      - p1: [meld, [2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C, TC]]
      - p1: end
      - p2: end
      - p2: [meld, [2H, 3H, 4H, 5H, 6H, 7H, 8H, 9H, TH]]
      - p2: end
      - expect: {scores: [0, 25]}

  - name: gin scores 25 more and allows no laying off; a single hand has no other bonus
    options: {target: 0}
    given:
      p1: {hand: [AH, 2H, 3H, 4H, 5H, 6H, JC, JD, JH, JS, KD]}
      p2: {hand: [7H, 7C, 7D, AC, AD, AS, 2C, 2S, 3S, 4C]}
    steps:
      - p1: [knock, KD]
      - p1: [meld, [AH, 2H, 3H, 4H, 5H, 6H]]
      - p1: [meld, [JC, JD, JH, JS]]
      - p1: end
      - refused: {p2: [lay_off, 7H]}
      - p2: end
      - expect: {scores: [60, 0], winner: p1}

  - name: reaching 100 wins 100 more, and each hand won is worth 25
    given:
      p1: {hand: [2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C, TC, 9S, KD], score: 40, hands_won: 1}
      p2: {hand: [7H, 8H, 9H, JS, 4H, 5H, 6H, QD, QS, 2S], score: 30, hands_won: 2}
    steps:
      - p1: [knock, KD]
      - p1: [meld, [2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C, TC]]
      - p1: end
      - p2: end
      - p2: end
      - expect: {scores: [252, 80], winner: p1}   # 40 + (71 - 9) + 100 + 2 * 25

  - name: a shutout wins 200
    options: {target: 50}
    given:
      p1: {hand: [2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C, TC, 9S, KD]}
      p2: {hand: [7H, 8H, 9H, JS, 4H, 5H, 6H, QD, QS, 2S]}
    steps:
      - p1: [knock, KD]
      - p1: [meld, [2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C, TC]]
      - p1: end
      - p2: end
      - p2: end
      - expect: {scores: [287, 0]}

  - name: the hand is dead when two cards are left in the stock, and the same player deals again
    steps:
      - p1: [discard, KD]
      - p2: draw_from_stock
      - p2: [discard, 2D]
      - p1: draw_from_stock
      - p1: [discard, 3D]
      - expect: {round: 2, scores: [0, 0], shared: {dealer: p2, dead_hands: 1}}

  - name: the third dead hand in a row ends the game
    given:
      shared: {deck: [2D, 3D], dead_hands: 2}
      p2: {score: 12}
    steps:
      - p1: [discard, KD]
      - expect: {winner: p2, scores: [0, 12]}

  - name: with last_upcard, the last discard can be taken only for a knock
    options: {last_upcard: true}
    given:
      shared: {deck: [2D, 3D]}
      p2: {hand: [7H, 8H, 9H, JS, 4C, 5C, 6C, KH, KC, 2S]}
    steps:
      - p1: [discard, KD]
      - refused: {p2: draw_from_stock}
      - p2: take
      - refused: {p2: discard}
      - p2: [knock, JS]

  - name: with last_upcard, a discard that allows no knock is left
    options: {last_upcard: true}
    given:
      shared: {deck: [2D, 3D]}
    steps:
      - p1: [discard, KD]
      - refused: {p2: take}
      - p2: give_up
      - expect: {round: 2}

  - name: nor can it be taken for a knock that would discard it again
    options: {last_upcard: true}
    given:
      shared: {deck: [2D, 3D]}
      p2: {hand: [7H, 8H, 9H, 4C, 5C, 6C, 2S, 2H, AS, AH]}
    steps:
      - p1: [discard, KD]
      - refused: {p2: take}

  - name: with may_return_upcard, the hand is dead once both have returned it
    options: {may_return_upcard: true}
    steps:
      - p1: [discard, KD]
      - p2: take
      - p2: [discard, KD]
      - p1: take
      - p1: [discard, KD]
      - expect: {round: 2}

  - name: the hand is dead when the upcard is taken for the fiftieth time
    given:
      shared: {upcards_taken: 49}
    steps:
      - p1: [discard, KD]
      - p2: take
      - expect: {round: 2}

  - name: in Oklahoma, an ace as the first upcard allows only gin
    options: {oklahoma: true}
    decks: []
    steps:
      - chance: p2
      - chance: [2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C, TC, KH, AD, 2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, TD, AS]
      - p1: take
      - expect: {shared: {knock_limit: 0}}
      - refused: {p1: knock}
