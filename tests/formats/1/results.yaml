options: {tide: rough, ask_first: true}
cards:
  - name: Skiff
    type: boat
    speed: 3
    hull: 2
    keywords: [nimble]
    label: {ja: 小舟}
  - name: Raft
    type: boat
    speed: 1
    hull: 2
    text: {en: It came loose from something., ja: 流れ着いたいかだ。}
  - name: Tug
    type: boat
    speed: 1
    hull: 4
    crew: [pilot, stoker]
    keywords: [armoured]
    skills: |-
      keeps tows = 0
      after sink your.water: this.tows += 1
      while this.tows > 0: this gets speed +this.tows
      forbid ram against your.water if target != this and not this.moored
      action bail during your race phase once per turn if this.leaks > 0: this.leaks -= 1
  - name: Clipper
    type: boat
    speed: 4
    hull: 2
    skills: |-
      after launch this:
        may choose target from others:
          target gets speed /2 until their next turn ends
          forbid ram target until their next turn ends
        else: create "Raft" in your.water as raft
      action salvage while in wrecks once per game: move this under your.deck
  - name: Spinnaker
    type: gear
    price: 2
    skills: |-
      while host.leaks == 0:
        host gets speed *2
        host gains nimble
  - name: Pump
    type: gear
    price: 1
    skills: |-
      after breach host:
        may pump: host.leaks -= 1
  - name: Squall
    type: gust
    price: 1
    lucky: true
    skills: |-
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
    skills: |-
      after blow this:
        you.next chooses junk from you.next.hand
        move junk under you.next.deck
        when turn ends:
          may draw 1 for you
          remove your.water where it.name == "Raft"
  - name: 屋形船
    type: boat
    speed: 1
    hull: 3
    crew: [cook, drummer]
    keywords: [armoured, ghostly]
  - name: Flare
    type: gust
    price: 1
    skills: |-
      after blow this:
        show top(your.deck, 2) to you
        repeat 2 times: draw 1 for you
  - name: Punt
    type: boat
    speed: 1
    hull: 2
    keywords: [nimble]
  - name: Lantern Barge
    type: boat
    speed: 2
    hull: 3
    keywords: [ghostly]
    skills: |-
      after launch this:
        for each slow in lowest(others, printed(it).speed):
          if slow has armoured and not forbidden(sink slow): slow loses armoured
          else: slow gets speed = 0 until their next turn ends
decks:
  Racers:
    - Skiff
    - Skiff
    - Skiff
    - Clipper
    - Clipper
    - Clipper
    - Tug
    - Spinnaker
    - Spinnaker
    - Squall
    - Squall
    - Fog
  Haulers:
    - Tug
    - Tug
    - Tug
    - Skiff
    - Skiff
    - Clipper
    - Pump
    - Pump
    - Squall
    - Squall
    - Fog
    - Fog
  Night:
    - Lantern Barge
    - Lantern Barge
    - Lantern Barge
    - Punt
    - Punt
    - Punt
    - Flare
    - Flare
    - Flare
    - Tug
    - Tug
    - Tug
