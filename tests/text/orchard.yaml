# A game that says nothing of how it reads: no labels, no log lines, no wording.
format: 2
game: orchard
players: {min: 2, max: 4}
cards: orchard_cards.yaml
enums:
  season: [spring, summer, autumn]
card_types:
  tree: {stats: {price: number, crop: number, season: season}, state: {blossoming: false, apples: 0}}
  ox: {stats: {price: number, strength: number}, state: {worn_out: false}}
  errand: {stats: {price: number}}
player_state: {gold: 3, victory_points: 0, insured: false}
game_state: {rainfall: 0}
zones:
  draw_pile: {seen_by: nobody, ordered: true}
  hand: {seen_by: owner}
  meadow: {seen_by: everyone, in_play: true}
  compost: {seen_by: everyone}
  fair: {shared: true, seen_by: everyone}
terms:
  ripe(plant): plant.apples >= plant.crop
  herd: your.meadow where it is ox
  wealth(player): player.gold + count(player.meadow)
phases:
  work: {actions: [plant, run_errand, charge, end]}
actions:
  plant: {with: {card: your.hand where it is not errand}, do: move card to your.meadow}
  run_errand: {with: {card: your.hand where it is errand}, do: move card to your.compost}
  charge:
    phrase: charge {charger} against {victim}
    with: {charger: herd, victim: opponents.meadow}
    do: damage victim by charger for charger.strength
events:
  draw: {phrase: "draw {n: number} for {who: player}", do: "move top(who.draw_pile, n) to who.hand"}
  damage:
    phrase: "damage {target: card} by {source: card} for {amount: number}"
    do: |
      if amount > target.price: fell target
  fell: {phrase: "fell {card: card}", do: move card to card.owner.compost}
  steal_gold:
    phrase: "steal_gold {amount: number} from {victim: player} for {thief: player}"
    do: |
      victim.gold -= amount
      thief.gold += amount
  storm: {do: rainfall += 1}
keywords:
  deep_rooted: {skills: forbid fell this}
  fertile:
    takes_number: true
    skills: |
      when your turn starts: this.apples += this.fertile
