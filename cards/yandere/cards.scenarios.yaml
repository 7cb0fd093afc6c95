# Each card with a skill does what its text says. A battle that fells both cards shows that the numbers tied.
format: 2
game: ../../games/yandere.yaml

cards:
  # A digit in a name is the card's attack or defence.
  - {name: Girl 1, type: yandere, attack: 1}
  - {name: Girl 2, type: yandere, attack: 2}
  - {name: Girl 3, type: yandere, attack: 3}
  - {name: Girl 4, type: yandere, attack: 4}
  - {name: Guard 2, type: menhera, defence: 2}
  - {name: Guard 3, type: menhera, defence: 3}
  - {name: Guard 4, type: menhera, defence: 4}
  - {name: Guard 5, type: menhera, defence: 5}
  - {name: Boy 3, type: yukimaru, defence: 3}

given:
  turn: 3
  active: p1
  phase: battle
  p1: {deck: [9x Girl 1], yukimaru_zone: [Boy 3], sd_zone: [Worry Bunny]}
  p2: {deck: [9x Girl 1], yukimaru_zone: [Boy 3], sd_zone: [Worry Bunny]}

scenarios:
  - name: Umbrella Shizuku is stronger beside Lunchbox Akane
    given: {phase: main, p1: {yandere_zone: [Umbrella Shizuku], hand: [Lunchbox Akane]}}
    steps:
      - expect: {cards: {Umbrella Shizuku: {attack: 2}}}
      - p1: [place, Lunchbox Akane]
      - expect: {cards: {Umbrella Shizuku: {attack: 4}}}

  - name: Petal Counter Momo gains on heads
    given: {p1: {yandere_zone: [Petal Counter Momo]}, p2: {menhera_zone: [Guard 4]}}
    steps:
      - p1: [attack, Petal Counter Momo, Guard 4]
      - chance: heads
      - expect: {p1: {yandere_zone: 0}, p2: {menhera_zone: 0}}

  - name: Class Rep Reika will not attack alone
    given: {p1: {yandere_zone: [Class Rep Reika]}, p2: {yandere_zone: [Class Rep Reika, Girl 1]}}
    steps:
      - refused: {p1: [attack, Class Rep Reika]}
      - p1: end
      - p2: end
      - p2: end
      - p2: [attack, Class Rep Reika, Boy 3]

  - name: Love Letter Fumi may draw
    given: {phase: main, p1: {hand: [Love Letter Fumi]}}
    steps:
      - p1: [place, Love Letter Fumi]
      - p1: draw
      - expect: {p1: {hand: 1}}

  - name: Track Star Hayate outruns a yukimaru
    given: {p1: {yandere_zone: [Track Star Hayate]}}
    steps:
      - p1: [attack, Track Star Hayate, Boy 3]
      - expect: {winner: p1, p1: {grave: 0}}

  - name: Scissors Kiriko cuts up a card for attack
    given: {p1: {yandere_zone: [Scissors Kiriko], hand: [Girl 2]}, p2: {menhera_zone: [Guard 5]}}
    steps:
      - p1: [attack, Scissors Kiriko, Guard 5]
      - p1: [offering, Girl 2]
      - expect: {p1: {grave: [Girl 2, Scissors Kiriko]}, p2: {grave: [Guard 5]}}

  - name: Shrine Maiden Mikoto gains half her roll
    given: {p1: {yandere_zone: [Shrine Maiden Mikoto]}, p2: {menhera_zone: [Guard 4]}}
    steps:
      - p1: [attack, Shrine Maiden Mikoto, Guard 4]
      - chance: 3
      - expect: {p1: {yandere_zone: 0}, p2: {menhera_zone: 0}}

  - name: Stargazer Subaru prepares once in the draw phase
    given: {phase: draw, p1: {yandere_zone: [Stargazer Subaru], hand: [Girl 2]}}
    steps:
      - p1: [stargaze, Stargazer Subaru]
      - p1: [offering, Girl 2]
      - refused: {p1: [stargaze, Stargazer Subaru]}
      - expect: {p1: {grave: [Girl 2]}, cards: {Stargazer Subaru: {attack: 5}}}

  - name: Red Thread Tsumugi pulls another yandere back
    given: {p1: {yandere_zone: [Red Thread Tsumugi], grave: [Girl 2]}, p2: {menhera_zone: [Guard 5]}}
    steps:
      - p1: [attack, Red Thread Tsumugi, Guard 5]
      - refused: {p1: [target, Red Thread Tsumugi]}
      - p1: [target, Girl 2]
      - expect: {p1: {hand: [Girl 2]}}

  - name: Nurse Chiyu tends the face-up menhera
    given: {p1: {yandere_zone: [Nurse Chiyu], menhera_zone: [Guard 2, {card: Guard 4, face_down: true}]}}
    steps:
      - expect: {cards: {Guard 2: {defence: 3}, Guard 4: {defence: 4}}}

  - name: Bride-to-be Towa rests for one turn
    given: {p1: {yandere_zone: [Bride-to-be Towa]}, p2: {menhera_zone: [Guard 4]}}
    steps:
      - p1: [attack, Bride-to-be Towa, Guard 4]
      - p2: end
      - p2: end
      - p2: end
      - p1: end
      - p1: end
      - refused: {p1: [attack, Bride-to-be Towa]}
      - p1: end
      - p2: end
      - p2: end
      - p2: end
      - p1: end
      - p1: end
      - p1: [attack, Bride-to-be Towa, Boy 3]

  - name: Doll Maker Hina strengthens the others
    given: {p1: {yandere_zone: [Doll Maker Hina, Girl 2]}}
    steps:
      - refused: {p1: [attack, Doll Maker Hina]}
      - expect: {cards: {Girl 2: {attack: 3}, Doll Maker Hina: {attack: 1}}}

  - name: Detective Sumire cracks a hard case
    given: {p1: {yandere_zone: [Detective Sumire]}, p2: {menhera_zone: [Guard 4]}}
    steps:
      - p1: [attack, Detective Sumire, Guard 4]
      - expect: {p1: {grave: 0}, p2: {grave: [Guard 4]}}

  - name: Black Cat Yoru is fiercer against yandere
    given: {p1: {yandere_zone: [Black Cat Yoru]}, p2: {yandere_zone: [Girl 4]}}
    steps:
      - p1: [attack, Black Cat Yoru, Girl 4]
      - expect: {p1: {grave: 1}, p2: {grave: 1}}

  - name: Librarian Tsuzuri needs three cards in the grave
    given:
      p1: {yandere_zone: [{card: Librarian Tsuzuri, as: three}], grave: [3x Girl 1]}
      p2: {yandere_zone: [{card: Librarian Tsuzuri, as: two}], grave: [2x Girl 1]}
    steps:
      - expect: {cards: {three: {attack: 4}, two: {attack: 3}}}

  - name: Unread Mio weakens the attacker
    given: {p1: {yandere_zone: [Girl 3]}, p2: {menhera_zone: [Unread Mio]}}
    steps:
      - p1: [attack, Girl 3, Unread Mio]
      - expect: {p1: {yandere_zone: 0}, p2: {menhera_zone: 0}}

  - name: Raincloud Ame gains on heads
    given: {p1: {yandere_zone: [Girl 4]}, p2: {menhera_zone: [Raincloud Ame]}}
    steps:
      - p1: [attack, Girl 4, Raincloud Ame]
      - chance: heads
      - expect: {p1: {yandere_zone: 0}, p2: {menhera_zone: 0}}

  - name: Plushie Kurumi leaves a card behind
    given: {p1: {yandere_zone: [Girl 2]}, p2: {menhera_zone: [Plushie Kurumi]}}
    steps:
      - p1: [attack, Girl 2, Plushie Kurumi]
      - expect: {active: p2, p2: {hand: 2}}

  - name: Midnight Poet Shiori counts Unread Mio only face up
    given:
      p1: {menhera_zone: [{card: Midnight Poet Shiori, as: seen}, Unread Mio]}
      p2: {menhera_zone: [{card: Midnight Poet Shiori, as: unseen}, {card: Unread Mio, face_down: true}]}
    steps:
      - expect: {cards: {seen: {defence: 4}, unseen: {defence: 2}}}

  - name: Sleeve Tugger Koko holds the attacker for one turn
    given: {p1: {yandere_zone: [Girl 4]}, p2: {menhera_zone: [Sleeve Tugger Koko]}}
    steps:
      - p1: [attack, Girl 4, Sleeve Tugger Koko]
      - p2: end
      - p2: end
      - p2: end
      - p1: end
      - p1: end
      - refused: {p1: [attack, Girl 4]}
      - p1: end
      - p2: end
      - p2: end
      - p2: end
      - p1: end
      - p1: end
      - p1: [attack, Girl 4, Boy 3]

  - name: Tarot Luna trades a card in the draw phase
    given: {phase: draw, p1: {menhera_zone: [Tarot Luna], hand: [Girl 2]}}
    steps:
      - p1: [reread, Tarot Luna]
      - p1: [offering, Girl 2]
      - expect: {p1: {hand: [2x Girl 1], grave: [Girl 2]}}

  - name: Tarot Luna needs no more than one card to give and one to draw
    given: {phase: draw, p1: {menhera_zone: [Tarot Luna], deck: [Girl 2, Girl 3]}, p2: {deck: []}}
    steps:
      - p1: [reread, Tarot Luna]
      - expect: {p1: {hand: [Girl 3], grave: [Girl 2]}}

  - name: Tarot Luna cannot trade with an empty deck
    given: {phase: draw, p1: {menhera_zone: [Tarot Luna], deck: [Girl 2]}}
    steps:
      - refused: {p1: [reread, Tarot Luna]}

  - name: Tarot Luna cannot trade with an empty hand
    given: {phase: draw, begun: true, p1: {menhera_zone: [Tarot Luna]}}
    steps:
      - refused: {p1: [reread, Tarot Luna]}

  - name: Porcelain Riri cracks a little
    given: {p1: {yandere_zone: [Girl 3]}, p2: {menhera_zone: [Porcelain Riri]}}
    steps:
      - p1: [attack, Girl 3, Porcelain Riri]
      - expect: {p1: {grave: [Girl 3]}, cards: {Porcelain Riri: {defence: 3}}}

  - name: Mood Swing Yura gains on a 4
    given: {p1: {yandere_zone: [Girl 4]}, p2: {menhera_zone: [Mood Swing Yura]}}
    steps:
      - p1: [attack, Girl 4, Mood Swing Yura]
      - chance: 4
      - expect: {p1: {yandere_zone: 0}, p2: {menhera_zone: 0}}

  - name: Parfait Amane eats a card for defence
    given: {p1: {yandere_zone: [Girl 4]}, p2: {menhera_zone: [Parfait Amane], hand: [Girl 2]}}
    steps:
      - p1: [attack, Girl 4, Parfait Amane]
      - p2: [offering, Girl 2]
      - expect: {p1: {grave: [Girl 4]}, p2: {grave: [Girl 2, Parfait Amane]}}

  - name: Cardboard Hako is safest alone
    given: {phase: main, p1: {menhera_zone: [Cardboard Hako], hand: [Guard 2]}}
    steps:
      - expect: {cards: {Cardboard Hako: {defence: 3}}}
      - p1: [place, Guard 2]
      - expect: {cards: {Cardboard Hako: {defence: 1}}}

  - name: Drama Club Maya haunts the attacker
    given: {p1: {yandere_zone: [Girl 4]}, p2: {menhera_zone: [Drama Club Maya]}}
    steps:
      - p1: [attack, Girl 4, Drama Club Maya]
      - expect: {active: p2, cards: {Girl 4: {attack: 3}}}

  - name: Prayer Charm Inori guards the yukimaru, and leaves an SD
    given:
      p1: {yandere_zone: [Girl 3]}
      p2: {menhera_zone: [Prayer Charm Inori], yukimaru_zone: [{card: Boy 3, as: boy}]}
    steps:
      - expect: {cards: {boy: {defence: 4}}}
      - p1: [attack, Girl 3, Prayer Charm Inori]
      - expect: {p2: {hand: [Worry Bunny, Girl 1]}, cards: {boy: {defence: 3}}}

  - name: Picnic in the Rain draws an SD
    given: {phase: main, p1: {hand: [Picnic in the Rain], yandere_zone: [Lunchbox Akane, Umbrella Shizuku]}}
    steps:
      - p1: [tag, Picnic in the Rain]
      - expect: {p1: {hand: [Worry Bunny]}}

  - name: All-Night Group Chat draws a card
    given:
      phase: main
      p1: {hand: [All-Night Group Chat], menhera_zone: [Unread Mio, Midnight Poet Shiori]}
    steps:
      - p1: [tag, All-Night Group Chat]
      - expect: {p1: {hand: [Girl 1], menhera_zone: 3}}

  - name: Midnight Stakeout needs somebody to watch
    given:
      phase: main
      p1: {hand: [Midnight Stakeout], yandere_zone: [Rival Spotter Kaede, Black Cat Yoru]}
    steps:
      - refused: {p1: [tag, Midnight Stakeout]}
      - p1: end
      - p1: end
      - p2: end
      - p2: [place, Girl 1]
      - p2: end
      - p2: end
      - p1: end
      - p1: [tag, Midnight Stakeout]

  - name: Sprinting Yukimaru gains on heads
    given: {p1: {yandere_zone: [Girl 4]}, p2: {yukimaru_zone: [Sprinting Yukimaru]}}
    steps:
      - p1: [attack, Girl 4, Sprinting Yukimaru]
      - chance: heads
      - expect: {winner: p1, p1: {grave: [Girl 4]}}

  - name: Apologetic Yukimaru weakens the attacker, but two are no better than one
    given: {p1: {yandere_zone: [Girl 4]}, p2: {yukimaru_zone: [Boy 3, 2x Apologetic Yukimaru]}}
    steps:
      - p1: [attack, Girl 4, Boy 3]
      - expect: {p1: {grave: [Girl 4]}, p2: {grave: [Boy 3]}}

  - name: Cornered Yukimaru is toughest when last
    given: {p1: {yandere_zone: [Girl 2]}, p2: {yukimaru_zone: [Cornered Yukimaru]}}
    steps:
      - p1: [attack, Girl 2, Cornered Yukimaru]
      - expect: {winner: none, p1: {grave: [Girl 2]}}

  - name: Frying Pan of Love adds attack
    given: {p1: {yandere_zone: [{card: Girl 2, attached: [Frying Pan of Love]}]}}
    steps:
      - expect: {cards: {Girl 2: {attack: 3}}}

  - name: Oversized Hoodie adds defence
    given: {p1: {menhera_zone: [{card: Guard 2, attached: [Oversized Hoodie]}]}}
    steps:
      - expect: {cards: {Guard 2: {defence: 3}}}

  - name: Opera Glasses make a hunter
    given: {p1: {yandere_zone: [{card: Girl 3, attached: [Opera Glasses]}]}, p2: {yandere_zone: [Girl 2]}}
    steps:
      - p1: [attack, Girl 3, Girl 2]
      - expect: {p2: {grave: [Girl 2]}}

  - name: Matching Keyrings break in their bearer's place
    given: {p1: {yandere_zone: [{card: Girl 2, attached: [Matching Keyrings]}]}}
    steps:
      - p1: [attack, Girl 2, Boy 3]
      - expect: {p1: {yandere_zone: [Girl 2], grave: [Matching Keyrings]}}

  - name: Exchange Diary draws two
    given: {phase: main, p1: {hand: [Exchange Diary]}}
    steps:
      - p1: [use, Exchange Diary]
      - expect: {p1: {hand: [2x Girl 1]}}

  - name: Homemade Chocolate lasts one turn
    given: {phase: main, p1: {hand: [Homemade Chocolate], yandere_zone: [Girl 2]}}
    steps:
      - p1: [use, Homemade Chocolate]
      - p1: end
      - expect: {cards: {Girl 2: {attack: 4}}}
      - p1: end
      - expect: {cards: {Girl 2: {attack: 2}}}

  - name: Transfer Notice removes a weak menhera
    given: {phase: main, p1: {hand: [Transfer Notice]}, p2: {menhera_zone: [Guard 2, Guard 3]}}
    steps:
      - p1: [use, Transfer Notice]
      - refused: {p1: [target, Guard 3]}
      - expect: {p2: {grave: [Guard 2]}}

  - name: Making Up brings a card back, but not a yukimaru
    given: {phase: main, p1: {hand: [Making Up], grave: [Boy 3, Guard 2]}}
    steps:
      - p1: [use, Making Up]
      - expect: {p1: {hand: [Guard 2]}}