position:
  seed: 4
  moves:
    - ram Lantern Barge, Tug
    - pass
    - end
    - end
    - ram Tug, Lantern Barge
    - pass
    - blow Squall
    - victims Punt
    - pass
    - bail Tug
    - end
    - launch Tug
    - ram Tug, Tug
    - pass
    - ram Tug, Tug
    - pass
    - launch Tug
    - bail Tug
    - end
    - launch Tug
    - ram Tug, Tug
    - pass
    - bail Tug
    - launch Clipper
    - target Tug
    - rig Spinnaker, Clipper
    - ram Clipper, Tug
    - pass
    - pass
    - end
  outcome:
    over: true
    winner: 1
    scores: [12, 14, 9]
    offered:
    state:
      turn: 12
      active: p3
      phase: dusk
      p1:
        deck:
          - card: Tug
            moored: false
            leaks: 0
            rival:
            tows: 0
          - card: Pump
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
          - card: Clipper
            moored: false
            leaks: 0
            rival:
        hand: []
        water: []
        wrecks:
          - card: Fog
            leaks: 0
            rival:
          - card: Fog
            leaks: 0
            rival:
          - card: Squall
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
          - card: Tug
            moored: false
            leaks: 0
            rival:
            tows: 0
          - card: Pump
            leaks: 0
            rival:
          - card: Pump
            leaks: 0
            rival:
          - card: Squall
            leaks: 0
            rival:
          - card: Tug
            moored: false
            leaks: 0
            rival:
            tows: 0
        score: 12
        rope: 5
        signal: port
      p2:
        deck:
          - card: Flare
            leaks: 0
            rival:
          - card: Lantern Barge
            moored: false
            leaks: 0
            rival:
        hand: []
        water:
          - card: Tug
            moored: true
            leaks: 0
            rival:
            tows: 2
            as: p2.water.1
        wrecks:
          - card: Flare
            leaks: 0
            rival:
          - card: Flare
            leaks: 0
            rival:
          - card: Punt
            moored: false
            leaks: 0
            rival:
          - card: Spinnaker
            leaks: 0
            rival:
          - card: Punt
            moored: false
            leaks: 0
            rival:
          - card: Lantern Barge
            moored: false
            leaks: 0
            rival:
          - card: Spinnaker
            leaks: 0
            rival:
          - card: Pump
            leaks: 0
            rival:
          - card: Lantern Barge
            moored: false
            leaks: 0
            rival:
          - card: Punt
            moored: false
            leaks: 0
            rival:
          - card: Tug
            moored: false
            leaks: 0
            rival:
            tows: 0
          - card: Tug
            moored: false
            leaks: 0
            rival:
            tows: 0
        score: 14
        rope: 5
        signal: port
      p3:
        deck:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
          - card: Fog
            leaks: 0
            rival:
          - card: Squall
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
          - card: Clipper
            moored: false
            leaks: 0
            rival:
        hand:
          - card: Clipper
            moored: false
            leaks: 0
            rival:
        water:
          - card: Tug
            moored: true
            leaks: 0
            rival:
            tows: 0
            as: p3.water.1
          - card: Clipper
            attached:
              - card: Spinnaker
                leaks: 0
                rival:
            moored: true
            leaks: 1
            rival:
        wrecks:
          - card: Squall
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
          - card: Spinnaker
            leaks: 0
            rival:
        score: 9
        rope: 3
        signal: port
      shared:
        chandlery: []
        next_player: p1
        leader: p1
        orders: []
        prize: 1
      begun: true
      moved_this_turn: 6
      effects:
        - card: p2.water.1
          gets: speed
          change: /
          value: 2
          by: card "Clipper"
          until: {moment: turn ends, their: p3, after_turn: 12}
        - forbid: ram
          where:
            attacker: {is: p2.water.1}
          by: card "Clipper"
          until: {moment: turn ends, their: p3, after_turn: 12}
      spent:
        - limit: action "hide" 1
          player: p2
          until: {moment: game ends}
          times: 2
          card:
        - limit: action "hide" 1
          player: p3
          until: {moment: game ends}
          times: 2
          card:
        - limit: action "hide" 1
          player: p1
          until: {moment: game ends}
          times: 2
          card:
        - limit: action "launch" 1
          player: p3
          until: {moment: turn ends}
          times: 2
          card:
        - limit: card "Tug" 1
          player: p3
          until: {moment: turn ends}
          times: 1
          card: p3.water.1
      known_to:
        p1.signal: [p1, p2, p3]
        p2.signal: [p1, p2, p3]
        p3.signal: [p1, p2, p3]
      scores: [12, 14, 9]
