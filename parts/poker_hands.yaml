# The poker hands. `kind(cards)` names that of five cards, and of two hands the one with the higher `strength(cards)`
# wins. `best_five(cards)` picks them from more.
format: 2
include: french_deck

enums:
  ranking: [high_card, one_pair, two_pair, three_of_a_kind, straight, flush, full_house, four_of_a_kind, straight_flush]

terms:
  # The ranks of five cards, as they break ties: the most numerous first, and then the highest.
  ranks(cards): values(groups(ranked(cards, it.rank), it.rank), first(it).rank)
  five_high(cards): sorted(cards.rank) == [2, 3, 4, 5, ace]
  shape(cards): values(groups(cards, it.rank), count(it))
  in_a_row(cards): max(cards.rank) - min(cards.rank) == 4 or five_high(cards)
  one_suit(cards): count(distinct(cards.suit)) == 1
  unpaired(cards): >
    if one_suit(cards) then (if in_a_row(cards) then straight_flush else flush)
    else if in_a_row(cards) then straight
    else high_card
  kind(cards): >
    if count(distinct(cards.rank)) == 5 then unpaired(cards)
    else if shape(cards) == [2, 1, 1, 1] then one_pair
    else if shape(cards) == [2, 2, 1] then two_pair
    else if shape(cards) == [3, 1, 1] then three_of_a_kind
    else if shape(cards) == [3, 2] then full_house
    else four_of_a_kind
  strength(cards): "[place_of(kind(cards), ranking)] + (if five_high(cards) then [5] else ranks(cards))"
  best_five(cards): first(highest(subsets(cards, 5), strength(it)))

labels:
  high_card: {en: a high card, ja: ハイカード}
  one_pair: {en: a pair, ja: ワンペア}
  two_pair: {en: two pair, ja: ツーペア}
  three_of_a_kind: {en: three of a kind, ja: スリーカード}
  straight: {en: a straight, ja: ストレート}
  flush: {en: a flush, ja: フラッシュ}
  full_house: {en: a full house, ja: フルハウス}
  four_of_a_kind: {en: four of a kind, ja: フォーカード}
  straight_flush: {en: a straight flush, ja: ストレートフラッシュ}
