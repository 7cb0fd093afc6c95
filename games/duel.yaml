format: 2
game: duel
title: {en: Lantern Duel, ja: 灯籠の決闘}
players: 2
cards: ../cards/duel

options:
  night_market: {default: false, label: {en: Draft at the night market, ja: 夜市でドラフト}}
  own_skill_order: {default: false, label: {en: Players order their skills, ja: スキルの順番を選ぶ}}
players_order_triggers: own_skill_order

card_types:
  spirit:
    label: {en: Spirit, ja: 精霊}
    stats: {cost: number, power: number, health: number}
    optional_stats: {token: truth, ascends_from: text}
    state: {wounds: 0, tired: false}
  charm:
    label: {en: Charm, ja: お守り}
    stats: {cost: number}
  spell:
    label: {en: Spell, ja: 呪文}
    stats: {cost: number}
    optional_stats: {aimed: truth}
  dark_omen:
    label: {en: Omen, ja: 凶兆}
    stats: {cost: number}
  patron_god:
    label: {en: Patron, ja: 氏神}
    stats: {cost: number}
    skills: |
      when turn starts if turn == 1: hurt you for 2
printed: {text: text}

player_state: {life: 15, lanterns: 0, oil: 0}
game_state: {plans: list of event}  # announced and not yet resolved, newest first
bounds: {cost: {at_least: 0}}

zones:
  deck: {seen_by: nobody, ordered: true, starts_with: chosen_deck, label: {en: Deck, ja: 山札}}
  hand: {seen_by: owner, label: {en: Hand, ja: 手札}}
  field: {seen_by: everyone, in_play: true, label: {en: Field, ja: 場}}
  ashes: {seen_by: everyone, takes_attachments: true, label: {en: Ashes, ja: 灰}}
  chain: {shared: true, seen_by: everyone, ordered: true, label: {en: Chain, ja: 連鎖}}
  omen_row: {seen_by: everyone, in_play: true, holds: it is dark_omen, label: {en: Omens, ja: 凶兆}}
  patron_seat:
    {seen_by: everyone, in_play: true, starts_with: chosen_deck, section: patron_cards, label: {en: Patron, ja: 氏神}}
  sleeve_pocket: {seen_by: owner, starts_with: chosen_deck, section: sleeve_cards, label: {en: Sleeve, ja: 袂}}
  far_shore: {seen_by: everyone, starts_with: chosen_deck, section: shore_cards, label: {en: Far shore, ja: 彼岸}}

terms:
  affordable: your.hand where it.cost <= your.oil
  ready: your.field where not it.tired
  dying: your.field where it.wounds >= it.health
  stray_tokens: your.deck + your.hand + your.ashes where it.token
  market_wares: all_cards where not it.token and it is not patron_god

deck_rules:
  A deck has 24 cards: count(cards) == 24
  A deck has at least 10 spirits: count(cards where it is spirit) >= 10
  A deck has at most 3 of a name: no cards + sleeve_cards where copies(it, cards + sleeve_cards) > 3
  A deck has no tokens: no cards + sleeve_cards where it.token
  A deck has at most 1 patron, and only in its seat: >
    count(patron_cards) <= 1 and no (patron_cards where it is not patron_god)
    and no (cards + sleeve_cards where it is patron_god)
  A sleeve has at most 3 cards: count(sleeve_cards) <= 3
  The far shore has at most 2 cards, which ascend: count(shore_cards) <= 2 and no shore_cards where it.ascends_from == ""
card_rules:
  A card costs 1 to 6 oil, unless it is a token: card.token or card.cost in 1..6

setup: |
  for each player in players:
    shuffle player.deck
    draw 4 for player
  next_player = random(players)

phases:
  market_stalls:
    label: {en: Night market, ja: 夜市}
    before_play: true
    if: night_market
    at_start: |
      repeat 3 times:
        choose ware from random(market_wares, 3)
        create ware in your.deck
      shuffle your.deck
  dusk:
    label: {en: Dusk, ja: 宵}
    at_start: |
      your.lanterns = min(your.lanterns + 1, 6)
      your.oil = your.lanterns
      for each spirit in your.field: spirit.tired = false
      if turn > 1: draw 1 for you
  night:
    label: {en: Night, ja: 夜}
    actions: [summon, equip, cast, aim, lay_omen, ascend_spirit, attack, raid, end]

