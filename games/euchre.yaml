# Euchre, as played in North America: two teams, 24 cards, and the jacks of the trump colour above all.
format: 2
game: euchre
title: {en: Euchre, ja: ユーカー}
players: 4
teams: 2
include: [french_deck, trick_taking]

options:
  target:
    default: 10
    label: {en: Points to win, ja: 勝利点}
  most_deals:
    default: 50
    label: {en: Most deals, ja: ディール数の上限}
  stick_the_dealer:
    default: false
    label: {en: The dealer may not pass twice, ja: 親は2回目にパスできない}
  lone_defender:
    default: false
    label: {en: A defender may go alone too, ja: 守る側も1人で戦える}
  upcard_stays:
    default: false
    label: {en: The dealer may not discard the upcard, ja: 親は表向きの札を捨てられない}
  alone_after_discard:
    default: false
    label: {en: Going alone comes after the discard, ja: 1人で戦うかは親が捨てたあとに決める}

decks:
  Euchre: [9C, TC, JC, QC, KC, AC, 9D, TD, JD, QD, KD, AD, 9H, TH, JH, QH, KH, AH, 9S, TS, JS, QS, KS, AS]
zones:
  deck: {starts_with: Euchre, label: {en: Kitty, ja: キティ}}
  upcard: {shared: true, seen_by: everyone, label: {en: Upcard, ja: 表向きの札}}
game_state: {dealer: player, maker: player, turned_down: suit}
player_state: {sitting_out: false}

terms:
  same_colour(card): is_red(card) == (trump in [D, H])
  is_bower(card): card.rank == jack and trump != nothing and same_colour(card)
  suit_of(card): if is_bower(card) then trump else card.suit
  strength(card): if not is_bower(card) then card.rank else if card.suit == trump then ace + 2 else ace + 1
  contenders: players where not it.sitting_out
  defenders: players_from(dealer.next) - maker.team
  short_handed(side): any side where it.sitting_out
  # For the heuristic: about ten for each trick that a side has, is winning, or holds the cards for.
  promise(card): if suit_of(card) == trump then strength(card) - 6 else if card.rank == ace then 5 else card.rank / 12
  prospects(side): >
    sum(side where it in contenders, 10 * it.tricks + sum(each held in it.hand, promise(held)))
    + (if any card in trick and winning.owner in side then 8 else 0) - (if maker in side then 4 else 0)

setup: |
  dealer = if round == 1 then random(players) else dealer.next
  trump = nothing
  turned_down = nothing
  maker = nothing
  players.tricks = 0
  players.sitting_out = false
  gather_and_shuffle
  deal 5 to players
  move first(deck) to upcard
  next_player = dealer.next

phases:
  bidding:
    label: {en: Making trump, ja: 切り札決め}
    before_play: true
    until: trump != nothing
    actions: [order_up, call, pass]
  playing:
    label: {en: Play, ja: プレイ}
    actions: [play]

actions:
  order_up:
    if: any card in upcard
    do: make_trump first(upcard).suit by you
    label: {en: Order it up, ja: オーダーアップ}
    say: {en: "{you} orders it up", ja: "{you}はオーダーアップした"}
  call:
    if: no card in upcard
    with: {named: "suit - [turned_down]"}
    do: make_trump named by you
    label: {en: Call, ja: 指定する}
    say: {en: "{you} calls {named}", ja: "{you}は{named}を指定した"}
  pass:
    if: not (stick_the_dealer and you == dealer and no card in upcard)
    do: |
      if you == dealer and any card in upcard:
        turned_down = first(upcard).suit
        move upcard to deck
      else if you == dealer: end_deal
      end
    label: {en: Pass, ja: パス}
    say: {en: "{you} passes", ja: "{you}はパスした"}

