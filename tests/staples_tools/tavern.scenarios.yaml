format: 2
game: tavern.yaml
given:
  phase: main
  p1: {deck: [4x Pawn]}
  p2: {deck: [4x Pawn]}
scenarios:
  - name: a target is a card or a player
    given: {p1: {hand: [Host], field: [Wolf]}, p2: {field: [{card: Knight, as: foe}]}}
    steps:
      - p1: [strike, Wolf, p2]
      - p1: [play, Host]
      - p1: brawl
      - refused: {p1: [mark, p1]}
      - p1: [mark, foe]
      - expect: {p1: {grudge: foe}, p2: {life: 16, grudge: nothing}}
  - name: state holds a player as a target
    given: {p1: {hand: [Host]}}
    steps:
      - p1: [play, Host]
      - p1: brawl
      - p1: [mark, p2]
      - expect: {p1: {grudge: p2}}
  - name: keywords with and without their number
    given: {p1: {hand: [Smith], field: [Knight, Pawn]}}
    steps:
      - expect: {cards: {Knight: {keywords: [armour 2, winged]}}}
      - p1: [play, Smith]
      - expect: {cards: {Knight: {keywords: [winged, armour 3], armour: 3}, Pawn: {keywords: [armour]}, Smith: {armour: 0}}}
      - p1: [strike, Pawn, p2]
      - expect: {p1: {hand: 2}, p2: {life: 17}}
  - name: a keyword as a move's argument and as state
    given: {p1: {hand: [2x Herald], field: [Knight]}}
    steps:
      - p1: [play, Herald]
      - refused: {p1: [banner, armour 1]}
      - p1: [banner, armour 2]
      - expect: {p1: {motto: armour 2}}
      - p1: [play, Herald]
      - p1: [banner, armour]
      - expect: {p1: {motto: armour}, p2: {motto: nothing}}
  - name: chance picks several of the pool
    given: {p1: {hand: [Scout]}}
    steps:
      - p1: [play, Scout]
      - chance: Wolf
      - chance: Knight
      - refused: {p1: [find, Pawn]}
      - p1: [find, Knight]
      - expect: {p1: {hand: [Pawn, Knight]}}
  - name: a player orders their triggers
    given: {p1: {field: [Cook, {card: Brewer, as: second}]}}
    steps:
      - p1: end
      - p1: [trigger, second]
      - expect: {p1: {life: 31}}
  - name: a position in a phase before play
    given: {phase: draft}
    steps:
      - chance: Wolf
      - p1: [recruit, Wolf]
      - expect: {turn: 0, phase: draft, p1: {hand: [Wolf]}}
      - p1: end
      - chance: Knight
      - p2: [recruit, Knight]
      - p2: end
      - expect: {turn: 1, phase: main, active: p1}
      - audit: true
  - name: a label follows a shift, a flip and a transformation
    given: {p1: {hand: [Charmer, Witch]}, p2: {field: [{card: Farmer, as: him}]}}
    steps:
      - p1: [play, Charmer]
      - p1: [victim, him]
      - p1: [howl, him]
      - expect: {p1: {field: [him, Charmer]}, cards: {him: {name: Wolf, power: 4, zone: p1.field}}}
      - p1: end
      - p2: end
      - p1: [play, Witch]
      - p1: [victim, him]
      - expect: {p2: {field: [him]}, cards: {him: {name: Pawn, power: 1}}}
  - name: labels follow both cards of a stack
    given: {p1: {hand: [{card: Squire, as: top}], field: [{card: Pawn, as: low}]}}
    steps:
      - p1: [promote, top]
      - p1: [base, low]
      - expect: {p1: {field: [top]}, cards: {top: {attached: [low], buried: false}, low: {buried: true}}}
  - name: turns to come, and a lasting trigger
    given: {p1: {hand: [Bard]}}
    steps:
      - p1: [play, Bard]
      - p1: [play, Pawn]
      - p1: end
      - expect: {turn: 2, active: p1, p1: {life: 21}}
