# The Di Gi Charat battle game. Unofficial; rule numbers and rulings are in docs/games.md.
format: 2
game: digiko
title: {en: Di Gi Charat battle game, ja: デ・ジ・キャラット バトルゲーム}
players: 2
cards: ../cards/digiko

options:
  full_hand:          # D4
    {one_of: [draw_one, must_discard], default: draw_one, label: {ja: 手札が5枚以上のとき}}
  declare_skills:     # D20
    {one_of: [always, ask], default: always, label: {ja: スキルの宣言}}
  set_events_count:   # D6
    {default: false, label: {ja: セットしたイベントもチェックに数える}}

enums:
  colour: [red, blue, green, yellow, white]
printed: {text: text, flavour: text}
card_types:
  character:
    label: {en: Character, ja: キャラクター}
    stats: {persona: text, colour: colour, check: number, power: number, guard: number}
    state: {asleep: false, strikes_first: false}
  event:
    label: {en: Event, ja: イベント}
    stats: {colour: colour, check: number}

zones:
  deck: {seen_by: nobody, ordered: true, starts_with: chosen_deck, label: {ja: デッキ}}
  hand: {seen_by: owner, label: {ja: 手札}}
  event_zone: {seen_by: owner, holds: it is event, label: {en: set events, ja: セットしたイベント}}
  field: {seen_by: everyone, in_play: true, label: {ja: 場}}
  trash: {seen_by: everyone, takes_attachments: true, label: {ja: 捨て札}}

terms:
  passes_check(card): >   # D6
    card.check == 0 or card.check <=
    count((if set_events_count then your.field + your.event_zone else your.field) where it.colour == card.colour)
  rivals(card): opponent.field where it.persona != card.persona   # D10 D15

deck_rules:   # D1
  A deck has exactly 40 cards: count(cards) == 40
  At most 3 cards share a name: no cards where copies(it, cards) > 3

setup: |   # D2
  for each player in players:
    shuffle player.deck
    draw 4 for player
  next_player = random(players)

phases:
  refresh:   # D3 D4
    label: {en: Refresh, ja: ターンの始め}
    at_start: |
      for each card in your.field where it.asleep: wake card
    actions: [discard, end]
    at_end: draw max(1, 5 - count(your.hand)) for you
  main:      # D5
    label: {en: Main, ja: メイン}
    actions: [summon, battle, attack_player, set_event, use_event, end]

actions:
  discard:   # D4
    with: {card: your.hand}
    do: move card to your.trash
    label: {ja: 捨てる}
    say: {en: "{you} discards {card}", ja: "{you}は{card}を捨てた"}
  summon:    # D6 D7
    with:
      card: your.hand where it is character and passes_check(it)
    do: |
      move card to your.field
      enter_asleep card
    label: {ja: 場に出す}
    say: {en: "{you} summons {card}", ja: "{you}は{card}を場に出した"}
  set_event: # D8
    with:
      card: your.hand where it is event and passes_check(it)
    limit: once per turn
    do: move card to your.event_zone
    label: {ja: セットする}
    say: {en: "{you} sets {card}", ja: "{you}は{card}をセットした"}
  use_event: # D9
    with: {card: your.event_zone}
    do: show card to players
    then: move card to your.trash
    label: {ja: 使う}
    say: {en: "{you} uses {card}", ja: "{you}は{card}を使った"}
  battle:    # D10-D13
    phrase: "battle {attacker} against {target}"
    with:
      attacker: your.field where not it.asleep
      target: rivals(attacker)
    do: |
      square_up attacker
      square_up target
      if attacker.strikes_first == target.strikes_first:
        together:
          hit target by attacker for attacker.power
          hit attacker by target for target.power
      else if attacker.strikes_first:
        hit target by attacker for attacker.power
        hit attacker by target for target.power
      else:
        hit attacker by target for target.power
        hit target by attacker for attacker.power
      sleep attacker
    label: {ja: バトル}
    say: {en: "{attacker} attacks {target}", ja: "{attacker}が{target}を攻撃"}
  attack_player:   # D15
    with:
      attacker: your.field where not it.asleep and no rivals(it)
    do: |
      mill attacker.power / 100 for opponent
      sleep attacker
    label: {ja: 直接攻撃}
    say: {en: "{attacker} attacks the player", ja: "{attacker}がプレイヤーを直接攻撃"}

