format: 2
game: duel
given:
  turn: 3
  phase: night
  p1: {lanterns: 6, oil: 6, deck: [5x Paper Fox]}
  p2: {lanterns: 6, oil: 6, deck: [5x Paper Fox]}
cards:
  - {name: Jealous Lamp, type: spirit, cost: 1, power: 1, health: 1, skills: "before aim: destroy target"}

scenarios:
  # Decks and options
  - name: each section starts in its zone, and a patron costs 2 life
    decks: [Fox Wedding, Dragon Gate]
    steps:
      - expect:
          p1: {life: 13, patron_seat: [Bride of the Foxes], sleeve_pocket: 3, far_shore: 0, deck: 20}
          p2: {life: 13, patron_seat: [Hermit of the Falls], sleeve_pocket: 0, far_shore: 2, deck: 20}

  - name: a section holds only so many cards, and only its own kind
    decks:
      - main: [3x Cinder Moth, 3x Paper Fox, 3x Stone Toad, 3x Gate Lion, 3x Flare, 3x Hush, 3x Procession, 3x Snuff Out]
        patron_cards: [Ink Heron]
        sleeve_cards: [Flare, Wisp, 2x Cloudburst]
        shore_cards: [Fog Whale]
      - Still Water
    breaks:
      - A deck has at most 3 of a name
      - A deck has no tokens
      - A deck has at most 1 patron, and only in its seat
      - A sleeve has at most 3 cards
      - The far shore has at most 2 cards, which ascend
    steps: []

  - name: at the night market each player adds three cards to their deck, before turn 1
    options: {night_market: true}
    decks: [Ember Parade, Still Water]
    steps:
      - chance: p2
      - p2: ware
      - p2: ware
      - p2: ware
      - p1: ware
      - p1: ware
      - p1: ware
      - expect: {turn: 1, active: p2, p1: {deck: 23, hand: 4}, p2: {deck: 23, hand: 4, oil: 1}}

  - name: with own_skill_order, Valley Echo can go before the skill that it repeats
    options: {own_skill_order: true}
    given:
      p1: {field: [Valley Echo], hand: [Ink Heron]}
    steps:
      - p1: [summon, Ink Heron]
      - p1: [trigger, Valley Echo]
      - expect: {p1: {hand: 2}}

  # Patrons
  - name: Bride of the Foxes conjures a Wisp once a turn
    given:
      p1: {patron_seat: [Bride of the Foxes]}
    steps:
      - p1: beckon_guest
      - refused: {p1: beckon_guest}
      - expect: {p1: {oil: 4, field: [Wisp]}}

  - name: Hermit of the Falls gives health for good
    given:
      p1: {patron_seat: [Hermit of the Falls], field: [Paper Fox]}
    steps:
      - p1: bless_climber
      - refused: {p1: bless_climber}
      - p1: end
      - expect: {p1: {oil: 5}, cards: {Paper Fox: {health: 3}}}

  # Spirits
  - name: Lacquered Beetle takes 1 less from each wound
    given:
      p1: {hand: [Flare], field: [Cinder Moth]}
      p2: {field: [Lacquered Beetle]}
    steps:
      - p1: [attack, Cinder Moth]
      - p1: [aim, Flare, Lacquered Beetle]
      - expect: {cards: {Lacquered Beetle: {wounds: 1}}}

  - name: Masked Dancer flips with oil to spare, keeps its wounds, and flips back after a raid
    given:
      p1: {field: [{card: Masked Dancer, wounds: 1}]}
    steps:
      - p1: end
      - expect: {cards: {Moonstruck Dancer: {power: 4, wounds: 1}}}
      - p2: end
      - p1: raid
      - expect: {p1: {field: [Masked Dancer]}, p2: {life: 11}}

  - name: Masked Dancer stays as it is without the oil
    given:
      p1: {oil: 1, field: [Masked Dancer]}
    steps:
      - p1: end
      - expect: {p1: {field: [Masked Dancer]}}

  - name: a destroyed Moonstruck Dancer lies in the ashes as Masked Dancer
    given:
      p1: {hand: [Snuff Out]}
      p2: {field: [{card: Moonstruck Dancer, front: Masked Dancer}]}
    steps:
      - p1: [aim, Snuff Out]
      - expect: {p2: {ashes: [Masked Dancer]}}

  - name: Climbing Carp heals as its turn ends
    given:
      p1: {field: [{card: Climbing Carp, wounds: 1}]}
    steps:
      - p1: end
      - expect: {cards: {Climbing Carp: {wounds: 0, health: 3}}}

  - name: Waterfall Dragon ascends only from a Carp, which stops healing and falls with it
    given:
      p1: {far_shore: [Waterfall Dragon], field: [Paper Fox, {card: Climbing Carp, wounds: 1}]}
      p2: {hand: [Snuff Out]}
    steps:
      - refused: {p1: [ascend_spirit, Waterfall Dragon, Paper Fox]}
      - p1: [ascend_spirit, Waterfall Dragon, Climbing Carp]
      - p1: end
      - expect: {p1: {oil: 2, far_shore: []}, cards: {Waterfall Dragon: {health: 5, wounds: 1}}}
      - p2: [aim, Snuff Out, Waterfall Dragon]
      - expect: {p1: {ashes: [Waterfall Dragon, Climbing Carp]}}

  - name: an ascent fails if its spirit is gone
    given:
      p1: {far_shore: [Waterfall Dragon], field: [{card: Climbing Carp, wounds: 1}]}
      p2: {hand: [Flare]}
    steps:
      - p1: ascend_spirit
      - p2: [aim, Flare]
      - expect: {p1: {field: [], ashes: [Waterfall Dragon, Climbing Carp]}}

  - name: Valley Echo doubles only its own side's arrivals
    given:
      p1: {field: [Valley Echo], hand: [Lamplighter]}
      p2: {hand: [Lamplighter]}
    steps:
      - p1: summon
      - p1: end
      - p2: [summon, Lamplighter]
      - expect: {p1: {field: [Valley Echo, Lamplighter, 4x Wisp]}, p2: {field: [Lamplighter, 2x Wisp]}}

  - name: Oil Pedlars make spells cheaper, but never pay for one
    given:
      p1: {oil: 5, field: [2x Oil Pedlar], hand: [Flare, Procession, Paper Fox]}
    steps:
      - p1: [aim, Flare]
      - expect: {p1: {oil: 5}, cards: {Procession: {cost: 1}, Paper Fox: {cost: 2}}}

  - name: a discount that ends before payment leaves no debt
    given:
      p1: {oil: 0, field: [Oil Pedlar, Jealous Lamp], hand: [Flare]}
    steps:
      - p1: [aim, Flare, Oil Pedlar]
      - expect: {p1: {oil: 0, field: [Jealous Lamp]}}

  - name: Palanquin Bearer picks its place, and strengthens its neighbours
    given:
      p1: {field: [Cinder Moth, Paper Fox, Stone Toad], hand: [Palanquin Bearer]}
    steps:
      - p1: summon
      - p1: [bearer_place, 2]
      - expect: {cards: {Cinder Moth: {power: 2}, Paper Fox: {power: 4}, Stone Toad: {power: 1}}}

  - name: Copycat Tengu takes keywords
    given:
      p1: {hand: [Copycat Tengu]}
      p2: {field: [Paper Fox, Stone Toad]}
    steps:
      - p1: summon
      - expect: {cards: {Copycat Tengu: {keywords: [keeper]}, Stone Toad: {keywords: []}}}

  - name: Copycat Tengu takes a keyword's number with it
    given:
      p1: {hand: [Copycat Tengu]}
      p2: {field: [Lacquered Beetle]}
    steps:
      - p1: summon
      - expect: {cards: {Copycat Tengu: {lacquered: 1}, Lacquered Beetle: {lacquered: 0}}}

  - name: Roadside Diviner offers three spells of the whole game
    given:
      p1: {hand: [Roadside Diviner]}
    steps:
      - p1: summon
      - chance: Flare
      - chance: Hush
      - chance: Shrine Lottery
      - refused: {p1: [ware, Cloudburst]}
      - p1: [ware, Hush]
      - expect: {p1: {hand: [Hush]}}

  - name: Errand Sparrow fetches from the sleeve
    given:
      p1: {hand: [Errand Sparrow], sleeve_pocket: [Flare, Hush]}
    steps:
      - p1: summon
      - p1: [ware, Hush]
      - expect: {p1: {hand: [Hush], sleeve_pocket: [Flare]}}

  # Omens
  - name: Snapped Sandal Strap lies face down, and stops one raid
    given:
      p1: {hand: [Snapped Sandal Strap], field: [Cinder Moth]}
      p2: {field: [2x Paper Fox]}
    steps:
      - p1: lay_omen
      - p1: raid
      - p1: end
      - expect: {p1: {oil: 5}, cards: {Snapped Sandal Strap: {face_down: true}}}
      - audit: true
      - p2: raid
      - p2: raid
      - expect: {p1: {life: 12, ashes: [Snapped Sandal Strap]}, p2: {field: [Paper Fox]}}

  - name: Rain from a Clear Sky waits for a spirit that costs 3
    given:
      p1: {hand: [Paper Fox, Old Camphor]}
      p2: {omen_row: [{card: Rain from a Clear Sky, face_down: true}]}
    steps:
      - p1: [summon, Paper Fox]
      - p1: [summon, Old Camphor]
      - expect: {p1: {field: [Paper Fox], hand: [Old Camphor]}, p2: {omen_row: []}}

  # Spells
  - name: Moon in the Pail copies a spirit as it stands, but tired
    given:
      p1: {hand: [Moon in the Pail]}
      p2: {field: [{card: Paper Fox, wounds: 1}]}
    steps:
      - p1: aim
      - refused: {p1: raid}
      - expect: {p1: {field: [Paper Fox]}, p2: {field: [Paper Fox]}, cards: {Paper Fox: {wounds: 1}}}

  - name: Leaf on the Brow destroys nothing
    given:
      p1: {hand: [Leaf on the Brow]}
      p2: {field: [Firecracker Imp]}
    steps:
      - p1: aim
      - expect: {p1: {life: 15}, p2: {field: [Teakettle Tanuki], ashes: []}}

  - name: Fox's Invitation borrows a spirit with its charm
    given:
      p1: {hand: [Fox's Invitation]}
      p2: {field: [{card: Paper Fox, tired: true, attached: [Demon Mask]}]}
    steps:
      - p1: aim
      - p1: raid
      - p1: end
      - expect: {p1: {field: []}, p2: {life: 10, field: [Paper Fox]}}

  - name: Purifying Salt takes skills and what spells gave
    given:
      p1: {hand: [Tall Shadow, Purifying Salt], field: [Parade Drummer, Cinder Moth]}
    steps:
      - p1: [aim, Tall Shadow, Parade Drummer]
      - p1: [aim, Purifying Salt, Parade Drummer]
      - expect: {p1: {hand: 1}, cards: {Parade Drummer: {power: 2}, Cinder Moth: {power: 1}}}

  - name: Lanterns Downriver leaves a Wisp for each spirit that was there
    given:
      p1: {hand: [Lanterns Downriver, Cinder Moth], field: [Paper Fox]}
      p2: {hand: [Cloudburst]}
    steps:
      - p1: cast
      - p1: [summon, Cinder Moth]
      - p1: end
      - p2: cast
      - expect: {p1: {field: [Wisp], hand: 1}}

  - name: Wedding Drums draws for each raid of this turn
    given:
      p1: {hand: [Wedding Drums], field: [2x Cinder Moth]}
    steps:
      - p1: cast
      - p1: raid
      - p1: raid
      - expect: {p1: {hand: 2, field: [2x Cinder Moth, Wisp]}}
      - p1: end
      - p2: end
      - p1: raid
      - expect: {p1: {hand: 3}}

  - name: Shrine Lottery draws or conjures, and lacquers only if there is a spirit
    given:
      p1: {hand: [2x Shrine Lottery]}
    steps:
      - p1: cast
      - refused: {p1: lot_of_lacquer}
      - p1: lot_of_wisdom
      - p1: cast
      - p1: lot_of_company
      - expect: {p1: {hand: 2, field: [2x Wisp]}}

  - name: Shrine Lottery's lacquer adds up
    given:
      p1: {hand: [Shrine Lottery], field: [Lacquered Beetle]}
    steps:
      - p1: cast
      - p1: lot_of_lacquer
      - expect: {cards: {Lacquered Beetle: {lacquered: 2}}}

  - name: Stray Skyrocket hits a spirit or the opponent
    given:
      p1: {hand: [2x Stray Skyrocket]}
      p2: {field: [Stone Toad]}
    steps:
      - p1: cast
      - p1: [target, p2]
      - p1: cast
      - p1: [target, Stone Toad]
      - expect: {p2: {life: 12}, cards: {Stone Toad: {wounds: 3}}}

  - name: Stopped Water Clock gives one more turn
    given:
      p1: {hand: [Stopped Water Clock]}
    steps:
      - p1: cast
      - p1: end
      - expect: {active: p1, turn: 4, p1: {oil: 6, field: [Wisp]}}
      - p1: end
      - expect: {active: p2}

  - name: Sun That Will Not Set leaves the opponent without oil or a card, once
    given:
      p1: {hand: [Sun That Will Not Set]}
      p2: {oil: 1}
    steps:
      - p1: cast
      - p1: end
      - expect: {active: p2, p1: {field: [Wisp]}, p2: {oil: 1, hand: 0}}
      - p2: end
      - p1: end
      - expect: {p2: {oil: 6, hand: 1}}