# A skill can end a discount before the card is paid for. The player then pays all that they have.
actions:
  summon:
    label: {en: Summon, ja: 召喚}
    with: {card: affordable where it is spirit}
    do: |
      your.oil -= min(card.cost, your.oil)
      move card to chain
      announce planned(arrive card) by you
    say: {en: "{you} summons {card}", ja: "{you}は{card}を召喚"}
  equip:
    label: {en: Equip, ja: 装備}
    phrase: equip {card} on {target}
    with: {card: affordable where it is charm, target: your.field}
    do: |
      your.oil -= min(card.cost, your.oil)
      move card to chain
      announce planned(fasten card on target) by you
    say: {en: "{you} offers {card} to {target}", ja: "{you}は{target}に{card}を差し出した"}
  cast:
    label: {en: Cast, ja: 唱える}
    with: {card: affordable where it is spell and not it.aimed}
    do: |
      your.oil -= min(card.cost, your.oil)
      move card to chain
      announce planned(resolve card) by you
    say: {en: "{you} casts {card}", ja: "{you}は{card}を唱えた"}
  aim:
    label: {en: Aim, ja: 狙う}
    phrase: aim {card} against {target}
    with: {card: affordable where it is spell and it.aimed, target: your.field + opponent.field}
    do: |
      your.oil -= min(card.cost, your.oil)
      move card to chain
      announce planned(land card on target) by you
    say: {en: "{you} aims {card} at {target}", ja: "{you}は{card}で{target}を狙った"}
  lay_omen:
    label: {en: Lay, ja: 伏せる}
    with: {card: affordable where it is dark_omen}
    do: |
      your.oil -= min(card.cost, your.oil)
      move card to your.omen_row as face_down
    say: {en: "{you} lays an omen", ja: "{you}は凶兆を伏せた"}
  ascend_spirit:
    label: {en: Ascend, ja: 昇格}
    phrase: ascend_spirit {card} on {target}
    with: {card: your.far_shore where it.cost <= your.oil, target: your.field where it.name == card.ascends_from}
    do: |
      your.oil -= min(card.cost, your.oil)
      move card to chain
      announce planned(surmount card on target) by you
    say: {en: "{you} calls {card} down on {target}", ja: "{you}は{target}に{card}を降ろした"}
  attack:
    label: {en: Attack, ja: 攻撃}
    phrase: attack {attacker} against {target}
    with: {attacker: ready, target: opponent.field}
    if: target has keeper or no card in opponent.field where it has keeper
    do: |
      attacker.tired = true
      announce planned(fight attacker against target) by you
    say: {en: "{attacker} attacks {target}", ja: "{attacker}が{target}を攻撃"}
  raid:
    label: {en: Raid, ja: 直接攻撃}
    with: {attacker: ready}
    if: no card in opponent.field where it has keeper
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
      repeat until no plans:
        let newest = first(plans)
        plans -= [newest]
        run newest
      for each card in chain: move card to card.owner.ashes
    label: {ja: 宣言}
  cancel:
    phrase: "cancel by {source: card}"
    do: plans -= top(plans, 1)
    label: {ja: 打ち消し}
    say: {en: "{source} cancels the play that it answers", ja: "{source}が直前の宣言を打ち消した"}
  arrive:
    phrase: "arrive {card: card}"
    do: |
      move card to card.owner.field
      card.tired = not card has swift
    label: {ja: 登場}
    say: {en: "{card} arrives", ja: "{card}が場に出た"}
  conjure:
    phrase: "conjure {amount: number} for {player: player}"
    do: |
      repeat amount times:
        create "Wisp" in player.field as wisp
        wisp.tired = true
    label: {ja: 呼び出し}
    say: {en: "{player} conjures {amount} Wisp", ja: "{player}は鬼火を{amount}体呼び出した"}
  fasten:
    phrase: "fasten {card: card} on {target: card}"
    do: attach card to target
    label: {ja: 装着}
    say: {en: "{target} wears {card}", ja: "{target}は{card}を身につけた"}
  surmount:
    phrase: "surmount {card: card} on {target: card}"
    do: stack card on target
    label: {ja: 昇格}
    say: {en: "{target} ascends into {card}", ja: "{target}は{card}に昇格した"}
  fulfil_omen:
    phrase: "fulfil_omen {card: card}"
    do: move card to card.owner.ashes
    label: {ja: 凶兆の成就}
    say: {en: "An omen comes true", ja: 凶兆が現実になった}
  resolve:
    phrase: "resolve {card: card}"
    label: {ja: 解決}
    say: {en: "{card} resolves", ja: "{card}を解決"}
  land:
    phrase: "land {card: card} on {target: card}"
    label: {ja: 命中}
    say: {en: "{card} lands on {target}", ja: "{card}が{target}に命中"}
  fight:
    phrase: "fight {attacker: card} against {target: card}"
    do: |
      together:
        wound target for attacker.power by attacker
        wound attacker for target.power by target
    label: {ja: 戦闘}
  strike:
    phrase: "strike {player: player} with {attacker: card}"
    do: hurt player for attacker.power by attacker
    label: {ja: 打撃}
  wound:
    phrase: "wound {target: card} for {amount: number}"
    do: target.wounds += max(amount, 0)
    label: {ja: ダメージ}
    say: {en: "{target} takes {amount} damage", ja: "{target}に{amount}ダメージ"}
  hurt:
    phrase: "hurt {player: player} for {amount: number}"
    do: player.life -= max(amount, 0)
    label: {ja: ライフ減少}
    say: {en: "{player} loses {amount} life", ja: "{player}はライフを{amount}失った"}
  destroy:
    phrase: "destroy {card: card}"
    do: move card to card.owner.ashes
    label: {ja: 破壊}
    say: {en: "{card} is destroyed", ja: "{card}は破壊された"}
  draw:
    phrase: "draw {amount: number} for {player: player}"
    do: move top(player.deck, amount) to player.hand
    label: {ja: ドロー}
    say: {en: "{player} draws {amount}", ja: "{player}は{amount}枚引いた"}

