# The 54 cards of Dou Dizhu. Suits play no part, so a card has only a rank. Above the ace come the 2 and the jokers.
format: 2
game: dou_dizhu
cards:
  - {name: "3", rank: 3}
  - {name: "4", rank: 4}
  - {name: "5", rank: 5}
  - {name: "6", rank: 6}
  - {name: "7", rank: 7}
  - {name: "8", rank: 8}
  - {name: "9", rank: 9}
  - {name: "10", rank: 10}
  - {name: J, rank: 11}
  - {name: Q, rank: 12}
  - {name: K, rank: 13}
  - {name: A, rank: 14}
  - {name: "2", rank: 15}
  - {name: Black Joker, rank: 16, label: {ja: 小ジョーカー}}
  - {name: Red Joker, rank: 17, label: {ja: 大ジョーカー}}
decks:
  Pack: [4x 3, 4x 4, 4x 5, 4x 6, 4x 7, 4x 8, 4x 9, 4x 10, 4x J, 4x Q, 4x K, 4x A, 4x 2, Black Joker, Red Joker]
