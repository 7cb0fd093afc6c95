# A small game with every staple, for the tests of the tools.
format: 2
game: tavern
title: {en: Tavern, ja: 酒場}
players: 2
cards: tavern_cards.yaml
players_order_triggers: true
card_types:
  guest: {stats: {power: number, health: number}, state: {wounds: 0}, label: {en: Guest, ja: 客}}
player_state: {life: 20, grudge: target, motto: keyword}
bounds: {power: {at_least: 0}}
labels:
  power: {en: Power, ja: 攻撃}
  health: {en: Health, ja: 体力}
  life: {en: Life, ja: ライフ}
  toast: {en: Toast, ja: 乾杯}
  brawl: {en: Brawl, ja: 乱闘}
zones:
  deck: {seen_by: nobody, ordered: true, starts_with: chosen_deck, label: {ja: 山札}}
  hand: {seen_by: owner, label: {ja: 手札}}
  field: {seen_by: everyone, in_play: true, label: {ja: 場}}
  trash: {seen_by: everyone, takes_attachments: true, label: {ja: 捨て札}}
deck_rules:
  A deck has 12 cards: count(cards) == 12
setup: |
  for each player in players:
    shuffle player.deck
    draw 3 for player
phases:
  draft:
    before_play: true
    label: {ja: ドラフト}
    at_start: |
      choose recruit from random(all_cards, 3)
      create recruit in your.hand
    actions: [end]
  main:
    label: {ja: メイン}
    at_start: draw 1 for you
    actions: [play, strike, end]
actions:
  play: {with: {card: your.hand}, do: move card to your.field, label: {ja: 出す}}
  strike:
    label: {ja: 攻撃する}
    phrase: strike {attacker} against {mark}
    with: {attacker: your.field, mark: "opponent.field + [opponent]"}
    limit: once per turn
    do: hurt mark for attacker.power
events:
  draw: {phrase: "draw {amount: number} for {player: player}", do: "move top(player.deck, amount) to player.hand"}
  hurt:
    phrase: "hurt {victim: target} for {amount: number}"
    do: |
      if victim is player: victim.life -= amount
      else: victim.wounds += max(amount - victim.armour, 0)
keywords:
  armour: {takes_number: true, label: {en: Armour, ja: 装甲}}
  winged: {label: {en: Winged, ja: 飛行}}
rules:
  deaths: |
    whenever any your.field where it.wounds >= it.health:
      move (your.field where it.wounds >= it.health) to your.trash
  closing_time: |
    when turn ends if turn >= 14 or your.life <= 0: lose you
