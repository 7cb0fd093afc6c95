# Yandere Colosseum. Unofficial; rule numbers and rulings are in docs/games.md.
format: 2
game: yandere
title: {en: Yandere Colosseum, ja: やんでれころしあむ}
players: 2
cards: ../cards/yandere

options:
  deck_needs_both_kinds: {default: true, label: {ja: デッキにヤンデレとメンヘラが必要}}   # Y3
  stall_ends_game: {default: true, label: {ja: 動きがなければ判定にする}}               # Y31

enums:
  sign: [rock, paper, scissors]
  coin: [heads, tails]
  place_in_order: [first, second]
  kind: [equip, consume, summon]
  role: [yandere, menhera]
printed: {skill_name: text, text: text, status: text, flavour: text, serial: text, rarity: text}
card_types:
  yandere: {stats: {attack: number}, label: {en: Yandere, ja: ヤンデレ}}
  menhera: {stats: {defence: number}, label: {en: Menhera, ja: メンヘラ}}
  yukimaru:
    stats: {defence: number}
    skill_limit: once per attack per name   # Y19
    label: {en: Yukimaru, ja: ゆきまる}
  sd:
    stats: {kind: kind}
    optional_stats: {role: role, attack: number, defence: number}
    counts_as: role   # Y25
    label: {en: SD}
  tag:
    stats: {partners: list of text, role: role}
    optional_stats: {attack: number, defence: number}
    counts_as: role
    skills: |   # Y26
      always: (your.yandere_zone + your.menhera_zone) where it.beneath == this loses skills
    label: {en: TAG}
card_state: {beneath: card}   # the TAG on top of it; this reads as nothing once that has gone (Y28)
player_state:
  placed: 0
  throw: {type: sign, seen_by: owner}
game_state: {janken_winner: player, quiet_turns: 0, held_back: false}

zones:
  deck:
    {seen_by: nobody, ordered: true, starts_with: chosen_deck, holds: basic(it) or it is tag, label: {ja: 山札}}
  sd_zone: {seen_by: nobody, ordered: true, holds: it is sd, label: {en: SD zone, ja: SDゾーン}}
  hand: {seen_by: owner, label: {ja: 手札}}
  yandere_zone: {seen_by: everyone, in_play: true, holds: it.type == yandere, label: {ja: ヤンデレゾーン}}
  menhera_zone:
    seen_by: everyone
    in_play: true
    holds: it.type == menhera
    skills_ignore_face_down: true   # Y12
    label: {ja: メンヘラゾーン}
  yukimaru_zone: {seen_by: everyone, in_play: true, label: {ja: ゆきまるゾーン}}
  grave: {seen_by: everyone, takes_attachments: true, label: {ja: お墓}}   # Y23 Y28

terms:
  basic(card): card.type in [yandere, menhera]
  has_both(cards): yandere in cards.type and menhera in cards.type
  zone_for(card): if card is yandere then your.yandere_zone else your.menhera_zone
  has_room(card): count(zone_for(card)) < 5   # Y10 Y27
  uncovered(cards): cards where it.beneath == nothing   # Y26
  exposed(cards): uncovered(cards) where not it.face_down
  partners_for(card): exposed(your.yandere_zone + your.menhera_zone) where it.name in card.partners   # Y26
  defenders(player): >   # Y15
    if any card in player.menhera_zone then uncovered(player.menhera_zone) else player.yukimaru_zone
  prey(card): >   # Y20
    if card has hunter then uncovered(card.controller.next.yandere_zone) + defenders(card.controller.next)
    else defenders(card.controller.next)
  barred(card): forbidden(attack card) or no prey(card) where not forbidden(attack card against it)   # Y20
  can_attack(card): >   # Y30
    any defenders(card.controller.next) where not forbidden(attack card against it for good)
  spent(player): >   # Y30
    no card in player.deck and no card in player.hand
    and no uncovered(player.yandere_zone) where can_attack(it)
  standing(player): >   # Y30
    [count(player.yukimaru_zone), count(player.menhera_zone), sum(player.menhera_zone, printed(it).defence)]

card_rules:
  An SD has a role exactly when it is summoned: card is not sd or (card.kind == summon) == (card.role != nothing)
  A TAG has two different partners: card is not tag or count(card.partners) == 2 and count(distinct(card.partners)) == 2
