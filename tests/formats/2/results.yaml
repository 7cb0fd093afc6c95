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
  - name: Cutter
    type: boat
    speed: 2
    hull: 3
    keywords: [caulked 1]
    skills: |-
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
    skills: |-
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
    main:
      - Skiff
      - Skiff
      - Clipper
      - Clipper
      - Cutter
      - Cutter
      - Tug
      - Spinnaker
      - Squall
      - Mirage
      - Mirage
      - Fog
    spares: [Pump, Skiff]
  Haulers:
    main:
      - Tug
      - Tug
      - Skiff
      - Clipper
      - Cutter
      - Cutter
      - Pump
      - Squall
      - Mirage
      - Mirage
      - Fog
      - Fog
    spares: []
  Night:
    main:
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
    spares: []
position:
  seed: 4
  moves:
    - ram Clipper, Punt
    - pass
    - pass
    - end
    - pass
    - salvage Clipper
    - blow Fog
    - junk Punt
    - ram Cutter, Clipper
    - pass
    - end
    - draw 1, p1
    - ram Lantern Barge, Cutter
    - blow Mirage
    - board
    - mark Tug
    - pump
    - launch Punt
    - launch Tug
    - ram Tug, Clipper
    - pass
    - ram Punt, Tug
    - pass
    - pass
    - bail Tug
    - end
    - launch Cutter
    - salvage Clipper
    - ram Cutter, Cutter
    - pass
    - pass
    - end
    - ram Cutter, Lantern Barge
    - pass
    - pass
    - ram Cutter, Tug
    - pass
    - end
    - ram Tug, Cutter
    - pass
    - bail Tug
    - launch Lantern Barge
    - launch Punt
    - ram Lantern Barge, Cutter
    - pass
    - ram Punt, Cutter
    - nimble
    - pass
    - end
    - salvage Clipper
    - launch Tug
    - ram Tug, Tug
    - pass
    - bail Tug
    - blow Mirage
    - shrink
    - mark Punt
    - end
  outcome:
    over: true
    winner: 0
    scores: [17, 10, 12]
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
          - card: Fog
            leaks: 0
            rival:
          - card: Mirage
            leaks: 0
            rival:
          - card: Clipper
            moored: false
            leaks: 0
            rival:
        hand:
          - card: Pump
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
        water: []
        wrecks:
          - card: Squall
            leaks: 0
            rival:
          - card: Tug
            moored: false
            leaks: 0
            rival:
            tows: 1
          - card: Fog
            leaks: 0
            rival:
          - card: Mirage
            leaks: 0
            rival:
          - card: Cutter
            moored: false
            leaks: 0
            rival:
          - card: Pump
            leaks: 0
            rival:
          - card: Cutter
            moored: false
            leaks: 0
            rival:
        locker: []
        score: 17
        rope: 5
        signal: port
      p2:
        deck: []
        hand:
          - card: Tug
            moored: false
            leaks: 0
            rival:
            tows: 0
        water:
          - card: Tug
            moored: true
            leaks: 2
            rival:
            tows: 2
            as: p2.water.1
            entered: 1
          - card: Lantern Barge
            moored: true
            leaks: 1
            rival:
            entered: 2
          - card: Raft
            moored: false
            leaks: 0
            rival:
            entered: 4
        wrecks:
          - card: Flare
            leaks: 0
            rival:
          - card: Flare
            leaks: 0
            rival:
          - card: Lantern Barge
            moored: false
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
          - card: Pump
            leaks: 0
            rival:
          - card: Spinnaker
            leaks: 0
            rival:
          - card: Tug
            moored: false
            leaks: 0
            rival:
            tows: 3
          - card: Lantern Barge
            moored: false
            leaks: 0
            rival:
          - card: Punt
            moored: false
            leaks: 0
            rival:
        locker: []
        score: 10
        rope: 5
        signal: port
      p3:
        deck:
          - card: Cutter
            moored: false
            leaks: 0
            rival:
          - card: Spinnaker
            leaks: 0
            rival:
          - card: Mirage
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
        hand: []
        water:
          - card: Tug
            moored: true
            leaks: 0
            rival: p2.water.1
            tows: 0
            entered: 3
            as: p3.water.1
        wrecks:
          - card: Squall
            leaks: 0
            rival:
          - card: Fog
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
          - card: Cutter
            moored: false
            leaks: 0
            rival:
          - card: Mirage
            leaks: 0
            rival:
        locker:
          - card: Pump
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
        score: 12
        rope: 5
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
        - trigger: card "Cutter" 2
          player: p1
          values:
            - {gone: Cutter, owner: p1, from: p1.water}
            - p1
            - {gone: Cutter, owner: p1, from: p1.water}
          until: {moment: game ends}
        - trigger: card "Cutter" 3
          player: p1
          values: [p1]
          until: {moment: game ends}
        - trigger: card "Cutter" 2
          player: p3
          values:
            - {gone: Cutter, owner: p3, from: p3.water}
            - p3
            - {gone: Cutter, owner: p3, from: p3.water}
          until: {moment: game ends}
        - trigger: card "Cutter" 3
          player: p3
          values: [p3]
          until: {moment: game ends}
      spent:
        - limit: action "hide" 1
          player: p1
          until: {moment: game ends}
          times: 2
          card:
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
        - limit: action "launch" 1
          player: p3
          until: {moment: turn ends}
          times: 1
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
      scores: [17, 10, 12]
