# The 52 French-suited cards in a shared `deck`, with their labels and looks. Ranks run from 2 to 14, the ace.
format: 2
cards: ../cards/french
cards_change_hands: true

enums:
  suit: [C, D, H, S]
card_types:
  playing_card: {stats: {rank: number, suit: suit}, label: {en: Playing card, ja: トランプ}}
zones:
  deck: {shared: true, seen_by: nobody, ordered: true, starts_with: French, label: {en: Deck, ja: 山札}}

terms:
  jack: 11
  queen: 12
  king: 13
  ace: 14
  ace_low(card): if card.rank == ace then 1 else card.rank
  pips(card): min(ace_low(card), 10)   # an ace counts 1, and a court card 10
  is_red(card): card.suit in [D, H]

labels:
  rank: {en: Rank, ja: ランク}
  suit: {en: Suit, ja: スート}
  pips: {en: Pips, ja: 点数}
  C: {en: ♣, ja: ♣}
  D: {en: ♦, ja: ♦}
  H: {en: ♥, ja: ♥}
  S: {en: ♠, ja: ♠}

layout:
  sort: [suit, rank]
  centre: [suit]
  corner: [rank, suit]
  symbols: {rank: {11: J, 12: Q, 13: K, 14: A}}
  colour: suit
  colours: {C: black, D: red, H: red, S: black}