events:
  draw:
    phrase: "draw {amount: number} for {player: player}"
    do: move top(player.deck, amount) to player.hand
    label: {ja: ドロー}
    say: {en: "{player} draws {amount}", ja: "{player}は{amount}枚引いた"}
  mill:
    phrase: "mill {amount: number} for {player: player}"
    do: move top(player.deck, amount) to player.trash
    label: {ja: デッキから捨てる}
    say: {en: "{player} trashes {amount} from the deck", ja: "{player}はデッキから{amount}枚捨てた"}
  enter_asleep:   # D7
    phrase: "enter_asleep {card: card}"
    do: card.asleep = true
    label: {ja: 寝たまま出る}
  square_up: {phrase: "square_up {card: card}", label: {ja: 構える}}   # D16
  hit:   # D11 D12
    phrase: "hit {victim: card} by {source: card} for {amount: number}"
    do: |
      if amount >= victim.guard: destroy victim
    label: {ja: ダメージ}
    say: {en: "{source} deals {amount} to {victim}", ja: "{source}が{victim}に{amount}ダメージ"}
  destroy:
    phrase: "destroy {card: card}"
    do: move card to card.owner.trash
    label: {ja: 捨て札にする}
    say: {en: "{card} is trashed", ja: "{card}は捨て札になった"}
  bounce:
    phrase: "bounce {card: card}"
    do: move card to card.owner.hand
    label: {ja: 手札に戻す}
    say: {en: "{card} returns to the hand", ja: "{card}は手札に戻った"}
  sleep:
    phrase: "sleep {card: card}"
    do: card.asleep = true
    label: {ja: 寝かせる}
    say: {en: "{card} falls asleep", ja: "{card}は寝た"}
  wake:
    phrase: "wake {card: card}"
    do: card.asleep = false
    label: {ja: 起こす}
    say: {en: "{card} wakes", ja: "{card}は起きた"}
  cover:   # D19
    phrase: "cover {card: card}"
    do: sleep card
    label: {ja: かばう}

keywords:
  first_strike:  # D16
    label: {en: First strike, ja: さきだし}
    optional: declare_skills == ask
    skills: |
      after square_up this: this gets strikes_first = true until battle ends
  pierce:        # D17
    label: {en: Pierce, ja: つきぬける}
    optional: declare_skills == ask
    skills: |
      before hit by this during battle if this == attacker and amount > victim.guard:
        mill (amount - victim.guard) / 100 for opponent
  early_riser:   # D18
    label: {en: Early riser, ja: はやおき}
    optional: declare_skills == ask
    skills: |
      instead of enter_asleep this: stop
  cover:         # D19
    label: {en: Cover, ja: かばう}
    skills: |
      instead of hit target during battle before other skills if (target in your.field and this != target
          and not this.asleep and this.persona != attacker.persona):
        may cover this:
          forbid cover until battle ends
          hit this by source for amount

rules:
  make_room: |     # D4
    forbid end during your refresh phase if full_hand == must_discard and count(your.hand) > 4
  take_damage: |   # D14
    instead of hit your.field if amount > 0:
      may take_damage: mill amount / 100 for you
  empty_deck: |    # D21
    whenever no card in your.deck: lose you

invariants:
  Only characters are on the field: no card in your.field where it is not character
  Only events are set: no card in your.event_zone where it is not event
  The game ends when a deck runs out: game_over or any card in your.deck

heuristic: >
  100 * count(your.deck) + 60 * count(your.hand) + 90 * count(your.event_zone)
  + sum(your.field, it.power + it.guard) / 2
  - 100 * count(opponent.deck) - 60 * count(opponent.hand) - 90 * count(opponent.event_zone)
  - sum(opponent.field, it.power + it.guard) / 2

