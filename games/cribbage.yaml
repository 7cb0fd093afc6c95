# Six-card cribbage for two, and five-card deals for three or for two pairs of partners.
format: 2
game: cribbage
title: {en: Cribbage, ja: クリベッジ}
players: {min: 2, max: 4, default: 2}
include: [french_deck, drawing]

options:
  target: {default: 121, label: {en: Target, ja: 目標点}}
  short_crib_flush: {default: false, label: {en: Four of a suit score in the crib, ja: クリブでも4枚のフラッシュを数える}}
  whole_show: {default: false, label: {en: Nobody wins until the whole show is counted, ja: ショーをすべて数えてから勝敗を決める}}

enums:
  feat: [heels, fifteen, thirty_one, go, pairs, run, flush, nob]
game_state: {dealer: player, running_count: 0}
zones:
  crib: {shared: true, seen_by: nobody, label: {en: Crib, ja: クリブ}}
  starter: {shared: true, seen_by: everyone, label: {en: Starter, ja: スターター}}
  table: {shared: true, seen_by: everyone, label: {en: In play, ja: 場}}
  played: {seen_by: everyone, label: {en: Played, ja: 出したカード}}

terms:
  total(cards): sum(cards, pips(it))
  playable(cards): cards where pips(it) <= 31 - running_count
  pair_points(cards): 2 * count(sets(cards, 2, it.rank))

  # In the play, only the latest cards count.
  latest(size): top(reversed(table), size)
  latest_alike: latest(max(1..count(table) where count(distinct(latest(it).rank)) == 1))
  latest_run: max(each size in 3..count(table) where any runs(latest(size), size, ace_low(it)))

  # In the show, the starter counts with every hand.
  fifteen_points(cards): 2 * count(subsets(cards, 2..5) where total(it) == 15)
  run_points(cards): count(joined(highest(runs(cards, 3..5, ace_low(it)), count(it))))
  one_suit(cards): count(distinct(cards.suit)) == 1
  flush_points(cards): >
    if one_suit(cards + starter) then 5
    else if one_suit(cards) and (short_crib_flush or no card in crib where card in cards) then 4
    else 0
  nob_points(cards): count(cards where it.rank == jack and it.suit in starter.suit)
  play_is_over: no card in players.hand and running_count in [0, 31]

  kept: your.hand + your.played + (table where it.owner == you)
  worth(cards): fifteen_points(cards) + pair_points(cards) + run_points(cards)

setup: |
  if count(players) == 4:
    for each player in players: team_up [player, player.next.next]
  dealer = if round == 1 then random(players) else dealer.next
  gather_and_shuffle
  deal (if count(players) == 2 then 6 else 5) to players_from(dealer.next)
  if count(players) == 3: move first(deck) to crib
  for each player in players at once:
    player chooses lay_away from subsets(player.hand, count(player.hand) - 4)
    move lay_away to crib
  turn_up first(deck)
  next_player = dealer.next

phases:
  pegging:
    at_start: |
      if no playable(your.hand):
        if any card in your.hand: say_go you
        end
    actions: [play]
    label: {en: The play, ja: プレイ}

actions:
  play:
    with: {card: playable(your.hand)}
    do: |
      move card to table
      running_count += pips(card)
      call running_count
      if running_count == 15: peg 2 to you for fifteen
      peg pair_points(latest_alike) to you for pairs
      peg latest_run to you for run
      if no playable(players.hand): close_count you
      end
    label: {en: Play, ja: 出す}
    say: {en: "{you} plays {card}", ja: "{you}は{card}を出した"}

events:
  turn_up:
    phrase: "turn_up {card: card}"
    do: |
      move card to starter
      if card.rank == jack: peg 2 to dealer for heels
    label: {ja: スターターをめくる}
    say: {en: "The starter is {card}", ja: "スターターは{card}"}
  call:
    phrase: "call {amount: number}"
    label: {ja: 合計の宣言}
    say: {en: "The count is {amount}", ja: "合計は{amount}"}
  say_go:
    phrase: "say_go {player: player}"
    do: tell players whether any playable(player.hand)
    label: {ja: ゴー}
    say: {en: "{player} says go", ja: "{player}は「ゴー」と言った"}
  close_count:
    phrase: "close_count {player: player}"
    do: |
      let reached = running_count
      if reached < 31 and any card in players.hand: tell players whether any playable(players.hand)
      for each card in table: move card to card.owner.played
      running_count = 0
      if reached == 31: peg 2 to player for thirty_one
      else: peg 1 to player for go
      if no card in players.hand: the_show
    label: {ja: 数え直し}
  the_show:
    do: |
      for each player in players_from(dealer.next): count_up player.played for player
      show crib to players
      count_up crib for dealer
      if any players where it.score == target: win (players where it.score == target) with scores
      next_round
    label: {ja: ショー}
  count_up:
    phrase: "count_up {cards: list of card} for {player: player}"
    do: |
      peg fifteen_points(cards + starter) to player for fifteen
      peg pair_points(cards + starter) to player for pairs
      peg run_points(cards + starter) to player for run
      peg flush_points(cards) to player for flush
      peg nob_points(cards) to player for nob
    label: {ja: 手札の計算}
    say: {en: "{player} counts {cards}", ja: "{player}は{cards}を数える"}
  peg:
    phrase: "peg {amount: number} to {player: player} for {feat: feat}"
    do: |
      player.score = min(player.score + amount, target)
      player.partners.score = player.score
      if player.score == target and not (whole_show and play_is_over): win player with scores
    label: {ja: 得点}
    say: {en: "{player} pegs {amount} for {feat}", ja: "{player}は{feat}で{amount}点"}

