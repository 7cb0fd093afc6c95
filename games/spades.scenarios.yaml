# The rules of Spades, one at a time. To keep them short, the deals that are scored here have few tricks.
format: 2
game: spades.yaml
given:
  phase: playing
  shared: {trump: S, dealer: p4}
  p1: {hand: [AH], tricks_bid: 1}
  p2: {hand: [2H], tricks_bid: 1}
  p3: {hand: [3H], tricks_bid: 1}
  p4: {hand: [4H], tricks_bid: 1}

scenarios:
  - name: Each player is dealt 13 cards and bids once, from the dealer's left, who then leads
    decks: []
    audit: true
    steps:
      - chance: p2
      - refused: {p3: [bid, 14]}
      - p3: [bid, 13]
      - p4: [bid, 0]
      - p1: [bid, 4]
      - p2: [bid, 2]
      - expect: {p1: {hand: 13, tricks_bid: 4}, p4: {nil: true}, shared: {deck: 0}, phase: playing, active: p3}

  - name: With the option, partners bid at most 13 together
    decks: []
    options: {bids_within_13: true}
    steps: [chance: p4, p1: [bid, 9], p2: [bid, 9], refused: {p3: [bid, 5]}, p3: [bid, 4]]

  - name: You follow suit if you can, any spade beats the suit led, and then spades may be led
    given: &three_each
      p1: {hand: [KH, AS, 2C]}
      p2: {hand: [2H, KS, 3C]}
      p3: {hand: [2S, 3S, 4C]}
      p4: {hand: [AD, 4S, 5C]}
    steps:
      - refused: {p1: [play, AS]}
      - p1: [play, KH]
      - refused: {p2: [play, KS]}
      - p2: [play, 2H]
      - p3: [play, 2S]
      - p4: [play, AD]
      - expect: {p3: {tricks: 1}}
      - p3: [play, 3S]

  - name: With the option off, a spade that was played changes nothing
    options: {spades_break: false}
    given: *three_each
    steps: [p1: [play, KH], p2: [play, 2H], p3: [play, 2S], p4: [play, AD], refused: {p3: [play, 3S]}]

  - name: A hand of nothing but spades may lead one
    given: {p1: {hand: [2S]}}
    steps: [p1: [play, 2S], expect: {shared: {trick: [2S]}}]

  - name: A bid that is made scores 10 a trick and 1 a bag, and one that fails loses 10 a trick
    given: {p3: &two_tricks {tricks: 2, taken: [2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C]}}
    steps:
      - &first {p1: [play, AH]}
      - &second {p2: [play, 2H]}
      - &third {p3: [play, 3H]}
      - &fourth {p4: [play, 4H]}
      - expect: {scores: [21, -20, 21, -20], p1: {bags: 1, tricks: 0}, round: 2, shared: {dealer: p1}, active: p2}

  - name: Ten bags cost 100, and the rest carry on
    given:
      p1: {score: 59, bags: 9, tricks: 1, taken: [2D, 3D, 4D, 5D]}
      p3: {<<: *two_tricks, score: 59, bags: 9}
    steps: [*first, *second, *third, *fourth, expect: {p1: {score: -19, bags: 1}}]

  - name: A nil that takes nothing scores 100, even if the partner fails
    given: {p2: {tricks_bid: 0, nil: true}}
    steps: [*first, *second, *third, *fourth, expect: {p2: {score: 90}}]

  - name: A nil that takes a trick costs 100, and its tricks are bags but no help to the partner
    given: {p1: {tricks_bid: 0, nil: true}}
    steps: [*first, *second, *third, *fourth, expect: {p1: {score: -109, bags: 1}}]

  - name: With the option, they count toward the partner's bid
    options: {nil_tricks_count: true}
    given: {p1: {tricks_bid: 0, nil: true}}
    steps: [*first, *second, *third, *fourth, expect: {p1: {score: -90, bags: 0}}]

  - name: A team that reaches 500 wins
    given: {p1: {score: 480}, p3: {<<: *two_tricks, score: 480}}
    steps: [*first, *second, *third, *fourth, expect: {p1: {score: 501}, winners: [p1, p3]}]

  - name: A team that falls to -200 loses
    given: {p2: {score: -180}, p4: {score: -180}}
    steps: [*first, *second, *third, *fourth, expect: {scores: [-20, -200, -20, -200], winners: [p1, p3]}]

  - name: Teams that are level play on
    given: {p1: {score: 520}, p2: {score: 520}, p3: {score: 520}, p4: {score: 520}}
    steps: [*first, *second, *third, *fourth, expect: {scores: [500, 500, 500, 500], winner: none, round: 2}]

  - name: A game can be a single deal
    options: {most_deals: 1}
    steps: [*first, *second, *third, *fourth, expect: {winner: draw}]