saves:
  finished:
    over: true
    winner: 1
    scores: [4, 27]
    offered:
    state:
      turn: 12
      active: p1
      phase: dusk
      p1:
        deck:
          - card: Clipper
            moored: false
            leaks: 0
            rival:
          - card: Squall
            leaks: 0
            rival:
          - card: Clipper
            moored: false
            leaks: 0
            rival:
        hand:
          - card: Spinnaker
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
          - card: Tug
            moored: false
            leaks: 0
            rival:
            tows: 0
          - card: Clipper
            moored: false
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
          - card: Spinnaker
            leaks: 0
            rival:
        water: []
        wrecks:
          - card: Fog
            leaks: 0
            rival:
          - card: Squall
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
        score: 4
        rope: 5
        signal: port
      p2:
        deck:
          - card: Clipper
            moored: false
            leaks: 0
            rival:
        hand:
          - card: Lantern Barge
            moored: false
            leaks: 0
            rival:
          - card: 屋形船
            moored: false
            leaks: 0
            rival:
        water:
          - card: Lantern Barge
            attached:
              - card: Pump
                leaks: 0
                rival:
            moored: false
            leaks: 1
            rival:
          - card: Clipper
            moored: false
            leaks: 1
            rival:
          - card: Raft
            moored: false
            leaks: 1
            rival:
          - card: 屋形船
            moored: false
            leaks: 0
            rival:
        wrecks:
          - card: Squall
            leaks: 0
            rival:
          - card: Flare
            leaks: 0
            rival:
          - card: Punt
            moored: false
            leaks: 0
            rival:
          - card: Pump
            leaks: 0
            rival:
          - card: Spinnaker
            leaks: 0
            rival:
          - card: Flare
            leaks: 0
            rival:
          - card: Squall
            leaks: 0
            rival:
          - card: Pump
            leaks: 0
            rival:
          - card: Spinnaker
            leaks: 0
            rival:
        score: 27
        rope: 3
        signal: starboard
      shared:
        chandlery: []
        next_player: p2
        leader: p2
        orders: []
        prize: 3
      begun: true
      moved_this_turn: 1
      spent:
        - limit: action "hide" 1
          player: p2
          until: {moment: game ends}
          times: 2
          card:
        - limit: action "hide" 1
          player: p1
          until: {moment: game ends}
          times: 2
          card:
      known_to:
        p1.signal: [p1, p2]
        p2.signal: [p1, p2]
      scores: [4, 27]
  three_players:
    over: true
    winner: 1
    scores: [8, 15, 9]
    offered:
    state:
      turn: 12
      active: p3
      phase: dusk
      p1:
        deck:
          - card: Tug
            moored: false
            leaks: 0
            rival:
            tows: 0
          - card: Pump
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
          - card: Clipper
            moored: false
            leaks: 0
            rival:
        hand: []
        water: []
        wrecks:
          - card: Fog
            leaks: 0
            rival:
          - card: Fog
            leaks: 0
            rival:
          - card: Squall
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
          - card: Tug
            moored: false
            leaks: 0
            rival:
            tows: 0
          - card: Pump
            leaks: 0
            rival:
          - card: Pump
            leaks: 0
            rival:
          - card: Tug
            moored: false
            leaks: 0
            rival:
            tows: 0
          - card: Squall
            leaks: 0
            rival:
        score: 8
        rope: 4
        signal: port
      p2:
        deck:
          - card: Flare
            leaks: 0
            rival:
          - card: Lantern Barge
            moored: false
            leaks: 0
            rival:
        hand: []
        water:
          - card: Lantern Barge
            moored: false
            leaks: 2
            rival:
            entered: 1
          - card: Tug
            moored: true
            leaks: 2
            rival:
            tows: 0
            as: p2.water.2
            entered: 2
          - card: Tug
            moored: true
            leaks: 1
            rival:
            tows: 0
            entered: 3
        wrecks:
          - card: Flare
            leaks: 0
            rival:
          - card: Flare
            leaks: 0
            rival:
          - card: Punt
            moored: false
            leaks: 0
            rival:
          - card: Spinnaker
            leaks: 0
            rival:
          - card: Punt
            moored: false
            leaks: 0
            rival:
          - card: Lantern Barge
            moored: false
            leaks: 0
            rival:
          - card: Spinnaker
            leaks: 0
            rival:
          - card: Pump
            leaks: 0
            rival:
          - card: Punt
            moored: false
            leaks: 0
            rival:
          - card: Tug
            moored: false
            leaks: 0
            rival:
            tows: 0
        score: 15
        rope: 5
        signal: port
      p3:
        deck:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
          - card: Fog
            leaks: 0
            rival:
          - card: Squall
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
          - card: Clipper
            moored: false
            leaks: 0
            rival:
          - card: Clipper
            moored: false
            leaks: 0
            rival:
        hand:
          - card: Spinnaker
            leaks: 0
            rival:
        water:
          - card: Tug
            moored: true
            leaks: 1
            rival: p2.water.2
            tows: 0
            entered: 5
        wrecks:
          - card: Squall
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
          - card: Spinnaker
            leaks: 0
            rival:
          - card: Raft
            moored: false
            leaks: 0
            rival:
          - card: Clipper
            moored: false
            leaks: 0
            rival:
            entered: 4
        score: 9
        rope: 5
        signal: port
      shared:
        chandlery: []
        next_player: p1
        leader: p1
        orders: []
        prize: 1
      begun: true
      moved_this_turn: 4
      spent:
        - limit: action "hide" 1
          player: p2
          until: {moment: game ends}
          times: 2
          card:
        - limit: action "hide" 1
          player: p3
          until: {moment: game ends}
          times: 2
          card:
        - limit: action "hide" 1
          player: p1
          until: {moment: game ends}
          times: 2
          card:
        - limit: action "launch" 1
          player: p3
          until: {moment: turn ends}
          times: 1
          card:
      known_to:
        p1.signal: [p1, p2, p3]
        p2.signal: [p1, p2, p3]
        p3.signal: [p1, p2, p3]
      scores: [8, 15, 9]
  mid_effect:
    over: false
    winner:
    scores: [8, 8, 4]
    offered: [pass]
    state:
      turn: 8
      active: p2
      phase: race
      p1:
        deck:
          - card: Squall
            leaks: 0
            rival:
          - card: Tug
            moored: false
            leaks: 0
            rival:
            tows: 0
          - card: Pump
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
          - card: Clipper
            moored: false
            leaks: 0
            rival:
        hand: []
        water:
          - card: Tug
            attached:
              - card: Pump
                leaks: 0
                rival:
                entered: 3
              - card: Pump
                leaks: 0
                rival:
                entered: 5
            moored: true
            leaks: 3
            rival: p2.water.1
            tows: 2
            as: p1.water.1
            entered: 1
          - card: Tug
            moored: true
            leaks: 0
            rival: p2.water.1
            tows: 2
            entered: 2
            as: p1.water.2
        wrecks:
          - card: Fog
            leaks: 0
            rival:
          - card: Fog
            leaks: 0
            rival:
          - card: Squall
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
        score: 8
        rope: 5
        signal: port
      p2:
        deck:
          - card: Tug
            moored: false
            leaks: 0
            rival:
            tows: 0
          - card: Flare
            leaks: 0
            rival:
          - card: Lantern Barge
            moored: false
            leaks: 0
            rival:
        hand:
          - card: Tug
            moored: false
            leaks: 0
            rival:
            tows: 0
        water:
          - card: Tug
            as: p2.water.1
            moored: true
            leaks: 2
            rival: p1.water.1
            tows: 3
            entered: 4
          - card: Punt
            moored: true
            leaks: 1
            rival:
            entered: 6
          - card: Lantern Barge
            moored: true
            leaks: 0
            rival: p1.water.1
            as: p2.water.3
            entered: 7
        wrecks:
          - card: Flare
            leaks: 0
            rival:
          - card: Flare
            leaks: 0
            rival:
          - card: Punt
            moored: false
            leaks: 0
            rival:
          - card: Spinnaker
            leaks: 0
            rival:
          - card: Punt
            moored: false
            leaks: 0
            rival:
          - card: Lantern Barge
            moored: false
            leaks: 0
            rival:
          - card: Spinnaker
            leaks: 0
            rival:
          - card: Pump
            leaks: 0
            rival:
        score: 8
        rope: 4
        signal: port
      p3:
        deck:
          - card: Clipper
            moored: false
            leaks: 0
            rival:
          - card: Tug
            moored: false
            leaks: 0
            rival:
            tows: 0
          - card: Skiff
            moored: false
            leaks: 0
            rival:
          - card: Fog
            leaks: 0
            rival:
          - card: Squall
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
          - card: Clipper
            moored: false
            leaks: 0
            rival:
        hand:
          - card: Spinnaker
            leaks: 0
            rival:
          - card: Clipper
            moored: false
            leaks: 0
            rival:
        water: []
        wrecks:
          - card: Squall
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
          - card: Spinnaker
            leaks: 0
            rival:
        score: 4
        rope: 3
        signal: port
      shared:
        chandlery: []
        next_player: p3
        leader: p1
        orders:
          - event: collide
            args: [p2.water.3, p1.water.1]
        prize: 1
      begun: true
      moved_this_turn: 7
      effects:
        - card: p1.water.1
          loses: armoured
          by: card "Lantern Barge"
          until:
        - card: p1.water.2
          loses: armoured
          by: card "Lantern Barge"
          until:
        - card: p1.water.1
          gets: speed
          change: '='
          value: 0
          by: card "Lantern Barge"
          until: {moment: turn ends, their: p2, after_turn: 8}
        - card: p1.water.2
          gets: speed
          change: '='
          value: 0
          by: card "Lantern Barge"
          until: {moment: turn ends, their: p2, after_turn: 8}
      spent:
        - limit: action "hide" 1
          player: p2
          until: {moment: game ends}
          times: 2
          card:
        - limit: action "hide" 1
          player: p3
          until: {moment: game ends}
          times: 2
          card:
        - limit: action "hide" 1
          player: p1
          until: {moment: game ends}
          times: 2
          card:
        - limit: card "Tug" 1
          player: p2
          until: {moment: turn ends}
          times: 1
          card: p2.water.1
        - limit: card "Pump" 1
          player: p1
          until: {moment: turn ends}
          times: 1
          name: Pump
        - limit: action "launch" 1
          player: p2
          until: {moment: turn ends}
          times: 2
          card:
      known_to:
        p1.signal: [p1, p2, p3]
        p2.signal: [p1, p2, p3]
        p3.signal: [p1, p2, p3]
      in_effect: true
  from_position:
    over: true
    winner: 1
    scores: [12, 14, 9]
    offered:
    state:
      turn: 12
      active: p3
      phase: dusk
      p1:
        deck:
          - card: Tug
            moored: false
            leaks: 0
            rival:
            tows: 0
          - card: Pump
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
          - card: Clipper
            moored: false
            leaks: 0
            rival:
        hand: []
        water: []
        wrecks:
          - card: Fog
            leaks: 0
            rival:
          - card: Fog
            leaks: 0
            rival:
          - card: Squall
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
          - card: Tug
            moored: false
            leaks: 0
            rival:
            tows: 0
          - card: Pump
            leaks: 0
            rival:
          - card: Pump
            leaks: 0
            rival:
          - card: Squall
            leaks: 0
            rival:
          - card: Tug
            moored: false
            leaks: 0
            rival:
            tows: 0
        score: 12
        rope: 5
        signal: port
      p2:
        deck:
          - card: Flare
            leaks: 0
            rival:
          - card: Lantern Barge
            moored: false
            leaks: 0
            rival:
        hand: []
        water:
          - card: Tug
            moored: true
            leaks: 0
            rival:
            tows: 2
            as: p2.water.1
        wrecks:
          - card: Flare
            leaks: 0
            rival:
          - card: Flare
            leaks: 0
            rival:
          - card: Punt
            moored: false
            leaks: 0
            rival:
          - card: Spinnaker
            leaks: 0
            rival:
          - card: Punt
            moored: false
            leaks: 0
            rival:
          - card: Lantern Barge
            moored: false
            leaks: 0
            rival:
          - card: Spinnaker
            leaks: 0
            rival:
          - card: Pump
            leaks: 0
            rival:
          - card: Lantern Barge
            moored: false
            leaks: 0
            rival:
          - card: Punt
            moored: false
            leaks: 0
            rival:
          - card: Tug
            moored: false
            leaks: 0
            rival:
            tows: 0
          - card: Tug
            moored: false
            leaks: 0
            rival:
            tows: 0
        score: 14
        rope: 5
        signal: port
      p3:
        deck:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
          - card: Fog
            leaks: 0
            rival:
          - card: Squall
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
          - card: Clipper
            moored: false
            leaks: 0
            rival:
        hand:
          - card: Clipper
            moored: false
            leaks: 0
            rival:
        water:
          - card: Tug
            moored: true
            leaks: 0
            rival:
            tows: 0
            as: p3.water.1
          - card: Clipper
            attached:
              - card: Spinnaker
                leaks: 0
                rival:
            moored: true
            leaks: 1
            rival:
        wrecks:
          - card: Squall
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
          - card: Spinnaker
            leaks: 0
            rival:
        score: 9
        rope: 3
        signal: port
      shared:
        chandlery: []
        next_player: p1
        leader: p1
        orders: []
        prize: 1
      begun: true
      moved_this_turn: 6
      effects:
        - card: p2.water.1
          gets: speed
          change: /
          value: 2
          by: card "Clipper"
          until: {moment: turn ends, their: p3, after_turn: 12}
        - forbid: ram
          where:
            attacker: {is: p2.water.1}
          by: card "Clipper"
          until: {moment: turn ends, their: p3, after_turn: 12}
      spent:
        - limit: action "hide" 1
          player: p2
          until: {moment: game ends}
          times: 2
          card:
        - limit: action "hide" 1
          player: p3
          until: {moment: game ends}
          times: 2
          card:
        - limit: action "hide" 1
          player: p1
          until: {moment: game ends}
          times: 2
          card:
        - limit: action "launch" 1
          player: p3
          until: {moment: turn ends}
          times: 2
          card:
        - limit: card "Tug" 1
          player: p3
          until: {moment: turn ends}
          times: 1
          card: p3.water.1
      known_to:
        p1.signal: [p1, p2, p3]
        p2.signal: [p1, p2, p3]
        p3.signal: [p1, p2, p3]
      scores: [12, 14, 9]
