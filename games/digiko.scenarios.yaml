# Every rule of the Di Gi Charat battle game, played out. The numbers are those of docs/games.md.
format: 2
game: digiko.yaml

cards:
  - {name: Extra, type: character, persona: extra, colour: white, check: 0, power: 100, guard: 100}
  - {name: Cat, type: character, persona: cat, colour: red, check: 0, power: 200, guard: 200}
  - {name: Kitten, type: character, persona: cat, colour: blue, check: 0, power: 100, guard: 100}
  - {name: Lion, type: character, persona: cat, colour: red, check: 2, power: 400, guard: 400}
  - {name: Rabbit, type: character, persona: rabbit, colour: blue, check: 0, power: 200, guard: 200}
  - {name: Tortoise, type: character, persona: tortoise, colour: green, check: 0, power: 0, guard: 200}
  - {name: Swan, type: character, persona: swan, colour: white, check: 1, power: 100, guard: 100}
  - {name: Gnat, type: character, persona: gnat, colour: yellow, check: 0, power: 1, guard: 300}
  - {name: Goat, type: character, persona: goat, colour: green, check: 0, power: 199, guard: 201}
  - {name: Lark, type: character, persona: lark, colour: red, check: 0, power: 100, guard: 100, keywords: [early_riser]}
  - {name: Fox, type: character, persona: fox, colour: red, check: 0, power: 200, guard: 100, keywords: [first_strike]}
  - {name: Hawk, type: character, persona: hawk, colour: red, check: 0, power: 100, guard: 200, keywords: [first_strike]}
  - {name: Rhino, type: character, persona: rhino, colour: red, check: 0, power: 500, guard: 500, keywords: [pierce]}
  - {name: Wasp, type: character, persona: wasp, colour: red, check: 0, power: 200, guard: 100, keywords: [pierce]}
  - {name: Dog, type: character, persona: dog, colour: blue, check: 0, power: 400, guard: 300, keywords: [cover]}
  - {name: Puppy, type: character, persona: dog, colour: blue, check: 0, power: 400, guard: 100, keywords: [cover]}
  - {name: Tiger, type: character, persona: cat, colour: blue, check: 0, power: 100, guard: 300, keywords: [cover]}
  - {name: Snack, type: event, colour: red, check: 0, skills: "after use_event this: draw 2 for you"}
  - {name: Gust, type: event, colour: red, check: 1, skills: "after use_event this: bounce opponent.field"}
  - {name: Rooster, type: character, persona: rooster, colour: red, check: 0, power: 100, guard: 100,
     keywords: [early_riser], skills: "after wake this: draw 1 for you"}
  - {name: Sloth, type: character, persona: sloth, colour: green, check: 0, power: 0, guard: 100, skills: forbid wake}
  - {name: Crab, type: character, persona: crab, colour: blue, check: 0, power: 0, guard: 300,
     skills: "instead of hit this: hit this by source for amount - 100"}
  - name: Woodpecker
    type: character
    persona: woodpecker
    colour: green
    check: 0
    power: 100
    guard: 500
    skills: |
      before battle this: hit target by this for 100

given:
  turn: 3
  active: p1
  phase: main
  p1: {deck: [10x Extra]}
  p2: {deck: [10x Extra]}

