format: 2
game: duel
given:
  turn: 3
  phase: night
  p1: {lanterns: 6, oil: 6, deck: [5x Paper Fox]}
  p2: {lanterns: 6, oil: 6, deck: [5x Paper Fox]}

scenarios:
  # The turn
  - name: each player draws 4, and whoever starts does not draw again
    decks: [Ember Parade, Still Water]
    steps:
      - chance: p2
      - expect: {active: p2, p1: {hand: 4, life: 15, oil: 0}, p2: {hand: 4, deck: 20, oil: 1}}

  - name: dusk lights a lantern, refills oil, rests spirits and draws
    given:
      p2: {lanterns: 2, oil: 0, field: [{card: Stone Toad, tired: true}]}
    steps:
      - p1: end
      - expect: {p2: {lanterns: 3, oil: 3, hand: 1}, cards: {Stone Toad: {tired: false}}}

  - name: lanterns stop at 6, and unspent oil stays for the other player's turn
    given:
      p1: {oil: 2}
    steps:
      - p1: end
      - expect: {p1: {oil: 2}, p2: {lanterns: 6, oil: 6}}

  - name: a player who starts a turn with no deck loses, so passing ends the game
    steps:
      - repeat: [p1: end, p2: end]
      - expect: {winner: p1, turn: 14}

  # Playing cards
  - name: a spirit costs oil and arrives tired
    given:
      p1: {hand: [Paper Fox, Gate Lion]}
    steps:
      - p1: [summon, Paper Fox]
      - refused: {p1: [summon, Gate Lion]}
      - refused: {p1: raid}
      - expect: {p1: {oil: 4, field: [Paper Fox]}}

  - name: a swift spirit can raid at once
    given:
      p1: {hand: [Cinder Moth]}
    steps:
      - p1: [summon, Cinder Moth]
      - p1: [raid, Cinder Moth]
      - expect: {p2: {life: 14}}

  - name: a charm strengthens its wearer, and goes to the ashes with it
    given:
      p1: {hand: [Demon Mask, Snuff Out], field: [Paper Fox]}
    steps:
      - p1: [equip, Demon Mask, Paper Fox]
      - expect: {cards: {Paper Fox: {power: 5, health: 3, attached: [Demon Mask]}}}
      - p1: [aim, Snuff Out, Paper Fox]
      - expect: {p1: {ashes: [Paper Fox, Demon Mask, Snuff Out]}}

  # Fighting
  - name: spirits wound each other, the attacker tires, and wounds last
    given:
      p1: {field: [Paper Fox]}
      p2: {field: [Stone Toad]}
    steps:
      - p1: [attack, Paper Fox, Stone Toad]
      - refused: {p1: attack}
      - p1: end
      - expect: {cards: {Paper Fox: {wounds: 1, tired: true}, Stone Toad: {wounds: 3, tired: false}}}

  - name: both spirits can fall in one fight
    given:
      p1: {field: [Paper Fox]}
      p2: {field: [Paper Fox]}
    steps:
      - p1: attack
      - expect: {p1: {ashes: [Paper Fox]}, p2: {ashes: [Paper Fox]}}

  - name: a keeper must be attacked first
    given:
      p1: {field: [Paper Fox]}
      p2: {field: [Stone Toad, Ink Heron]}
    steps:
      - refused: {p1: raid}
      - refused: {p1: [attack, Paper Fox, Ink Heron]}
      - p1: [attack, Paper Fox, Stone Toad]

  - name: a player without life loses
    given:
      p1: {field: [Paper Fox]}
      p2: {life: 3}
    steps:
      - p1: raid
      - expect: {winner: p1}

  # The chain
  - name: the last answer resolves first
    given:
      p1: {hand: [Flare]}
      p2: {hand: [Tall Shadow], field: [Paper Fox]}
    steps:
      - p1: [aim, Flare, Paper Fox]
      - p2: [aim, Tall Shadow, Paper Fox]
      - expect: {p2: {oil: 5}, cards: {Paper Fox: {zone: p2.field, power: 5, health: 4, wounds: 2}}}
      - p1: end
      - expect: {p2: {ashes: [Tall Shadow, Paper Fox]}}

  - name: only spells can answer
    given:
      p1: {field: [Paper Fox]}
      p2: {hand: [Stone Toad]}
    steps:
      - p1: raid
      - refused: {p2: summon}

  - name: Hush cancels a summons, whose oil stays spent
    given:
      p1: {hand: [Ink Heron]}
      p2: {hand: [Hush]}
    steps:
      - p1: [summon, Ink Heron]
      - p2: [cast, Hush]
      - expect: {p1: {oil: 3, hand: 0, field: 0, ashes: [Ink Heron]}, p2: {ashes: [Hush]}}

  - name: Hush cancels Hush
    given:
      p1: {hand: [Paper Fox, Hush]}
      p2: {hand: [Hush]}
    audit: true
    steps:
      - p1: [summon, Paper Fox]
      - p2: [cast, Hush]
      - audit: true
      - p1: [cast, Hush]
      - expect: {p1: {field: [Paper Fox], ashes: [Hush]}, p2: {ashes: [Hush]}}

  - name: Hush cancels a raid, but cannot start a chain
    given:
      p1: {hand: [Hush], field: [Paper Fox]}
      p2: {hand: [Hush]}
    steps:
      - refused: {p1: [cast, Hush]}
      - p1: raid
      - p2: [cast, Hush]
      - expect: {p2: {life: 15}, cards: {Paper Fox: {tired: true}}}

  - name: a raid does nothing once the attacker has gone
    given:
      p1: {field: [Paper Fox]}
      p2: {hand: [Homeward Wind]}
    steps:
      - p1: raid
      - p2: [aim, Homeward Wind, Paper Fox]
      - expect: {p1: {hand: [Paper Fox]}, p2: {life: 15}}

  - name: a charm whose wearer has gone is lost
    given:
      p1: {hand: [Demon Mask], field: [Paper Fox]}
      p2: {hand: [Flare]}
    steps:
      - p1: [equip, Demon Mask, Paper Fox]
      - p2: [aim, Flare, Paper Fox]
      - expect: {p1: {ashes: [Paper Fox, Demon Mask]}}

  # Cards
  - name: Ink Heron draws and Spark Weasel wounds as they arrive
    given:
      p1: {hand: [Ink Heron, Spark Weasel]}
      p2: {field: [Stone Toad]}
    steps:
      - p1: [summon, Ink Heron]
      - p1: [summon, Spark Weasel]
      - expect: {p1: {hand: [Paper Fox]}, cards: {Stone Toad: {wounds: 1}}}

  - name: Wisps arrive tired, and vanish when they leave the field
    given:
      p1: {hand: [Lamplighter, Homeward Wind]}
    steps:
      - p1: [summon, Lamplighter]
      - refused: {p1: raid}
      - p1: [aim, Homeward Wind, Wisp]
      - expect: {p1: {field: [Lamplighter, Wisp], hand: 0}}

  - name: Procession can answer a raid, but does not stop it
    given:
      p1: {field: [Paper Fox]}
      p2: {hand: [Procession]}
    steps:
      - p1: raid
      - p2: [cast, Procession]
      - expect: {p2: {field: [3x Wisp], life: 12}}

  - name: Cloudburst sets off every death skill
    given:
      p1: {hand: [Cloudburst]}
      p2: {field: [Candle Stub, Firecracker Imp, Mourning Crow]}
    steps:
      - p1: [cast, Cloudburst]
      - expect: {p1: {life: 11}, p2: {field: [Mourning Crow, Wisp]}}

  - name: auras add up, and do not reach their own card
    given:
      p1: {field: [Parade Drummer, Old Camphor]}
      p2: {field: [Fog Whale]}
    steps:
      - expect: {cards: {Parade Drummer: {power: 1, health: 4}, Old Camphor: {power: 3, health: 4}}}

  - name: a wounded spirit falls with the aura that kept it alive
    given:
      p1: {hand: [Snuff Out]}
      p2: {field: [Old Camphor, {card: Paper Fox, wounds: 2}]}
    steps:
      - p1: [aim, Snuff Out, Old Camphor]
      - expect: {p2: {ashes: [Old Camphor, Paper Fox]}}

  - name: Straw Cloak makes a keeper, and Fresh Paper heals
    given:
      p1: {hand: [Straw Cloak, Fresh Paper], field: [{card: Ink Heron, wounds: 2}]}
    steps:
      - p1: [equip, Straw Cloak, Ink Heron]
      - p1: [aim, Fresh Paper, Ink Heron]
      - expect: {p1: {hand: 1}, cards: {Ink Heron: {health: 5, wounds: 0, keywords: [keeper]}}}

  # Decks
  - name: a deck needs 24 cards and 10 spirits
    decks: [[3x Cinder Moth, 3x Paper Fox, 3x Stone Toad, 3x Flare, 3x Hush, 3x Snuff Out, 3x Cloudburst, 2x Procession]]
    breaks: [A deck has 24 cards, A deck has at least 10 spirits]
    steps: []

  - name: a deck takes no token and no fourth copy
    decks: [[4x Cinder Moth, 3x Paper Fox, 2x Stone Toad, Wisp, 3x Flare, 3x Hush, 3x Snuff Out, 3x Cloudburst, 2x Procession]]
    breaks: [A deck has at most 3 of a name, A deck has no tokens]
    steps: []
