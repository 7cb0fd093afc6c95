# Gin rummy: draw and discard until nearly all of your hand is in melds, and then knock.
format: 2
game: gin_rummy
title: {en: Gin Rummy, ja: ジン・ラミー}
players: 2
include: [french_deck, drawing]

options:
  target: {default: 100, label: {en: Target (0 for a single hand), ja: 目標点（0なら1回のみ）}}
  gin_bonus: {default: 25, label: {en: Bonus for gin, ja: ジンのボーナス}}
  undercut_bonus: {default: 25, label: {en: Bonus for an undercut, ja: アンダーカットのボーナス}}
  oklahoma: {default: false, label: {en: The first upcard sets the limit for a knock, ja: 最初の捨て札がノックの上限}}
  tie_undercuts: {default: true, label: {en: A tie is an undercut, ja: 同点はアンダーカット}}
  longest_run: {default: 10, label: {en: Longest run, ja: ランの最大枚数}}
  may_return_upcard: {default: false, label: {en: The upcard may go straight back, ja: 取った捨て札をすぐ戻せる}}
  last_upcard: {default: false, label: {en: The last discard may be taken to knock, ja: 最後の捨て札でノックできる}}
  upcard_limit: {default: 50, label: {en: Upcards taken before a hand is dead, ja: 捨て札を取れる回数}}
  dead_hand_limit: {default: 3, label: {en: Dead hands in a row that end the game, ja: 終了となる連続の流局数}}

enums: {feat: [knocking, gin, undercut]}
game_state:
  {dealer: player, knocker: player, knock_limit: 10, dead_hands: 0,
   just_taken: text, upcards_taken: 0, upcards_returned: 0}
player_state: {hands_won: 0}
zones:
  deck: {label: {en: Stock, ja: 山札}}
  pile: {shared: true, seen_by: everyone, ordered: true, label: {en: Discard pile, ja: 捨て札}}
  melds: {seen_by: everyone, columns: 3, label: {en: Melds, ja: メルド}}

terms:
  value(cards): sum(cards, pips(it))
  melds_in(cards): sets(cards, 3..4, it.rank) + runs(cards, 3..longest_run, ace_low(it), it.suit)
  unmatched(cards): cards - joined(best_split(melds_in(cards), value(it)))
  deadwood(cards): value(unmatched(cards))
  knock_discards(cards): cards where deadwood(cards - it) <= knock_limit
  discards: your.hand where may_return_upcard or it.name != just_taken
  stock_is_out: count(deck) <= 2
  makes_a_run(cards): any runs(cards, count(cards), ace_low(it), it.suit)
  runs_taking(card): cells(knocker.melds) where any card in it and makes_a_run(it + card)
  sets_taking(card): cells(knocker.melds) where distinct(it.rank) == [card.rank]
  places_for(card): runs_taking(card) + sets_taking(card)

setup: |
  if round == 1: dealer = random(players)
  gather_and_shuffle
  deal 10 to players_from(dealer.next)
  move first(deck) to pile
  knocker = nothing
  just_taken = ""
  upcards_taken = 0
  upcards_returned = 0
  if oklahoma: knock_limit = if first(pile).rank == ace then 0 else pips(first(pile))
  next_player = dealer.next
  offer take to dealer.next: stop
  offer take to dealer: next_player = dealer
  else: draw 1 for dealer.next

phases:
  drawing:
    if: knocker == nothing and count(your.hand) == 10
    actions: [take, draw_from_stock, give_up]
    label: {en: Draw, ja: ドロー}
  discarding:
    if: count(your.hand) == 11
    actions: [discard, knock]
    label: {en: Discard, ja: ディスカード}
  laying_off:
    if: knocker == opponent and any card in knocker.hand
    actions: [lay_off, end]
    label: {en: Lay off, ja: レイオフ}
  melding:
    if: knocker != nothing
    actions: [meld, end]
    at_end: |
      show your.hand to players
      count_deadwood value(your.hand) for you
      if you != knocker: score_hand
    label: {en: Lay down melds, ja: メルドの公開}

