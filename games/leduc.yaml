# Leduc poker: one private card each, one on the board, and two rounds of betting.
format: 2
game: leduc
title: {en: Leduc poker, ja: ルダック・ポーカー}
players: 2
cards: ../cards/leduc
cards_change_hands: true

enums:
  suit: [H, S]
printed: {suit: suit}
card_types:
  playing_card: {stats: {rank: number}, label: {en: Playing card, ja: トランプ}}
player_state: {stake: 1}   # chips in the pot, starting with the ante
game_state: {raises: 0}    # in this round

zones:
  deck: {shared: true, seen_by: nobody, ordered: true, starts_with: Leduc, label: {ja: 山札}}
  hand: {seen_by: owner, label: {ja: 手札}}
  board: {shared: true, seen_by: everyone, label: {ja: ボード}}

terms:
  opener: first(players)
  first_round: no card in board
  strength(card): if card.rank == first(board).rank then 100 else card.rank   # a pair beats any single card

setup: |
  shuffle deck
  for each player in players: move first(deck) to player.hand

phases:
  betting:
    label: {en: Betting, ja: ベット}
    actions: [fold, call, raise]

actions:
  fold:
    if: your.stake < opponent.stake
    do: award your.stake to opponent
    label: {ja: フォールド}
    say: {en: "{you} folds", ja: "{you}はフォールドした"}
  call:
    do: |
      your.stake = opponent.stake
      if you == opener and raises == 0: end
      else if first_round: flop
      else: showdown
    label: {ja: コール}
    say: {en: "{you} calls", ja: "{you}はコールした"}
  raise:
    if: raises < 2
    do: |
      your.stake = opponent.stake + (if first_round then 2 else 4)
      raises += 1
      end
    label: {ja: レイズ}
    say: {en: "{you} raises", ja: "{you}はレイズした"}

events:
  flop:
    do: |
      move first(deck) to board
      raises = 0
      next_player = opener
      end
    label: {ja: フロップ}
  showdown:
    do: |
      show players.hand to players
      for each player in players:
        if strength(first(player.hand)) > strength(first(player.next.hand)): award player.stake to player
      finish
    label: {ja: ショーダウン}
    say: {en: Showdown, ja: ショーダウン}
  award:
    phrase: "award {chips: number} to {player: player}"
    do: |
      player.score = chips
      player.next.score = -chips
      finish
    label: {ja: チップの獲得}
    say: {en: "{player} wins {chips} from the other player", ja: "{player}はチップを{chips}枚勝ち取った"}

invariants:
  Each player holds one card: count(your.hand) == 1
  The board holds at most one card: count(board) <= 1
  A round has at most two raises: raises in 0..2
  A stake is the ante and whole raises: your.stake in (if first_round then [1, 3, 5] else [1, 3, 5, 7, 9, 11, 13])
  Stakes differ only after a raise: game_over or (your.stake == opponent.stake) == (raises == 0)
  Nobody acts on their own raise: active.stake <= active.next.stake
  One player wins what the other loses: your.score + opponent.score == 0
  A loser loses exactly their stake: your.score >= 0 or your.score == -your.stake
  Chips change hands only at the end: game_over or your.score == 0

# Stakes are worth raising with a pair or a king, and not with a jack.
heuristic: (min(strength(first(your.hand)), 15) - 12) * your.stake

goal: {en: Win chips with the better card or a bet that is not called., ja: 強いカードで勝つか、相手を降ろしてチップを取ります。}
how_to_play:
  en: |
    The deck has two jacks, two queens and two kings. Each player antes 1 and gets one card.
    Bet, see one card on the board, and bet again. A pair with the board wins; otherwise the higher card does.
  ja: |
    使うのはJ、Q、Kが2枚ずつです。1チップずつ出し、1枚ずつ配ります。
    ベットし、ボードに1枚開いて、もう一度ベットします。ボードとペアなら勝ち、そうでなければ高いほうの勝ちです。
reminders:
  stake: {en: The chips that this player has put in the pot., ja: このプレイヤーがポットに入れたチップです。}
  score: {en: A score is the chips won or lost., ja: 得点は増減したチップの数です。}
  fold: {en: Give up your stake., ja: 賭け金をあきらめて降ります。}
  call: {en: Match the other stake., ja: 相手の賭け金に合わせます。}
  raise: {en: "Match it and add 2, or 4 in the second round. A round has at most two raises.", ja: 合わせたうえで2（2巡目は4）上乗せします。1巡に2回までです。}
endings:
  award: {en: "{winner} took the pot.", ja: "{winner}がポットを取りました。"}
  showdown: {en: "The cards are equal, so the pot is split.", ja: 同じ強さなので、ポットを分けます。}

labels:
  rank: {en: Rank, ja: ランク}
  suit: {en: Suit, ja: スート}
  H: {en: ♥, ja: ♥}
  S: {en: ♠, ja: ♠}
  stake: {en: Stake, ja: 賭け金}
  raises: {en: Raises, ja: レイズの回数}

layout:
  hide: [score]
  centre: [suit]
  corner: [rank, suit]
  symbols: {rank: {11: J, 12: Q, 13: K, 14: A}}
  colour: suit
  colours: {H: red, S: black}
