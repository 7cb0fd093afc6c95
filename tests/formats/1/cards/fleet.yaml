format: 1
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
decks:
  Stores: [2x Spinnaker, 2x Pump]
  Racers: [3x Skiff, 3x Clipper, Tug, 2x Spinnaker, 2x Squall, Fog]
  Haulers: [3x Tug, 2x Skiff, Clipper, 2x Pump, 2x Squall, 2x Fog]
