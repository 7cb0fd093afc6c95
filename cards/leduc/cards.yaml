# The six cards of Leduc poker: two jacks, two queens and two kings.
format: 2
game: leduc
cards:
  - {name: JS, type: playing_card, rank: 11, suit: S}
  - {name: JH, type: playing_card, rank: 11, suit: H}
  - {name: QS, type: playing_card, rank: 12, suit: S}
  - {name: QH, type: playing_card, rank: 12, suit: H}
  - {name: KS, type: playing_card, rank: 13, suit: S}
  - {name: KH, type: playing_card, rank: 13, suit: H}
decks:
  Leduc: [JS, JH, QS, QH, KS, KH]