keywords:
  swift: {label: {en: Swift, ja: 速攻}}
  keeper: {label: {en: Keeper, ja: 守護}}
  lacquered:
    label: {en: Lacquered, ja: 漆塗り}
    takes_number: true
    skills: |
      instead of wound this: wound this for max(amount - this.lacquered, 0)

rules:
  fatal_wounds: |
    whenever any dying: destroy dying
  tokens_vanish: |
    whenever any stray_tokens: remove stray_tokens
  empty_deck: |
    when your turn starts if no card in your.deck: lose you
  last_light: |
    whenever your.life <= 0: lose you

invariants:
  Oil is never overspent or above the lanterns: your.oil >= 0 and your.oil <= your.lanterns
  A player has at most 6 lanterns: your.lanterns <= 6
  Only spirits are on the field: no card in your.field where it is not spirit
  A spirit with fatal wounds is gone: game_over or no dying
  Tokens exist only on the field: game_over or no stray_tokens
  The chain is empty between actions: game_over or (no card in chain and no plans)
  A player without life has lost: game_over or your.life > 0 or forbidden(lose you)

heuristic: >
  your.life - opponent.life + count(your.hand) - count(opponent.hand)
  + 4 * (count(your.omen_row) - count(opponent.omen_row))
  + sum(your.field, 2 * it.power + it.health - it.wounds) - sum(opponent.field, 2 * it.power + it.health - it.wounds)

layout:
  rows: [[field, omen_row], [hand, deck, ashes, patron_seat, sleeve_pocket, far_shore]]
  spread: [chain]
  piles: [patron_seat, sleeve_pocket]
  corner: [cost]
  turned: [tired]
  colours: {spirit: orange, charm: green, spell: blue, dark_omen: purple, patron_god: yellow}
  hide: [aimed, ascends_from]

goal: {en: Bring your opponent from 15 life to 0., ja: 相手のライフを15から0にすれば勝ちです。}
how_to_play:
  en: |
    Each turn you light a lantern, up to 6, get one oil for each, and draw a card. Spend oil on spirits, charms and spells.
    A spirit that is not tired may attack a spirit, or raid your opponent for its power. Wounds last.
    Each play is announced, and the other player may answer with a spell. The newest play resolves first.
  ja: |
    毎ターン灯籠を1つ（6つまで）灯し、その数だけ油を得て、1枚引きます。油を払って精霊、お守り、呪文を使います。
    疲労していない精霊は、精霊を攻撃するか、相手に攻撃力の分だけ直接攻撃できます。傷は残ります。
    プレイはまず宣言され、相手は呪文で応じられます。新しい宣言から順に解決します。
