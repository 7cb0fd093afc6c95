format: 2
game: duel
title: {en: Lantern Duel, ja: 灯籠の決闘}
players: 2
cards: ../cards/duel

card_types:
  spirit:
    label: {en: Spirit, ja: 精霊}
    stats: {cost: number, power: number, health: number}
    optional_stats: {token: truth}
    state: {wounds: 0, tired: false}
  charm:
    label: {en: Charm, ja: お守り}
    stats: {cost: number}
  spell:
    label: {en: Spell, ja: 呪文}
    stats: {cost: number}
    optional_stats: {aimed: truth}
printed: {text: text}

player_state: {life: 15, lanterns: 0, oil: 0}
game_state: {plans: list of event}  # announced and not yet resolved, newest first

zones:
  deck: {seen_by: nobody, ordered: true, starts_with: chosen_deck, label: {en: Deck, ja: 山札}}
  hand: {seen_by: owner, label: {en: Hand, ja: 手札}}
  field: {seen_by: everyone, in_play: true, label: {en: Field, ja: 場}}
  ashes: {seen_by: everyone, takes_attachments: true, label: {en: Ashes, ja: 灰}}
  chain: {shared: true, seen_by: everyone, ordered: true, label: {en: Chain, ja: 連鎖}}

terms:
  affordable: your.hand where it.cost <= your.oil
  ready: your.field where not it.tired
  dying: your.field where it.wounds >= it.health
  stray_tokens: (your.deck + your.hand + your.ashes) where it.token

deck_rules:
  A deck has 24 cards: count(cards) == 24
  A deck has at least 10 spirits: count(cards where it is spirit) >= 10
  A deck has at most 3 of a name: count(cards where copies(it, cards) > 3) == 0
  A deck has no tokens: count(cards where it.token) == 0
card_rules:
  A card costs 1 to 6 oil, unless it is a token: card.token or card.cost in 1..6

setup: |
  for each player in players:
    shuffle player.deck
    draw 4 for player
  next_player = random(players)

phases:
  dusk:
    label: {en: Dusk, ja: 宵}
    at_start: |
      your.lanterns = min(your.lanterns + 1, 6)
      your.oil = your.lanterns
      for each spirit in your.field: spirit.tired = false
      if turn > 1: draw 1 for you
  night:
    label: {en: Night, ja: 夜}
    actions: [summon, equip, cast, aim, attack, raid, end]

actions:
  summon:
    label: {en: Summon, ja: 召喚}
    with: {card: affordable where it is spirit}
    do: |
      your.oil -= card.cost
      move card to chain
      announce planned(arrive card) by you
    say: {en: "{you} summons {card}", ja: "{you}は{card}を召喚"}
  equip:
    label: {en: Equip, ja: 装備}
    phrase: equip {card} on {target}
    with: {card: affordable where it is charm, target: your.field}
    do: |
      your.oil -= card.cost
      move card to chain
      announce planned(fasten card on target) by you
    say: {en: "{you} offers {card} to {target}", ja: "{you}は{target}に{card}を差し出した"}
  cast:
    label: {en: Cast, ja: 唱える}
    with: {card: affordable where it is spell and not it.aimed}
    do: |
      your.oil -= card.cost
      move card to chain
      announce planned(resolve card) by you
    say: {en: "{you} casts {card}", ja: "{you}は{card}を唱えた"}
  aim:
    label: {en: Aim, ja: 狙う}
    phrase: aim {card} against {target}
    with: {card: affordable where it is spell and it.aimed, target: your.field + opponent.field}
    do: |
      your.oil -= card.cost
      move card to chain
      announce planned(land card on target) by you
    say: {en: "{you} aims {card} at {target}", ja: "{you}は{card}で{target}を狙った"}
  attack:
    label: {en: Attack, ja: 攻撃}
    phrase: attack {attacker} against {target}
    with: {attacker: ready, target: opponent.field}
    if: target has keeper or count(opponent.field where it has keeper) == 0
    do: |
      attacker.tired = true
      announce planned(fight attacker against target) by you
    say: {en: "{attacker} attacks {target}", ja: "{attacker}が{target}を攻撃"}
  raid:
    label: {en: Raid, ja: 直接攻撃}
    with: {attacker: ready}
    if: count(opponent.field where it has keeper) == 0
    do: |
      attacker.tired = true
      announce planned(strike opponent with attacker) by you
    say: {en: "{attacker} raids", ja: "{attacker}が直接攻撃"}