saves:
  finished:
    over: true
    winner: 1
    scores: [11, 29]
    offered:
    state:
      turn: 12
      active: p1
      phase: dusk
      p1:
        deck:
          - card: Spinnaker
            leaks: 0
            rival:
          - card: Clipper
            moored: false
            leaks: 0
            rival:
        hand:
          - card: Skiff
            moored: false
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
        water: []
        wrecks:
          - card: Mirage
            leaks: 0
            rival:
          - card: Squall
            leaks: 0
            rival:
          - card: Mirage
            leaks: 0
            rival:
          - card: Cutter
            moored: false
            leaks: 0
            rival:
          - card: Cutter
            moored: false
            leaks: 0
            rival:
          - card: Fog
            leaks: 0
            rival:
          - card: Tug
            moored: false
            leaks: 0
            rival:
            tows: 2
        locker:
          - card: Pump
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
        score: 11
        rope: 5
        signal: port
      p2:
        deck:
          - card: 屋形船
            moored: false
            leaks: 0
            rival:
        hand:
          - card: Clipper
            moored: false
            leaks: 0
            rival:
        water:
          - card: 屋形船
            attached:
              - card: Spinnaker
                leaks: 0
                rival:
                entered: 3
            moored: false
            leaks: 1
            rival:
            entered: 1
          - card: Lantern Barge
            moored: true
            leaks: 2
            rival:
            entered: 2
          - card: Clipper
            moored: false
            leaks: 0
            rival:
            entered: 4
          - card: Raft
            moored: false
            leaks: 0
            rival:
            entered: 5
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
          - card: Pump
            leaks: 0
            rival:
          - card: Flare
            leaks: 0
            rival:
          - card: Raft
            moored: false
            leaks: 0
            rival:
          - card: Spinnaker
            leaks: 0
            rival:
          - card: Squall
            leaks: 0
            rival:
          - card: Lantern Barge
            moored: false
            leaks: 0
            rival:
          - card: Pump
            leaks: 0
            rival:
        locker: []
        score: 29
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
      effects:
        - trigger: card "Cutter" 2
          player: p1
          values:
            - {gone: Cutter, owner: p1, from: p1.water}
            - p1
            - {gone: Cutter, owner: p1, from: p1.water}
          until: {moment: game ends}
        - trigger: card "Cutter" 3
          player: p1
          values: [p1]
          until: {moment: game ends}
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
      scores: [11, 29]
  three_players:
    over: true
    winner: 0
    scores: [20, 12, 14]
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
          - card: Fog
            leaks: 0
            rival:
          - card: Mirage
            leaks: 0
            rival:
          - card: Clipper
            moored: false
            leaks: 0
            rival:
        hand:
          - card: Pump
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
        water:
          - card: Cutter
            moored: true
            leaks: 2
            rival:
            as: p1.water.1
            entered: 1
        wrecks:
          - card: Squall
            leaks: 0
            rival:
          - card: Tug
            moored: false
            leaks: 0
            rival:
            tows: 1
          - card: Fog
            leaks: 0
            rival:
          - card: Mirage
            leaks: 0
            rival:
          - card: Cutter
            moored: false
            leaks: 0
            rival:
          - card: Pump
            leaks: 0
            rival:
        locker: []
        score: 20
        rope: 5
        signal: port
      p2:
        deck: []
        hand:
          - card: Punt
            moored: false
            leaks: 0
            rival:
          - card: Lantern Barge
            moored: false
            leaks: 0
            rival:
        water:
          - card: Tug
            moored: true
            leaks: 1
            rival:
            tows: 1
            entered: 3
        wrecks:
          - card: Flare
            leaks: 0
            rival:
          - card: Flare
            leaks: 0
            rival:
          - card: Lantern Barge
            moored: false
            leaks: 0
            rival:
          - card: Flare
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
          - card: Spinnaker
            leaks: 0
            rival:
          - card: Pump
            leaks: 0
            rival:
          - card: Spinnaker
            leaks: 0
            rival:
          - card: Tug
            moored: false
            leaks: 0
            rival:
            tows: 4
          - card: Punt
            moored: false
            leaks: 0
            rival:
          - card: Tug
            moored: false
            leaks: 0
            rival:
            tows: 3
        locker: []
        score: 12
        rope: 5
        signal: port
      p3:
        deck:
          - card: Mirage
            leaks: 0
            rival:
          - card: Cutter
            moored: false
            leaks: 0
            rival:
          - card: Spinnaker
            leaks: 0
            rival:
          - card: Mirage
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
        hand: []
        water:
          - card: Cutter
            moored: true
            leaks: 1
            rival:
            entered: 2
            as: p3.water.1
          - card: Tug
            moored: true
            leaks: 0
            rival: p1.water.1
            tows: 0
            entered: 4
            as: p3.water.2
        wrecks:
          - card: Squall
            leaks: 0
            rival:
          - card: Fog
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
        locker:
          - card: Pump
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
        score: 14
        rope: 5
        signal: port
      shared:
        chandlery: []
        next_player: p1
        leader: p1
        orders: []
        prize: 1
      begun: true
      moved_this_turn: 3
      effects:
        - trigger: card "Cutter" 2
          player: p1
          values:
            - {gone: Cutter, owner: p1, from: p1.water}
            - p1
            - {gone: Cutter, owner: p1, from: p1.water}
          until: {moment: game ends}
        - trigger: card "Cutter" 3
          player: p1
          values: [p1]
          until: {moment: game ends}
        - card: p3.water.1
          gains_skills: card "Cutter" 1
          by: card "Cutter"
          until:
        - trigger: card "Cutter" 2
          player: p3
          values: [p3.water.1, p3, p3.water.1]
          until: {moment: game ends}
        - trigger: card "Cutter" 3
          player: p3
          values: [p3]
          until: {moment: game ends}
      spent:
        - limit: action "hide" 1
          player: p1
          until: {moment: game ends}
          times: 2
          card:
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
        - limit: action "launch" 1
          player: p3
          until: {moment: turn ends}
          times: 1
          card:
        - limit: card "Tug" 1
          player: p3
          until: {moment: turn ends}
          times: 1
          card: p3.water.2
      known_to:
        p1.signal: [p1, p2, p3]
        p2.signal: [p1, p2, p3]
        p3.signal: [p1, p2, p3]
      scores: [20, 12, 14]
  mid_effect:
    over: false
    winner:
    scores: [9, 4, 3]
    offered: [pass]
    state:
      turn: 6
      active: p3
      phase: race
      p1:
        deck:
          - card: Fog
            leaks: 0
            rival:
          - card: Mirage
            leaks: 0
            rival:
          - card: Pump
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
          - card: Fog
            leaks: 0
            rival:
          - card: Mirage
            leaks: 0
            rival:
        hand: []
        water:
          - card: Cutter
            attached:
              - card: Pump
                leaks: 0
                rival:
                entered: 2
            moored: true
            leaks: 1
            rival:
            as: p1.water.1
            entered: 1
          - card: Cutter
            moored: true
            leaks: 1
            rival:
            entered: 3
          - card: Clipper
            face_down: true
            moored: false
            leaks: 2
            rival:
            as: p1.water.3
            entered: 9
        wrecks:
          - card: Squall
            leaks: 0
            rival:
          - card: Tug
            moored: false
            leaks: 0
            rival:
            tows: 1
        locker: []
        score: 9
        rope: 3
        signal: port
      p2:
        deck: []
        hand:
          - card: Lantern Barge
            moored: false
            leaks: 0
            rival:
          - card: Punt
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
        water:
          - card: Punt
            attached:
              - card: Spinnaker
                leaks: 0
                rival:
                entered: 5
              - card: Pump
                leaks: 0
                rival:
                entered: 7
              - card: Spinnaker
                leaks: 0
                rival:
                entered: 10
            moored: true
            leaks: 1
            rival: p1.water.3
            entered: 4
          - card: Lantern Barge
            moored: true
            leaks: 1
            rival:
            as: p2.water.2
            entered: 6
          - card: Tug
            moored: true
            leaks: 3
            rival: p1.water.1
            tows: 1
            as: p2.water.3
            entered: 8
        wrecks:
          - card: Flare
            leaks: 0
            rival:
          - card: Flare
            leaks: 0
            rival:
          - card: Lantern Barge
            moored: false
            leaks: 0
            rival:
          - card: Flare
            leaks: 0
            rival:
        locker: []
        score: 4
        rope: 1
        signal: port
      p3:
        deck:
          - card: Cutter
            moored: false
            leaks: 0
            rival:
          - card: Tug
            moored: false
            leaks: 0
            rival:
            tows: 0
          - card: Mirage
            leaks: 0
            rival:
          - card: Cutter
            moored: false
            leaks: 0
            rival:
          - card: Spinnaker
            leaks: 0
            rival:
          - card: Mirage
            leaks: 0
            rival:
        hand: []
        water:
          - {card: Clipper, moored: true, leaks: 1, rival: p2.water.3, entered: 11}
          - card: Clipper
            moored: true
            leaks: 0
            rival: p2.water.2
            as: p3.water.2
            entered: 12
        wrecks:
          - card: Squall
            leaks: 0
            rival:
          - card: Fog
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
        locker:
          - card: Pump
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
        score: 3
        rope: 5
        signal: port
      shared:
        chandlery: []
        next_player: p1
        leader: p1
        orders:
          - event: collide
            args: [p3.water.2, p2.water.2]
        prize: 1
      begun: true
      moved_this_turn: 6
      effects:
        - card: p1.water.1
          gains_skills: card "Cutter" 1
          by: card "Cutter"
          until:
        - trigger: card "Cutter" 2
          player: p1
          values: [p1.water.1, p1, p1.water.1]
          until: {moment: game ends}
        - trigger: card "Cutter" 3
          player: p1
          values: [p1]
          until: {moment: game ends}
        - card: p2.water.2
          gets: speed
          change: /
          value: 2
          by: card "Clipper"
          until: {moment: turn ends, their: p3, after_turn: 6}
        - forbid: ram
          where:
            attacker: {is: p2.water.2}
          by: card "Clipper"
          until: {moment: turn ends, their: p3, after_turn: 6}
        - card: p1.water.1
          gets: speed
          change: /
          value: 2
          by: card "Clipper"
          until: {moment: turn ends, their: p3, after_turn: 6}
        - forbid: ram
          where:
            attacker: {is: p1.water.1}
          by: card "Clipper"
          until: {moment: turn ends, their: p3, after_turn: 6}
      spent:
        - limit: action "hide" 1
          player: p1
          until: {moment: game ends}
          times: 2
          card:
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
        - limit: action "launch" 1
          player: p3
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
    winner: 0
    scores: [17, 10, 12]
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
          - card: Fog
            leaks: 0
            rival:
          - card: Mirage
            leaks: 0
            rival:
          - card: Clipper
            moored: false
            leaks: 0
            rival:
        hand:
          - card: Pump
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
        water: []
        wrecks:
          - card: Squall
            leaks: 0
            rival:
          - card: Tug
            moored: false
            leaks: 0
            rival:
            tows: 1
          - card: Fog
            leaks: 0
            rival:
          - card: Mirage
            leaks: 0
            rival:
          - card: Cutter
            moored: false
            leaks: 0
            rival:
          - card: Pump
            leaks: 0
            rival:
          - card: Cutter
            moored: false
            leaks: 0
            rival:
        locker: []
        score: 17
        rope: 5
        signal: port
      p2:
        deck: []
        hand:
          - card: Tug
            moored: false
            leaks: 0
            rival:
            tows: 0
        water:
          - card: Tug
            moored: true
            leaks: 2
            rival:
            tows: 2
            as: p2.water.1
            entered: 1
          - card: Lantern Barge
            moored: true
            leaks: 1
            rival:
            entered: 2
          - card: Raft
            moored: false
            leaks: 0
            rival:
            entered: 4
        wrecks:
          - card: Flare
            leaks: 0
            rival:
          - card: Flare
            leaks: 0
            rival:
          - card: Lantern Barge
            moored: false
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
          - card: Pump
            leaks: 0
            rival:
          - card: Spinnaker
            leaks: 0
            rival:
          - card: Tug
            moored: false
            leaks: 0
            rival:
            tows: 3
          - card: Lantern Barge
            moored: false
            leaks: 0
            rival:
          - card: Punt
            moored: false
            leaks: 0
            rival:
        locker: []
        score: 10
        rope: 5
        signal: port
      p3:
        deck:
          - card: Cutter
            moored: false
            leaks: 0
            rival:
          - card: Spinnaker
            leaks: 0
            rival:
          - card: Mirage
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
        hand: []
        water:
          - card: Tug
            moored: true
            leaks: 0
            rival: p2.water.1
            tows: 0
            entered: 3
            as: p3.water.1
        wrecks:
          - card: Squall
            leaks: 0
            rival:
          - card: Fog
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
          - card: Cutter
            moored: false
            leaks: 0
            rival:
          - card: Mirage
            leaks: 0
            rival:
        locker:
          - card: Pump
            leaks: 0
            rival:
          - card: Skiff
            moored: false
            leaks: 0
            rival:
        score: 12
        rope: 5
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
        - trigger: card "Cutter" 2
          player: p1
          values:
            - {gone: Cutter, owner: p1, from: p1.water}
            - p1
            - {gone: Cutter, owner: p1, from: p1.water}
          until: {moment: game ends}
        - trigger: card "Cutter" 3
          player: p1
          values: [p1]
          until: {moment: game ends}
        - trigger: card "Cutter" 2
          player: p3
          values:
            - {gone: Cutter, owner: p3, from: p3.water}
            - p3
            - {gone: Cutter, owner: p3, from: p3.water}
          until: {moment: game ends}
        - trigger: card "Cutter" 3
          player: p3
          values: [p3]
          until: {moment: game ends}
      spent:
        - limit: action "hide" 1
          player: p1
          until: {moment: game ends}
          times: 2
          card:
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
        - limit: action "launch" 1
          player: p3
          until: {moment: turn ends}
          times: 1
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
      scores: [17, 10, 12]
