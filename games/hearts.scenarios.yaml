# The rules of Hearts, one at a time.
format: 2
game: hearts.yaml

scenarios:
  - name: Each player is dealt 13 cards, and with no pass the holder of the two of clubs leads it
    decks: []
    steps:
      - chance: none
      - chance: &by_suit [
          2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, TD, JD, QD, KD, AD,
          2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C, TC, JC, QC, KC, AC,
          2H, 3H, 4H, 5H, 6H, 7H, 8H, 9H, TH, JH, QH, KH, AH,
          2S, 3S, 4S, 5S, 6S, 7S, 8S, 9S, TS, JS, QS, KS, AS,
        ]
      - expect:
          p1: {hand: [2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, TD, JD, QD, KD, AD], points: 0}
          p2: {hand: 13}
          p3: {hand: 13}
          p4: {hand: 13}
          shared: {deck: 0, pass_direction: none}
          active: p2
      - refused: {p2: [play, 3C]}
      - refused: {p2: end}
      - p2: [play, 2C]
      - expect: {shared: {trick: [2C]}, p2: {hand: 12}, active: p3}

  - name: Three cards go to the left, and whoever then holds the two of clubs leads
    decks: []
    steps:
      - chance: left
      - chance: *by_suit
      - p1: [give, 2D]
      - p1: [give, 3D]
      - p1: [give, 4D]
      - p2: [give, 2C]
      - p2: [give, 3C]
      - p2: [give, 4C]
      - p3: [give, 2H]
      - p3: [give, 3H]
      - p3: [give, 4H]
      - p4: [give, 2S]
      - p4: [give, 3S]
      - p4: [give, 4S]
      - expect:
          p1: {hand: [5D, 6D, 7D, 8D, 9D, TD, JD, QD, KD, AD, 2S, 3S, 4S]}
          p2: {hand: [5C, 6C, 7C, 8C, 9C, TC, JC, QC, KC, AC, 2D, 3D, 4D]}
          p3: {hand: [5H, 6H, 7H, 8H, 9H, TH, JH, QH, KH, AH, 2C, 3C, 4C]}
          p4: {hand: [5S, 6S, 7S, 8S, 9S, TS, JS, QS, KS, AS, 2H, 3H, 4H]}
          active: p3

  - name: Three cards go across
    decks: []
    steps:
      - chance: across
      - chance: *by_suit
      - p1: [give, 2D]
      - p1: [give, 3D]
      - p1: [give, 4D]
      - p2: [give, 2C]
      - p2: [give, 3C]
      - p2: [give, 4C]
      - p3: [give, 2H]
      - p3: [give, 3H]
      - p3: [give, 4H]
      - p4: [give, 2S]
      - p4: [give, 3S]
      - p4: [give, 4S]
      - expect:
          p1: {hand: [5D, 6D, 7D, 8D, 9D, TD, JD, QD, KD, AD, 2H, 3H, 4H]}
          p2: {hand: [5C, 6C, 7C, 8C, 9C, TC, JC, QC, KC, AC, 2S, 3S, 4S]}
          p3: {hand: [5H, 6H, 7H, 8H, 9H, TH, JH, QH, KH, AH, 2D, 3D, 4D]}
          p4: {hand: [5S, 6S, 7S, 8S, 9S, TS, JS, QS, KS, AS, 2C, 3C, 4C]}
          active: p4

  - name: Three cards go to the right
    decks: []
    steps:
      - chance: right
      - chance: *by_suit
      - p1: [give, 2D]
      - p1: [give, 3D]
      - p1: [give, 4D]
      - p2: [give, 2C]
      - p2: [give, 3C]
      - p2: [give, 4C]
      - p3: [give, 2H]
      - p3: [give, 3H]
      - p3: [give, 4H]
      - p4: [give, 2S]
      - p4: [give, 3S]
      - p4: [give, 4S]
      - expect:
          p1: {hand: [5D, 6D, 7D, 8D, 9D, TD, JD, QD, KD, AD, 2C, 3C, 4C]}
          p2: {hand: [5C, 6C, 7C, 8C, 9C, TC, JC, QC, KC, AC, 2H, 3H, 4H]}
          p3: {hand: [5H, 6H, 7H, 8H, 9H, TH, JH, QH, KH, AH, 2S, 3S, 4S]}
          p4: {hand: [5S, 6S, 7S, 8S, 9S, TS, JS, QS, KS, AS, 2D, 3D, 4D]}
          active: p1

  - name: All give before anyone receives
    decks: []
    steps:
      - chance: left
      - chance: *by_suit
      - p1: [give, 2D]
      - refused: {p1: [give, 2D]}
      - p1: [give, 3D]
      - p1: [give, 4D]
      - refused: {p2: [give, 2D]}
      - p2: [give, 2C]

  - name: No points go to the first trick, unless a player has nothing else
    given:
      p1: {hand: [2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C, TC, JC, QC, KC, AC]}
      p2: {hand: [4D, 5D, 6D, 7D, 8D, 9D, TD, JD, QD, KD, AD, 2H, QS]}
      p3: {hand: [3H, 4H, 5H, 6H, 7H, 8H, 9H, TH, JH, QH, KH, 2S, 3S]}
      p4: {hand: [4S, 5S, 6S, 7S, 8S, 9S, TS, JS, KS, AS, 2D, 3D, AH]}
    steps:
      - p1: [play, 2C]
      - refused: {p2: [play, 2H]}
      - refused: {p2: [play, QS]}
      - p2: [play, AD]
      - refused: {p3: [play, 3H]}
      - p3: [play, 2S]
      - refused: {p4: [play, AH]}
      - p4: [play, KS]
      - expect: {p1: {taken: [2C, AD, 2S, KS], points: 0}, active: p1}
      - p1: [play, 3C]
      - p2: [play, QS]
      - p3: [play, 3H]
      - p4: [play, 2D]
      - expect: {p1: {taken: 8, points: 14}}

  - name: A hand of nothing but points may play any of them to the first trick
    given:
      p1: {hand: [2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C, TC, JC, QC, KC, AC]}
      p2: {hand: [3H, 4H, 5H, 6H, 7H, 8H, 9H, TH, JH, QH, KH, AH, QS]}
      p3: {hand: [2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, TD, JD, QD, KD, AD]}
      p4: {hand: [2S, 3S, 4S, 5S, 6S, 7S, 8S, 9S, TS, JS, KS, AS, 2H]}
    steps:
      - p1: [play, 2C]
      - p2: [play, QS]
      - expect: {shared: {trick: [2C, QS]}}

  - name: Players follow suit if they can, and the highest card of the suit led takes the trick and leads
    given:
      p1: {hand: [5D, 2S]}
      p2: {hand: [KD, 3S]}
      p3: {hand: [AC, 4S]}
      p4: {hand: [9D, 5S]}
    steps:
      - p1: [play, 5D]
      - refused: {p2: [play, 3S]}
      - p2: [play, KD]
      - p3: [play, AC]
      - expect: {shared: {trick: [5D, KD, AC]}, active: p4}
      - refused: {p4: [play, 5S]}
      - p4: [play, 9D]
      - expect:
          p2: {taken: [5D, KD, AC, 9D], points: 0}
          shared: {trick: []}
          active: p2
          winner: none

  - name: A heart cannot be led until one has been played
    given:
      p1: {hand: [AD, 2H, 2S]}
      p2: {hand: [3H, 4H, 3S]}
      p3: {hand: [2D, 3D, 4S]}
      p4: {hand: [4D, 5D, 5S]}
    steps:
      - refused: {p1: [play, 2H]}
      - p1: [play, AD]
      - p2: [play, 3H]
      - p3: [play, 2D]
      - p4: [play, 4D]
      - expect: {p1: {points: 1}}
      - p1: [play, 2H]

  - name: The queen of spades may be led, costs 13 and breaks hearts
    given:
      p1: {hand: [QS, 2C, 3C]}
      p2: {hand: [AS, 2H, 4C]}
      p3: {hand: [2S, 5C, 6C]}
      p4: {hand: [3S, 7C, 8C]}
    steps:
      - p1: [play, QS]
      - p2: [play, AS]
      - p3: [play, 2S]
      - p4: [play, 3S]
      - expect: {p1: {points: 0}, p2: {points: 13}}
      - p2: [play, 2H]

  - name: A player with only hearts may lead one
    given:
      p1: {hand: [2H, 3H]}
      p2: {hand: [2S, 3S]}
      p3: {hand: [2D, 3D]}
      p4: {hand: [4D, 5D]}
    steps:
      - p1: [play, 3H]
      - expect: {shared: {trick: [3H]}}

  - name: After the last trick a score is 26 less the points taken
    given:
      p1: {hand: [2C], taken: [3H, 4H, 5H, 6H, 7H, 8H, 9H, TH, JH, QH, KH, AH, QS, 2S, 3S, 4S], points: 25}
      p2: {hand: [3C]}
      p3: {hand: [2H]}
      p4: {hand: [2D]}
    steps:
      - p1: [play, 2C]
      - p2: [play, 3C]
      - p3: [play, 2H]
      - p4: [play, 2D]
      - expect: {scores: [1, 25, 26, 26], winner: draw}

  - name: Taking all 26 points shoots the moon, which scores 26 and leaves the others 0
    given:
      p1: {hand: [2C]}
      p2: {hand: [3C], taken: [3H, 4H, 5H, 6H, 7H, 8H, 9H, TH, JH, QH, KH, AH, QS, 2S, 3S, 4S], points: 25}
      p3: {hand: [2H]}
      p4: {hand: [2D]}
    steps:
      - p1: [play, 2C]
      - p2: [play, 3C]
      - p3: [play, 2H]
      - p4: [play, 2D]
      - expect: {scores: [0, 26, 0, 0], winner: p2}
