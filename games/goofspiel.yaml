# Goofspiel: everyone holds one whole suit, and bids its cards in secret for the diamonds.
format: 2
game: goofspiel
title: {en: Goofspiel, ja: ゴップ}
players: {min: 2, max: 3, default: 2}
include: french_deck

options:
  tied_prize:
    one_of: [stays, is_lost]
    default: stays
    label: {en: A tied prize, ja: 同点のときの賞品}

zones:
  deck: {holds: it.suit == D, label: {en: Prizes to come, ja: 残りの賞品}}
  prizes: {shared: true, seen_by: everyone, label: {en: On offer, ja: 賞品}}
  hand: {seen_by: everyone, label: {en: Hand, ja: 手札}}   # anyone can work it out from the bids so far
  spent: {seen_by: everyone, ordered: true, label: {en: Last bid, ja: 前回の入札}}
  won: {seen_by: everyone, label: {en: Prizes won, ja: 獲得した賞品}}
  lost: {shared: true, seen_by: everyone, label: {en: Won by nobody, ja: 流れた賞品}}

terms:
  own_suit(player): item([S, C, H], place_of(player, players))
  last_bid(player): ace_low(first(player.spent))
  worth(cards): sum(cards, ace_low(it))

setup: |
  for each player in players:
    move sorted(deck where it.suit == own_suit(player), ace_low(it)) to player.hand
  remove deck where it.suit != D
  shuffle deck

phases:
  bidding:
    label: {en: Bidding, ja: 入札}
    at_start: |
      turn_up first(deck)
      for each player in players at once:
        player chooses bid from player.hand
        move bid to player.spent
      let best = highest(players, last_bid(it))
      if count(best) == 1: award first(best) for worth(prizes)
      else: tie
      if no card in deck: finish

events:
  turn_up:
    phrase: "turn_up {prize: card}"
    do: move prize to prizes
    label: {ja: めくる}
    say: {en: "{prize} is turned up", ja: "{prize}がめくられた"}
  award:
    phrase: "award {bidder: player} for {points: number}"
    do: |
      move prizes to bidder.won
      bidder.score += points
    label: {ja: 獲得}
    say: {en: "{bidder} has the highest bid, and scores {points}", ja: "{bidder}が競り勝ち、{points}点を得た"}
  tie:
    do: "if tied_prize == is_lost or no card in deck: move prizes to lost"
    label: {ja: 同点}
    say: {en: The highest bids tie, ja: 最高の入札が並んだ}

invariants:
  You hold and bid only your own suit: no (your.hand + your.spent) where it.suit != own_suit(you)
  Everyone has bid as often: count(distinct(values(players, count(it.hand)))) == 1
  A score is the worth of the prizes won: your.score == worth(your.won)
  No prize goes missing: worth(deck + prizes + lost + players.won) == sum(1..13)

# Points, and the cards left to win more with. A high card counts for far more, so that it is kept for a high prize.
heuristic: 13 * (your.score - max(opponents.score)) + sum(your.hand, ace_low(it) * ace_low(it))

goal: {en: Win the most points in diamonds., ja: ダイヤのカードで、いちばん多くの点を集めた人の勝ちです。}
how_to_play:
  en: |
    A diamond is turned up. Everyone picks a card from their hand in secret, and the picks are shown together.
    The highest bid wins the diamond. An ace is 1, a jack 11, a queen 12 and a king 13, as a bid and as a prize.
    Each card can be bid only once. After a tie, the prize stays to be won with the next.
  ja: |
    ダイヤを1枚めくります。全員が手札から1枚をひそかに選び、同時に公開します。
    いちばん大きい入札がダイヤを獲得します。入札でも賞品でも、Aは1、Jは11、Qは12、Kは13です。
    どのカードも一度しか使えません。同点のときは、賞品を次の回に持ち越します。
reminders:
  score: {en: "The diamonds won, from 1 for the ace to 13 for the king.", ja: 獲得したダイヤの合計です。Aは1点、Kは13点です。}
questions:
  bid: {en: Choose your bid. Nobody sees it until all have chosen., ja: 入札するカードを選んでください。全員が選ぶまで公開されません。}
endings:
  bidding: {en: All thirteen diamonds have been bid for., ja: 13枚のダイヤの入札がすべて終わりました。}

labels:
  stays: {ja: 持ち越す}
  is_lost: {ja: 流す}
  bid: {en: Bid, ja: 入札}

layout:
  rows: [[spent, won], [hand]]
  shared: [[deck, prizes, lost]]
  spread: [hand, prizes, won]
  piles: [spent, lost]
  sort: []
