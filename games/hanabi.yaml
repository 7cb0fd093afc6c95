# Hanabi: build five fireworks together, with everyone's cards in sight but your own.
format: 2
game: hanabi
title: {en: Hanabi, ja: 花火}
players: {min: 2, max: 5, default: 2}
teams: 1
include: drawing
cards: ../cards/hanabi
cards_change_hands: true

options:
  hint_tokens: {default: 8, label: {en: Hint tokens, ja: ヒントの数}}
  fuse_tokens: {default: 3, label: {en: Fuse tokens, ja: 導火線の数}}

enums:
  colour: [red, yellow, green, white, blue]
card_types:
  rocket: {stats: {colour: colour, value: number}, label: {en: Rocket, ja: 花火カード}}
card_state: {told_colour: colour, told_value: 0}   # what its holder has been told
game_state:
  hints: 0
  fuses: 0
  final_turns: 0
  trust: 0   # for the bots: plays that the hints called for, less the gambles

zones:
  deck: {starts_with: Fireworks}
  hand: {seen_by: others}
  fireworks: {shared: true, seen_by: everyone, ordered: true, columns: 5, label: {en: Fireworks, ja: 花火}}
  discards: {shared: true, seen_by: everyone, label: {en: Discards, ja: 捨て札}}

terms:
  firework(card): cell(fireworks, 1, place_of(card.colour, colour))
  playable(card): card.value == count(firework(card)) + 1
  room_for_a_hint: hints < hint_tokens

  # The rest are for the bots. While a fuse can be spared, a colour told without a value means "play this".
  invited(card): card.told_colour != nothing and card.told_value == 0 and fuses > 1
  needed(card): card.value > count(firework(card))
  last_copy(card): needed(card) and (card.value == 5 or (card.value > 1 and copies(card, discards) == 1))
  fits_anywhere(card): no pile in cells(fireworks) where count(pile) + 1 != card.told_value
  called_for(card): >
    invited(card) or fits_anywhere(card) or (card.told_colour != nothing and card.told_value > 0 and playable(card))
  promise(card): >
    if called_for(card) then (if playable(card) then 18 else -30)
    else if card.told_value == 0 then 0
    else if playable(card) or last_copy(card) then 9
    else if needed(card) then 3 else 0
  promise_of_copies(cards): min(sum(cards, promise(it)), max(values(cards, promise(it))))

setup: |
  hints = hint_tokens
  fuses = fuse_tokens
  shuffle deck
  deal (if count(players) <= 3 then 5 else 4) to players

phases:
  main:
    label: {en: Play, ja: プレイ}
    at_start: "if no card in deck: final_turns += 1"
    actions: [play, discard, hint_colour, hint_value]
    at_end: "if final_turns == count(players): finish"

actions:
  play:
    with: {card: your.hand}
    do: |
      trust += if called_for(card) then 1 else -1
      if playable(card): launch card
      else: misfire card
      if any card in deck: draw 1 for you
      end
    label: {en: Play, ja: 出す}
    say: {en: "{you} plays {card}", ja: "{you}は{card}を出した"}
  discard:
    with: {card: your.hand}
    if: room_for_a_hint
    do: |
      move card to discards
      hints += 1
      if any card in deck: draw 1 for you
      end
    label: {en: Discard, ja: 捨てる}
    say: {en: "{you} discards {card}", ja: "{you}は{card}を捨てた"}
  hint_colour:
    phrase: hint_colour {friend} with {shade}
    with: {friend: your.partners, shade: colour where it in friend.hand.colour}
    if: hints > 0
    do: |
      hints -= 1
      tell players which of friend.hand where it.colour == shade
      (friend.hand where it.colour == shade).told_colour = shade
      end
    label: {en: Tell a colour, ja: 色を教える}
    say: {en: "{you} tells {friend} which cards are {shade}", ja: "{you}は{friend}に{shade}のカードを教えた"}
  hint_value:
    phrase: hint_value {friend} with {figure}
    with: {friend: your.partners, figure: (1..5) where it in friend.hand.value}
    if: hints > 0
    do: |
      hints -= 1
      tell players which of friend.hand where it.value == figure
      (friend.hand where it.value == figure).told_value = figure
      end
    label: {en: Tell a value, ja: 数字を教える}
    say: {en: "{you} tells {friend} which cards are {figure}s", ja: "{you}は{friend}に{figure}のカードを教えた"}