actions:
  take:
    with: {card: "top(pile, 1)"}
    if: not stock_is_out or any knock_discards(your.hand + card) where may_return_upcard or it != card
    do: |
      just_taken = card.name
      move card to your.hand
      if phase == drawing and not stock_is_out:
        upcards_taken += 1
        if upcards_taken >= upcard_limit: dead_hand
      end
    label: {en: Take the upcard, ja: 捨て札を取る}
    say: {en: "{you} takes {card}", ja: "{you}は{card}を取った"}
  draw_from_stock:
    if: not stock_is_out
    do: |
      move first(deck) to your.hand
      end
    label: {en: Draw from the stock, ja: 山札から引く}
    say: {en: "{you} draws from the stock", ja: "{you}は山札から引いた"}
  give_up:
    if: stock_is_out
    do: dead_hand
    label: {en: Leave the last upcard, ja: 最後の捨て札を見送る}
  discard:
    with: {card: discards}
    if: not stock_is_out or just_taken == ""
    do: |
      move card to pile
      upcards_returned = if card.name == just_taken then upcards_returned + 1 else 0
      just_taken = ""
      if upcards_returned == 2 or (stock_is_out and not last_upcard): dead_hand
      end
    label: {en: Discard, ja: 捨てる}
    say: {en: "{you} discards {card}", ja: "{you}は{card}を捨てた"}
  knock:
    with: {card: knock_discards(your.hand) where it in discards}
    if: deadwood(your.hand) <= knock_limit + 10   # no discard could save more
    do: |
      move card to pile as face_down
      knocker = you
      end
    label: {en: Knock and discard, ja: 捨ててノック}
    say: {en: "{you} knocks", ja: "{you}はノックした"}
  meld:
    with: {cards: melds_in(your.hand) where you != knocker or deadwood(your.hand - it) <= knock_limit}
    do: move cards to first(cells(your.melds) where no card in it)
    label: {en: Meld, ja: メルド}
    say: {en: "{you} melds {cards}", ja: "{you}は{cards}をメルドにした"}
  lay_off:
    with: {card: your.hand where any places_for(it)}
    do: move card to first(places_for(card))
    label: {en: Lay off, ja: 付ける}
    say: {en: "{you} lays off {card}", ja: "{you}は{card}を付けた"}

rules:
  knock_must_stand: forbid end during melding phase if active == knocker and value(knocker.hand) > knock_limit

events:
  count_deadwood:
    phrase: "count_deadwood {amount: number} for {player: player}"
    label: {ja: デッドウッドの計算}
    say: {en: "{player} has {amount} in deadwood", ja: "{player}のデッドウッドは{amount}点"}
  score_hand:
    do: |
      let margin = value(knocker.next.hand) - value(knocker.hand)
      if no card in knocker.hand: award margin + gin_bonus to knocker for gin
      else if margin > 0 or (margin == 0 and not tie_undercuts): award margin to knocker for knocking
      else: award undercut_bonus - margin to knocker.next for undercut
    label: {ja: 得点計算}
  award:
    phrase: "award {amount: number} to {player: player} for {feat: feat}"
    do: |
      player.score += amount
      player.hands_won += 1
      dealer = player.next
      dead_hands = 0
      if target == 0: finish
      if player.score >= target: win_game player
      next_round
    label: {ja: 得点}
    say: {en: "{player} scores {amount} for {feat}", ja: "{player}は{feat}で{amount}点を得た"}
  win_game:
    phrase: "win_game {player: player}"
    do: |
      player.score += if player.next.score == 0 then 200 else 100
      for each scorer in players: scorer.score += 25 * scorer.hands_won
      win player with scores
    label: {ja: ゲームの勝利}
    say: {en: "{player} has reached the target, and the bonuses are added", ja: "{player}が目標点に達し、ボーナスを加えた"}
  dead_hand:
    do: |
      dead_hands += 1
      if target == 0 or dead_hands >= dead_hand_limit: finish
      next_round
    label: {ja: 流局}
    say: {en: The hand is dead and nobody scores, ja: この回は流れた}

invariants:
  A hand has ten cards, and one more after drawing: knocker != nothing or count(your.hand) in 10..11
  Nothing is melded before a knock: knocker != nothing or no card in your.melds
  Every meld is a set or a run: no cells(your.melds) where count(distinct(it.rank)) > 1 and not makes_a_run(it)
  A knocker can always get within the limit: you != knocker or deadwood(your.hand) <= knock_limit
  Two cards of the stock are never drawn: count(deck) >= 2