scenarios:
  - name: D1 D2 forty cards with three of a name are shuffled, and each player draws four
    decks: &legal_decks
      - &legal_deck
        [3x Extra, 3x Cat, 3x Kitten, 3x Lion, 3x Rabbit, 3x Tortoise, 3x Swan,
         3x Gnat, 3x Goat, 3x Lark, 3x Fox, 3x Hawk, 3x Rhino, Snack]
      - [3x Extra, 3x Cat, 3x Kitten, 3x Lion, 3x Rabbit, 3x Tortoise, 3x Swan,
         3x Gnat, 3x Goat, 3x Lark, 3x Fox, 3x Hawk, 3x Rhino, Gust]
    steps:
      - chance: [Snack, Cat, Fox, Swan, Lion]
      - chance: [Gust, Goat, Goat, Hawk]
      - chance: p1
      - expect:
          turn: 1
          active: p1
          phase: refresh
          p1: {hand: [Snack, Cat, Fox, Swan], deck: 36}
          p2: {hand: [Gust, Goat, Goat, Hawk], deck: 36}
      - p1: end
      - expect: {p1: {hand: [Snack, Cat, Fox, Swan, Lion]}}

  - name: D1 four of a name are too many
    decks:
      - [3x Extra, 3x Cat, 3x Kitten, 3x Lion, 3x Rabbit, 3x Tortoise, 3x Swan,
         3x Gnat, 3x Goat, 3x Lark, 3x Fox, 3x Hawk, 4x Rhino]
    breaks: [At most 3 cards share a name]
    steps: []

  - name: D1 39 cards are too few
    decks:
      - [3x Extra, 3x Cat, 3x Kitten, 3x Lion, 3x Rabbit, 3x Tortoise, 3x Swan,
         3x Gnat, 3x Goat, 3x Lark, 3x Fox, 3x Hawk, 3x Rhino]
    breaks: [A deck has exactly 40 cards]
    steps: []

  - name: D1 41 cards are too many
    decks:
      - [3x Extra, 3x Cat, 3x Kitten, 3x Lion, 3x Rabbit, 3x Tortoise, 3x Swan,
         3x Gnat, 3x Goat, 3x Lark, 3x Fox, 3x Hawk, 3x Rhino, 2x Snack]
    breaks: [A deck has exactly 40 cards]
    steps: []

  - name: D2 chance may pick the second seat to go first
    decks: *legal_decks
    steps:
      - chance: p2
      - expect: {turn: 1, active: p2}

  - name: D3 a turn wakes all of its player's characters, and nobody else's
    given:
      p1: {field: [{card: Cat, asleep: true}]}
      p2: {field: [{card: Rabbit, asleep: true}, {card: Goat, asleep: true}]}
    steps:
      - p1: end
      - expect:
          active: p2
          phase: refresh
          cards: {Rabbit: {asleep: false}, Goat: {asleep: false}, Cat: {asleep: true}}

  - name: D4 discard any number, then draw up to five
    given: {phase: refresh, p1: {hand: [Cat, Fox, Goat, Swan]}, p2: {hand: [Rabbit]}}
    steps:
      - refused: {p1: [summon, Cat]}
      - refused: {p1: [discard, Rabbit]}
      - p1: [discard, Cat]
      - p1: [discard, Fox]
      - p1: end
      - expect: {phase: main, p1: {hand: [Goat, Swan, 3x Extra], deck: 7, trash: [Cat, Fox]}, p2: {deck: 10}}
      - refused: {p1: [discard, Goat]}

  - name: D4 a full hand draws one all the same
    given: {phase: refresh, p1: {hand: [5x Cat]}}
    steps:
      - p1: end
      - expect: {p1: {hand: 6, deck: 9}}

  - name: D4 with must_discard, a full hand goes down to four first
    options: {full_hand: must_discard}
    given: {phase: refresh, p1: {hand: [6x Cat]}}
    steps:
      - p1: [discard, Cat]
      - refused: {p1: end}
      - p1: [discard, Cat]
      - p1: end
      - expect: {p1: {hand: 5, deck: 9}}
      # Five cards do not hold up the main phase, or the other player.
      - p1: end
      - p2: end
      - expect: {active: p2, phase: main}

  - name: D5 actions come in any order, as often as the player likes
    given: {p1: {field: [Lion, Rhino], hand: [Snack, Cat, Lark]}, p2: {field: [Rabbit]}}
    steps:
      - p1: [set_event, Snack]
      - p1: [summon, Cat]
      - p1: [battle, Lion, Rabbit]
      - p1: [use_event, Snack]
      - p1: [attack_player, Rhino]
      - p1: [summon, Lark]
      - p1: [attack_player, Lark]
      - expect: {active: p1, phase: main, p2: {deck: 4}}
      - p1: end
      - expect: {active: p2, turn: 4}

  - name: D6 a check counts the player's own characters of that colour
    given: {p1: {field: [Cat, Kitten], hand: [Lion, Fox]}, p2: {field: [Lark, Hawk]}}
    steps:
      - refused: {p1: [summon, Lion]}
      - p1: [summon, Fox]
      - p1: [summon, Lion]
      - expect: {p1: {field: [Cat, Kitten, Fox, Lion], hand: 0}}

  - name: D6 white is a colour like any other, and the field has no limit
    given: {p1: {field: [12x Cat], hand: [Swan, Extra, Lion]}}
    steps:
      - refused: {p1: [summon, Swan]}
      - p1: [summon, Extra]
      - p1: [summon, Swan]
      - p1: [summon, Lion]
      - expect: {p1: {field: 15}}

  - name: D6 an event needs its check too, and a set event shows no colour
    given: {p1: {event_zone: [Snack], hand: [Gust, Cat]}}
    steps:
      - refused: {p1: [set_event, Gust]}
      - p1: [summon, Cat]
      - p1: [set_event, Gust]
      - expect: {p1: {event_zone: [Snack, Gust]}}

  - name: D6 with set_events_count, a set event counts for its own player and colour
    options: {set_events_count: true}
    given: {p1: {field: [Cat], event_zone: [Snack], hand: [Lion, Swan]}, p2: {event_zone: [Snack]}}
    steps:
      - refused: {p1: [summon, Swan]}
      - p1: [use_event, Snack]
      - refused: {p1: [summon, Lion]}

  - name: D6 with set_events_count, a character and a set event make a check of two
    options: {set_events_count: true}
    given: {p1: {field: [Cat], event_zone: [Snack], hand: [Lion]}}
    steps:
      - p1: [summon, Lion]

  - name: D6 the check is not asked again
    given: {p1: {field: [Lion], event_zone: [Gust]}, p2: {field: [Rabbit]}}
    steps:
      - p1: [use_event, Gust]
      - expect: {p1: {field: [Lion]}, p2: {field: 0, hand: [Rabbit]}}

  - name: D7 a character enters asleep, and can attack on its player's next turn
    given: {p1: {hand: [Cat, Snack]}}
    steps:
      - refused: {p1: [summon, Snack]}
      - p1: [summon, Cat]
      - expect: {cards: {Cat: {asleep: true}}}
      - refused: {p1: [attack_player, Cat]}
      - p1: end
      - p2: end
      - p2: end
      - p1: end
      - p1: [attack_player, Cat]

  - name: D8 one event is set each turn
    given: {p1: {hand: [2x Snack, Cat]}}
    steps:
      - refused: {p1: [set_event, Cat]}
      - p1: [set_event, Snack]
      - refused: {p1: [set_event, Snack]}
      - p1: end
      - p2: end
      - p2: end
      - p1: end
      - p1: [set_event, Snack]
      - expect: {p1: {event_zone: [2x Snack]}}

  - name: D9 an event is used once it is set, even that turn, and goes to the trash
    given: {p1: {hand: [Snack]}}
    steps:
      - refused: {p1: [use_event, Snack]}
      - p1: [set_event, Snack]
      - expect: {p1: {hand: 0}}
      - p1: [use_event, Snack]
      - expect: {p1: {hand: [2x Extra], event_zone: 0, trash: [Snack]}}

  - name: D9 only its owner uses an event, on their own turn
    given: {p2: {event_zone: [Snack]}}
    steps:
      - refused: {p1: [use_event, Snack]}
      - refused: {p2: [use_event, Snack]}

  - name: D10 an awake character attacks an opposing one of another persona, awake or asleep
    given:
      p1: {field: [Lion, Goat, {card: Rhino, asleep: true}]}
      p2: {field: [Kitten, {card: Rabbit, asleep: true}]}
    steps:
      - refused: {p1: [battle, Rhino, Rabbit]}
      - refused: {p1: [battle, Lion, Kitten]}
      - refused: {p1: [battle, Lion, Goat]}
      - p1: [battle, Lion, Rabbit]
      - p1: [battle, Goat, Kitten]
      - expect: {p2: {trash: [Rabbit, Kitten]}}

  - name: D11 damage equal to the guard destroys, and both deal it at once
    given: {p1: {field: [Cat]}, p2: {field: [Rabbit]}}
    steps:
      - p1: [battle, Cat, Rabbit]
      - expect: {p1: {trash: [Cat], deck: 10}, p2: {trash: [Rabbit], deck: 10}}

  - name: D11 damage just under the guard does nothing
    given: {p1: {field: [Goat]}, p2: {field: [Rabbit]}}
    steps:
      - p1: [battle, Goat, Rabbit]
      - expect: {p1: {field: [Goat]}, p2: {field: [Rabbit]}}

  - name: D11 a sleeping target hits back with its own power
    given: {p1: {field: [Kitten]}, p2: {field: [{card: Rabbit, asleep: true}]}}
    steps:
      - p1: [battle, Kitten, Rabbit]
      - expect: {p1: {trash: [Kitten]}, p2: {field: [Rabbit]}}

  - name: D12 damage does not add up between battles
    given: {p1: {field: [Kitten, Goat]}, p2: {field: [Tortoise]}}
    steps:
      - p1: [battle, Kitten, Tortoise]
      - p1: [battle, Goat, Tortoise]
      - expect: {p2: {field: [Tortoise]}, cards: {Tortoise: {guard: 200}}}

  - name: D13 the attacker sleeps, and the target stays as it was
    given: {p1: {field: [Kitten, Goat]}, p2: {field: [Tortoise, {card: Gnat, asleep: true}]}}
    steps:
      - p1: [battle, Kitten, Tortoise]
      - refused: {p1: [battle, Kitten, Gnat]}
      - p1: [battle, Goat, Gnat]
      - expect:
          cards: {Kitten: {asleep: true}, Goat: {asleep: true}, Tortoise: {asleep: false}, Gnat: {asleep: true}}

  - name: D14 the defender takes the damage, and the character still deals its own
    given: {p1: {field: [Cat]}, p2: {field: [Rabbit]}}
    steps:
      - p1: [battle, Cat, Rabbit]
      - p2: take_damage
      - expect: {p1: {trash: [Cat], deck: 10}, p2: {field: [Rabbit], deck: 8, trash: [2x Extra]}}

  - name: D14 the attacker decides second, and the count rounds down
    given: {p1: {field: [Kitten], deck: [Swan, 9x Extra]}, p2: {field: [Goat]}}
    steps:
      - p1: [battle, Kitten, Goat]
      - p2: pass
      - p1: take_damage
      - expect: {p1: {field: [Kitten], trash: [Swan]}, p2: {deck: 10}}

  - name: D14 any damage above 0 may be taken
    given: {p1: {field: [Gnat]}, p2: {field: [Tortoise]}}
    steps:
      - p1: [battle, Gnat, Tortoise]
      - p2: take_damage
      - refused: {p1: take_damage}
      - expect: {p2: {deck: 10}}

  - name: D15 an empty field lets the player be attacked, for a card per whole 100
    given: {p1: {field: [Goat, Lion]}}
    steps:
      - p1: [attack_player, Goat]
      - expect: {p2: {deck: 9}, cards: {Goat: {asleep: true}}}
      - refused: {p1: [attack_player, Goat]}
      - p1: [attack_player, Lion]
      - expect: {p1: {deck: 10}, p2: {deck: 5, trash: 5}}

  - name: D15 characters of the attacker's own persona do not stand in its way
    given: {p1: {field: [Cat, Rabbit]}, p2: {field: [{card: Kitten, asleep: true}]}}
    steps:
      - refused: {p1: [attack_player, Rabbit]}
      - p1: [attack_player, Cat]
      - expect: {p2: {deck: 8, field: [Kitten]}}

  - name: D16 an attacker with first strike takes nothing from the card that it destroys
    given: {p1: {field: [Fox]}, p2: {field: [Rabbit]}}
    steps:
      - p1: [battle, Fox, Rabbit]
      - refused: {p1: take_damage}
      - expect: {p1: {field: [Fox]}, p2: {trash: [Rabbit]}, cards: {Fox: {strikes_first: false}}}

  - name: D16 a target that survives first strike hits back
    given: {p1: {field: [Hawk]}, p2: {field: [Rabbit]}}
    steps:
      - p1: [battle, Hawk, Rabbit]
      - expect: {p1: {trash: [Hawk]}, p2: {field: [Rabbit]}}

  - name: D16 first strike works in defence
    given: {p1: {field: [Cat]}, p2: {field: [Fox]}}
    steps:
      - p1: [battle, Cat, Fox]
      - expect: {p1: {trash: [Cat]}, p2: {field: [Fox]}, cards: {Fox: {strikes_first: false}}}

  - name: D16 an attacker that survives first strike deals its damage
    given: {p1: {field: [Cat]}, p2: {field: [Hawk]}}
    steps:
      - p1: [battle, Cat, Hawk]
      - expect: {p1: {field: [Cat]}, p2: {trash: [Hawk]}}

  - name: D16 two first strikes land at once
    given: {p1: {field: [Fox]}, p2: {field: [Hawk]}}
    steps:
      - p1: [battle, Fox, Hawk]
      - expect: {p1: {trash: [Fox]}, p2: {trash: [Hawk]}}

  - name: D17 pierce trashes a card for each whole 100 above the guard
    given: {p1: {field: [2x Rhino]}, p2: {field: [Tortoise, Goat]}}
    steps:
      - p1: [battle, Rhino, Tortoise]
      - expect: {p2: {field: [Goat], deck: 7}}
      - p1: [battle, Rhino, Goat]
      - expect: {p1: {deck: 10}, p2: {field: 0, deck: 5}}

  - name: D17 nothing pierces at or below the guard
    given: {p1: {field: [2x Wasp]}, p2: {field: [Tortoise, Gnat]}}
    steps:
      - p1: [battle, Wasp, Tortoise]
      - p1: [battle, Wasp, Gnat]
      - expect: {p2: {trash: [Tortoise], deck: 10}}

  - name: D17 a defender does not pierce
    given: {p1: {field: [Cat]}, p2: {field: [Rhino]}}
    steps:
      - p1: [battle, Cat, Rhino]
      - expect: {p1: {trash: [Cat], deck: 10}, p2: {deck: 10}}

  - name: D17 pierce goes by the coverer's guard
    given: {p1: {field: [Rhino]}, p2: {field: [Kitten, Dog]}}
    steps:
      - p1: [battle, Rhino, Kitten]
      - p2: [cover, Dog]
      - expect: {p2: {field: [Kitten], deck: 8}}

  - name: D17 pierce adds nothing when the player takes the damage
    given: {p1: {field: [Rhino]}, p2: {field: [Kitten]}}
    steps:
      - p1: [battle, Rhino, Kitten]
      - p2: take_damage
      - expect: {p2: {field: [Kitten], deck: 5}}

  - name: D18 an early riser enters awake, and wakes nobody else
    given: {p1: {hand: [Lark, Cat]}}
    steps:
      - p1: [summon, Lark]
      - p1: [summon, Cat]
      - expect: {cards: {Lark: {asleep: false}, Cat: {asleep: true}}}
      - p1: [attack_player, Lark]

  - name: D18 an early riser is never asleep, so nothing wakes it
    given: {p1: {hand: [Rooster]}}
    steps:
      - p1: [summon, Rooster]
      - expect: {p1: {hand: 0}, cards: {Rooster: {asleep: false}}}

  - name: D18 it enters awake even where nothing may wake
    given: {p1: {hand: [Lark]}, p2: {field: [Sloth]}}
    steps:
      - p1: [summon, Lark]
      - expect: {cards: {Lark: {asleep: false}}}

  - name: D19 cover comes before the skills of an older target
    given: {p1: {field: [Rhino]}, p2: {field: [Crab, Dog]}}
    steps: &covering_the_crab
      - p1: [battle, Rhino, Crab]
      - p2: [cover, Dog]
      - expect: {p2: {field: [Crab], deck: 8}}

  - name: D19 and before those of a newer one
    given: {p1: {field: [Rhino]}, p2: {field: [Dog, Crab]}}
    steps: *covering_the_crab

  - name: D19 cover that was declined is not offered again for the lessened damage
    given: {p1: {field: [Rhino]}, p2: {field: [Crab, Dog]}}
    steps:
      - p1: [battle, Rhino, Crab]
      - p2: pass
      - refused: {p2: [cover, Dog]}
      - expect: {p2: {field: [Dog], deck: 9}}

  - name: D19 a coverer takes the damage, sleeps and deals none, and the target hits back
    given: {p1: {field: [Rabbit]}, p2: {field: [Kitten, Dog]}}
    steps:
      - p1: [battle, Rabbit, Kitten]
      - p2: [cover, Dog]
      - p2: pass
      - p1: take_damage
      - expect: {p1: {deck: 9}, p2: {field: [Kitten, Dog]}, cards: {Dog: {asleep: true}, Kitten: {asleep: false}}}

  - name: D19 a coverer is awake, is not the target, and is not of the attacker's persona
    given: {p1: {field: [Lion]}, p2: {field: [Dog, Tiger, {card: Puppy, asleep: true}]}}
    steps:
      - p1: [battle, Lion, Dog]
      - refused: {p2: [cover, Dog]}
      - refused: {p2: [cover, Tiger]}
      - refused: {p2: [cover, Puppy]}

  - name: D19 only the defending side covers
    given: {p1: {field: [Cat, Dog]}, p2: {field: [Rabbit]}}
    steps:
      - p1: [battle, Cat, Rabbit]
      - refused: {p1: [cover, Dog]}

  - name: D19 cover comes before taking the damage, and only once in a battle
    given: {p1: {field: [Lion]}, p2: {field: [Rabbit, Dog, Puppy]}}
    steps:
      - p1: [battle, Lion, Rabbit]
      - p2: [cover, Dog]
      - refused: {p2: [cover, Puppy]}
      - p2: take_damage
      - expect: {p2: {field: [Rabbit, Dog, Puppy], deck: 6}}

  - name: D19 a second blow in one battle cannot be covered by another character
    given: {p1: {field: [Woodpecker]}, p2: {field: [Kitten, Dog, Tiger]}}
    steps:
      - p1: [battle, Woodpecker, Kitten]
      - p2: [cover, Dog]
      - refused: {p2: [cover, Tiger]}

  - name: D19 each battle can be covered afresh, or not at all
    given: {p1: {field: [3x Rabbit]}, p2: {field: [Tortoise, Dog, Tiger, Puppy]}}
    steps:
      - p1: [battle, Rabbit, Tortoise]
      - p2: [cover, Dog]
      - p1: [battle, Rabbit, Tortoise]
      - p2: [cover, Tiger]
      - p1: [battle, Rabbit, Tortoise]
      - expect: {p2: {trash: [Tortoise]}, cards: {Puppy: {asleep: false}}}

  - name: D19 the target hits back even when first strike destroys its coverer
    given: {p1: {field: [Fox]}, p2: {field: [Kitten, Puppy]}}
    steps:
      - p1: [battle, Fox, Kitten]
      - p2: [cover, Puppy]
      - expect: {p1: {trash: [Fox]}, p2: {trash: [Puppy]}}

  - name: D19 an attack on the player cannot be covered
    given: {p1: {field: [Cat]}, p2: {field: [Tiger]}}
    steps:
      - p1: [attack_player, Cat]
      - refused: {p2: [cover, Tiger]}
      - expect: {p2: {deck: 8}}

  - name: D20 with ask, a declared skill applies
    options: {declare_skills: ask}
    given: {p1: {field: [Fox, Rhino], hand: [Lark]}, p2: {field: [Rabbit, Tortoise]}}
    steps:
      - p1: [summon, Lark]
      - p1: early_riser
      - p1: [battle, Fox, Rabbit]
      - p1: first_strike
      - p1: [battle, Rhino, Tortoise]
      - p1: pierce
      - expect: {p1: {trash: 0}, p2: {field: 0, deck: 7}, cards: {Lark: {asleep: false}}}

  - name: D20 with ask, a skill that is not declared does nothing
    options: {declare_skills: ask}
    given: {p1: {field: [Fox, Rhino], hand: [Lark]}, p2: {field: [Rabbit, Tortoise]}}
    steps:
      - p1: [summon, Lark]
      - p1: [battle, Fox, Rabbit]
      - p1: [battle, Rhino, Tortoise]
      - expect: {p1: {trash: [Fox]}, p2: {field: 0, deck: 10}, cards: {Lark: {asleep: true}}}

  - name: D20 with ask, the defender declares too, and pierce is not offered with nothing to spare
    options: {declare_skills: ask}
    given: {p1: {field: [Cat, Wasp]}, p2: {field: [Fox, Tortoise]}}
    steps:
      - p1: [battle, Cat, Fox]
      - p2: first_strike
      - p1: [battle, Wasp, Tortoise]
      - refused: {p1: pierce}
      - expect: {p1: {trash: [Cat]}, p2: {field: [Fox]}}

  - name: D20 by default nobody is asked
    given: {p1: {hand: [Lark]}}
    steps:
      - p1: [summon, Lark]
      - refused: {p1: early_riser}

  - name: D21 one card left is enough, and none loses
    given: {p1: {field: [Cat, Kitten]}, p2: {deck: [3x Extra]}}
    steps:
      - p1: [attack_player, Cat]
      - expect: {winner: none}
      - p1: [attack_player, Kitten]
      - expect: {winner: p1}

  - name: D21 drawing the last card loses
    given: {phase: refresh, p1: {deck: [2x Extra]}}
    steps:
      - p1: end
      - expect: {winner: p2, p1: {hand: 2}}

  - name: D21 the game ends at that moment, in the middle of a battle
    given: {p1: {field: [Fox]}, p2: {field: [Rabbit], deck: [2x Extra]}}
    steps:
      - p1: [battle, Fox, Rabbit]
      - p2: take_damage
      - expect: {winner: p1, p1: {field: [Fox]}}

  - name: D21 D14 both decide before either loses a card, so both can run out in a draw
    given: {p1: {field: [Cat], deck: [2x Extra]}, p2: {field: [Rabbit], deck: [2x Extra]}}
    steps:
      - p1: [battle, Cat, Rabbit]
      - p2: take_damage
      - p1: take_damage
      - expect: {winner: draw}
