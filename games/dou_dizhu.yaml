# Dou Dizhu ("fight the landlord"): one player against two, racing to play out their cards in combinations.
format: 2
game: dou_dizhu
title: {en: Dou Dizhu, ja: 闘地主}
players: 3
include: drawing
cards: ../cards/dou_dizhu
cards_change_hands: true

options:
  redeals: {default: 5, label: {en: New deals if nobody bids, ja: 全員パスのとき配り直す回数}}
  spring: {default: true, label: {en: A one-sided game counts double, ja: 一方的な勝ち（春天）は2倍}}
  four_with_two: {default: true, label: {en: Four of a kind may carry two kickers, ja: 4枚組に付け札を2つ付けられる}}
  matching_kickers: {default: false, label: {en: Single kickers may share a rank, ja: 付け札は同じランクでもよい}}

enums: {ink: [black, red]}
printed: {ink: ink}
card_types:
  playing_card: {stats: {rank: number}, label: {en: Playing card, ja: トランプ}}
game_state: {stake: 0, passes: 0, leader: player, landlord: player}
player_state: {plays: 0}
zones:
  deck: {starts_with: Pack, label: {en: Kitty, ja: 底札}}
  table: {shared: true, seen_by: everyone, label: {en: To beat, ja: 場}}
  carried: {shared: true, seen_by: everyone, label: {en: Kickers, ja: 付け札}}
  played: {shared: true, seen_by: everyone, ordered: true, label: {en: Played, ja: 流れたカード}}

terms:
  ace: 14
  jokers(cards): cards where it.name in ["Black Joker", "Red Joker"]
  width(cards): count(distinct(cards.rank))
  alike(cards, size): values(groups(cards, it.rank) where count(it) >= size, top(it, size))
  chains(size, lengths): >
    values(runs(alike(your.hand where it.rank <= ace, size), lengths, first(it).rank), joined(it))
  trios: alike(your.hand, 3) + chains(3, 2..6)
  bombs: alike(your.hand, 4) + subsets(jokers(your.hand), 2)
  plain_plays: alike(your.hand, 1) + alike(your.hand, 2) + trios + chains(1, 5..12) + chains(2, 3..10)
  is_bomb(cards): count(jokers(cards)) == 2 or (count(cards) == 4 and width(cards) == 1)

  # A trio, or each trio of a chain, may carry a single card or a pair of another rank. Four of a kind carries two.
  carriers: if four_with_two then trios + alike(your.hand, 4) else trios
  load(cards): if count(cards) == 4 then 2 else width(cards)
  spare(cards): your.hand where it.rank not in cards.rank
  singles(cards): if matching_kickers then spare(cards) else joined(alike(spare(cards), 1))
  single_kickers(cards): subsets(singles(cards), load(cards)) where count(jokers(it)) < 2 and no alike(it, 4)
  pair_kickers(cards): values(subsets(alike(spare(cards), 2), load(cards)), joined(it))
  kickers_for(cards): single_kickers(cards) + pair_kickers(cards)

  leading: no card in table
  higher(cards): min(cards.rank) > min(table.rank)
  same_shape: >
    if width(table) == 1 then alike(your.hand, count(table)) else chains(count(table) / width(table), width(table))
  answers: same_shape where higher(it)
  bombed: is_bomb(table) and no card in carried

setup: |
  gather_and_shuffle
  deal 17 to players
  passes = 0
  next_player = random(players)
  show first(next_player.hand) to players   # the card that was dealt face up, whose holder bids first

phases:
  auction:
    before_play: true
    until: landlord != nothing
    actions: [bid, pass]
    at_end: |
      if stake == 3 or (stake > 0 and passes == 2): become_landlord leader
      else if passes == 3: throw_in
    label: {en: Auction, ja: 競り}
  playing:
    actions: [play, carry, pass]
    at_end: |
      if passes == 2: move table + carried to played
    label: {en: Play, ja: プレイ}

actions:
  bid:
    with: {amount: stake + 1..3}
    do: |
      stake = amount
      leader = you
      passes = 0
      end
    label: {en: Bid, ja: ビッド}
    say: {en: "{you} bids {amount}", ja: "{you}は{amount}をビッドした"}
  play:
    with:
      cards: >
        (if leading then plain_plays else if no card in carried then answers else [])
        + (bombs where not bombed or higher(it))
    do: |
      move table + carried to played
      move cards to table
      if bombed: double_stake
      take_the_lead you
    label: {en: Play, ja: 出す}
    say: {en: "{you} plays {cards}", ja: "{you}は{cards}を出した"}
  carry:
    phrase: carry {cards} with {kickers}
    if: leading or any card in carried
    with:
      cards: if leading then carriers else answers
      kickers: kickers_for(cards) where leading or count(it) == count(carried)
    do: |
      move table + carried to played
      move cards to table
      move kickers to carried
      take_the_lead you
    label: {en: Play with kickers, ja: 付け札と出す}
    say: {en: "{you} plays {cards} with {kickers}", ja: "{you}は{cards}に{kickers}を付けて出した"}
  pass:
    if: landlord == nothing or not leading
    do: |
      passes += 1
      end
    label: {en: Pass, ja: パス}
    say: {en: "{you} passes", ja: "{you}はパスした"}

