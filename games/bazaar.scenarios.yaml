format: 2
game: bazaar
given:
  shared: {caravan: [5x Amber], market: [Salt, Porter, Silk, Tea House, Palace]}
  p1: {deck: [10x Penny]}
  p2: {deck: [10x Penny]}

scenarios:
  # The turn
  - name: the market opens with 5 cards, and each player draws 5 of their 10
    players: 4
    decks: []
    audit: true
    steps:
      - expect: {shared: {market: 5, caravan: 51}, p1: {hand: 5, deck: 5}, p4: {hand: 5, deck: 5}}

  - name: coins buy a card, and the market refills at once
    given:
      p1: {hand: [Penny, Salt]}
    steps:
      - p1: [play, Salt]
      - refused: {p1: buy}
      - p1: [play, Penny]
      - p1: [buy, Porter]
      - expect: {p1: {coins: 0, discards: [Porter]}, shared: {market: [Salt, Silk, Tea House, Palace, Amber]}}

  - name: an estate cannot be played
    given:
      p1: {hand: [Tent]}
    steps:
      - refused: {p1: play}

  - name: tidying up discards everything, forfeits coins and draws 5
    given:
      p1: {hand: [Silk, Penny, Tent]}
    steps:
      - p1: [play, Silk]
      - p1: [play, Penny]
      - p1: [buy, Salt]
      - p1: end
      - expect: {p1: {coins: 0, hand: 5, discards: [Salt, Silk, Penny, Tent]}, shared: {caravan: 4}}

  - name: a turn without a purchase scraps the oldest market card
    steps:
      - p1: end
      - expect: {shared: {market: [Porter, Silk, Tea House, Palace, Amber]}}

  - name: the discards become the deck in the middle of a draw
    given:
      p1: {hand: [Porter], deck: [Penny], discards: [Salt, Silk]}
    steps:
      - p1: [play, Porter]
      - chance: [Silk]
      - expect: {p1: {hand: [Penny, Silk], deck: [Salt], discards: 0, stall: [Porter]}}

  - name: with no deck and no discards, a draw does nothing
    given:
      p1: {hand: [Camel Driver], deck: []}
    steps:
      - p1: [play, Camel Driver]
      - expect: {p1: {hand: 0, coins: 1}}

  # The end
  - name: the round in which the caravan empties is played out, and all cards count
    given:
      shared: {caravan: [Amber]}
      p1: {hand: [Tent], discards: [Amber]}
      p2: {deck: [Palace, 9x Penny]}
    steps:
      - p1: end
      - expect: {winner: none}
      - p2: end
      - expect: {scores: [3, 8], winner: p2}

  - name: players who only pass still finish
    players: 3
    decks: []
    steps:
      - repeat: [p1: end, p2: end, p3: end]
      - expect: {turn: 51, scores: [2, 2, 2], winner: draw}

  - name: Warehouse counts wares and Guildhall counts helpers
    given:
      active: p2
      shared: {caravan: []}
      p1: {discards: [Warehouse]}
      p2: {discards: [Guildhall, 2x Porter]}
    steps:
      - p2: end
      - expect: {scores: [3, 2]}

  # Cards
  - name: Saffron pays more in company
    given:
      p1: {hand: [2x Saffron]}
    steps:
      - p1: [play, Saffron]
      - p1: [play, Saffron]
      - expect: {p1: {coins: 4}}

  - name: Melon scraps itself for coins
    given:
      p1: {hand: [Melon]}
    steps:
      - p1: [play, Melon]
      - p1: scrap
      - expect: {p1: {coins: 4, stall: 0, discards: 0}}

  - name: Brass Scales lowers prices for the turn
    given:
      p1: {hand: [Brass Scales, Penny]}
    steps:
      - p1: [play, Brass Scales]
      - p1: [play, Penny]
      - p1: [buy, Salt]
      - expect: {p1: {coins: 0}, cards: {Palace: {price: 7}}}
      - p1: end
      - expect: {cards: {Palace: {price: 8}}}

  - name: Sweeper scraps one of your cards
    given:
      p1: {hand: [Sweeper, Penny], discards: [Tent]}
    steps:
      - p1: [play, Sweeper]
      - p1: [junk, Tent]
      - expect: {p1: {hand: [Penny], discards: 0}}

  - name: Tinker trades a card up by at most 3
    given:
      p1: {hand: [Tinker, Melon]}
    steps:
      - p1: [play, Tinker]
      - p1: [junk, Melon]
      - refused: {p1: [prize, Palace]}
      - p1: [prize, Silk]
      - expect: {p1: {hand: 0, discards: [Silk]}, shared: {market: 5}}

  - name: Inspector scraps a market card
    given:
      p1: {hand: [Inspector]}
    steps:
      - p1: [play, Inspector]
      - p1: [junk, Palace]
      - expect: {shared: {market: [Salt, Porter, Silk, Tea House, Amber]}}

  - name: Monkey makes rivals with full hands discard
    players: 3
    given:
      p1: {hand: [Monkey]}
      p2: {hand: [4x Penny]}
      p3: {hand: [4x Penny, Tent]}
    steps:
      - p1: [play, Monkey]
      - p3: [loss, Tent]
      - expect: {p2: {hand: 4}, p3: {hand: 4, discards: [Tent]}}

  - name: Storyteller swaps cards
    given:
      p1: {hand: [Storyteller, 2x Tent, Silk]}
    steps:
      - p1: [play, Storyteller]
      - p1: [tales, Tent]
      - p1: [tales, Tent]
      - p1: pass
      - expect: {p1: {hand: [Silk, 2x Penny], discards: [2x Tent]}}

  - name: Crier puts purchases on top of the deck
    given:
      p1: {hand: [Crier, Penny]}
    steps:
      - p1: [play, Crier]
      - p1: [play, Penny]
      - p1: [buy, Salt]
      - p1: end
      - expect: {p1: {hand: [Salt, 4x Penny]}}

  - name: Camel Driver draws 2 for whoever plays it
    players: 3
    given:
      p1: {hand: [Camel Driver]}
    steps:
      - p1: [play, Camel Driver]
      - expect: {p1: {hand: 2}, p2: {hand: 0}}

  - name: Sweeper scraps from its own player's hand and no other
    given:
      p1: {hand: [Sweeper, Tent]}
      p2: {hand: [Silk]}
    steps:
      - p1: [play, Sweeper]
      - refused: {p1: [junk, Silk]}
      - p1: [junk, Tent]
      - expect: {p1: {hand: 0}, p2: {hand: [Silk]}}

  - name: a purchase spares the market in that turn only
    given:
      p1: {purchases: 1}
    steps:
      - p1: end
      - expect: {p1: {purchases: 0}, shared: {caravan: 5}}

  - name: the caravan and then each deck are shuffled before the deal
    players: 2
    decks: []
    steps:
      - chance: [Palace, Salt, Silk, Amber, Porter]
      - chance: [5x Penny]
      - chance: [2x Tent, 3x Penny]
      - expect:
          shared: {market: [Palace, Salt, Silk, Amber, Porter]}
          p1: {hand: [5x Penny]}
          p2: {hand: [2x Tent, 3x Penny]}
