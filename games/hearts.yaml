# Hearts: one hand for four players, with passing and shooting the moon.
format: 2
game: hearts
title: {en: Hearts, ja: ハーツ}
players: 4
include: french_deck

enums:
  direction: [none, left, across, right]
player_state: {points: 0}
game_state: {pass_direction: direction}

zones:
  deck: {label: {en: deck}}
  hand: {seen_by: owner, label: {ja: 手札}}
  gift: {seen_by: owner, label: {en: cards to pass, ja: 渡すカード}}
  trick: {shared: true, seen_by: everyone, label: {ja: トリック}}
  taken: {seen_by: everyone, label: {en: cards taken, ja: 取ったカード}}

terms:
  receiver(giver): >
    if pass_direction == left then giver.next
    else if pass_direction == across then giver.next.next
    else giver.next.next.next
  penalty(card): if card.suit == H then 1 else if card.name == "QS" then 13 else 0
  first_trick: count(your.hand) == 13
  hearts_broken: sum(players.points) > 0   # by a heart or by the queen of spades
  of_suit(cards, wanted): cards where it.suit == wanted
  if_any(cards, others): if any cards then cards else others
  leads: >
    if first_trick then your.hand where it.name == "2C"
    else if hearts_broken then your.hand
    else if_any(your.hand where it.suit != H, your.hand)
  discards: if first_trick then if_any(your.hand where penalty(it) == 0, your.hand) else your.hand
  follows: if_any(of_suit(your.hand, first(trick).suit), discards)

setup: |
  pass_direction = random(direction)
  shuffle deck
  for each player in players: move top(deck, 13) to player.hand
  if pass_direction != none:
    for each player in players:
      repeat 3 times:
        player chooses give from player.hand
        move give to player.gift
    for each player in players: move player.gift to receiver(player).hand
  next_player = first(players where "2C" in it.hand.name)

phases:
  playing:
    label: {en: Play, ja: プレイ}
    actions: [play]

actions:
  play:
    with:
      card: if no card in trick then leads else follows
    do: |
      if no card in trick:
        if card.suit == H and not hearts_broken: tell players whether any your.hand where it.suit != H
      else if card.suit != first(trick).suit:
        tell players whether any of_suit(your.hand, first(trick).suit)
        if first_trick and penalty(card) > 0: tell players whether any your.hand where penalty(it) == 0
      move card to trick
      if count(trick) == 4:
        let best = first(highest(of_suit(trick, first(trick).suit), it.rank))
        take_trick best.owner for sum(trick, penalty(it))
        if no card in your.hand: score_hand
      end
    label: {ja: 出す}
    say: {en: "{you} plays {card}", ja: "{you}は{card}を出した"}

events:
  take_trick:
    phrase: "take_trick {player: player} for {amount: number}"
    do: |
      move trick to player.taken
      player.points += amount
      next_player = player
    label: {ja: トリックの獲得}
    say: {en: "{player} takes the trick (points: {amount})", ja: "{player}がトリックを取った（{amount}点）"}
  score_hand:
    do: |
      for each player in players where it.points == 26: shoot_the_moon player
      for each player in players: player.score = 26 - player.points
      finish
    label: {ja: 得点計算}
  shoot_the_moon:
    phrase: "shoot_the_moon {shooter: player}"
    do: |
      for each player in players: player.points = if player == shooter then 0 else 26
    label: {ja: シュート・ザ・ムーン}
    say: {en: "{shooter} shoots the moon", ja: "{shooter}がシュート・ザ・ムーンを達成した"}

invariants:
  At most three cards are passed: count(your.gift) <= 3
  No card is passed once play begins: turn == 0 or no card in your.gift
  A full trick is taken at once: count(trick) < 4
  Tricks are taken whole: count(your.taken) == count(your.taken) / 4 * 4
  Nobody plays twice to a trick: count(trick where it.owner == you) <= 1
  Nobody who could follow suit has failed to: >
    no (trick where it.owner == you and it.suit != first(trick).suit)
    or no of_suit(your.hand, first(trick).suit)
  Points are those of the cards taken: game_over or your.points == sum(your.taken, penalty(it))
  The game ends with the last trick: game_over == (no card in players.hand)
  A score is 26 less the points: your.score == (if game_over then 26 - your.points else 0)

# Points taken, and to a lesser degree the high cards that will take more.
heuristic: 4 * sum(opponents.points) - 12 * your.points - sum(your.hand, it.rank)

goal: {en: Take as few hearts as you can and avoid the queen of spades., ja: ハートとスペードのQをできるだけ取らないようにします。}
how_to_play:
  en: |
    Pass three cards, unless this hand has no pass. The two of clubs leads.
    Follow suit if you can. The highest card of the suit led takes the trick, and its player leads the next.
    Each heart costs 1 point and the queen of spades 13. Take all 26, and the others are charged them instead.
  ja: |
    まず3枚を渡します（渡さない回もあります）。クラブの2から始めます。
    同じスートがあれば必ず出します。最初のスートで最も強いカードがトリックを取り、その人が次を始めます。
    ハートは1枚1点、スペードのQは13点の失点です。26点すべてを取ると、代わりにほかの全員が26失点になります。
reminders:
  points: {en: Each heart taken is 1 and the queen of spades is 13. Fewer is better., ja: ハートは1点、スペードのQは13点。少ないほど良い成績です。}
  score: {en: A score is 26 less the points taken., ja: 得点は26から失点を引いた数です。}
  of_suit: {en: You must follow suit if you can., ja: 同じスートがあれば、それを出さなければなりません。}
  leads: {en: "The two of clubs leads first, and hearts only once points have been taken.", ja: 最初はクラブの2を出します。誰かが失点するまで、ハートからは始められません。}
  discards: {en: No points may be thrown on the first trick., ja: 最初のトリックでは、失点になるカードは捨てられません。}
questions:
  give: {en: "Choose three cards to pass, one at a time.", ja: 渡すカードを1枚ずつ、3枚選んでください。}
endings:
  score_hand: {en: All thirteen tricks have been played., ja: 13トリックがすべて終わりました。}

labels:
  leads: {en: Cards that you may lead, ja: リードできるカード}
  follows: {en: Cards that you may follow with, ja: 続けて出せるカード}
  points: {en: Points, ja: 失点}
  give: {en: Give, ja: 渡す}
  pass_direction: {en: Passing, ja: 渡す相手}
  none: {en: no pass, ja: 渡さない}
  left: {ja: 左}
  across: {ja: 向かい}
  right: {ja: 右}

layout:
  rows: [[hand, gift, taken]]
  hide: [deck, score]