events:
  launch:
    phrase: "launch {card: card}"
    do: |
      move card to firework(card)
      players.score = count(fireworks)
      if card.value == 5 and room_for_a_hint: hints += 1
      if count(fireworks) == 25: win players with scores
    say: {en: "{card} goes up", ja: "{card}が打ち上がった"}
    label: {en: Launch, ja: 打ち上げ}
  misfire:
    phrase: "misfire {card: card}"
    do: |
      move card to discards
      fuses -= 1
      if fuses <= 0:
        players.score = 0
        lose players with scores
    say: {en: "{card} does not fit, and a fuse burns", ja: "{card}は出せず、導火線が1本燃えた"}
    label: {en: Misfire, ja: 失敗}

invariants:
  Hints are never more than the tokens: hints in 0..hint_tokens
  Each firework counts up from 1 in one colour: >
    no card in fireworks where card.zone != firework(card) or card.value != count(card.zone) + 1 - position(card)
  Hints are true: >
    no card in your.hand
    where card.told_value not in [0, card.value] or (card.told_colour != nothing and card.told_colour != card.colour)
  The last round begins only when the deck is empty: final_turns == 0 or no card in deck

# Play what the hints call for, hint at what can be played, and keep what is still needed.
heuristic: >
  30 * count(fireworks) + 100 * fuses + 2 * hints + 140 * trust
  + sum(groups(your.partners.hand, it.name), promise_of_copies(it))
  + 9 * count(your.hand where it.told_value > 0 and needed(it))

goal: {en: "Together, build each of the five fireworks from 1 to 5.", ja: 全員で協力して、5色の花火を1から5まで順に完成させます。}
how_to_play:
  en: |
    You see everyone's cards but your own. On your turn, do one of three things.
    Spend a hint to tell another player which of their cards have one colour, or one value.
    Discard a card to win a hint back.
    Play a card. If it is not the next of its colour, a fuse burns; when the last has burnt, you all lose.
    After the last card is drawn, everyone has one more turn.
    Bots take a colour, told without a value, to mean "play this", and they mean the same by it.
  ja: |
    自分の手札だけが見えません。手番では、次の3つから1つを行います。
    ヒントを1つ使い、ほかの人に、ある色またはある数字のカードがどれかを教えます。
    カードを1枚捨てて、ヒントを1つ取り戻します。
    カードを1枚出します。その色の次の数字でなければ導火線が1本燃え、すべて燃えると全員の負けです。
    山札がなくなったら、全員がもう1回ずつ手番を行います。
    ボットは、数字なしで色だけを教えるヒントを「これを出して」の意味で使い、そう受け取ります。
reminders:
  hints: {en: "A hint costs one. A discard, or a 5 that goes up, brings one back.", ja: 教えるたびに1つ使います。捨てるか、5を打ち上げると1つ戻ります。}
  fuses: {en: Each card that does not fit burns one., ja: 出せないカードを出すたびに1本燃えます。}
  room_for_a_hint: {en: You cannot discard while no hint is spent., ja: ヒントを1つも使っていないときは捨てられません。}
  score: {en: "The score is the number of cards in the fireworks, or 0 if the fuses ran out.", ja: 得点は打ち上げたカードの枚数です。導火線が尽きると0点です。}
endings:
  launch: {en: All five fireworks are complete., ja: 5色の花火がすべて完成しました。}
  misfire: {en: The last fuse has burnt., ja: 最後の導火線が燃え尽きました。}
  main: {en: "The deck ran out, and everyone has had a last turn.", ja: 山札がなくなり、全員が最後の手番を終えました。}

labels:
  colour: {en: Colour, ja: 色}
  value: {en: Value, ja: 数字}
  red: {en: red, ja: 赤}
  yellow: {en: yellow, ja: 黄}
  green: {en: green, ja: 緑}
  white: {en: white, ja: 白}
  blue: {en: blue, ja: 青}
  told_colour: {en: Told, ja: ヒント}
  told_value: {en: Told, ja: ヒント}
  hints: {en: Hints, ja: ヒント}
  fuses: {en: Fuses, ja: 導火線}
  final_turns: {en: Last turns begun, ja: 最終ラウンドの手番}
  trust: {en: Trust, ja: 信頼}

layout:
  shared: [[deck, fireworks], [discards]]
  piles: [fireworks]
  spread: [discards]
  centre: [value]
  corner: [colour, value]
  colour: colour
  colours: {white: grey, yellow: "#b8860b"}
  hide: [trust, final_turns]
