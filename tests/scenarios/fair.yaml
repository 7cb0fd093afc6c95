# A game with one of each thing that a scenario can say.
format: 1
game: fair
players: {min: 2, max: 3, default: 2}
cards: fair_cards.yaml
options:
  fireworks: {default: false}
enums: {coin: [heads, tails]}
card_types:
  toy: {stats: {worth: number}, state: {worn: false, friend: card}}
player_state: {tickets: 0}
game_state: {last_toss: coin}
zones:
  deck: {seen_by: nobody, ordered: true, starts_with: chosen_deck}
  hand: {seen_by: owner}
  stall: {seen_by: everyone, in_play: true}
  bin: {shared: true, seen_by: everyone, takes_attachments: true}
deck_rules:
  A deck has at least 4 cards: count(cards) >= 4
setup: |
  next_player = random(players)
  for each player in players:
    shuffle player.deck
    move top(player.deck, 3) to player.hand
phases:
  day:
    actions: [put, toss, rob, pair, tie, plan, juggle, pass, overspend, crash, parade, end]
actions:
  put:
    with: {card: your.hand}
    do: move card to your.stall
  toss:
    do: |
      last_toss = random(coin)
      if last_toss == heads: your.tickets += 1
      may again:
        if random(coin) == heads: your.tickets += 10
  rob:
    do: |
      your.next may shout: stop
      choose loot from your.next.hand
      move loot to bin
  pair:
    phrase: "pair {one} with {other}"
    with: {one: your.stall, other: your.stall where it != one}
    do: one.friend = other
  tie:
    phrase: "tie {one} to {other}"
    with: {one: your.hand, other: your.stall}
    do: attach one to other
  plan:
    if: count(your.hand) > 1
    do: |
      choose idea from [planned(scrap first(your.hand)), planned(scrap last(your.hand))]
      run idea
  juggle:
    do: |
      choose mood from ["calm", "wild, very"]
      choose balls from [[1, 2], [3]]
      your.tickets += sum(balls)
  pass:
    do: your.score += 1
  overspend:
    if: your.tickets == 77
    do: your.tickets = -1
  crash:
    if: your.tickets == 77
    do: your.score = 1 / (your.tickets - 77)
  parade:
    if: fireworks
    do: your.score += 2
  hide:
    do: your.score += 3
events:
  scrap:
    phrase: "scrap {card: card}"
    do: move card to bin
  rain:
    do: last_toss = tails
keywords:
  shiny:
    skills: |
      while true: this gets worth +1
  rusty:
    skills: |
      while true: this gets worth -1
rules:
  closing_time: |
    whenever your.score >= 5: finish
  umbrellas: |
    after rain: your.tickets += 4
  display: |
    after put:
      if fireworks: your.tickets += 5
      stop
      your.tickets += 6
invariants:
  Nobody owes tickets: your.tickets >= 0