goal: {en: Empty your opponent's deck before they empty yours., ja: 相手のデッキを先に0枚にすれば勝ちです。}
how_to_play:
  en: |
    Your deck is your life. Each turn, discard what you like and draw back up to 5, then summon characters and battle.
    In a battle both characters deal their power at once, and one whose guard is reached is trashed.
    You may save a character by taking its damage yourself: 1 card from your deck for each 100.
  ja: |
    デッキがライフです。毎ターン、手札を好きなだけ捨てて5枚まで引き、キャラクターを出してバトルします。
    バトルでは互いのパワーが同時にダメージになり、ガード以上のダメージを受けたキャラクターは捨て札になります。
    ダメージを代わりに受ければ、キャラクターを守れます。100につきデッキを1枚捨てます。
reminders:
  check: {en: "To play it, you need this many characters of its colour on your field.", ja: 出すには、同じ色のキャラクターが自分の場にこの数だけ必要です。}
  power: {en: The damage that it deals., ja: 与えるダメージです。}
  guard: {en: This much damage at once trashes it., ja: 一度にこれ以上のダメージを受けると捨て札になります。}
  persona: {en: Characters of one persona never battle each other., ja: 同じキャラ同士はバトルできません。}
  asleep: {en: It cannot attack until it wakes at the start of its player's turn., ja: 持ち主のターンの始めに起きるまで、攻撃できません。}
  first_strike: {en: "It deals its damage first, and a character that it trashes does not hit back.", ja: 先にダメージを与えます。倒した相手からは反撃されません。}
  pierce: {en: "When it attacks, power above the target's guard hits the player.", ja: 攻撃したとき、ガードを超えた分のパワーがプレイヤーに届きます。}
  early_riser: {en: "It enters awake, so it can attack at once.", ja: 起きた状態で場に出るので、すぐ攻撃できます。}
  cover: {en: "While awake, it may take an attack's damage for another character, and then sleeps.", ja: 起きていれば、攻撃された味方のダメージを代わりに受けて寝ることができます。}
  passes_check: {en: You need as many characters of its colour on your field as its check., ja: チェックの数だけ、同じ色のキャラクターが自分の場に必要です。}
  summon: {en: Put a character on your field. It enters asleep., ja: キャラクターを場に出します。寝た状態で出ます。}
  battle: {en: An awake character fights one of another persona., ja: 起きているキャラクターで、別のキャラとバトルします。}
  attack_player: {en: "With nobody to battle, trash 1 card of their deck for each 100 power.", ja: バトルの相手がいなければ、パワー100につき相手のデッキを1枚捨てさせます。}
  set_event: {en: "Lay an event face down, once a turn.", ja: 1ターンに1枚、イベントを伏せます。}
  use_event: {en: Use a set event for its effect., ja: セットしたイベントの効果を使います。}
questions:
  refresh: {en: "Discard what you do not want. You then draw up to 5, and at least 1.", ja: いらない手札を捨てます。そのあと5枚になるまで（最低1枚）引きます。}
  take_damage: {en: "{source} hits {victim} for {amount}. Take it from your deck instead?", ja: "{source}が{victim}に{amount}ダメージ。代わりにデッキで受けますか？"}
  cover: {en: "{source} hits {victim} for {amount}. Cover it?", ja: "{source}が{victim}に{amount}ダメージ。かばいますか？"}
endings:
  empty_deck: {en: "{loser} ran out of cards.", ja: "{loser}のデッキがなくなりました。"}

wording:
  played: [use_event]
  cards_in: {field: character}
  nouns: {character: {ja: キャラクター1体}}
  state:
    asleep: {en: sleeping, ja: 寝ている}
    not asleep: {en: awake, ja: 起きている}
  terms:
    passes_check: {en: "{card} passes its check", ja: "{card}がチェックを満たす"}
    rivals: {en: "opposing character of another persona than {card}", ja: "{card}と別のキャラの相手のキャラクター"}
  events:
    draw: {en: "{player} draws {amount} cards", ja: "{player}はカードを{amount}枚引く"}
    mill: {en: "{player} trashes the top {amount} cards of their deck", ja: "{player}はデッキの上から{amount}枚捨てる"}
    hit: {en: "{source} deals {amount} damage to {victim}", ja: "{source}は{victim}に{amount}ダメージを与える"}
    destroy: {en: "destroy {card}", ja: "{card}を倒す"}
    bounce: {en: "return {card} to its owner's hand", ja: "{card}を持ち主の手札に戻す"}
    sleep: {en: "put {card} to sleep", ja: "{card}を寝かせる"}
    wake: {en: "wake {card}", ja: "{card}を起こす"}
    battle: {en: "{attacker} attacks {target: character}", ja: "{attacker}が{target: character}を攻撃する"}
    attack_player: {en: "{attacker} attacks the player", ja: "{attacker}がプレイヤーを直接攻撃する"}
    enter_asleep: {en: "{card} enters asleep", ja: "{card}が寝た状態で場に出る"}
    square_up: {en: "{card} enters a battle", ja: "{card}がバトルに入る"}
    cover: {en: "{card} covers", ja: "{card}がかばう"}
  triggers:
    summon: {ja: "{card}が場に出る"}
    sleep: {en: "{card} falls asleep", ja: "{card}が寝る"}
    wake: {en: "{card} wakes", ja: "{card}が起きる"}

labels:
  persona: {en: Persona, ja: キャラ}
  colour: {en: Colour, ja: 色}
  check: {en: Check, ja: チェック}
  power: {en: Power, ja: パワー}
  guard: {en: Guard, ja: ガード}
  text: {en: Text, ja: 効果}
  flavour: {en: Flavour, ja: ひとこと}
  asleep: {ja: 寝ている}
  strikes_first: {ja: 先に攻撃する}
  red: {ja: 赤}
  blue: {ja: 青}
  green: {ja: 緑}
  yellow: {ja: 黄}
  white: {ja: 白}
  take_damage: {ja: 代わりにダメージを受ける}
  target: {ja: 対象}
  attacker: {ja: 攻撃側}
  victim: {ja: ダメージを受ける側}
  draw_one: {ja: 1枚引く}
  must_discard: {ja: 4枚まで捨てる}
  always: {ja: いつも使う}
  ask: {ja: 毎回たずねる}
  make_room: {ja: 手札の上限}
  empty_deck: {ja: デッキ切れ}

layout:
  rows: [[field], [hand, event_zone, deck, trash]]
  turned: [asleep]
  corner: [check]