deck_rules:   # Y1-Y3
  A deck has 20 yandere, menhera and TAG cards: count(cards where basic(it) or it is tag) == 20
  A deck has 4 yukimaru: count(cards where it is yukimaru) == 4
  A deck has 6 SD: count(cards where it is sd) == 6
  No two yandere or menhera share a name: no cards where basic(it) and copies(it, cards) > 1
  A deck has at most one TAG: count(cards where it is tag) <= 1
  A deck has at least one yandere and one menhera: not deck_needs_both_kinds or has_both(cards)

setup: |
  janken   # Y4
  janken_winner chooses order from [first, second]
  next_player = if order == first then janken_winner else janken_winner.next
  for each player in players:
    move player.deck where it is yukimaru to player.yukimaru_zone   # Y5
    move player.deck where it is sd to player.sd_zone
    shuffle player.sd_zone
    shuffle player.deck
    draw 5 for player   # Y6
    repeat until has_both(player.hand):
      show player.hand to players
      move player.hand to player.deck
      shuffle player.deck
      draw 5 for player
  for each player in players:   # Y7
    player chooses lead_yandere from player.hand where it.type == yandere
    move lead_yandere to player.yandere_zone as face_down
    player chooses lead_menhera from player.hand where it.type == menhera
    move lead_menhera to player.menhera_zone as face_down
  for each player in players:
    draw_sd for player
    turn_up player.yandere_zone
  for each player in players:
    player may reveal: turn_up player.menhera_zone

phases:
  draw:     # Y8
    label: {en: Draw phase, ja: ドローフェーズ}
    at_start: draw 1 for you
    actions: [end]
  main:     # Y9 Y22
    label: {en: Main phase, ja: メインフェーズ}
    at_start: your.placed = 0
    actions: [place, place_face_down, equip, use, summon, tag, end]
  battle:   # Y13 Y14
    label: {en: Battle phase, ja: バトルフェーズ}
    if: turn > 1
    actions: [attack, end]

actions:
  place:    # Y9-Y11
    with:
      card: your.hand where basic(it) and has_room(it)
    if: your.placed < 2
    do: |
      your.placed += 1
      move card to zone_for(card)
    label: {ja: 設置}
    say: {en: "{you} places {card}", ja: "{you}は{card}を設置した"}
  place_face_down:
    with:
      card: your.hand where it.type == menhera and has_room(it)
    if: your.placed < 2
    do: |
      your.placed += 1
      move card to your.menhera_zone as face_down
    label: {ja: ウラ表示で設置}
    say: {en: "{you} places {card} face down", ja: "{you}は{card}をウラ表示で設置した"}
  equip:    # Y23
    phrase: "equip {card} to {bearer}"
    with:
      card: your.hand where it.kind == equip
      bearer: exposed(your.yandere_zone + your.menhera_zone + your.yukimaru_zone)
    do: attach card to bearer
    label: {ja: 装備}
    say: {en: "{you} equips {bearer} with {card}", ja: "{you}は{bearer}に{card}を装備した"}
  use:      # Y24
    with:
      card: your.hand where it.kind == consume
    do: show card to players
    then: move card to card.owner.grave
    label: {ja: 使用}
    say: {en: "{you} uses {card}", ja: "{you}は{card}を使用した"}
  summon:   # Y25
    with:
      card: your.hand where it.kind == summon and has_room(it)
    do: move card to zone_for(card)
    label: {ja: 召喚}
    say: {en: "{you} summons {card}", ja: "{you}は{card}を召喚した"}
  tag:      # Y26 Y27. A card adds a condition with `forbid tag this if ...`
    phrase: "tag {card} on {one} with {other}"
    with:
      card: your.hand where it.type == tag and has_room(it)
      one: partners_for(card)
      other: partners_for(card) where it.name != one.name
    do: |
      move card to zone_for(card)
      one.beneath = card
      other.beneath = card
    label: {en: TAG, ja: TAG召喚}
    say: {en: "{you} summons {card} on {one} and {other}", ja: "{you}は{one}と{other}の上に{card}を召喚した"}
  attack:   # Y14-Y17 Y20
    phrase: "attack {attacker} against {target}"
    with:
      attacker: uncovered(your.yandere_zone)
      target: prey(attacker)
    do: |
      defend target against attacker
      if target is yandere: strike target against attacker
      strike attacker against target
      if attacker == nothing: stop
      if target is not yandere: clash attacker against target with target.defence
      else if barred(target): destroy target
      else: clash attacker against target with target.attack
    then: end
    label: {ja: 攻撃}
    say: {en: "{attacker} attacks {target}", ja: "{attacker}が{target}を攻撃"}

