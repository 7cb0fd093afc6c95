# The 54 cards of Dou Dizhu. Suits play no part, so only rank counts. Above the ace come the 2 and the jokers.
format: 2
game: dou_dizhu
cards:
  - {name: "3", rank: 3, ink: black}
  - {name: "4", rank: 4, ink: black}
  - {name: "5", rank: 5, ink: black}
  - {name: "6", rank: 6, ink: black}
  - {name: "7", rank: 7, ink: black}
  - {name: "8", rank: 8, ink: black}
  - {name: "9", rank: 9, ink: black}
  - {name: "10", rank: 10, ink: black}
  - {name: J, rank: 11, ink: black}
  - {name: Q, rank: 12, ink: black}
  - {name: K, rank: 13, ink: black}
  - {name: A, rank: 14, ink: black}
  - {name: "2", rank: 15, ink: black}
  - {name: Black Joker, rank: 16, ink: black, label: {ja: 小ジョーカー}}
  - {name: Red Joker, rank: 17, ink: red, label: {ja: 大ジョーカー}}
decks:
  Pack: [4x 3, 4x 4, 4x 5, 4x 6, 4x 7, 4x 8, 4x 9, 4x 10, 4x J, 4x Q, 4x K, 4x A, 4x 2, Black Joker, Red Joker]