events:
  throw_in:
    do: |
      if round > redeals: finish
      next_round
    label: {ja: 配り直し}
    say: {en: Nobody has bid, ja: 誰もビッドしなかった}
  become_landlord:
    phrase: "become_landlord {player: player}"
    do: |
      landlord = player
      team_up players - player
      show deck to players
      move deck to player.hand
      next_player = player
    label: {ja: 地主の決定}
    say: {en: "{player} is the landlord", ja: "{player}が地主になった"}
  take_the_lead:
    phrase: "take_the_lead {player: player}"
    do: |
      leader = player
      passes = 0
      player.plays += 1
      if no card in player.hand: go_out player
      end
    label: {ja: 優勢になる}
  double_stake:
    do: stake = 2 * stake
    label: {ja: 賭け点の倍増}
    say: {en: The stake is doubled, ja: 賭け点が2倍になった}
  go_out:
    phrase: "go_out {player: player}"
    do: |
      let peasants = players - landlord
      if spring and (sum(peasants.plays) == 0 or landlord.plays == 1): double_stake
      let payment = if player == landlord then stake else -stake
      landlord.score += 2 * payment
      peasants.score -= payment
      win player with scores
    label: {ja: 上がり}
    say: {en: "{player} has no cards left", ja: "{player}が上がった"}

invariants:
  What one side wins the other pays: sum(players.score) == 0
  The kitty waits for the landlord: count(deck) == (if landlord == nothing then 3 else 0)
  The peasants are partners: landlord == nothing or count(your.team) == (if you == landlord then 1 else 2)
  Kickers never match the cards that carry them: no card in carried where card.rank in table.rank
  Only the winner has no cards: any card in your.hand or (game_over and you == leader)

# Be rid of low ranks and keep the lead on your side. Bid on aces, twos and jokers.
heuristic: >
  (if leader in your.team then 4 else 0) - sum(distinct(your.hand.rank), 15 - it) - count(your.hand)
  + (if you == leader and sum(players.plays) == 0 then stake * (3 * count(your.hand where it.rank >= ace) - 10) else 0)

goal:
  en: Play all your cards first. The landlord plays alone, and the two peasants win together.
  ja: 先に手札を出し切ります。地主は1人で戦い、2人の農民は一緒に勝ちます。
how_to_play:
  en: |
    Bid a stake of 1, 2 or 3, or pass. The highest bidder is the landlord, takes the kitty and leads.
    Cards rank from 3 up to ace, then 2, the black joker and the red joker.
    Lead a single card, a pair or a trio; or a chain, up to the ace, of five or more cards, three pairs or two trios.
    Each trio may carry a single card or a pair as a kicker, and four of a kind may carry two of either.
    Beat the last play with a higher one of the same shape, or pass. After two passes, its player leads again.
    Four of a kind is a bomb, which beats all but a higher bomb. The two jokers are the highest. Each doubles the stake.
  ja: |
    1〜3の賭け点をビッドするか、パスします。最も高い人が地主になり、底札を取って最初に出します。
    強さは3からAの順で、その上に2、小ジョーカー、大ジョーカーが続きます。
    1枚、ペア、3枚組か、Aまでの連続（5枚以上、ペア3組以上、3枚組2組以上）を出せます。
    3枚組には1組ごとに1枚かペアを、4枚組には2枚かペア2組を付けられます。
    同じ形でより強いものを出すか、パスします。2人がパスすると、最後に出した人が自由に出します。
    4枚組は爆弾で、より強い爆弾以外のすべてに勝ちます。ジョーカー2枚が最強です。どちらも賭け点を2倍にします。
reminders:
  stake: {en: What each peasant wins from the landlord or pays., ja: 農民がそれぞれ地主から受け取る、または支払う点です。}
  carried: {en: Kickers must be matched in number. Their ranks do not count., ja: 付け札は枚数だけを合わせます。強さは関係ありません。}
  answers: {en: Play a higher combination of the same shape., ja: 同じ形で、より強いものを出してください。}
questions:
  auction: {en: "Bid to be the landlord, or pass.", ja: 地主になるためにビッドするか、パスしてください。}
endings:
  go_out: {en: A hand was played out., ja: 手札を出し切りました。}
  throw_in: {en: Nobody bid., ja: 誰もビッドしませんでした。}

labels:
  rank: {en: Rank, ja: ランク}
  ink: {en: Colour, ja: 色}
  black: {en: black, ja: 黒}
  red: {en: red, ja: 赤}
  stake: {en: Stake, ja: 賭け点}
  passes: {en: Passes, ja: パスの数}
  leader: {en: In the lead, ja: 優勢な人}
  landlord: {en: Landlord, ja: 地主}
  plays: {en: Plays, ja: 出した回数}
  bombs: {en: bombs, ja: 爆弾}
  plain_plays: {en: combinations, ja: 出せる組み合わせ}
  carriers: {en: cards that can carry kickers, ja: 付け札を付けられる組}
  kickers_for: {en: possible kickers, ja: 付けられる札}
  answers: {en: higher plays of the same shape, ja: 同じ形でより強い組}
  bombed: {en: a bomb was played, ja: 爆弾が出ている}

layout:
  shared: [[deck, table, carried, played]]
  spread: [table, carried]
  piles: [played]
  sort: [rank]
  centre: [rank]
  corner: [rank]
  symbols: {rank: {11: J, 12: Q, 13: K, 14: A, 15: "2", 16: ☆, 17: ★}}
  colour: ink
  hide: [ink, passes, plays]
