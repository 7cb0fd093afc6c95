# Crazy Eights: match the pile's suit or rank, and be the first with an empty hand.
format: 2
game: crazy_eights
title: {en: Crazy Eights, ja: クレイジーエイト}
players: {min: 3, max: 5, default: 5}
include: french_deck

game_state:
  dealer: player
  nominated: suit   # while an eight is on top of the pile
  draws: 0          # in this turn
  passes: 0         # in a row, with the deck empty

zones:
  deck: {label: {en: deck}}
  hand: {seen_by: owner, label: {ja: 手札}}
  pile: {shared: true, seen_by: everyone, ordered: true, label: {ja: 捨て札}}

terms:
  suit_to_follow: if nominated == nothing then first(pile).suit else nominated
  playable(a_suit, a_rank): your.hand where it.suit == a_suit or it.rank == a_rank or it.rank == 8
  can_draw: draws < 5 and any card in deck
  cost(card): if card.rank == 8 then 50 else min(card.rank, 10)

setup: |
  dealer = random(players)
  shuffle deck
  for each player in players: move top(deck, 5) to player.hand
  move first(deck) to pile
  repeat until first(pile).rank != 8:
    move pile to deck
    shuffle deck
    move first(deck) to pile
  next_player = dealer.next

phases:
  playing:
    label: {en: Play, ja: プレイ}
    actions: [play, draw, pass]
    at_end: draws = 0

actions:
  play:
    with:
      card: playable(suit_to_follow, first(pile).rank)
    do: |
      move card to pile
      nominated = nothing
      passes = 0
      if no card in your.hand: score_hands
      if card.rank == 8:
        choose nominate from suit
        nominated = nominate
      end
    label: {ja: 出す}
    say: {en: "{you} plays {card}", ja: "{you}は{card}を出した"}
  draw:
    if: can_draw
    do: |
      move first(deck) to your.hand
      draws += 1
    label: {ja: 引く}
    say: {en: "{you} draws a card", ja: "{you}は1枚引いた"}
  pass:
    if: not can_draw
    do: |
      if no card in deck: passes += 1
      if passes > count(players): score_hands
      end
    label: {ja: パス}
    say: {en: "{you} passes", ja: "{you}はパスした"}

events:
  score_hands:
    do: |
      for each player in players: player.score = -sum(player.hand, cost(it))
      finish
    label: {ja: 得点計算}
    say: {en: The cards left in hand are counted, ja: 残った手札を数える}

invariants:
  The pile is never empty: any card in pile
  A suit is nominated only on an eight: nominated == nothing or first(pile).rank == 8
  At most five cards are drawn in a turn: draws in 0..5
  Passes count only with the deck empty: passes == 0 or no card in deck
  The game ends with an empty hand or too many passes: >
    game_over == (passes > count(players) or any players where no card in it.hand)
  A score is the cost of the cards left: your.score == (if game_over then -sum(your.hand, cost(it)) else 0)

# Few cards and cheap ones; an eight is dear, but worth keeping until it is needed.
heuristic: -sum(your.hand, if it.rank == 8 then 5 else 10 + cost(it))

goal: {en: Be the first with an empty hand., ja: いちばん早く手札をなくした人の勝ちです。}
how_to_play:
  en: |
    Play a card of the same suit or rank as the top of the pile. An eight is always allowed, and names the next suit.
    You may draw up to five cards in a turn, and pass only when you can draw no more.
  ja: |
    捨て札の一番上と同じスートか同じランクのカードを出します。8はいつでも出せて、次のスートを指定します。
    1ターンに5枚まで引けます。パスできるのは、もう引けないときだけです。
reminders:
  score: {en: "Cards left in hand cost 50 for an eight, 10 for J, Q, K and A, and otherwise their number.", ja: 残った手札は、8が50点、J・Q・K・Aが10点、ほかは数字どおりの減点です。}
  playable: {en: "It must match the pile's suit or rank, or be an eight.", ja: 出せるのは、捨て札と同じスートか同じランクのカード、または8です。}
questions:
  nominate: {en: Name the suit that the next player must follow., ja: 次の人が出すスートを指定してください。}
endings:
  score_hands: {en: "A hand is empty, or everyone has passed.", ja: 誰かの手札がなくなったか、全員がパスしました。}

labels:
  dealer: {en: Dealer, ja: 親}
  nominate: {en: Nominate, ja: スートを指定}
  nominated: {en: Nominated suit, ja: 指定されたスート}
  draws: {en: Cards drawn, ja: 引いた枚数}
  passes: {en: Passes in a row, ja: 連続パス}

layout:
  piles: [pile]
  hide: [score]
