format: 2
game: game.yaml
packs: [pack]
options: {last_turn: 6}
cards:
  - {name: Log, type: boat, speed: 0, hull: 5}
given:
  turn: 3
  active: p1
  phase: race
  p1: {deck: [3x Log]}
  p2: {deck: [3x Log]}
  shared: {chandlery: [Pump], leader: p1}

scenarios:
  - name: a tug guards the fleet, and armour softens a blow
    given:
      p1: {water: [{card: Clipper, as: runner}]}
      p2: {water: [Log, {card: Tug, leaks: 1}]}
    steps:
      - refused: {p1: [ram, runner, Log]}
      - p1: [ram, runner, p2.water.2]
      - expect:
          cards: {runner: {moored: true, leaks: 1, rival: Tug, zone: p1.water}, Tug: {leaks: 2}}
      - audit: true

  - name: gear works while it is attached
    given:
      p1: {water: [{card: Tug, attached: [Spinnaker]}], rope: 1}
    steps:
      - p1: [rig, Pump, Tug]
      - p1: splice
      - expect:
          cards: {Tug: {speed: 2, keywords: [armoured, nimble], attached: [Spinnaker, Pump]}}
          shared: {chandlery: 0}
          p1: {rope: 1}

  - name: an answer cancels the ram
    given:
      p1: {water: [Skiff]}
      p2: {water: [Log], hand: [Squall]}
    steps:
      - p1: [ram, Skiff, Log]
      - p2: [blow, Squall]
      - p2: [victims, Skiff]
      - chance: 2
      - expect: {p1: {wrecks: [Skiff], hand: 1}, cards: {Log: {leaks: 0}}, active: p1, phase: race, turn: 3}

  - name: three players start from the set-up
    players: 3
    seed: 5
    options: {tide: rough}
    decks: [Racers, deck.txt, [3x Tug, 3x Punt, 3x Fog, 3x Raft]]
    steps:
      - p1: [signal, port]
      - p2: [signal, port]
      - p3: [signal, port]
      - expect: {active: p1, p3: {hand: 4, deck: 8}, winner: none, out: []}

  - name: the faster fleet wins
    given:
      p1: {water: [Punt]}
    steps:
      - repeat: [p1: end, p2: end]
      - expect: {winner: p1, scores: {p1: 1, p2: 0}}   # two races, less one for an idle turn