events:
  janken:   # Y4
    do: |
      repeat 10 times:
        for each player in players: player secretly chooses throw from sign
        show players.throw to players
        for each player in players:
          if [player.throw, player.next.throw] in [[rock, scissors], [scissors, paper], [paper, rock]]:
            janken_winner = player
            stop
      janken_winner = if random(coin) == heads then first(players) else last(players)
    label: {ja: じゃんけん}
    say: {en: Janken!, ja: じゃんけん！}
  draw:
    phrase: "draw {amount: number} for {player: player}"
    do: move top(player.deck, amount) to player.hand
    label: {ja: ドロー}
    say: {en: "{player} draws {amount}", ja: "{player}は{amount}枚ドローした"}
  draw_sd:
    phrase: "draw_sd for {player: player}"
    do: move top(player.sd_zone, 1) to player.hand
    label: {en: draw an SD, ja: SDをドロー}
    say: {en: "{player} draws an SD", ja: "{player}はSDをドローした"}
  turn_up:
    phrase: "turn_up {card: card}"
    do: card.face_down = false
    label: {ja: オモテにする}
    say: {en: "{card} turns face up", ja: "{card}がオモテ表示になった"}
  defend: {phrase: "defend {defender: card} against {attacker: card}", label: {ja: 守備}}   # Y16
  strike: {phrase: "strike {attacker: card} against {defender: card}", label: {ja: 対戦}}
  clash:    # Y17
    phrase: "clash {attacker: card} against {defender: card} with {resistance: number}"
    do: |
      together:
        if attacker.attack >= resistance: destroy defender
        if attacker.attack <= resistance: destroy attacker
    label: {ja: 勝負}
    say: {en: "{defender} meets {attacker} with {resistance}", ja: "{defender}は{resistance}で{attacker}を迎え撃つ"}
  destroy:
    phrase: "destroy {card: card}"
    do: move card to card.owner.grave
    label: {ja: お墓に送る}
    say: {en: "{card} goes to the grave", ja: "{card}はお墓に送られた"}
  judge:    # Y30
    do: |
      let leaders = highest(players, standing(it))
      if count(leaders) == 1: win leaders
      else:
        janken
        win janken_winner
    label: {ja: 判定}
    say: {en: The game goes to a decision, ja: 判定になった}

keywords:
  hunter: {label: {en: Hunter, ja: ヤンデレ狩り}}   # Y20
  cannot_attack:
    label: {en: Cannot attack, ja: 攻撃できない}
    skills: forbid attack this

rules:
  attacks_reveal: |    # Y12
    when attack starts during attack if target.face_down: turn_up target
  fallen_yukimaru: |   # Y18
    after move from your.yukimaru_zone to your.grave: draw_sd for you
  no_yukimaru: |       # Y29
    whenever no card in your.yukimaru_zone:
      if any card in opponent.yukimaru_zone: lose you
      else if you == active: judge
  nothing_left: |      # Y30
    when your turn ends if spent(you) and spent(opponent): judge
  stall: |             # Y31
    when your battle phase starts if stall_ends_game and no card in players.deck:
      let attackers = uncovered(your.yandere_zone)
      held_back = no (attackers where not barred(it)) and any (attackers where can_attack(it))
    when your turn ends if stall_ends_game:
      if held_back or moved_this_turn > 0 or any card in players.deck: quiet_turns = 0
      else: quiet_turns += 1
      held_back = false
      if quiet_turns == 2: judge

invariants:
  The yandere zone holds at most 5: count(your.yandere_zone) <= 5
  The menhera zone holds at most 5: count(your.menhera_zone) <= 5
  Only yandere are in the yandere zone: no card in your.yandere_zone where it is not yandere
  Only menhera are in the menhera zone: no card in your.menhera_zone where it is not menhera
  Only menhera lie face down: no card in your.yandere_zone + your.yukimaru_zone where it.face_down
  At most 2 cards are placed in a turn: your.placed in 0..2
  The game ends with the last yukimaru: game_over or any card in your.yukimaru_zone

