# No-limit Texas hold'em, until one player has all the chips or the agreed number of hands is played.
format: 2
game: holdem
title: {en: "Texas hold'em", ja: テキサス・ホールデム}
players: {min: 2, max: 9, default: 4}
include: [poker_hands, drawing]

options:
  starting_chips: {default: 100, label: {en: Starting chips, ja: 最初のチップ}}
  small_blind: {default: 1, label: {en: Small blind, ja: スモールブラインド}}
  big_blind: {default: 2, label: {en: Big blind, ja: ビッグブラインド}}
  hands: {default: 10, label: {en: Hands, ja: ハンド数}}
  # Whether an all-in for less than a full raise reopens the betting.
  short_raises_count: {default: false, label: {en: Short raises count, ja: 少額のレイズも認める}}

player_state:
  chips: 0
  wager: 0                   # in this round of betting
  stake: 0                   # in the whole hand
  has_acted: false           # in this round of betting
  showing: list of number    # the strength of the hand that they have shown
game_state: {button: player, pot: 0, least_raise: 0}

zones:
  board: {shared: true, seen_by: everyone, label: {en: Board, ja: ボード}}
  muck: {shared: true, seen_by: nobody, label: {en: Muck, ja: マック}}

terms:
  contenders: players_from(button.next) where any card in it.hand
  with_chips: contenders where it.chips > 0
  # A big blind who is short of chips does not make the hand cheaper for the others.
  to_match: max(players.wager + (if no card in board and count(with_chips) > 1 then big_blind else 0))
  owed(player): max(to_match - player.wager, 0)
  yet_to_act: if count(contenders) > 1 then with_chips where owed(it) > 0 or not it.has_acted else []
  all_in: your.wager + your.chips
  betting_is_open: not your.has_acted or owed(you) >= least_raise or short_raises_count
  may_raise: betting_is_open and all_in > to_match and count(with_chips) > 1
  amounts: min(to_match + least_raise, all_in)..all_in

  # For the heuristic: a rough chance in 100 of beating one other hand, and what it costs another to call you.
  paired: count(each mine in your.hand where any (your.hand + board - mine) where it.rank == mine.rank)
  made: any sets(your.hand + board, 5, it.suit) or any runs(your.hand + board, 5, it.rank)
  odds: if made then 95 else 17 + 3 * sum(your.hand.rank) / 2 - 3 * count(board) + min(30 * paired, 35)
  pressure: max(values(contenders, min(your.wager - it.wager, it.chips)))

setup: |
  if round == 1: players.chips = starting_chips
  button = if round == 1 then last(players) else button.next
  gather_and_shuffle
  deal 2 to players_from(button.next)
  open_betting
  let small = if count(contenders) == 2 then button else button.next
  post_blind small_blind for small
  post_blind big_blind for small.next
  next_player = small.next.next

phases:
  betting:
    label: {en: Betting, ja: ベット}
    at_start: "if you not in yet_to_act: end"
    actions: [fold, check, call, bet, raise]
    at_end: |
      your.has_acted = true
      if any yet_to_act: next_player = first(players_from(your.next) where it in yet_to_act)
      else if count(contenders) == 1: share_out
      else if count(board) == 5 or count(with_chips) < 2: showdown
      else:
        deal_the_board
        open_betting
        next_player = first(with_chips)

actions:
  fold:
    if: owed(you) > 0
    do: |
      move your.hand to muck
      end
    label: {en: Fold, ja: フォールド}
    say: {en: "{you} folds", ja: "{you}はフォールドした"}
  check:
    if: owed(you) == 0
    do: end
    label: {en: Check, ja: チェック}
    say: {en: "{you} checks", ja: "{you}はチェックした"}
  call:
    if: owed(you) > 0
    do: |
      put_in owed(you) for you
      end
    label: {en: Call, ja: コール}
    say: {en: "{you} calls", ja: "{you}はコールした"}
  bet:
    with: {amount: amounts}
    if: to_match == 0 and may_raise
    do: raise_to amount for you
    label: {en: Bet, ja: ベット}
    say: {en: "{you} bets {amount}", ja: "{you}は{amount}をベットした"}
  raise:
    with: {amount: amounts}
    if: to_match > 0 and may_raise
    do: raise_to amount for you
    label: {en: Raise to, ja: レイズ}
    say: {en: "{you} raises to {amount}", ja: "{you}は{amount}にレイズした"}

