# Klondike: the patience of seven piles.
format: 2
game: klondike
title: {en: Klondike, ja: クロンダイク}
players: 1
include: french_deck

options:
  cards_turned: {default: 3, label: {en: Cards turned, ja: めくる枚数}}
  # How often the stock may be gone through; 0 is no limit.
  passes: {default: 0, label: {en: Passes, ja: 山札を使える回数}}
  # The stock lies face up, and the first of each batch can be played at any time.
  open_stock: {default: false, label: {en: Open stock, ja: 山札を公開}}
  # From a foundation to an empty pile.
  kings_come_back: {default: true, label: {en: Kings come back, ja: Kを組札から戻せる}}
  scoring: {one_of: [cards_up, by_move], default: cards_up, label: {en: Scoring, ja: 得点方式}}

game_state: {redeals: 0, builds: 0}
zones:
  deck: {label: {en: Stock, ja: 山札}}
  waste: {shared: true, seen_by: everyone, ordered: true, label: {en: Waste, ja: めくり札}}
  foundations: {shared: true, seen_by: everyone, ordered: true, columns: 4, label: {en: Foundations, ja: 組札}}
  tableau: {shared: true, seen_by: everyone, ordered: true, columns: 7, label: {en: Tableau, ja: 場札}}

terms:
  foundation(card): cell(foundations, 1, place_of(card.suit, suit))
  on_top(cards): cards where position(it) == 1
  face_up(cards): cards where not it.face_down
  from_the_waste: if open_stock then waste where remainder(position(it) - 1, cards_turned) == 0 else on_top(waste)
  next_up(card): ace_low(card) == count(foundation(card)) + 1
  follows(card, base): ace_low(card) == ace_low(base) - 1 and is_red(card) != is_red(base)
  fills_a_space(card): >
    card.rank == king
    and (if card in foundations then kings_come_back else card in waste or card != last(card.zone))
  fits(card, pile): if any pile then follows(card, first(pile)) else fills_a_space(card)
  with_its_load(card): if card in tableau then top(card.zone, position(card)) else [card]
  worth(card): if scoring == cards_up then 1 else 110 - 10 * pips(card)
  depth(card): count(card.zone) - position(card)
  bonus: if scoring == by_move then 20 else 0

setup: |
  shuffle deck
  for each pile in cells(tableau):
    move top(deck, pile.column) to pile as face_down
    first(pile).face_down = false
  if open_stock: move deck to waste

phases:
  patience:
    label: {en: Play, ja: プレイ}
    actions: [put_up, build, turn_stock, redeal, give_up]

actions:
  put_up:
    with: {card: (from_the_waste + on_top(tableau)) where next_up(it)}
    do: |
      your.score += worth(card)
      move card to foundation(card)
      if count(foundations) == 52: win you with scores
    label: {en: To its foundation, ja: 組札へ}
    say: {en: "{card} goes to its foundation", ja: "{card}を組札に置いた"}
  build:
    phrase: build {card} on {pile}
    with:
      card: from_the_waste + face_up(tableau) + on_top(foundations)
      pile: cells(tableau) where fits(card, it)
    do: |
      if card in foundations: your.score -= worth(card)
      move with_its_load(card) to pile
      builds += 1
    label: {en: Move, ja: 移す}
    say: {en: "{card} goes to {pile}", ja: "{card}を{pile}に移した"}
  turn_stock:
    if: any card in deck
    do: move reversed(top(deck, cards_turned)) to waste
    label: {en: Turn the stock, ja: 山札をめくる}
    say: {en: The stock is turned, ja: 山札をめくった}
  redeal:
    if: no card in deck and any card in waste and not open_stock and redeals + 1 != passes
    do: |
      move reversed(waste) to deck
      if passes > 0: redeals += 1
    label: {en: Turn the waste over, ja: めくり札を山札に戻す}
    say: {en: The waste becomes the stock again, ja: めくり札を山札に戻した}
  give_up:
    if: no card in deck
    do: lose you with scores
    label: {en: Give up, ja: あきらめる}
    say: {en: "{you} gives up", ja: "{you}はあきらめた"}

rules:
  uncovering: |
    after put_up, build:
      for each top_card in on_top(tableau) where it.face_down:
        top_card.face_down = false
        your.score += bonus
  leaving_the_waste: |
    before put_up, build if card in waste: your.score += bonus

harmless_loops: [put_up, build, turn_stock, redeal]

invariants:
  The top card of a pile is face up: no card in on_top(tableau) where card.face_down
  Face-up cards run down in alternate colours: >
    no card in face_up(tableau) where any base in face_up(card.zone)
    where position(base) == position(card) + 1 and not follows(card, base)
  Each foundation counts up from the ace in one suit: >
    no card in foundations
    where card.zone != foundation(card) or ace_low(card) != count(card.zone) + 1 - position(card)

# Turn cards up, from the deepest pile first; then build the foundations and use the stock. Make no idle move.
heuristic: >
  30 * count(foundations) - 20 * count(deck + waste) - sum(tableau where it.face_down, 40 + 10 * depth(it))
  + 2 * count(on_top(tableau) where next_up(it)) + 2 * count(cells(tableau) where no card in it) - builds

goal: {en: Build each suit on its foundation from the ace to the king., ja: 4つのスートを、AからKまで順に組札へ積み上げます。}
how_to_play:
  en: |
    Build down on the seven piles in alternate colours. A card takes along all that lie on it, and only a king fills an empty pile.
    A face-down card turns up once it is uncovered. A card may come back down from its foundation.
    Turn the stock, and play the top card of the waste. When the stock runs out, turn the waste over or give up.
  ja: |
    7列の場札には、赤と黒を交互に、数が1つずつ小さくなるように重ねます。上に乗っているカードも一緒に動き、空いた列にはKだけを置けます。
    裏向きのカードは、いちばん上になると表になります。組札のカードを場札に戻すこともできます。
    山札をめくり、めくり札のいちばん上を使います。山札がなくなったら、めくり札を戻すか、あきらめます。
reminders:
  next_up: {en: A foundation takes its suit in order from the ace., ja: 組札には、同じスートをAから順に置きます。}
  fits: {en: "A card goes on the next higher one of the other colour, or a king on an empty pile.", ja: 色違いで数が1つ大きいカードの上に置けます。Kは空いた列に置けます。}
  give_up: {en: You may give up whenever the stock is empty., ja: 山札がないときは、いつでもあきらめられます。}
endings:
  put_up: {en: All four foundations are complete., ja: 4つの組札がすべて完成しました。}
  give_up: {en: The patience did not come out., ja: 完成しませんでした。}

labels:
  redeals: {en: Redeals, ja: 戻した回数}
  builds: {en: Moves to the tableau, ja: 場札に移した回数}
  cards_up: {en: Cards up, ja: 組札の枚数}
  by_move: {en: By move, ja: 手ごとの得点}
  fits: {en: Fits, ja: 置ける}
  uncovering: {en: Uncovering, ja: 表に返す}
  leaving_the_waste: {en: Leaving the waste, ja: めくり札を使う}
  from_the_waste: {en: Cards free in the waste, ja: 使えるめくり札}

layout:
  shared: [[deck, waste, foundations], [tableau]]
  piles: [deck, waste, foundations]
  spread: [tableau]
  hide: [redeals, builds]