# With one attack a turn, every defender buys a turn, so it is worth more than any one attacker.
heuristic: >
  14 * count(your.yukimaru_zone) + sum(your.menhera_zone, 8 + it.defence) + sum(your.yandere_zone, 1 + it.attack)
  - 14 * count(opponent.yukimaru_zone) - sum(opponent.menhera_zone, 8 + it.defence)
  - sum(opponent.yandere_zone, 1 + it.attack)

goal: {en: Send all four of your opponent's yukimaru to the grave., ja: 相手のゆきまる4枚をすべてお墓に送れば勝ちです。}
how_to_play:
  en: |
    Each turn, draw a card, place up to 2 yandere and menhera, and play any SD. Then one yandere may attack.
    Yandere attack and menhera defend: a yukimaru can be attacked only when its player has no menhera.
    Of attack and defence, the lower card goes to the grave; in a tie both do. Losing a yukimaru draws you an SD.
  ja: |
    毎ターン1枚ドローし、ヤンデレとメンヘラを合わせて2枚まで設置して、SDを使います。そのあとヤンデレ1枚で攻撃できます。
    攻めるのはヤンデレ、守るのはメンヘラです。メンヘラがいないときだけ、ゆきまるを攻撃できます。
    攻撃力と守備力を比べ、低いほうがお墓へ行きます。同じなら両方です。ゆきまるを失うとSDを1枚ドローします。
reminders:
  attack: {en: "A yandere's attack meets the target's defence, and the lower card falls.", ja: ヤンデレの攻撃力と相手の守備力を比べ、低いほうがお墓へ行きます。}
  defence: {en: An attacker needs at least this much to beat it., ja: これ以上の攻撃力で攻撃されるとお墓へ行きます。}
  partners: {en: The two face-up cards on which this TAG is summoned., ja: このTAGは、オモテ表示のこの2枚の上に召喚します。}
  placed: {en: You may place 2 yandere and menhera in a turn., ja: ヤンデレとメンヘラは、1ターンに合わせて2枚まで設置できます。}
  hunter: {en: "It may also attack a yandere, which defends with its attack.", ja: ヤンデレも攻撃できます。相手は攻撃力で守ります。}
  cannot_attack: {en: It stays in its zone but never attacks., ja: 場にいても攻撃はできません。}
  has_room: {en: A zone holds at most 5 cards., ja: ゾーンに置けるのは5枚までです。}
  place: {en: Put a yandere or a menhera in its zone., ja: ヤンデレかメンヘラをゾーンに置きます。}
  place_face_down: {en: Hide a menhera until it is attacked., ja: メンヘラを、攻撃されるまでウラ表示で置きます。}
  equip: {en: Put an SD on one of your face-up cards., ja: オモテ表示の自分のカードにSDを付けます。}
  use: {en: An SD takes effect and goes to the grave., ja: SDの効果を使い、お墓に送ります。}
  summon: {en: An SD enters as a yandere or a menhera., ja: SDをヤンデレかメンヘラとして場に出します。}
  tag: {en: A TAG is played on top of its two partners., ja: 相方2枚の上に重ねて出します。}
questions:
  throw: {en: Janken! The winner chooses who goes first., ja: じゃんけん！勝ったほうが先攻か後攻かを選びます。}
  order: {en: "You won the janken. Will you go first or second?", ja: じゃんけんに勝ちました。先攻と後攻のどちらにしますか？}
  lead_yandere: {en: Choose the yandere that you start with., ja: 最初に置くヤンデレを選んでください。}
  lead_menhera: {en: Choose the menhera that you start with. It lies face down., ja: 最初に置くメンヘラを選んでください。ウラ表示で置きます。}
  reveal: {en: "Turn your menhera face up? Its skills work only then.", ja: メンヘラをオモテにしますか？ウラのままではスキルは働きません。}
endings:
  no_yukimaru: {en: "{loser} lost the last yukimaru.", ja: "{loser}のゆきまるがいなくなりました。"}
  judge:
    en: "{winner} won the decision: on yukimaru, then menhera, then their defence, then janken."
    ja: "判定で{winner}が勝ちました。ゆきまるの数、メンヘラの数、その守備力、じゃんけんの順に比べます。"

wording:
  played: [use]
  cards_in: {yandere_zone: yandere, menhera_zone: menhera, yukimaru_zone: yukimaru}
  nouns:
    yandere: {en: yandere/yandere, ja: ヤンデレ1体}
    menhera: {en: menhera/menhera, ja: メンヘラ1体}
    yukimaru: {en: yukimaru/yukimaru, ja: ゆきまる1体}
  state: {face_down: {ja: ウラ表示}, not face_down: {ja: オモテ表示}}
  chance: {coin: {en: toss a coin, ja: コインを振る}}
  terms:
    uncovered: {en: "uncovered {cards}", ja: "TAGの下にない{cards}"}
    has_room: {en: "{card} has room in its zone", ja: "{card}を置くゾーンに空きがある"}
    partners_for: {en: "face-up partner of {card} in play", ja: "場にある{card}のオモテ表示の相方"}
    prey: {en: "card that {card} can attack", ja: "{card}が攻撃できるカード"}
    defenders: {en: "defender of {player}", ja: "{player}を守るカード"}
    barred: {en: "{card} is barred from attacking", ja: "{card}が攻撃を封じられている"}
    can_attack: {en: "{card} can ever attack", ja: "{card}が今後攻撃できる"}
    spent: {en: "{player} has nothing left to play or attack with", ja: "{player}が手詰まりである"}
  events:
    draw: {en: "{player} draws {amount} cards", ja: "{player}はカードを{amount}枚ドローする"}
    draw_sd: {en: "{player} draws an SD", ja: "{player}はSDを1枚ドローする"}
    destroy: {en: "destroy {card}", ja: "{card}を倒す"}
    turn_up: {en: "turn {card} face up", ja: "{card}をオモテ表示にする"}
    tag: {en: "{you} TAG-summons {card} on {one} with {other}", ja: "{you}は{card}を{one}と{other}の上にTAG召喚する"}
    defend: {en: "{defender} defends against {attacker}", ja: "{defender}が{attacker}の攻撃を受ける"}
    strike: {en: "{attacker} battles {defender}", ja: "{attacker}が{defender}と対戦する"}
    janken: {en: play janken, ja: じゃんけんをする}
    judge: {en: the game goes to a decision, ja: 判定を行う}

labels:
  host: {en: Equipped card, ja: 装備したカード}
  attacker: {en: Attacker, ja: 攻撃側}
  defender: {en: Defender, ja: 守備側}
  attack: {en: Attack, ja: 攻撃力}
  defence: {en: Defence, ja: 守備力}
  kind: {en: Kind, ja: 型}
  role: {en: Role, ja: 扱い}
  partners: {en: Partners, ja: 相方}
  skill_name: {en: Skill name, ja: スキル名}
  text: {en: Text, ja: スキル効果}
  status: {en: Status, ja: ステータス}
  flavour: {en: Flavour, ja: ひとこと}
  serial: {en: Serial, ja: シリアルナンバー}
  rarity: {en: Rarity, ja: レアリティ}
  equip: {ja: 装備型}
  consume: {ja: 消費型}
  summon: {ja: 召喚型}
  beneath: {ja: 上のTAG}
  placed: {ja: 設置した枚数}
  janken_winner: {ja: じゃんけんの勝者}
  quiet_turns: {ja: 動きのないターン}
  held_back: {ja: 攻撃を休んでいる}
  throw: {ja: じゃんけんの手}
  rock: {ja: グー}
  paper: {ja: パー}
  scissors: {ja: チョキ}
  order: {ja: 順番}
  first: {ja: 先攻}
  second: {ja: 後攻}
  lead_yandere: {ja: 最初のヤンデレ}
  lead_menhera: {ja: 最初のメンヘラ}
  reveal: {ja: オモテにする}
  heads: {ja: オモテ}
  tails: {ja: ウラ}
  target: {ja: 対象}
  attacks_reveal: {ja: 攻撃されたらオモテにする}
  fallen_yukimaru: {ja: ゆきまるが倒された}
  no_yukimaru: {ja: ゆきまる全滅}
  nothing_left: {ja: 手詰まり}
  stall: {ja: こう着}

layout:
  rows: [[yandere_zone, menhera_zone, grave], [yukimaru_zone, hand, sd_zone, deck]]
  beneath: beneath
  heading: [skill_name]
  colours: {yandere: red, menhera: purple, yukimaru: teal, sd: yellow, tag: black}
  hide: [throw, janken_winner, quiet_turns, held_back]
