# The rules of Euchre, one at a time.
format: 2
game: euchre.yaml

scenarios:
  - name: Each player is dealt five of the 24 cards, and the dealer's left speaks first
    decks: []
    steps:
      - chance: p4
      - chance: &deal [9C, TC, JC, QC, KC, 9D, TD, JD, QD, KD, 9S, TS, JS, QS, KS, TH, JH, QH, KH, AC, 9H]
      - expect: {p1: {hand: [9C, TC, JC, QC, KC]}, p4: {hand: 5}, shared: {upcard: [9H], deck: 3}, active: p1}
      - refused: {p1: call}

  - name: The dealer takes a card that is ordered up, and may discard any card
    decks: []
    audit: true
    steps:
      - chance: p4
      - chance: *deal
      - p1: pass
      - p2: order_up
      - p2: pass
      - p4: [discard, 9H]
      - expect: {p4: {hand: [TH, JH, QH, KH, AC]}, shared: {trump: H, maker: p2, deck: 4}, phase: playing, active: p1}

  - name: With the options, the upcard stays, and the maker goes alone after the discard
    decks: []
    options: {upcard_stays: true, alone_after_discard: true}
    steps:
      - chance: p4
      - chance: *deal
      - p1: order_up
      - refused: {p4: [discard, 9H]}
      - p4: [discard, AC]
      - p1: go_alone
      - expect: {p3: {sitting_out: true}, p4: {hand: [9H, TH, JH, QH, KH]}}

  - name: Once the upcard is turned down, any other suit may be called
    decks: []
    steps:
      - chance: p4
      - chance: *deal
      - &p1 {p1: pass}
      - &p2 {p2: pass}
      - &p3 {p3: pass}
      - &p4 {p4: pass}
      - refused: {p1: order_up}
      - refused: {p1: [call, H]}
      - p1: [call, C]
      - expect: {shared: {trump: C, upcard: 0, deck: 4}, phase: playing, active: p1}

  - name: If all pass twice, the next player deals
    decks: []
    steps: [chance: p4, *p1, *p2, *p3, *p4, *p1, *p2, *p3, *p4, expect: {round: 2, shared: {dealer: p1}, active: p2}]

  - name: With the option, the dealer must call
    decks: []
    options: {stick_the_dealer: true}
    steps: [chance: p4, *p1, *p2, *p3, *p4, *p1, *p2, *p3, refused: *p4]

  - name: The partner of a lone player neither leads nor plays
    decks: []
    steps:
      - chance: p4
      - chance: *deal
      - *p1
      - *p2
      - p3: order_up
      - p3: go_alone
      - p4: [discard, AC]
      - p2: [play, 9D]
      - p3: [play, 9S]
      - p4: [play, 9H]
      - p4: [play, JH]
      - expect: {p4: {tricks: 1}, p1: {hand: 5}, active: p2}

  - name: With the option, a defender may go alone too
    decks: []
    options: {lone_defender: true}
    steps:
      - chance: p4
      - chance: *deal
      - p1: order_up
      - *p1
      - *p2
      - p4: go_alone
      - p4: [discard, AC]
      - expect: {p2: {sitting_out: true}, p3: {sitting_out: false}}

  - name: The other jack of the colour is a trump, above the ace and below the jack of trumps
    given:
      phase: playing
      shared: {trump: H, maker: p1, dealer: p4}
      p1: {hand: [AH, JH, 9C]}
      p2: {hand: [JD, 9D, TC]}
      p3: {hand: [KH, 9S, QC]}
      p4: {hand: [JS, AD, KC]}
    steps:
      - p1: [play, AH]
      - refused: {p2: [play, 9D]}
      - p2: [play, JD]
      - p3: [play, KH]
      - p4: [play, JS]
      - p2: [play, 9D]
      - p3: [play, 9S]
      - p4: [play, AD]
      - p1: [play, JH]
      - expect: {p1: {tricks: 1}, p2: {tricks: 1}}

  - name: That jack does not follow its printed suit
    given:
      phase: playing
      shared: {trump: S, maker: p1, dealer: p4}
      p1: {hand: [AC, 9D]}
      p2: {hand: [JC, 9C]}
      p3: {hand: [JS, TD]}
      p4: {hand: [TC, QD]}
    steps:
      - p1: [play, AC]
      - refused: {p2: [play, JC]}

  - name: Three tricks score 1, and the deal passes on
    given:
      phase: playing
      shared: &hearts {trump: H, maker: p1, dealer: p4}
      p1: {hand: [AH], tricks: 1}
      p2: {hand: [9C], tricks: 2}
      p3: {hand: [TC], tricks: 1}
      p4: {hand: [QC]}
    steps:
      - &lead {p1: [play, AH]}
      - &second {p2: [play, 9C]}
      - &third {p3: [play, TC]}
      - &fourth {p4: [play, QC]}
      - expect: {scores: [1, 0, 1, 0], round: 2, shared: {dealer: p1, trump: nothing}, p1: {tricks: 0}}

  - name: All five score 2, and ten points win
    given:
      phase: playing
      shared: *hearts
      p1: {hand: [AH], tricks: 2, score: 8}
      p2: {hand: [9C], score: 9}
      p3: {hand: [TC], tricks: 2, score: 8}
      p4: {hand: [QC], score: 9}
    steps: [*lead, *second, *third, *fourth, expect: {scores: [10, 9, 10, 9], winners: [p1, p3]}]

  - name: All five alone score 4
    given:
      phase: playing
      shared: *hearts
      p1: {hand: [AH], tricks: 4}
      p2: {hand: [9C]}
      p3: {sitting_out: true}
      p4: {hand: [QC]}
    steps: [*lead, *second, *fourth, expect: {scores: [4, 0, 4, 0]}]

  - name: Makers with two tricks give the defenders 2, and a game can be a single deal
    options: {most_deals: 1}
    given:
      phase: playing
      shared: *hearts
      p1: {hand: [AH], tricks: 1}
      p2: {hand: [9C], tricks: 3}
      p3: {hand: [TC]}
      p4: {hand: [QC]}
    steps: [*lead, *second, *third, *fourth, expect: {scores: [0, 2, 0, 2], winners: [p2, p4]}]

  - name: A lone defender who takes three scores 4
    given:
      phase: playing
      shared: *hearts
      p1: {hand: [AH], tricks: 1}
      p2: {hand: [9C], tricks: 3}
      p3: {hand: [TC]}
      p4: {sitting_out: true}
    steps: [*lead, *second, *third, expect: {scores: [0, 4, 0, 4]}]