events:
  # An answer is announced too, so the chain grows until somebody passes.
  # A plan about a card that has since changed zone does nothing.
  announce:
    phrase: "announce {plan: event} by {player: player}"
    do: |
      plans = [plan] + plans
      offer cast, aim to player.next
      repeat until count(plans) == 0:
        let newest = first(plans)
        plans -= [newest]
        run newest
      for each card in chain: move card to card.owner.ashes
  cancel:
    phrase: "cancel by {source: card}"
    do: plans -= top(plans, 1)
    say: {en: "{source} cancels the play that it answers", ja: "{source}が直前の宣言を打ち消した"}
  arrive:
    phrase: "arrive {card: card}"
    do: |
      move card to card.owner.field
      card.tired = not card has swift
    say: {en: "{card} arrives", ja: "{card}が場に出た"}
  conjure:
    phrase: "conjure {amount: number} for {player: player}"
    do: |
      repeat amount times:
        create "Wisp" in player.field as wisp
        wisp.tired = true
    say: {en: "{player} conjures {amount} Wisp", ja: "{player}は鬼火を{amount}体呼び出した"}
  fasten:
    phrase: "fasten {card: card} on {target: card}"
    do: attach card to target
    say: {en: "{target} wears {card}", ja: "{target}は{card}を身につけた"}
  resolve:
    phrase: "resolve {card: card}"
    say: {en: "{card} resolves", ja: "{card}を解決"}
  land:
    phrase: "land {card: card} on {target: card}"
    say: {en: "{card} lands on {target}", ja: "{card}が{target}に命中"}
  fight:
    phrase: "fight {attacker: card} against {target: card}"
    do: |
      together:
        wound target for attacker.power
        wound attacker for target.power
  strike:
    phrase: "strike {player: player} with {attacker: card}"
    do: hurt player for attacker.power
  wound:
    phrase: "wound {target: card} for {amount: number}"
    do: target.wounds += max(amount, 0)
    say: {en: "{target} takes {amount} damage", ja: "{target}に{amount}ダメージ"}
  hurt:
    phrase: "hurt {player: player} for {amount: number}"
    do: player.life -= max(amount, 0)
    say: {en: "{player} loses {amount} life", ja: "{player}はライフを{amount}失った"}
  destroy:
    phrase: "destroy {card: card}"
    do: move card to card.owner.ashes
    say: {en: "{card} is destroyed", ja: "{card}は破壊された"}
  draw:
    phrase: "draw {amount: number} for {player: player}"
    do: move top(player.deck, amount) to player.hand
    say: {en: "{player} draws {amount}", ja: "{player}は{amount}枚引いた"}

keywords:
  swift: {label: {en: Swift, ja: 速攻}}
  keeper: {label: {en: Keeper, ja: 守護}}

rules:
  fatal_wounds: |
    whenever count(dying) > 0: destroy dying
  tokens_vanish: |
    whenever count(stray_tokens) > 0: remove stray_tokens
  empty_deck: |
    when your turn starts if count(your.deck) == 0: lose you
  last_light: |
    whenever your.life <= 0: lose you

invariants:
  Oil is never overspent or above the lanterns: your.oil >= 0 and your.oil <= your.lanterns
  A player has at most 6 lanterns: your.lanterns <= 6
  Only spirits are on the field: count(your.field where it is not spirit) == 0
  A spirit with fatal wounds is gone: game_over or count(dying) == 0
  Tokens exist only on the field: game_over or count(stray_tokens) == 0
  The chain is empty between actions: game_over or count(chain) + count(plans) == 0
  A player without life has lost: game_over or your.life > 0

heuristic: >
  your.life - opponent.life + count(your.hand) - count(opponent.hand)
  + sum(your.field, 2 * it.power + it.health - it.wounds) - sum(opponent.field, 2 * it.power + it.health - it.wounds)

layout:
  rows: [[field], [hand, deck, ashes]]
  spread: [chain]
  corner: [cost]
  turned: [tired]
  colours: {spirit: orange, charm: green, spell: blue}
  hide: [aimed]

labels:
  cost: {en: Cost, ja: コスト}
  power: {en: Power, ja: 攻撃力}
  health: {en: Health, ja: 体力}
  token: {en: Token, ja: トークン}
  aimed: {en: Aimed, ja: 対象あり}
  wounds: {en: Wounds, ja: 傷}
  tired: {en: Tired, ja: 疲労}
  life: {en: Life, ja: ライフ}
  lanterns: {en: Lanterns, ja: 灯籠}
  oil: {en: Oil, ja: 油}
  plans: {en: Plans, ja: 宣言}
  target: {en: Target, ja: 対象}
  empty_deck: {en: Empty deck, ja: 山札切れ}
  last_light: {en: No life left, ja: ライフ切れ}
