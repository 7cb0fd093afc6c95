format: 2
game: klondike
given:
  shared:
    deck: [2C, 3C, AS, 4C]
    tableau_1: [7H, 8S, {card: AD, face_down: true}]
    tableau_2: [9D, {card: 5C, face_down: true}]
    tableau_3: [8D]
    tableau_4: [KS]
    tableau_5: [QH, KC, {card: 6C, face_down: true}]

scenarios:
  - name: the piles hold one to seven cards, and only their tops are face up
    decks: []
    steps:
      - chance: [AS, 2S, 3S]
      - expect:
          shared: {tableau_1: 1, tableau_4: 4, tableau_7: 7, deck: 24, waste: 0}
          cards: {AS: {face_down: false}, 2S: {face_down: false}, 3S: {face_down: true}}
      - audit: true

  - name: a card takes along those on it, and the one beneath turns up
    steps:
      - p1: [build, 8S, shared.tableau_2]
      - expect: {shared: {tableau_1: [AD], tableau_2: [7H, 8S, 9D, 5C]}, cards: {AD: {face_down: false}}}
      - p1: [put_up, AD]
      - expect: {shared: {foundations_2: [AD]}, scores: [1]}
  - name: a card goes only on the next higher of the other colour
    steps:
      - refused: {p1: [build, 7H]}
      - refused: {p1: [build, 8D]}
      - refused: {p1: [put_up, AD]}
  - name: only a king fills a space, and not from the bottom of a pile
    steps:
      - refused: {p1: [build, QH, shared.tableau_6]}
      - refused: {p1: [build, KS]}
      - p1: [build, KC, shared.tableau_7]
      - expect: {shared: {tableau_7: [QH, KC], tableau_5: [6C]}}
  - name: a card may come back down, and its point with it
    given: {p1: {score: 2}, shared: {foundations_3: [2H, AH], tableau_6: [3S], tableau_7: [4H]}}
    steps:
      - refused: {p1: [put_up, 4H]}
      - p1: [build, 2H]
      - expect: {shared: {foundations_3: [AH], tableau_6: [2H, 3S]}, scores: [1]}

  - name: the stock turns three at a time, and comes round in the same order
    steps:
      - refused: {p1: redeal}
      - p1: turn_stock
      - p1: turn_stock
      - refused: {p1: [put_up, AS]}
      - p1: redeal
      - p1: turn_stock
      - p1: [put_up, AS]
      - expect: {shared: {waste: [3C, 2C], deck: [4C]}}
  - name: the stock may turn one at a time, for a limited number of passes
    options: {cards_turned: 1, passes: 2}
    given: {shared: {deck: [2C, 3C]}}
    steps:
      - p1: turn_stock
      - p1: turn_stock
      - p1: redeal
      - p1: turn_stock
      - p1: turn_stock
      - refused: {p1: redeal}
  - name: an open stock offers every third card, and moves can score
    options: {open_stock: true, scoring: by_move}
    given: {shared: {deck: [], waste: [2C, AH, 3C, AS]}}
    steps:
      - refused: {p1: [put_up, AH]}
      - refused: {p1: redeal}
      - p1: [put_up, AS]
      - p1: [build, 8S]
      - expect: {scores: [140]}
  - name: an open stock is face up from the start
    options: {open_stock: true}
    decks: []
    steps: [expect: {shared: {deck: 0, waste: 24}}]

  - name: giving up, once the stock is empty, keeps the score and is no win
    steps:
      - refused: {p1: give_up}
      - p1: turn_stock
      - p1: [put_up, AS]
      - p1: turn_stock
      - p1: give_up
      - expect: {winners: [], scores: [1]}
  - name: a king may come down to a space, and the last card up wins
    given: &nearly_out
      p1: {score: 51}
      shared:
        deck: []
        foundations_1: [KC, QC, JC, TC, 9C, 8C, 7C, 6C, 5C, 4C, 3C, 2C, AC]
        foundations_2: [KD, QD, JD, TD, 9D, 8D, 7D, 6D, 5D, 4D, 3D, 2D, AD]
        foundations_3: [KH, QH, JH, TH, 9H, 8H, 7H, 6H, 5H, 4H, 3H, 2H, AH]
        foundations_4: [QS, JS, TS, 9S, 8S, 7S, 6S, 5S, 4S, 3S, 2S, AS]
        tableau_1: []
        tableau_2: []
        tableau_3: []
        tableau_5: []
    steps:
      - p1: [build, KH]
      - p1: [put_up, KS]
      - p1: [put_up, KH]
      - expect: {winner: p1, scores: [52]}
  - name: unless kings stay up
    options: {kings_come_back: false}
    given: *nearly_out
    steps:
      - refused: {p1: [build, KH]}
