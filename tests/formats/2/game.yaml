# Frozen: a game of format 2 that uses most of the language. Every later release must play it the same.
format: 2
game: regatta
title: {en: Regatta, ja: レガッタ}
players: {min: 2, max: 3, default: 2}
cards: [cards]

options:
  tide: {one_of: [calm, rough], default: calm}
  ask_first: {default: false}
  last_turn: {default: 12}

enums:
  flag: [port, starboard]
  coin: [heads, tails]
  role: [boat, gear]
printed: {text: text}
card_types:
  boat:
    label: {en: Boat, ja: 船}
    stats: {speed: number, hull: number}
    optional_stats: {crew: list of text}
    state: {moored: false}
    skills: |
      whenever this.leaks >= this.hull: sink this
  gear:
    stats: {price: number}
    skill_limit: once per turn per name
  gust:
    stats: {price: number}
    optional_stats: {role: role, lucky: truth}
    counts_as: role
bounds: {speed: {at_least: 0}}
card_state: {leaks: 0, rival: card}
player_state:
  rope: 2
  signal: {type: flag, seen_by: owner}
game_state:
  leader: player
  orders: list of event
  prize: 0

zones:
  deck: {seen_by: nobody, ordered: true, starts_with: chosen_deck, label: {ja: 山札}}
  hand: {seen_by: owner}
  water: {seen_by: everyone, in_play: true, holds: it is boat, skills_ignore_face_down: true}
  wrecks: {seen_by: everyone, takes_attachments: true}
  locker: {seen_by: owner, starts_with: chosen_deck, section: spares}
  chandlery: {shared: true, seen_by: everyone, ordered: true, starts_with: Stores}

terms:
  ready: your.water where not it.moored and not it.face_down
  others: opponents.water
  pace(player): if count(player.water) == 0 then 0 else max(player.water.speed)

card_rules:
  A boat floats: card is not boat or card.hull in 1..9
deck_rules:
  A deck has 12 cards: count(cards) == 12
  At most 3 cards share a name: count(cards where copies(it, cards) > 3) == 0

setup: |
  shuffle chandlery
  for each player in players:
    shuffle player.deck
    draw 4 for player
  for each player in players at once:
    player secretly chooses signal from flag
  show players.signal to players
  prize = random(1..3)
  leader = if count(distinct(players.signal)) == 1 then first(players) else random(players)
  next_player = leader

phases:
  dawn:
    if: turn > 1
    at_start: |
      for each card in your.water:
        card.moored = false
        card.face_down = false
      your.rope = min(your.rope + 2, 5)
      draw 1 for you
  race:
    label: {en: Race, ja: レース}
    actions: [launch, hide, rig, blow, ram, end]
    at_end: your.score += pace(you)

actions:
  launch:
    with: {card: your.hand where it.type == boat}
    limit: up to 2 times per turn
    do: move card to your.water
    label: {ja: 進水}
    say: {en: "{you} launches {card}", ja: "{you}は{card}を進水させた"}
  hide:
    with: {card: your.hand where it.type == boat}
    limit: once per game
    do: move card to your.water as face_down
  rig:
    phrase: "rig {card} on {target}"
    with:
      card: (your.hand where it.type == gear) + top(chandlery, 1)
      target: ready
    if: card.price <= your.rope
    do: |
      your.rope -= card.price
      move card to your.hand
      attach card to target
  blow:
    with: {card: your.hand where it is gust}
    if: card.price <= your.rope
    do: |
      your.rope -= card.price
      show card to players
      if card.lucky: your.rope += count(your.water where "pilot" in it.crew)
    then: move card to your.wrecks
  ram:
    phrase: "ram {attacker} against {target}"
    with: {attacker: ready, target: others}
    do: |
      attacker.moored = true
      attacker.rival = target
      orders = [planned(collide attacker with target)] + orders
      offer blow to target.controller: draw 1 for you
      repeat until count(orders) == 0:
        let order = first(orders)
        orders -= [order]
        run order

events:
  draw:
    phrase: "draw {amount: number} for {player: player}"
    do: move top(player.deck, amount) to player.hand
    say: {en: "{player} draws {amount}"}
  collide:
    phrase: "collide {one: card} with {other: card}"
    do: |
      together:
        breach other by one for (one.speed + 1) / 2
        breach one by other for 1
  breach:
    phrase: "breach {victim: card} by {source: card} for {amount: number}"
    do: victim.leaks += amount
    say: {en: "{source} breaches {victim} for {amount}"}
  sink:
    phrase: "sink {card: card}"
    do: move card to card.owner.wrecks
    say: {en: "{card} sinks"}
  bell: {say: {en: The bell rings}}

keywords:
  nimble:
    label: {en: Nimble, ja: 軽快}
    optional: ask_first
    skills: |
      before ram this: this gets speed +1 until ram ends
  armoured:
    skills: |
      instead of breach this if amount > 1: breach this by source for amount - 1
  caulked:
    takes_number: true
    skills: |
      when your turn ends: this.leaks = max(this.leaks - this.caulked, 0)

rules:
  harbour_is_full: |
    forbid launch if count(your.water) >= 4
  rough_water: |
    when your race phase starts if tide == rough and count(ready) > 0:
      if random(coin) == heads: breach first(ready) by first(ready) for 1
  no_fleet: |
    whenever count(your.deck + your.hand + your.water) == 0: lose you
  finish_line: |
    when turn ends if turn >= last_turn:
      bell
      for each player in highest(players, [pace(it), it.rope]): player.score += prize
      finish

invariants:
  Rope is never overspent: your.rope >= 0
  Only boats are on the water: game_over or count(your.water where it is not boat) == 0
heuristic: your.score + sum(your.water, it.speed) - sum(opponents.score)
labels:
  speed: {en: Speed, ja: 速さ}
  hull: {en: Hull, ja: 船体}
  port: {ja: 左舷}
layout: {rows: [[water], [hand, deck, wrecks]], turned: [moored], corner: [price]}
