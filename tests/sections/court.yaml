format: 2
game: court
players: 2
cards: court_cards.yaml
card_types:
  ruler: {stats: {}}
  soldier: {stats: {might: number}}
  champion: {stats: {might: number}}
zones:
  deck: {seen_by: nobody, ordered: true, starts_with: chosen_deck, label: {en: Library, ja: 山札}}
  throne: {seen_by: everyone, in_play: true, starts_with: chosen_deck, section: leader, label: {en: High Seat, ja: 玉座}}
  bench: {seen_by: owner, starts_with: chosen_deck, section: sideboard, holds: it is soldier}
  hall: {seen_by: owner, starts_with: chosen_deck, section: extra, holds: it is champion}
  hand: {seen_by: owner}
  field: {seen_by: everyone, in_play: true}
deck_rules:
  A deck has 8 soldiers: count(cards) == 8 and count(cards where it is soldier) == 8
  A deck has one leader: count(leader) == 1
  Only rulers lead: count(leader where not it is ruler) == 0
  A sideboard has at most 3 cards: count(sideboard) <= 3
  A sideboard holds soldiers: count(sideboard where not it is soldier) == 0
  An extra deck has at most 2 champions: count(extra) <= 2 and count(extra where not it is champion) == 0
  At most 4 cards share a name: count(cards + sideboard where copies(it, cards + sideboard) > 4) == 0
setup: |
  for each player in players: shuffle player.deck
phases:
  main:
    at_start: move top(your.deck, 1) to your.hand
    actions: [muster, recall, call_up, end]
actions:
  muster:
    with: {card: your.hand}
    do: |
      move card to your.field
      your.score += card.might
  recall:
    with: {card: your.bench}
    limit: once per turn
    do: move card to your.hand
  call_up:
    with: {card: your.hall}
    if: count(your.field) >= 2
    do: |
      move card to your.field
      your.score += card.might
rules:
  ending: |
    when turn ends if count(next_player.deck) == 0: finish
invariants:
  A leader stays: count(your.throne) == 1