reminders:
  cost: {en: The oil that it takes to play., ja: 使うのに必要な油です。}
  power: {en: "The wounds that it deals, or the life that its raid takes.", ja: 与える傷、または直接攻撃で減らすライフです。}
  health: {en: It is destroyed when its wounds reach this., ja: 傷がこの数に達すると破壊されます。}
  tired: {en: It cannot attack until its player's next turn., ja: 持ち主の次のターンまで攻撃できません。}
  oil: {en: Pays for cards. What you keep can pay for answers on the other player's turn., ja: カードの支払いに使います。残せば相手のターンの応答に使えます。}
  lanterns: {en: Each gives one oil at the start of your turn., ja: ターンの始めに、1つにつき油を1得ます。}
  plans: {en: "What has been announced, newest first.", ja: 宣言済みのプレイです。新しい順に並びます。}
  swift: {en: It can attack in the turn that it arrives., ja: 場に出たターンから攻撃できます。}
  keeper: {en: "While a player has one, only keepers can be attacked, and nobody can raid.", ja: 守護がいる間は守護しか攻撃できず、直接攻撃もできません。}
  lacquered: {en: Each wound is less by this number., ja: 受ける傷がこの数だけ減ります。}
questions:
  announce: {en: "Announced: {plan}. Answer with a spell?", ja: "宣言：{plan}。呪文で応じますか？"}
endings:
  last_light: {en: "{loser} ran out of life.", ja: "{loser}のライフが尽きました。"}
  empty_deck: {en: "{loser} began a turn with no deck.", ja: "{loser}は山札がないままターンを迎えました。"}

wording:
  played: [resolve, land]
  cards_in: {field: spirit}
  nouns: {spirit: {ja: 精霊1体}}
  terms:
    market_wares: {en: card, ja: カード}
  events:
    draw: {en: "{player} draws {amount} cards", ja: "{player}はカードを{amount}枚引く"}
    conjure: {en: "{player} conjures {amount} Wisps", ja: "{player}は「鬼火」を{amount}体呼び出す"}
    wound: {en: "deal {amount} damage to {target}", ja: "{target}に{amount}ダメージを与える"}
    hurt: {en: "{player} loses {amount} life", ja: "{player}はライフを{amount}失う"}
    destroy: {en: "destroy {card}", ja: "{card}を破壊する"}
    cancel: {en: cancel the play that this answers, ja: 直前の宣言を打ち消す}
    fulfil_omen: {en: "fulfil {card}", ja: "{card}を成就させる"}
    land: {en: "{card} lands on {target: spirit}", ja: "{card}が{target: spirit}に命中する"}
    strike: {en: "{attacker: spirit} strikes {player}", ja: "{attacker: spirit}が{player}に打撃を与える"}
    fight: {en: "{attacker} fights {target}", ja: "{attacker}が{target}と戦う"}

labels:
  host: {en: Equipped spirit, ja: 装備した精霊}
  attacker: {en: Attacker, ja: 攻撃側}
  cost: {en: Cost, ja: コスト}
  power: {en: Power, ja: 攻撃力}
  health: {en: Health, ja: 体力}
  token: {en: Token, ja: トークン}
  aimed: {en: Aimed, ja: 対象あり}
  ascends_from: {en: Ascends from, ja: 昇格元}
  wounds: {en: Wounds, ja: 傷}
  tired: {en: Tired, ja: 疲労}
  life: {en: Life, ja: ライフ}
  lanterns: {en: Lanterns, ja: 灯籠}
  oil: {en: Oil, ja: 油}
  plans: {en: Plans, ja: 宣言}
  target: {en: Target, ja: 対象}
  empty_deck: {en: Empty deck, ja: 山札切れ}
  last_light: {en: No life left, ja: ライフ切れ}
  ware: {en: Ware, ja: 品物}
  bearer_place: {en: Place, ja: 位置}
  lot_of_wisdom: {en: Draw two cards, ja: 2枚引く}
  lot_of_company: {en: Conjure two Wisps, ja: 鬼火を2体呼び出す}
  lot_of_lacquer: {en: Lacquer a spirit, ja: 漆を塗る}
  beckon_guest: {en: Beckon a guest, ja: 客を招く}
  bless_climber: {en: Bless a spirit, ja: 精霊を祝福する}
  fatal_wounds: {ja: 致命傷}
  tokens_vanish: {ja: トークンの消滅}
  Ember Parade: {ja: 火の粉の行列}
  Still Water: {ja: 静かな水}
  Ash Garden: {ja: 灰の庭}
  Fox Wedding: {ja: 狐の嫁入り}
  Dragon Gate: {ja: 登竜門}
