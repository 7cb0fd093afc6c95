# The rules of Crazy Eights, one at a time.
format: 2
game: crazy_eights.yaml

given:
  p1: {hand: [5H, 9C, 8S, KD]}
  p2: {hand: [2H, 2C, 2D, 2S, 8D]}
  p3: {hand: [3D, 3S]}
  p4: {hand: [4D]}
  p5: {hand: [6D]}
  shared: {pile: [9H, KS], deck: [TC, JC, QC, KC, AC, 7C, 6C]}

scenarios:
  - name: Five players get five cards each, one card starts the pile, and the player after the dealer begins
    decks: []
    steps:
      - chance: p2
      - chance: [
          2C, 2D, 2H, 2S, 3C,
          3D, 3H, 3S, 4C, 4D,
          4H, 4S, 5C, 5D, 5H,
          5S, 6C, 6D, 6H, 6S,
          8C, 7D, 7H, 7S, 7C,
          9C,
        ]
      - expect:
          p1: {hand: [2C, 2D, 2H, 2S, 3C]}
          p5: {hand: [8C, 7D, 7H, 7S, 7C]}
          shared: {pile: [9C], deck: 26, dealer: p2, draws: 0, passes: 0}
          active: p3

  - name: A starting eight is shuffled back, as often as it takes
    players: 3
    decks: []
    steps:
      - chance: p3
      - chance: [2C, 2D, 2H, 2S, 3C, 3D, 3H, 3S, 4C, 4D, 4H, 4S, 5C, 5D, 5H, 8C]
      - chance: [8D]
      - chance: [7S]
      - expect: {shared: {pile: [7S], deck: 36}, p3: {hand: 5}, active: p1}

  - name: A card of the same suit can be played, and that ends the turn
    steps:
      - refused: {p1: [play, KD]}
      - refused: {p1: end}
      - p1: [play, 5H]
      - expect: {p1: {hand: [9C, 8S, KD]}, shared: {pile: [5H, 9H, KS]}, active: p2, winner: none}

  - name: A card of the same rank can be played, and changes the suit
    steps:
      - p1: [play, 9C]
      - refused: {p2: [play, 2H]}
      - p2: [play, 2C]
      - expect: {active: p3}

  - name: An eight goes on anything, and its player nominates the suit to follow
    steps:
      - p1: [play, 8S]
      - refused: {p1: pass}
      - p1: [nominate, D]
      - expect: {shared: {nominated: D}, active: p2}
      - refused: {p2: [play, 2S]}
      - refused: {p2: [play, 2H]}
      - p2: [play, 2D]

  - name: An eight goes on an eight
    steps:
      - p1: [play, 8S]
      - p1: [nominate, C]
      - p2: [play, 8D]
      - p2: [nominate, S]
      - refused: {p3: [play, 3D]}
      - p3: [play, 3S]

  - name: A nomination lasts until the next card is played
    given:
      p2: {hand: [3C, 2C]}
    steps:
      - p1: [play, 8S]
      - p1: [nominate, C]
      - p2: [play, 3C]
      - p3: [play, 3D]
      - p4: [play, 4D]
      - expect: {winner: p4}

  - name: A player may draw although they could play, and may play what they draw
    given:
      shared: {pile: [9H], deck: [TH, JC]}
    steps:
      - p1: draw
      - expect: {p1: {hand: [5H, 9C, 8S, KD, TH]}, shared: {deck: [JC], draws: 1}, active: p1}
      - p1: [play, TH]
      - expect: {shared: {draws: 0}, active: p2}

  - name: A player draws at most five cards in a turn, and only then may pass
    steps:
      - refused: {p1: pass}
      - p1: draw
      - p1: draw
      - p1: draw
      - p1: draw
      - refused: {p1: pass}
      - p1: draw
      - refused: {p1: draw}
      - p1: pass
      - expect: {p1: {hand: 9}, shared: {deck: 2, draws: 0, passes: 0}, active: p2}
      - p2: draw

  - name: With the deck empty a player may pass, and the pile is not shuffled back
    given:
      shared: {pile: [9H, KS], deck: [TC]}
    steps:
      - refused: {p1: pass}
      - p1: draw
      - refused: {p1: draw}
      - p1: pass
      - expect: {shared: {deck: 0, pile: [9H, KS], passes: 1}, active: p2}

  - name: With the deck empty, one more pass in a row than there are players ends the game
    given:
      shared: {pile: [9H], deck: []}
    steps:
      - p1: pass
      - p2: pass
      - p3: pass
      - p4: pass
      - p5: pass
      - expect: {winner: none}
      - p1: pass
      - expect: {scores: [-74, -58, -6, -4, -6], winner: p4}

  - name: A card played breaks a run of passes
    given:
      shared: {pile: [9H], deck: [], passes: 4}
    steps:
      - p1: pass
      - p2: [play, 2H]
      - expect: {shared: {passes: 0}, winner: none}

  - name: An empty hand ends the game; an eight costs 50, a court card or ace 10, and others their number
    given:
      p1: {hand: [5H]}
      p2: {hand: [8D]}
      p3: {hand: [JD, QD, KD, AD]}
      p4: {hand: [TS]}
      p5: {hand: [2S, 7S, 9S]}
    steps:
      - p1: [play, 5H]
      - expect: {scores: [0, -50, -40, -10, -18], winner: p1}

  - name: No suit is nominated for an eight that ends the game
    given:
      p1: {hand: [8S]}
    steps:
      - p1: [play, 8S]
      - expect: {winner: p1}
