format: 2
game: regatta
cards:
  - {name: Skiff, type: boat, speed: 2, hull: 2, keywords: [nimble], label: {ja: 小舟}}
  - {name: Raft, type: boat, speed: 1, hull: 1, text: {en: It came loose from something., ja: 流れ着いたいかだ。}}
  - name: Tug
    type: boat
    speed: 1
    hull: 4
    crew: [pilot, stoker]
    keywords: [armoured]
    skills: |
      keeps tows = 0
      after sink your.water: this.tows += 1
      while this.tows > 0: this gets speed +this.tows
      forbid ram against your.water if target != this and not this.moored
      action bail during your race phase once per turn if this.leaks > 0: this.leaks -= 1
  - name: Clipper
    type: boat
    speed: 4
    hull: 2
    skills: |
      after launch this:
        may choose target from others:
          target gets speed /2 until their next turn ends
          forbid ram target until their next turn ends
        else: create "Raft" in your.water as raft
      action salvage while in wrecks once per game: move this under your.deck
  - name: Spinnaker
    type: gear
    price: 2
    skills: |
      while host.leaks == 0:
        host gets speed *2
        host gains nimble
  - name: Pump
    type: gear
    price: 1
    skills: |
      after breach host:
        may pump: host.leaks -= 1
  - name: Squall
    type: gust
    price: 1
    lucky: true
    skills: |
      after blow this:
        orders = []
        choose up to 2 victims from others
        (victims where it has nimble) gets speed -1 until turn ends
        for each victim in victims:
          victim loses skills until turn ends
          breach victim by this for random(1..2)
  - name: Fog
    type: gust
    price: 0
    role: gear
    skills: |
      after blow this:
        you.next chooses junk from you.next.hand
        move junk under you.next.deck
        when turn ends:
          may draw 1 for you
          remove your.water where it.name == "Raft"
  - name: Cutter
    type: boat
    speed: 2
    hull: 3
    keywords: [caulked 1]
    skills: |
      always: other your.water gets speed +1
      after launch this:
        this gains skills until game ends:
          after sink this: draw 1 for you
        always until game ends: your.water gets hull at least 2
        when their turn ends until game ends:
          if any card in your.water: your.score += 1
  - name: Mirage
    type: gust
    price: 0
    skills: |
      after blow this:
        choose one:
          double:
            choose twin from your.water where not it.face_down
            create copy(twin) in your.water
          shrink:
            choose mark from others
            transform mark to "Raft"
          board:
            choose mark from others
            shift mark to your.water until turn ends
          restock:
            choose any picks from your.locker
            move picks to your.hand
decks:
  Stores: [2x Spinnaker, 2x Pump]
  Racers:
    main: [2x Skiff, 2x Clipper, 2x Cutter, Tug, Spinnaker, Squall, 2x Mirage, Fog]
    spares: [Pump, Skiff]
  Haulers: [2x Tug, Skiff, Clipper, 2x Cutter, Pump, Squall, 2x Mirage, 2x Fog]
