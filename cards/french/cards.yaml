# The 52 cards of the French-suited pack, for any game. Ranks run from 2 to 14, the ace.
format: 2
cards:
  - {name: 2C, type: playing_card, rank: 2, suit: C}
  - {name: 3C, type: playing_card, rank: 3, suit: C}
  - {name: 4C, type: playing_card, rank: 4, suit: C}
  - {name: 5C, type: playing_card, rank: 5, suit: C}
  - {name: 6C, type: playing_card, rank: 6, suit: C}
  - {name: 7C, type: playing_card, rank: 7, suit: C}
  - {name: 8C, type: playing_card, rank: 8, suit: C}
  - {name: 9C, type: playing_card, rank: 9, suit: C}
  - {name: TC, type: playing_card, rank: 10, suit: C}
  - {name: JC, type: playing_card, rank: 11, suit: C}
  - {name: QC, type: playing_card, rank: 12, suit: C}
  - {name: KC, type: playing_card, rank: 13, suit: C}
  - {name: AC, type: playing_card, rank: 14, suit: C}
  - {name: 2D, type: playing_card, rank: 2, suit: D}
  - {name: 3D, type: playing_card, rank: 3, suit: D}
  - {name: 4D, type: playing_card, rank: 4, suit: D}
  - {name: 5D, type: playing_card, rank: 5, suit: D}
  - {name: 6D, type: playing_card, rank: 6, suit: D}
  - {name: 7D, type: playing_card, rank: 7, suit: D}
  - {name: 8D, type: playing_card, rank: 8, suit: D}
  - {name: 9D, type: playing_card, rank: 9, suit: D}
  - {name: TD, type: playing_card, rank: 10, suit: D}
  - {name: JD, type: playing_card, rank: 11, suit: D}
  - {name: QD, type: playing_card, rank: 12, suit: D}
  - {name: KD, type: playing_card, rank: 13, suit: D}
  - {name: AD, type: playing_card, rank: 14, suit: D}
  - {name: 2H, type: playing_card, rank: 2, suit: H}
  - {name: 3H, type: playing_card, rank: 3, suit: H}
  - {name: 4H, type: playing_card, rank: 4, suit: H}
  - {name: 5H, type: playing_card, rank: 5, suit: H}
  - {name: 6H, type: playing_card, rank: 6, suit: H}
  - {name: 7H, type: playing_card, rank: 7, suit: H}
  - {name: 8H, type: playing_card, rank: 8, suit: H}
  - {name: 9H, type: playing_card, rank: 9, suit: H}
  - {name: TH, type: playing_card, rank: 10, suit: H}
  - {name: JH, type: playing_card, rank: 11, suit: H}
  - {name: QH, type: playing_card, rank: 12, suit: H}
  - {name: KH, type: playing_card, rank: 13, suit: H}
  - {name: AH, type: playing_card, rank: 14, suit: H}
  - {name: 2S, type: playing_card, rank: 2, suit: S}
  - {name: 3S, type: playing_card, rank: 3, suit: S}
  - {name: 4S, type: playing_card, rank: 4, suit: S}
  - {name: 5S, type: playing_card, rank: 5, suit: S}
  - {name: 6S, type: playing_card, rank: 6, suit: S}
  - {name: 7S, type: playing_card, rank: 7, suit: S}
  - {name: 8S, type: playing_card, rank: 8, suit: S}
  - {name: 9S, type: playing_card, rank: 9, suit: S}
  - {name: TS, type: playing_card, rank: 10, suit: S}
  - {name: JS, type: playing_card, rank: 11, suit: S}
  - {name: QS, type: playing_card, rank: 12, suit: S}
  - {name: KS, type: playing_card, rank: 13, suit: S}
  - {name: AS, type: playing_card, rank: 14, suit: S}
decks:
  French: [
    2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C, TC, JC, QC, KC, AC,
    2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, TD, JD, QD, KD, AD,
    2H, 3H, 4H, 5H, 6H, 7H, 8H, 9H, TH, JH, QH, KH, AH,
    2S, 3S, 4S, 5S, 6S, 7S, 8S, 9S, TS, JS, QS, KS, AS,
  ]