# Deadwood, less the card that is about to be discarded; and knock as soon as you can.
heuristic: >
  10 * (your.score - opponent.score - deadwood(your.hand)) - count(your.hand)
  + (if count(your.hand) == 11 then 10 * max(values(unmatched(your.hand), pips(it))) else 0)
  + (if you == knocker then 200 else 0)

goal:
  en: Arrange your hand into sets and runs, and knock with less left over than the other player.
  ja: 手札をセットとランにそろえ、残りの点を相手より少なくしてノックします。
how_to_play:
  en: |
    Take the upcard or draw from the stock, and then discard. You may not discard the upcard that you have just taken.
    A meld is three or four of a rank, or three or more in a row in one suit. Aces are low.
    Other cards are deadwood: an ace counts 1, a court card 10, and the rest their number.
    With 10 or less you may knock as you discard. Lay down your melds; the other player lays off on them, and melds.
    The knocker scores the difference in deadwood, and 25 more for gin, which is none at all and allows no laying off.
    If the other player has no more than the knocker, they score the difference and 25. The first to 100 wins.
  ja: |
    捨て札か山札から1枚取り、1枚捨てます。取ったばかりの捨て札は捨てられません。
    メルドは、同じランクの3〜4枚か、同じスートで連続する3枚以上です。Aは最も小さい札です。
    残りの札はデッドウッドで、Aは1点、絵札は10点、ほかは数字どおりです。
    10点以下なら、捨てるときにノックできます。メルドを公開すると、相手は付け札をしてから自分のメルドを公開します。
    ノックした人は点差を得ます。デッドウッドがなければジンで25点が加わり、相手は付け札ができません。
    相手の点が同じか少なければ、相手が点差と25点を得ます。先に100点に達した人の勝ちです。
reminders:
  discards: {en: You may not discard the upcard that you have just taken., ja: 取ったばかりの捨て札は捨てられません。}
  knock_limit: {en: The most deadwood that you may knock with., ja: ノックできるデッドウッドの上限です。}
  score:
    en: At the end the winner adds 100, or 200 if the other has no points, and each adds 25 for every hand won.
    ja: 最後に勝者は100点（相手が0点なら200点）を加え、両者とも勝った回ごとに25点を加えます。
questions:
  discarding: {en: "Discard a card, or knock with it.", ja: 1枚捨てるか、捨ててノックしてください。}
  laying_off: {en: "Lay off cards on the knocker's melds, and then end.", ja: 相手のメルドに付け札をして、終了してください。}
  melding: {en: "Lay down your melds, and then end. What is left is deadwood.", ja: メルドを公開して、終了してください。残りはデッドウッドです。}
endings:
  win_game: {en: "{winner} reached the target.", ja: "{winner}が目標点に達しました。"}
  award: {en: The hand was scored., ja: この回の得点が決まりました。}
  dead_hand: {en: Nobody knocked., ja: 誰もノックしませんでした。}

labels:
  dealer: {en: Dealer, ja: ディーラー}
  knocker: {en: Knocker, ja: ノックした人}
  knock_limit: {en: Knock with, ja: ノックの上限}
  just_taken: {en: Just taken, ja: 取った捨て札}
  upcards_taken: {en: Upcards taken, ja: 捨て札を取った回数}
  upcards_returned: {en: Upcards returned, ja: 捨て札を戻した回数}
  dead_hands: {en: Dead hands, ja: 流れた回数}
  hands_won: {en: Hands won, ja: 勝った回数}
  knocking: {en: the knock, ja: ノック}
  gin: {en: gin, ja: ジン}
  undercut: {en: the undercut, ja: アンダーカット}
  knock_must_stand: {en: A knocker must meld down to the limit, ja: ノックした人は上限以下までメルドを公開する}
  melds_in: {en: possible melds, ja: 作れるメルド}
  deadwood: {en: deadwood, ja: デッドウッド}
  knock_discards: {en: discards that allow a knock, ja: ノックできる捨て札}
  places_for: {en: melds that it fits, ja: 付けられるメルド}
  value: {en: value, ja: 点数}

layout:
  order: {rank: [14]}
  rows: [[melds], [hand]]
  shared: [[deck, pile]]
  piles: [pile]
  spread: [melds]
  hide: [just_taken, upcards_taken, upcards_returned, dead_hands]
