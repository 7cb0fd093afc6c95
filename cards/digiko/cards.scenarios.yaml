# Each card with a skill does what its text says.
format: 2
game: ../../games/digiko.yaml

cards:
  - {name: Small, type: character, persona: extra, colour: red, check: 0, power: 100, guard: 100}
  - {name: Middling, type: character, persona: extra, colour: blue, check: 0, power: 200, guard: 200}
  - {name: Big, type: character, persona: extra, colour: green, check: 0, power: 300, guard: 300}
  - {name: Odd, type: character, persona: extra, colour: green, check: 0, power: 399, guard: 900}

given:
  turn: 3
  active: p1
  phase: main
  p1: {deck: [30x Small]}
  p2: {deck: [30x Small]}

scenarios:
  - name: Cork Gun Ruri shoots a card off the opponent's deck
    given: {p1: {hand: [Cork Gun Ruri], field: [Small]}}
    steps:
      - p1: [summon, Cork Gun Ruri]
      - expect: {p2: {deck: 29}}

  - name: Noodle Stall Moko battles twice, but not three times
    given: {p1: {field: [Noodle Stall Moko]}, p2: {field: [3x Small]}}
    steps:
      - p1: [battle, Noodle Stall Moko, Small]
      - p1: [battle, Noodle Stall Moko, Small]
      - refused: {p1: [battle, Noodle Stall Moko, Small]}

  - name: Float Captain Suzu cheers on the other red characters
    given: {p1: {field: [Float Captain Suzu, Small, Middling]}}
    steps:
      - expect: {cards: {Small: {power: 200}, Middling: {power: 200}, Float Captain Suzu: {power: 300}}}

  - name: Firework Kinako goes out with a bang
    given: {p1: {field: [Big]}, p2: {field: [Firework Kinako]}}
    steps:
      - p1: [battle, Big, Firework Kinako]
      - expect: {p1: {deck: 29}, p2: {deck: 29}}

  - name: Lantern Hotaru brightens in a crowd of three
    given: {p1: {field: [Lantern Hotaru, Small], hand: [Big]}}
    steps:
      - expect: {cards: {Lantern Hotaru: {power: 200}}}
      - p1: [summon, Big]
      - expect: {cards: {Lantern Hotaru: {power: 300}}}

  - name: Diver Kinako salvages an event
    given: {p1: {hand: [Diver Kinako], field: [Middling], trash: [Big, Rip Tide]}}
    steps:
      - p1: [summon, Diver Kinako]
      - refused: {p1: [target, Big]}
      - p1: [target, Rip Tide]
      - expect: {p1: {hand: [Rip Tide]}}

  - name: Lullaby Ruri keeps a character asleep for one turn
    given: {p1: {hand: [Lullaby Ruri], field: [Middling]}, p2: {field: [Big]}}
    steps:
      - p1: [summon, Lullaby Ruri]
      - p1: end
      - expect: {cards: {Big: {asleep: true}}}
      - p2: end
      - p2: end
      - p1: end
      - p1: end
      - expect: {cards: {Big: {asleep: false}}}

  - name: Anglerfish Hotaru bites sleepers harder
    given: {p1: {field: [Anglerfish Hotaru]}, p2: {field: [{card: Big, asleep: true}]}}
    steps:
      - p1: [battle, Anglerfish Hotaru, Big]
      - p2: take_damage
      - expect: {p2: {deck: 25}}

  - name: Whale Song Moko washes a character away
    given: {p1: {hand: [Whale Song Moko], field: [4x Middling]}, p2: {field: [Big]}}
    steps:
      - p1: [summon, Whale Song Moko]
      - p1: [target, Big]
      - expect: {p2: {hand: [Big]}}

  - name: Bedsheet Suzu floats home
    given: {p1: {field: [Big]}, p2: {field: [Bedsheet Suzu]}}
    steps:
      - p1: [battle, Big, Bedsheet Suzu]
      - expect: {p2: {hand: [Bedsheet Suzu], trash: 0}}

  - name: Snow Globe Kinako softens a blow
    given: {p1: {field: [Big]}, p2: {field: [Snow Globe Kinako]}}
    steps:
      - p1: [battle, Big, Snow Globe Kinako]
      - p2: take_damage
      - expect: {p2: {deck: 28}}

  - name: Snow Globe Kinako takes 100 off exactly
    given: {p1: {field: [Odd]}, p2: {field: [Snow Globe Kinako]}}
    steps:
      - p1: [battle, Odd, Snow Globe Kinako]
      - expect: {p2: {field: [Snow Globe Kinako]}}

  - name: Seedling Hotaru starts small, and grows from her first morning
    given: {p1: {hand: [Seedling Hotaru]}}
    steps:
      - p1: [summon, Seedling Hotaru]
      - expect: {cards: {Seedling Hotaru: {power: 100}}}
      - p1: end
      - p2: end
      - p2: end
      - expect: {cards: {Seedling Hotaru: {power: 200}}}

  - name: Seedling Hotaru grows three times
    given: {p2: {field: [{card: Seedling Hotaru, growth: 2}]}}
    steps:
      - expect: {cards: {Seedling Hotaru: {power: 300}}}
      - p1: end
      - expect: {cards: {Seedling Hotaru: {power: 400}}}
      - p2: end
      - p2: end
      - p1: end
      - p1: end
      - expect: {cards: {Seedling Hotaru: {power: 400}}}

  - name: Cactus Suzu pricks the attacking player
    given: {p1: {field: [Small]}, p2: {field: [Cactus Suzu]}}
    steps:
      - p1: [battle, Small, Cactus Suzu]
      - expect: {p1: {deck: 29}}

  - name: Gardener Ponta replants a character
    given: {p1: {hand: [Gardener Ponta], field: [Big], trash: [Middling]}}
    steps:
      - p1: [summon, Gardener Ponta]
      - p1: [target, Middling]
      - expect: {p1: {deck: 31, trash: 0}}

  - name: Scarecrow Kinako draws every attack that can reach her
    given: {p1: {field: [Big, Goldfish Kinako]}, p2: {field: [Scarecrow Kinako, Beekeeper Ruri]}}
    steps:
      - refused: {p1: [battle, Big, Beekeeper Ruri]}
      - p1: [battle, Goldfish Kinako, Beekeeper Ruri]
      - p1: [battle, Big, Scarecrow Kinako]

  - name: Hedge Maze Ruri shelters the others
    given: {p1: {field: [Hedge Maze Ruri, Small]}}
    steps:
      - expect: {cards: {Small: {guard: 200}, Hedge Maze Ruri: {guard: 300}}}

  - name: Shaved Ice Rush gives power and pierce
    given: {p1: {event_zone: [Shaved Ice Rush], field: [Beekeeper Ruri]}, p2: {field: [Small]}}
    steps:
      - p1: [use_event, Shaved Ice Rush]
      - p1: [battle, Beekeeper Ruri, Small]
      - expect: {p2: {deck: 27}}

  - name: Stray Rocket destroys a lightly guarded character
    given: {p1: {event_zone: [Stray Rocket]}, p2: {field: [Middling, Big]}}
    steps:
      - p1: [use_event, Stray Rocket]
      - refused: {p1: [target, Big]}
      - expect: {p2: {trash: [Middling]}}

  - name: Grand Finale counts up to four characters
    given: {p1: {event_zone: [Grand Finale], field: [5x Small]}}
    steps:
      - p1: [use_event, Grand Finale]
      - expect: {p2: {deck: 26}}

  - name: Morning Exercises wakes a character
    given: {p1: {event_zone: [Morning Exercises], field: [{card: Big, asleep: true}]}}
    steps:
      - p1: [use_event, Morning Exercises]
      - expect: {cards: {Big: {asleep: false}}}

  - name: Lucky Dip draws on 3 and trashes on 4
    given: {p1: {event_zone: [2x Lucky Dip]}}
    steps:
      - p1: [use_event, Lucky Dip]
      - chance: 3
      - expect: {p1: {hand: 1}, p2: {deck: 30}}
      - p1: [use_event, Lucky Dip]
      - chance: 4
      - expect: {p1: {hand: 1}, p2: {deck: 27}}

  - name: Lucky Dip's die has a 1 and a 6
    given: {p1: {event_zone: [2x Lucky Dip]}}
    steps:
      - p1: [use_event, Lucky Dip]
      - chance: 1
      - p1: [use_event, Lucky Dip]
      - chance: 6
      - expect: {p1: {hand: 1}, p2: {deck: 27}}

  - name: Rip Tide returns a character
    given: {p1: {event_zone: [Rip Tide]}, p2: {field: [Big]}}
    steps:
      - p1: [use_event, Rip Tide]
      - expect: {p2: {hand: [Big]}}

  - name: Feeding Time lasts one turn
    given: {p1: {event_zone: [Feeding Time], field: [Big]}}
    steps:
      - p1: [use_event, Feeding Time]
      - expect: {cards: {Big: {power: 400}}}
      - p1: end
      - expect: {cards: {Big: {power: 300}}}

  - name: Closing Time leaves the other side asleep and unguarded
    given: {p1: {event_zone: [Closing Time]}, p2: {field: [Big]}}
    steps:
      - p1: [use_event, Closing Time]
      - expect: {cards: {Big: {asleep: true, guard: 200}}}

  - name: Lost and Found returns a character
    given: {p1: {event_zone: [Lost and Found], trash: [Rip Tide, Big]}}
    steps:
      - p1: [use_event, Lost and Found]
      - expect: {p1: {hand: [Big]}}

  - name: Spring Cleaning makes the opponent discard two
    given: {p1: {event_zone: [Spring Cleaning]}, p2: {hand: [Small, Middling, Big]}}
    steps:
      - p1: [use_event, Spring Cleaning]
      - p2: [junk, Small]
      - p2: [junk, Big]
      - expect: {p2: {hand: [Middling], trash: [Small, Big]}}

  - name: Second Helping puts three characters back
    given: {p1: {event_zone: [Second Helping], trash: [4x Big]}}
    steps:
      - p1: [use_event, Second Helping]
      - p1: [target, Big]
      - p1: [target, Big]
      - p1: [target, Big]
      - refused: {p1: [target, Big]}
      - expect: {p1: {deck: 33}}

  - name: Tea Cosy lasts through the opponent's turn
    given: {p1: {event_zone: [Tea Cosy], field: [Big]}}
    steps:
      - p1: [use_event, Tea Cosy]
      - p1: end
      - p2: end
      - expect: {cards: {Big: {guard: 500}}}
      - p2: end
      - expect: {cards: {Big: {guard: 300}}}

  - name: Hungry Flytrap eats the strongest
    given: {p1: {event_zone: [Hungry Flytrap]}, p2: {field: [Small, Big]}}
    steps:
      - p1: [use_event, Hungry Flytrap]
      - expect: {p2: {trash: [Big]}}
