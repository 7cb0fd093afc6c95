# A game for comparing the engines. Its cards use what no bundled game does.
format: 2
game: oddities
players: {min: 2, max: 4}
cards: oddities_cards.yaml
cards_change_hands: true
players_order_triggers: true
enums: {mood: [calm, wild, glum]}
card_types:
  unit: {stats: {power: number, health: number}, state: {wounds: 0}}
player_state: {life: 20, pet: card, club: list of card, wish: {type: mood, seen_by: owner}, bid: {type: number, seen_by: owner}}
game_state: {plan: event}
bounds: {power: {at_least: 0, at_most: 40}}
zones:
  deck: {seen_by: nobody, ordered: true, starts_with: chosen_deck}
  hand: {seen_by: owner}
  field: {seen_by: everyone, in_play: true}
  traps: {seen_by: everyone, in_play: true, skills_ignore_face_down: true}
  pit: {seen_by: nobody, ordered: true, shared: true}
  vault: {seen_by: nobody, holds: it.power >= 2}
  board: {seen_by: everyone, in_play: true, shared: true, rows: 3, columns: 3}
  trash: {seen_by: everyone, takes_attachments: true}
terms:
  foe: first(opponents.field)
  dying: players.field where it.wounds >= it.health
setup: |
  for each player in players:
    shuffle player.deck
    draw 4 for player
    move top(player.deck where it.power >= 2, 1) to player.vault
phases:
  dawn: {at_start: draw 1 for you}
  main: {actions: [play, use, fight, lay, place, bundle, end]}
actions:
  play: {with: {card: your.hand}, do: move card to your.field}
  use: {with: {card: your.hand}, do: show card to players, then: move card to your.trash}
  lay: {with: {card: your.hand}, limit: once per turn, do: move card to your.traps as face_down}
  place:
    phrase: place {card} on {spot}
    with: {card: "top(your.hand, 1)", spot: "top(cells(board) where no it, 2)"}
    do: move card to spot
  bundle: {with: {some: "sets(your.hand, 2..3, it.power)"}, do: "move some to pit\nshuffle pit\nmove top(pit, 2) to your.hand"}
  fight:
    phrase: fight {attacker} against {target}
    with: {attacker: your.field, target: opponents.field}
    limit: up to 2 times per turn
    do: |
      together:
        wound attacker for target.power
        wound target for attacker.power
events:
  draw: {phrase: "draw {amount: number} for {player: player}", do: "move top(player.deck, amount) to player.hand"}
  wound: {phrase: "wound {card: card} for {amount: number}", do: "card.wounds += max(amount - card.armour, 0)"}
  destroy: {phrase: "destroy {card: card}", do: move card to card.owner.trash}
  hurt: {phrase: "hurt {player: player} for {amount: number}", do: player.life -= amount}
keywords:
  armour: {takes_number: true}
  winged: {skills: "always: this gets power +1"}
rules:
  deaths: "whenever any dying: destroy dying"
  defeat: "whenever your.life <= 0 and you is not out: lose you"
  closing: |
    when turn ends if turn >= 14:
      for each player in players: player.score = player.life + count(player.field) + player.bid
      finish
heuristic: 3 * your.life - sum(opponents.life) + sum(your.field, it.power + it.health) + count(your.traps)