events:
  make_trump:
    phrase: "make_trump {named: suit} by {player: player}"
    do: |
      trump = named
      maker = player
      if alone_after_discard: pick_up
      maker may go_alone: maker.partner.sitting_out = true
      for each defender in defenders:
        if lone_defender and not defender.sitting_out:
          defender may go_alone: defender.partner.sitting_out = true
      if not alone_after_discard: pick_up
      next_player = first(players_from(dealer.next) where it in contenders)
      end
    label: {ja: 切り札の決定}
    say: {en: "{named} is trump", ja: "切り札は{named}"}
  pick_up:
    do: |
      if no card in upcard: stop
      let picked = first(upcard)
      move picked to dealer.hand
      dealer chooses discard from dealer.hand where it != picked or not upcard_stays
      move discard under deck
    label: {ja: 札の交換}
  last_trick:
    do: |
      let made = sum(maker.team.tricks)
      if made == 5: award (if short_handed(maker.team) then 4 else 2) to maker
      else if made >= 3: award 1 to maker
      else: award (if short_handed(defenders) then 4 else 2) to maker.next
      end_deal
  award:
    phrase: "award {points: number} to {player: player}"
    do: player.team.score += points
    label: {ja: 得点}
    say: {en: "The team of {player} scores {points}", ja: "{player}のチームが{points}点を得た"}
  end_deal:
    do: |
      if max(players.score) >= target or round >= most_deals: finish
      else: next_round
    label: {ja: ディールの終わり}

invariants:
  Partners share a score: your.score == you.partner.score
  Nobody holds more than five cards: count(your.hand) <= 5
  Whoever sits out takes no trick: not your.sitting_out or your.tricks == 0
  The suit turned down is not trump: trump == nothing or trump != turned_down
  Trump has a maker: (trump == nothing) == (maker == nothing)

heuristic: >
  30 * (your.score - you.next.score) + (if trump == nothing then 0 else prospects(your.team) - prospects(opponents))

goal: {en: Be the first team to 10 points., ja: 先に10点を取ったチームの勝ちです。}
how_to_play:
  en: |
    In turn, pass or order up the upcard: its suit is then trump, and the dealer takes it and discards. If all pass, each may call another suit.
    The jack of trumps is the highest card. The other jack of its colour is a trump too, and comes next. Then come A, K, Q, 10 and 9.
    Follow suit if you can. The highest trump, or else the highest card of the suit led, takes the trick.
    The team that made trump scores 1 for three or four tricks, and 2 for all five. With fewer, the other team scores 2.
    The maker may go alone, without their partner. All five tricks then score 4.
  ja: |
    順に、パスするか、表向きの札をオーダーアップします。そのスートが切り札になり、親はその札を取って1枚捨てます。全員がパスしたら、別のスートを指定できます。
    最も強いのは切り札のJです。同じ色のもう1枚のJも切り札で、2番目に強く、A、K、Q、10、9と続きます。
    同じスートがあれば必ず出します。最も強い切り札、なければ最初のスートで最も強いカードがトリックを取ります。
    切り札を決めたチームは、3〜4トリックで1点、5トリックで2点です。2トリック以下なら、相手チームが2点を得ます。
    切り札を決めた人は、パートナー抜きで戦えます。1人で5トリックを取ると4点です。
reminders:
  score: {en: Each partner shows the points of the whole team., ja: パートナーの2人とも、チームの得点を表示しています。}
  following: {en: You must follow suit if you can. The other jack of the trump colour is a trump., ja: 同じスートがあれば、それを出さなければなりません。切り札と同じ色のJは切り札です。}
questions:
  discard: {en: You have taken the upcard. Choose a card to discard., ja: 表向きの札を取りました。捨てるカードを選んでください。}
  go_alone: {en: "Play this deal without your partner?", ja: このディールをパートナー抜きで戦いますか？}
endings:
  end_deal: {en: The last deal has been played., ja: 最後のディールが終わりました。}

labels:
  dealer: {en: Dealer, ja: 親}
  maker: {en: Maker, ja: メイカー}
  turned_down: {en: Turned down, ja: 流れたスート}
  sitting_out: {en: Sitting out, ja: 休み}
  go_alone: {en: Go alone, ja: 1人で戦う}
  discard: {en: Discard, ja: 捨てる}

layout:
  rows: [[hand, taken]]
  shared: [[trick, upcard, deck]]
  piles: [upcard]