rules:
  nothing_to_peg: forbid peg if amount == 0

invariants:
  The count is that of the cards in play, and at most 31: running_count == total(table) and running_count <= 31
  Everyone keeps four cards: count(kept) == 4
  The crib has four cards, and there is one starter: count(crib) == 4 and count(starter) == 1
  Partners share their score: no your.partners where it.score != your.score
  The game ends at the target: game_over == (max(players.score) == target)

# The lead, and what your hand and the crib will bring in the show.
heuristic: >
  your.score - max(opponents.score) + worth(kept + starter)
  + worth(crib + starter) * (if dealer in your.team then 1 else -1)

goal:
  en: Be the first to peg 121 points, for fifteens, pairs and runs.
  ja: 15、ペア、ランなどで得点し、先に121点に達します。
how_to_play:
  en: |
    Keep four cards and lay the rest away to the dealer's crib. A starter is turned up; a jack gives the dealer 2.
    Play a card in turn, keeping the count to 31 or less. An ace counts 1 and a court card 10.
    Peg 2 for making 15 or 31, 2 for each pair in the latest cards of one rank, and 1 a card for a run of three or more.
    When nobody can go on, the last card pegs 1 unless it made 31, and the count begins again.
    Then each hand, and last the crib, is counted with the starter: 2 for each 15 and each pair, and 1 a card for runs.
    Four of a suit score 4 in a hand, five score 5 anywhere, and the jack of the starter's suit scores 1.
  ja: |
    4枚を残し、残りをディーラーのクリブに伏せます。スターターをめくり、Jならディーラーに2点です。
    合計が31を超えないように、順に1枚ずつ出します。Aは1、絵札は10と数えます。
    合計が15か31なら2点、同じランクが続けば1組につき2点、直前の3枚以上がランなら1枚につき1点です。
    誰も出せなくなると、最後に出した人が1点を得て（31のときを除く）、0から数え直します。
    その後、各自の手札、最後にクリブをスターターと合わせて数えます。15とペアは各2点、ランは1枚につき1点です。
    同じスート4枚は手札でのみ4点、5枚なら5点、スターターと同じスートのJは1点です。
reminders:
  playable: {en: The count may not pass 31., ja: 合計は31を超えられません。}
  crib: {en: An extra hand that the dealer counts last., ja: ディーラーが最後に数える、もう1つの手札です。}
  starter: {en: It counts with every hand and the crib in the show., ja: すべての手札とクリブに加えて数えます。}
questions:
  lay_away: {en: "Keep four cards, and lay the rest away to the crib.", ja: 4枚を残し、クリブに伏せるカードを選んでください。}
endings:
  peg: {en: "{winner} pegged out.", ja: "{winner}が目標点に達しました。"}
  the_show: {en: The target was reached in the show., ja: ショーで目標点に達しました。}

labels:
  dealer: {en: Dealer, ja: ディーラー}
  running_count: {en: Count, ja: 合計}
  lay_away: {en: Lay away, ja: クリブに伏せる}
  heels: {en: his heels, ja: ヒズ・ヒールズ}
  fifteen: {en: fifteen, ja: フィフティーン}
  thirty_one: {en: thirty-one, ja: サーティワン}
  go: {en: the last card, ja: ラストカード}
  pairs: {en: pairs, ja: ペア}
  run: {en: runs, ja: ラン}
  flush: {en: a flush, ja: フラッシュ}
  nob: {en: his nob, ja: ヒズ・ノブ}
  nothing_to_peg: {en: Nothing to peg, ja: 得点なし}

layout:
  order: {rank: [14]}
  rows: [[hand, played]]
  shared: [[deck, starter, table, crib]]
  spread: [table, played]
  piles: [starter]
  sort: [rank, suit]
