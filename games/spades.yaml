# Spades: two teams bid the tricks that they will take, and spades are always trump.
format: 2
game: spades
title: {en: Spades, ja: スペード}
players: 4
teams: 2
include: [french_deck, trick_taking]

options:
  target:
    default: 500
    label: {en: Points to win, ja: 勝利点}
  losing_score:
    default: -200
    label: {en: Points that lose, ja: 負けになる点}
  most_deals:
    default: 30
    label: {en: Most deals, ja: ディール数の上限}
  spades_break:
    default: true
    label: {en: Spades may be led once one has been played, ja: スペードが出たあとはリードできる}
  nil_tricks_count:
    default: false
    label: {en: The tricks of a nil count toward the partner's bid, ja: ニルのトリックをパートナーのビッドに数える}
  bids_within_13:
    default: false
    label: {en: Partners bid at most 13 together, ja: 2人のビッドは合計13まで}

game_state: {dealer: player}
player_state: {tricks_bid: 0, nil: false, bags: 0}

terms:
  spades_broken: spades_break and S in players.taken.suit
  side_suits: your.hand where it.suit != S
  leads: if spades_broken or no side_suits then your.hand else side_suits
  highest_bid: if bids_within_13 then 13 - you.partner.tricks_bid else 13
  contract(side): sum(side.tricks_bid)
  counted(side): sum(side where not it.nil or nil_tricks_count, it.tricks)
  someone_has_won: >
    (max(players.score) >= target or min(players.score) <= losing_score) and max(players.score) > min(players.score)
  # For the heuristic: about ten for each trick that a player has, is winning, or holds the cards for.
  promise(card): if card.suit == S then max(3, card.rank - 4) else max(0, 3 * (card.rank - jack))
  prospects(player): >
    10 * player.tricks + sum(player.hand, promise(it))
    + (if any card in trick and winning.owner == player then 9 else 0)

setup: |
  dealer = if round == 1 then random(players) else dealer.next
  trump = S
  players.tricks = 0
  players.tricks_bid = 0
  players.nil = false
  gather_and_shuffle
  deal 13 to players
  next_player = dealer.next

phases:
  bidding:
    label: {en: Bidding, ja: ビッド}
    before_play: true
    actions: [bid]
  playing:
    label: {en: Play, ja: プレイ}
    actions: [play]

actions:
  bid:
    with: {amount: 0..highest_bid}
    do: |
      your.tricks_bid = amount
      your.nil = amount == 0
      end
    label: {en: Bid, ja: ビッド}
    say: {en: "{you} bids {amount}", ja: "{you}は{amount}をビッドした"}

rules:
  early_spade: |
    before play if actor == you and no card in trick and card.suit == S and not spades_broken:
      tell players whether any side_suits

events:
  last_trick:
    do: |
      for each player in players where it.nil:
        score_nil (if player.tricks == 0 then 100 else -100) for player
      score_contract dealer.next.team
      score_contract dealer.team
      if someone_has_won or round >= most_deals: finish
      else: next_round
  score_nil:
    phrase: "score_nil {points: number} for {player: player}"
    do: player.team.score += points
    label: {ja: ニルの得点}
    say: {en: "The nil bid of {player} scores {points}", ja: "{player}のニルは{points}点"}
  score_contract:
    phrase: "score_contract {side: list of player}"
    do: |
      let made = counted(side) >= contract(side)
      let extra = sum(side.tricks) - (if made then contract(side) else counted(side))
      award (if made then 10 else -10) * contract(side) + extra to side
      side.bags += extra
      repeat until first(side).bags < 10: overflow side
    label: {ja: ビッドの得点}
  award:
    phrase: "award {points: number} to {side: list of player}"
    do: side.score += points
    label: {ja: 得点}
    say: {en: "{side} score {points}", ja: "{side}は{points}点"}
  overflow:
    phrase: "overflow {side: list of player}"
    do: |
      side.bags -= 10
      side.score -= 100
    label: {ja: バッグの罰点}
    say: {en: "{side} lose 100 for ten bags", ja: "{side}はバッグが10個たまり、100点を失った"}

invariants:
  Partners share a score and bags: your.score == you.partner.score and your.bags == you.partner.bags
  Ten bags are paid for at once: your.bags in 0..9
  The last digit of a score is its bags: remainder(your.score, 10) == your.bags
  Tricks are taken whole: count(your.taken) == 4 * your.tricks

heuristic: >
  2 * (your.score - you.next.score) + 2 * sum(your.team, prospects(it)) - 2 * sum(opponents, prospects(it))
  - difference(10 * your.tricks_bid, max(10, prospects(you)))

goal: {en: Be the first team to 500 points. A team that falls to -200 loses., ja: 先に500点を取ったチームの勝ちです。-200点になったチームは負けです。}
how_to_play:
  en: |
    Each player bids a number of tricks. Partners add their bids together, and try to take that many.
    Follow suit if you can. Spades are trump, and may not be led until one has been played, unless you hold nothing else.
    A team that makes its bid scores 10 for each trick bid, and 1 for each extra trick, called a bag. One that fails loses 10 for each trick bid.
    Every ten bags cost 100.
    A bid of 0 is nil. It scores 100 if you take no trick, and otherwise costs 100.
  ja: |
    各自が取るトリック数をビッドします。パートナーと合計した数を、2人で取ることを目指します。
    同じスートがあれば必ず出します。スペードは切り札で、誰かが出すまでは、ほかのスートがあるかぎりリードできません。
    達成するとビッド1つにつき10点、余分なトリック（バッグ）は1点です。失敗するとビッド1つにつき10点を失います。
    バッグが10個たまるごとに100点を失います。
    0のビッドはニルです。1トリックも取らなければ100点を得て、取ると100点を失います。
reminders:
  score: {en: Each partner shows the points of the whole team., ja: パートナーの2人とも、チームの得点を表示しています。}
  bags: {en: The team's tricks beyond its bids. Every ten cost 100., ja: ビッドを超えて取ったチームのトリック数です。10個ごとに100点を失います。}
  following: {en: You must follow suit if you can., ja: 同じスートがあれば、それを出さなければなりません。}
  leads: {en: Spades may not be led until one has been played., ja: 誰かがスペードを出すまで、スペードはリードできません。}
questions:
  bidding: {en: "How many tricks will you take? 0 is nil.", ja: 何トリック取りますか？ 0はニルです。}
endings:
  last_trick: {en: The last deal has been played., ja: 最後のディールが終わりました。}

labels:
  dealer: {en: Dealer, ja: 親}
  tricks_bid: {en: Bid, ja: ビッド}
  nil: {en: Nil, ja: ニル}
  bags: {en: Bags, ja: バッグ}
  early_spade: {en: A spade led early, ja: 早いスペードのリード}

layout:
  rows: [[hand, taken]]
  hide: [deck, trump]
