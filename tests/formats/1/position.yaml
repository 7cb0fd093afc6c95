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
      moored: false
      leaks: 0
      rival:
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
  orders: []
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
chance:
  shared.chandlery: 1
  p1.deck: 1
  p2.deck: 1
  p3.deck: 1
  the set-up: 1
  p1 rule "rough_water": 2
  p2 rule "rough_water": 2
  p3 rule "rough_water": 1
  p1 card "Squall": 1
