format: 2
game: digiko
packs: [.]
given: {turn: 3, active: p1, phase: main, p1: {deck: [10x Cuckoo]}, p2: {deck: [10x Cuckoo]}}
scenarios:
  - name: Rewinding costs a card, and winds the maid up
    given: {p1: {field: [{card: Clockwork Maid, asleep: true}]}}
    steps:
      - p1: [rewind, Clockwork Maid]
      - expect: {p1: {deck: 9}, cards: {Clockwork Maid: {asleep: false, power: 300}}}

  - name: Two events can be set in a turn, but not three
    given: {p1: {hand: [3x Oil Can]}}
    steps:
      - p1: [set_event, Oil Can]
      - p1: [set_event, Oil Can]
      - refused: {p1: [set_event, Oil Can]}
