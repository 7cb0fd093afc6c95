format: 2
game: dou_dizhu
# Unless a scenario says otherwise, p1 is the landlord at a stake of 1, and leads.
given:
  phase: playing
  teams: [[p1], [p2, p3]]
  shared: {landlord: p1, leader: p1, stake: 1}
  p1: {hand: [3, 4]}
  p2: {hand: [5, 6]}
  p3: {hand: [7, 8]}

scenarios:
  - name: bids rise until two pass, and the landlord takes the kitty and leads
    decks: []
    steps:
      - chance: p2
      - p2: [bid, 1]
      - refused: {p3: [bid, 1]}
      - p3: pass
      - p1: [bid, 2]
      - p2: pass
      - p3: pass
      - expect: {active: p1, phase: playing, p1: {hand: 20}, p2: {hand: 17}, shared: {landlord: p1, stake: 2}}
      - refused: {p1: pass}

  - name: a bid of 3 ends the auction
    decks: []
    steps:
      - chance: p3
      - p3: [bid, 3]
      - expect: {active: p3, p3: {hand: 20}}

  - name: if nobody bids the cards are dealt again, but not for ever
    options: {redeals: 1}
    decks: []
    steps:
      - chance: p1
      - p1: pass
      - p2: pass
      - p3: pass
      - chance: p2
      - expect: {round: 2, winner: none}
      - p2: pass
      - p3: pass
      - p1: pass
      - expect: {winner: draw, scores: [0, 0, 0]}

  - name: a play is beaten by a higher one of its shape, and two passes give its player the lead
    given:
      p1: {hand: [2x A, 3]}
      p2: {hand: [2x K, 3x 2, Red Joker]}
    steps:
      - p1: [play, [A, A]]
      - refused: {p2: [play, [K, K]]}
      - refused: {p2: [play, [Red Joker]]}
      - refused: {p2: [play, [2, 2, 2]]}
      - p2: [play, [2, 2]]
      - p3: pass
      - p1: pass
      - p2: [play, [K]]

  - name: a chain has five cards, three pairs or two trios, and stops at the ace
    given:
      p1: {hand: [10, J, 2x Q, 3x K, 3x A, 3x 2]}
    steps:
      - refused: {p1: [play, [J, Q, K, A]]}
      - refused: {p1: [play, [J, Q, K, A, 2]]}
      - refused: {p1: [play, [K, K, A, A]]}
      - refused: {p1: [play, [A, A, A, 2, 2, 2]]}
      - p1: [play, [Q, Q, K, K, A, A]]

  - name: a chain is beaten only by one as long, which may start in four of a kind
    given:
      p1: {hand: [2x 3, 4, 5, 6, 7]}
      p2: {hand: [4x 9, 10, J, Q, K, A]}
    steps:
      - p1: [play, [3, 4, 5, 6, 7]]
      - refused: {p2: [play, [9, 10, J, Q, K, A]]}
      - p2: [play, [9, 10, J, Q, K]]

  - name: a trio decides, and its kicker need only be of the same kind
    given:
      p1: {hand: [3x 3, 2x A, 4]}
      p2: {hand: [3x 9, 2x 5]}
    steps:
      - p1: [carry, [3, 3, 3], [A, A]]
      - refused: {p2: [play, [9, 9, 9]]}
      - refused: {p2: [carry, [9, 9, 9], [5]]}
      - p2: [carry, [9, 9, 9], [5, 5]]
      - expect: {winners: [p2, p3]}

  - name: the kickers of a chain differ, and are not both jokers
    given:
      p1: {hand: [4x 3, 3x 4, 2x 9, Black Joker, Red Joker]}
    steps:
      - refused: {p1: [carry, [3, 3, 3, 4, 4, 4], [9, 9]]}
      - refused: {p1: [carry, [3, 3, 3, 4, 4, 4], [3, 9]]}
      - refused: {p1: [carry, [3, 3, 3, 4, 4, 4], [Black Joker, Red Joker]]}
      - p1: [carry, [3, 3, 3, 4, 4, 4], [9, Red Joker]]

  - name: the options allow matching kickers, and none on four of a kind
    options: {matching_kickers: true, four_with_two: false}
    given:
      p1: {hand: [4x 3, 3x 4, 2x 9, K]}
    steps:
      - refused: {p1: [carry, [3, 3, 3, 3], [9, K]]}
      - p1: [carry, [3, 3, 3, 4, 4, 4], [9, 9]]

  - name: four of a kind with kickers is no bomb, and any bomb beats it
    given:
      p1: {hand: [4x K, 2x 3, 2x 9, A]}
      p2: {hand: [4x 4, 5]}
    steps:
      - p1: [carry, [K, K, K, K], [3, 3, 9, 9]]
      - expect: {shared: {stake: 1}}
      - p2: [play, [4, 4, 4, 4]]
      - expect: {shared: {stake: 2}}

  - name: only a higher bomb beats a bomb, nothing beats the rocket, and each doubles the stake
    given:
      p1: {hand: [4x 9, 4x 2]}
      p2: {hand: [4x 4, 4x K, 5]}
      p3: {hand: [Black Joker, Red Joker, 7]}
    steps:
      - p1: [play, [9, 9, 9, 9]]
      - refused: {p2: [play, [4, 4, 4, 4]]}
      - p2: [play, [K, K, K, K]]
      - p3: [play, [Black Joker, Red Joker]]
      - refused: {p1: play}
      - expect: {shared: {stake: 8}}

  - name: a landlord who goes out wins the stake from each peasant
    given:
      shared: {stake: 3}
      p1: {hand: [3, A]}
    steps:
      - p1: [play, [3]]
      - p2: [play, [5]]
      - p3: pass
      - p1: [play, [A]]
      - expect: {scores: [6, -3, -3], winners: [p1]}

  - name: it is a spring, and doubled, if the peasants never play
    steps:
      - p1: [play, [3]]
      - p2: pass
      - p3: pass
      - p1: [play, [4]]
      - expect: {scores: [4, -2, -2]}

  - name: one peasant goes out for both, doubled if the landlord played only once
    given:
      p2: {hand: [5]}
    steps:
      - p1: [play, [3]]
      - p2: [play, [5]]
      - expect: {scores: [-4, 2, 2], winners: [p2, p3]}

  - name: without spring it is not doubled
    options: {spring: false}
    given:
      p2: {hand: [5]}
    steps:
      - p1: [play, [3]]
      - p2: [play, [5]]
      - expect: {scores: [-2, 1, 1]}
