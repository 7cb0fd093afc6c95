turn: 6
active: p3
phase: race
p1:
  deck:
    - card: Fog
      leaks: 0
      rival:
      entered: 1
    - card: Mirage
      leaks: 0
      rival:
      entered: 4
    - card: Pump
      leaks: 0
      rival:
      entered: 5
    - card: Skiff
      moored: false
      leaks: 0
      rival:
      entered: 6
    - card: Tug
      moored: false
      leaks: 0
      rival:
      tows: 0
      entered: 7
    - card: Fog
      leaks: 0
      rival:
      entered: 2
    - card: Mirage
      leaks: 0
      rival:
      entered: 3
  hand: []
  water:
    - card: Cutter
      attached:
        - card: Pump
          leaks: 0
          rival:
          entered: 17
      moored: true
      leaks: 1
      rival:
      as: p1.water.1
      entered: 16
    - card: Cutter
      moored: true
      leaks: 1
      rival:
      entered: 19
    - card: Clipper
      face_down: true
      moored: false
      leaks: 2
      rival:
      as: p1.water.3
      entered: 31
  wrecks:
    - card: Squall
      leaks: 0
      rival:
      entered: 18
    - card: Tug
      moored: false
      leaks: 0
      rival:
      tows: 1
      entered: 40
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
      entered: 26
    - card: Punt
      moored: false
      leaks: 0
      rival:
      entered: 27
    - card: Punt
      moored: false
      leaks: 0
      rival:
      entered: 32
    - card: Tug
      moored: false
      leaks: 0
      rival:
      tows: 0
      entered: 35
    - card: Tug
      moored: false
      leaks: 0
      rival:
      tows: 0
      entered: 36
  water:
    - card: Punt
      attached:
        - card: Spinnaker
          leaks: 0
          rival:
          entered: 21
        - card: Pump
          leaks: 0
          rival:
          entered: 23
        - card: Spinnaker
          leaks: 0
          rival:
          entered: 34
      moored: true
      leaks: 1
      rival: p1.water.3
      entered: 20
    - card: Lantern Barge
      moored: true
      leaks: 1
      rival:
      entered: 22
      as: p2.water.2
    - card: Tug
      moored: true
      leaks: 3
      rival: p1.water.1
      tows: 1
      as: p2.water.3
      entered: 25
  wrecks:
    - card: Flare
      leaks: 0
      rival:
      entered: 24
    - card: Flare
      leaks: 0
      rival:
      entered: 28
    - card: Lantern Barge
      moored: false
      leaks: 0
      rival:
      entered: 33
    - card: Flare
      leaks: 0
      rival:
      entered: 37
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
      entered: 8
    - card: Tug
      moored: false
      leaks: 0
      rival:
      tows: 0
      entered: 13
    - card: Mirage
      leaks: 0
      rival:
      entered: 11
    - card: Cutter
      moored: false
      leaks: 0
      rival:
      entered: 9
    - card: Spinnaker
      leaks: 0
      rival:
      entered: 12
    - card: Mirage
      leaks: 0
      rival:
      entered: 10
  hand: []
  water:
    - {card: Clipper, moored: true, leaks: 1, rival: p2.water.3, entered: 41}
    - card: Clipper
      moored: false
      leaks: 0
      rival:
      entered: 42
  wrecks:
    - card: Squall
      leaks: 0
      rival:
      entered: 29
    - card: Fog
      leaks: 0
      rival:
      entered: 30
    - card: Skiff
      moored: false
      leaks: 0
      rival:
      entered: 38
    - card: Skiff
      moored: false
      leaks: 0
      rival:
      entered: 39
  locker:
    - card: Pump
      leaks: 0
      rival:
      entered: 14
    - card: Skiff
      moored: false
      leaks: 0
      rival:
      entered: 15
  score: 3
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
chance:
  shared.chandlery: 1
  p1.deck: 1
  p2.deck: 1
  p3.deck: 1
  the set-up: 1
  p3 card "Squall": 2
  p1 rule "rough_water": 1
  p2 rule "rough_water": 1
  p3 rule "rough_water": 1