events:
  open_betting:
    do: |
      players.wager = 0
      players.has_acted = false
      least_raise = big_blind
    label: {en: New round of betting, ja: ベットの開始}
  post_blind:
    phrase: "post_blind {amount: number} for {player: player}"
    do: put_in amount for player
    say: {en: "{player} posts a blind of {amount}", ja: "{player}はブラインド{amount}を出した"}
    label: {en: Blind, ja: ブラインド}
  put_in:
    phrase: "put_in {amount: number} for {player: player}"
    do: |
      let paid = min(amount, player.chips)
      player.chips -= paid
      player.wager += paid
      player.stake += paid
      pot += paid
    label: {en: Chips in, ja: チップを出す}
  raise_to:
    phrase: "raise_to {amount: number} for {player: player}"
    do: |
      let rise = amount - to_match
      least_raise = max(rise, if short_raises_count then least_raise - rise else least_raise)
      put_in amount - player.wager for player
      end
    label: {en: Raise, ja: レイズ}
  deal_the_board:
    do: |
      move first(deck) to muck
      move top(deck, if no card in board then 3 else 1) to board
    label: {en: The board, ja: ボード}
  showdown:
    do: |
      repeat until count(board) == 5: deal_the_board
      for each player in contenders:
        let best = best_five(player.hand + board)
        show player.hand to players
        player.showing = strength(best)
        announce kind(best) for player
      share_out
    say: {en: Showdown, ja: ショーダウン}
    label: {en: Showdown, ja: ショーダウン}
  announce:
    phrase: "announce {holding: ranking} for {player: player}"
    say: {en: "{player} has {holding}", ja: "{player}の役は{holding}"}
    label: {en: Hand shown, ja: 役の公開}
  # The main pot and then each side pot: nobody wins more from a player than they staked themselves.
  share_out:
    do: |
      repeat until pot == 0:
        let claimants = contenders where it.stake > 0
        let level = min(claimants.stake)
        let prize = sum(players, min(it.stake, level))
        for each player in players: player.stake -= min(player.stake, level)
        let takers = highest(claimants, it.showing)
        for each taker in takers:
          let odd_chip = if place_of(taker, takers) <= remainder(prize, count(takers)) then 1 else 0
          award prize / count(takers) + odd_chip to taker
      close_the_hand
    label: {en: Sharing the pot, ja: ポットの分配}
  award:
    phrase: "award {amount: number} to {player: player}"
    do: |
      pot -= amount
      player.chips += amount
    say: {en: "{player} takes {amount}", ja: "{player}は{amount}を獲得した"}
    label: {en: Winnings, ja: 獲得}
  close_the_hand:
    do: |
      for each player in players: player.score = player.chips - starting_chips
      lose (players where it.chips == 0) with scores
      if round >= hands: finish
      else: next_round
    label: {en: End of the hand, ja: ハンドの終了}

invariants:
  No chip is made or lost: sum(players.chips) + pot == starting_chips * count(players)
  The pot is what has been staked: pot == sum(players.stake)
  Nobody stakes more than they have: your.chips >= 0

# Your chips, your likely share of the pot once the bet is called, and something for the chance that it is not.
heuristic: >
  100 * your.chips + (if game_over or no card in your.hand then 0
  else odds * (pot + pressure) + 60 * min(pressure, pot - your.stake) - 5 * your.stake * your.stake / starting_chips)

goal: {en: "Win chips with the best five cards, or with a bet that nobody calls.", ja: いちばん強い5枚を作るか、全員を降ろしてチップを取ります。}
how_to_play:
  en: |
    The two players after the button post blinds, and everyone gets two cards. With two players, the button posts the small blind.
    Bet, then again after each of the flop (three shared cards), the turn and the river (one more each).
    A raise is at least as large as the last one. You may always put in all your chips, and can then win only as much from each player.
    The best five of your seven cards count: high card, pair, two pair, three of a kind, straight, flush, full house, four of a kind, straight flush.
  ja: |
    ボタンの次の2人がブラインドを出し、全員に2枚ずつ配ります。2人のときは、ボタンがスモールブラインドです。
    まずベットし、フロップ（共通の3枚）、ターン、リバー（各1枚）のあとにもベットします。
    レイズ幅は直前のレイズ幅以上です。足りなくてもオールインはでき、そのとき各プレイヤーから取れるのは自分が出した額までです。
    7枚のうち最も強い5枚で比べます。弱い順に、ハイカード、ワンペア、ツーペア、スリーカード、ストレート、フラッシュ、フルハウス、フォーカード、ストレートフラッシュです。
reminders:
  wager: {en: What this player has put in during this round of betting., ja: このベットラウンドで出したチップです。}
  stake: {en: What this player has put in during the whole hand., ja: このハンド全体で出したチップです。}
  raise: {en: The number is your whole bet for this round., ja: 数字は、このラウンドで出す合計額です。}
  may_raise: {en: "To raise you need more than the bet, someone who can answer, and a full raise since you last acted.", ja: レイズには、ベットを超えるチップと応じられる相手が必要です。行動済みなら、その後にフルレイズがあった場合に限ります。}
  score: {en: A score is the chips won or lost., ja: 得点は増減したチップの数です。}
endings:
  close_the_hand: {en: The last hand has been played., ja: 最後のハンドが終わりました。}

labels:
  chips: {en: Chips, ja: チップ}
  wager: {en: Bet, ja: ベット額}
  stake: {en: In the pot, ja: 出した合計}
  button: {en: Button, ja: ボタン}
  pot: {en: Pot, ja: ポット}
  least_raise: {en: Least raise, ja: 最小レイズ幅}
  has_acted: {en: Has acted, ja: 行動済み}
  showing: {en: Strength shown, ja: 公開した役の強さ}
  to_match: {en: Bet to match, ja: 合わせるベット}
  owed: {en: Chips to call, ja: コールに必要なチップ}
  may_raise: {en: May raise, ja: レイズできる}
  amounts: {en: Allowed amounts, ja: ベットできる額}

layout:
  spread: [board]
  hide: [deck, muck, has_acted, showing, least_raise]
