# Every rule of Yandere Colosseum, played out. The numbers are those of docs/games.md.
format: 2
game: yandere.yaml

cards:
  # A digit in a name is the card's attack or defence.
  - {name: Extra, type: yandere, attack: 1}
  - {name: Ami 1, type: yandere, attack: 1}
  - {name: Ai 1, type: yandere, attack: 1}
  - {name: Yui 1, type: yandere, attack: 1}
  - {name: Rei 1, type: yandere, attack: 1}
  - {name: Mei 1, type: yandere, attack: 1}
  - {name: Eri 2, type: yandere, attack: 2}
  - {name: Kei 3, type: yandere, attack: 3}
  - {name: Mai 1, type: menhera, defence: 1}
  - {name: Nao 2, type: menhera, defence: 2}
  - {name: Rin 3, type: menhera, defence: 3}
  - {name: Wall 9, type: menhera, defence: 9}
  - name: Ward 1
    type: menhera
    defence: 1
    skills: |
      forbid attack against this
      instead of attack against your.menhera_zone: this gets defence +5
  - {name: Boy 2, type: yukimaru, defence: 2}
  - {name: Hunter 2, type: yandere, attack: 2, keywords: [hunter]}
  - {name: Statue 9, type: yandere, attack: 9, keywords: [cannot_attack]}
  - {name: Duo 4, type: tag, role: yandere, attack: 4, partners: [Eri 2, Kei 3]}
  - {name: Band 4, type: tag, role: yandere, attack: 4, partners: [Coach 1, Doubler 2]}
  - {name: Choir 4, type: tag, role: menhera, defence: 4, partners: [Mai 1, Nao 2]}
  - {name: Odd Pair 4, type: tag, role: yandere, attack: 4, partners: [Eri 2, Mai 1]}
  - {name: Fussy 9, type: yandere, attack: 9, skills: "forbid attack this against opponent.yukimaru_zone"}
  - {name: Napper 3, type: yandere, attack: 3, skills: "after attack this: forbid attack this until your next turn ends"}
  - {name: Dozer 3, type: yandere, attack: 3, skills: "after attack this: this gains cannot_attack until your next turn ends"}
  - {name: Imp 2, type: sd, kind: summon, role: yandere, attack: 2}
  - {name: Doll 1, type: sd, kind: summon, role: menhera, defence: 1}
  - {name: Knife, type: sd, kind: equip, skills: "while host is yandere: host gets attack +1"}
  - {name: Letter, type: sd, kind: consume, skills: "after use this: draw 2 for you"}
  - {name: Storm, type: sd, kind: consume, skills: "after use this: destroy opponent.menhera_zone"}
  - {name: Trap, type: sd, kind: consume, skills: "after use this: destroy first(opponent.yukimaru_zone)"}
  - name: Doom
    type: sd
    kind: consume
    skills: |
      after use this: destroy your.yukimaru_zone + opponent.yukimaru_zone
  - name: Pointer
    type: sd
    kind: consume
    skills: |
      after use this:
        choose target from opponent.menhera_zone
        destroy target
  - name: Ambush
    type: sd
    kind: consume
    skills: |
      action spring while in hand during battle phase:
        move this to your.grave
        draw 1 for you
  - {name: Doubler 2, type: yandere, attack: 2, skills: "after strike this: this gets attack *2 until attack ends"}
  - {name: Coach 1, type: yandere, attack: 1, skills: "always: your.yukimaru_zone gets defence +1"}
  - {name: Counter 1, type: yandere, attack: 1, skills: "always: this gets attack +count(your.menhera_zone)"}
  - {name: Planner 1, type: yandere, attack: 1, skills: "action plan during draw phase once per turn: draw 1 for you"}
  - {name: Reader 1, type: yandere, attack: 1, skills: "after place this: may draw 1 for you"}
  - {name: Glutton 1, type: yandere, attack: 1, skills: "after place this: draw 1 for you"}
  - {name: Sulker 2, type: yandere, attack: 2, skills: "after defend this: attacker gets attack -1 until attack ends"}
  - {name: Duellist 2, type: yandere, attack: 2, keywords: [hunter], skills: forbid attack this if target is not yandere}
  - {name: Damper 4, type: menhera, defence: 4, skills: "after defend this: attacker gets attack -1 until attack ends"}
  - {name: Cheer 1, type: menhera, defence: 1, skills: "always: your.menhera_zone gets defence +2"}
  - {name: Bomb 1, type: menhera, defence: 1, skills: "after defend this: destroy attacker"}
  - {name: Mine 9, type: yandere, attack: 9, keywords: [cannot_attack], skills: "after defend this: destroy attacker"}
  - name: Coward 2
    type: yukimaru
    defence: 2
    skills: |
      after defend your.yukimaru_zone: attacker gets attack -1 until attack ends
  - name: Talker 2
    type: yukimaru
    defence: 2
    skills: |
      after defend your.yukimaru_zone: attacker gets attack -1 until attack ends
  - name: Secret Duo 4
    type: tag
    role: yandere
    attack: 4
    partners: [Eri 2, Kei 3]
    skills: |
      forbid tag this if no card in your.menhera_zone
      before destroy this: destroy your.yandere_zone where it.beneath == this

given:
  turn: 3
  active: p1
  phase: battle
  p1: {deck: [5x Extra], yukimaru_zone: [4x Boy 2], sd_zone: [Letter, Knife]}
  p2: {deck: [5x Extra], yukimaru_zone: [4x Boy 2], sd_zone: [Knife, Letter]}

scenarios:
  - name: Y1 Y2 Y5 Y6 Y7 the set-up, from legal decks to the first turn
    decks: &legal_decks
      - &legal_deck [
          Extra, Ami 1, Eri 2, Kei 3, Hunter 2, Statue 9, Doubler 2, Coach 1, Counter 1, Planner 1, Reader 1,
          Glutton 1, Mai 1, Nao 2, Rin 3, Wall 9, Damper 4, Cheer 1, Bomb 1, Duo 4,
          4x Boy 2, 3x Knife, Letter, Imp 2, Doll 1]
      - *legal_deck
    steps:
      - p1: [throw, rock]
      - p2: [throw, scissors]
      - p1: [order, first]
      - chance: [Letter]
      - chance: [Ami 1, Eri 2, Mai 1, Duo 4, Kei 3, Wall 9]
      - chance: [Imp 2]
      - chance: [Kei 3, Mai 1, Nao 2, Rin 3, Duo 4]
      - refused: {p1: [lead_yandere, Duo 4]}
      - refused: {p1: [lead_yandere, Mai 1]}
      - p1: [lead_yandere, Eri 2]
      - refused: {p1: [lead_menhera, Ami 1]}
      - p1: [lead_menhera, Mai 1]
      - p2: [lead_yandere, Kei 3]
      - p2: [lead_menhera, Rin 3]
      - p1: pass
      - p2: reveal
      - expect:
          turn: 1
          active: p1
          p1:
            hand: [Ami 1, Duo 4, Kei 3, Letter, Wall 9]
            yandere_zone: [Eri 2]
            menhera_zone: [Mai 1]
            yukimaru_zone: [4x Boy 2]
            sd_zone: 5
            deck: 14
          p2: {hand: [Mai 1, Nao 2, Duo 4, Imp 2], yandere_zone: [Kei 3], menhera_zone: [Rin 3], sd_zone: 5, deck: 15}

  - name: Y7 the yandere turns up, and the menhera only if its owner wishes
    decks:
      - *legal_deck
      - [
          Extra, Ami 1, Sulker 2, Duellist 2, Hunter 2, Statue 9, Doubler 2, Coach 1, Counter 1, Planner 1,
          Reader 1, Glutton 1, Mine 9, Mai 1, Nao 2, Rin 3, Wall 9, Damper 4, Cheer 1, Bomb 1,
          2x Boy 2, Coward 2, Talker 2, 6x Knife]
    steps:
      - p1: [throw, rock]
      - p2: [throw, scissors]
      - p1: [order, first]
      - chance: [Knife]
      - chance: [Eri 2, Mai 1]
      - chance: [Knife]
      - chance: [Sulker 2, Rin 3]
      - p1: [lead_yandere, Eri 2]
      - p1: [lead_menhera, Mai 1]
      - p2: [lead_yandere, Sulker 2]
      - p2: [lead_menhera, Rin 3]
      - p1: reveal
      - p2: pass
      - expect:
          cards: {Eri 2: {face_down: false}, Sulker 2: {face_down: false}}
          p1: {yukimaru_zone: [4x Boy 2]}
          p2: {yukimaru_zone: [2x Boy 2, Coward 2, Talker 2], sd_zone: [5x Knife]}
      - p1: end
      - p1: [equip, Knife, Mai 1]
      - p1: end
      - p2: end
      - refused: {p2: [equip, Knife, Rin 3]}

  - name: Y1 19 cards in the main deck are too few
    decks:
      - [Extra, Ami 1, Eri 2, Kei 3, Hunter 2, Statue 9, Doubler 2, Coach 1, Counter 1, Planner 1, Reader 1,
         Glutton 1, Sulker 2, Duellist 2, Mine 9, Mai 1, Nao 2, Rin 3, Wall 9, 4x Boy 2, 6x Knife]
    breaks: ["A deck has 20 yandere, menhera and TAG cards"]
    steps: []

  - name: Y1 five yukimaru are too many
    decks:
      - [Extra, Ami 1, Eri 2, Kei 3, Hunter 2, Statue 9, Doubler 2, Coach 1, Counter 1, Planner 1, Reader 1,
         Glutton 1, Sulker 2, Duellist 2, Mine 9, Mai 1, Nao 2, Rin 3, Wall 9, Bomb 1, 5x Boy 2, 6x Knife]
    breaks: [A deck has 4 yukimaru]
    steps: []

  - name: Y1 five SD are too few
    decks:
      - [Extra, Ami 1, Eri 2, Kei 3, Hunter 2, Statue 9, Doubler 2, Coach 1, Counter 1, Planner 1, Reader 1,
         Glutton 1, Sulker 2, Duellist 2, Mine 9, Mai 1, Nao 2, Rin 3, Wall 9, Bomb 1, 4x Boy 2, 5x Knife]
    breaks: [A deck has 6 SD]
    steps: []

  - name: Y2 two menhera may not share a name
    decks:
      - [Extra, Ami 1, Eri 2, Kei 3, Hunter 2, Statue 9, Doubler 2, Coach 1, Counter 1, Planner 1, Reader 1,
         Glutton 1, Sulker 2, Duellist 2, Mine 9, 2x Mai 1, Nao 2, Rin 3, Wall 9, 4x Boy 2, 6x Knife]
    breaks: [No two yandere or menhera share a name]
    steps: []

  - name: Y2 two TAG cards are too many
    decks:
      - [Extra, Ami 1, Eri 2, Kei 3, Hunter 2, Statue 9, Doubler 2, Coach 1, Counter 1, Planner 1, Reader 1,
         Glutton 1, Sulker 2, Duellist 2, Mine 9, Mai 1, Nao 2, Rin 3, Duo 4, Choir 4, 4x Boy 2, 6x Knife]
    breaks: [A deck has at most one TAG]
    steps: []

  - name: Y3 a deck needs a menhera, and a TAG is not one
    decks:
      - &one_kind
        [Extra, Ami 1, Eri 2, Kei 3, Hunter 2, Statue 9, Doubler 2, Coach 1, Counter 1, Planner 1, Reader 1,
         Glutton 1, Sulker 2, Duellist 2, Mine 9, Ai 1, Yui 1, Rei 1, Mei 1, Choir 4, 4x Boy 2, 6x Knife]
    breaks: [A deck has at least one yandere and one menhera]
    steps: []

  - name: Y3 with deck_needs_both_kinds off, that deck gets as far as janken
    options: {deck_needs_both_kinds: false}
    decks: [*one_kind, *legal_deck]
    steps:
      - p1: [throw, rock]

  - name: Y4 paper beats rock, and the winner may go second
    decks: *legal_decks
    steps:
      - p1: [throw, rock]
      - p2: [throw, paper]
      - p2: [order, second]
      - chance: [Knife]
      - chance: [Eri 2, Mai 1]
      - chance: [Knife]
      - chance: [Eri 2, Mai 1]
      - p1: [lead_yandere, Eri 2]
      - p1: [lead_menhera, Mai 1]
      - p2: [lead_yandere, Eri 2]
      - p2: [lead_menhera, Mai 1]
      - expect: {turn: 1, active: p1}

  - name: Y4 a tie is thrown again, and scissors beat paper
    decks: *legal_decks
    steps:
      - p1: [throw, paper]
      - p2: [throw, paper]
      - p1: [throw, paper]
      - p2: [throw, scissors]
      - p2: [order, first]
      - chance: [Knife]
      - chance: [Eri 2, Mai 1]
      - chance: [Knife]
      - chance: [Eri 2, Mai 1]
      - p1: [lead_yandere, Eri 2]
      - p1: [lead_menhera, Mai 1]
      - p2: [lead_yandere, Eri 2]
      - p2: [lead_menhera, Mai 1]
      - expect: {turn: 1, active: p2}

  - name: Y4 after ten ties a coin decides, heads for the first seat
    decks: *legal_decks
    steps:
      - p1: [throw, paper]
      - p2: [throw, paper]
      - p1: [throw, scissors]
      - p2: [throw, scissors]
      - p1: [throw, rock]
      - p2: [throw, rock]
      - p1: [throw, paper]
      - p2: [throw, paper]
      - p1: [throw, scissors]
      - p2: [throw, scissors]
      - p1: [throw, rock]
      - p2: [throw, rock]
      - p1: [throw, paper]
      - p2: [throw, paper]
      - p1: [throw, scissors]
      - p2: [throw, scissors]
      - p1: [throw, rock]
      - p2: [throw, rock]
      - p1: [throw, paper]
      - p2: [throw, paper]
      - chance: heads
      - p1: [order, first]

  - name: Y4 after ten ties, tails is for the second seat
    decks: *legal_decks
    steps:
      - p1: [throw, paper]
      - p2: [throw, paper]
      - p1: [throw, scissors]
      - p2: [throw, scissors]
      - p1: [throw, rock]
      - p2: [throw, rock]
      - p1: [throw, paper]
      - p2: [throw, paper]
      - p1: [throw, scissors]
      - p2: [throw, scissors]
      - p1: [throw, rock]
      - p2: [throw, rock]
      - p1: [throw, paper]
      - p2: [throw, paper]
      - p1: [throw, scissors]
      - p2: [throw, scissors]
      - p1: [throw, rock]
      - p2: [throw, rock]
      - p1: [throw, paper]
      - p2: [throw, paper]
      - chance: tails
      - p2: [order, first]

  - name: Y6 a hand without both kinds is drawn again, and a TAG is neither
    decks: *legal_decks
    steps:
      - p1: [throw, rock]
      - p2: [throw, scissors]
      - p1: [order, second]
      - chance: [Knife]
      - chance: [Ami 1, Eri 2, Kei 3, Hunter 2, Statue 9, Mai 1]
      - chance: [Mai 1, Nao 2, Rin 3, Wall 9, Duo 4, Ami 1]
      - chance: [Mai 1, Nao 2, Rin 3, Wall 9, Kei 3]
      - chance: [Knife]
      - chance: [Eri 2, Mai 1]
      - p1: [lead_yandere, Kei 3]
      - p1: [lead_menhera, Mai 1]
      - p2: [lead_yandere, Eri 2]
      - p2: [lead_menhera, Mai 1]
      - expect: {active: p2, p1: {hand: [Nao 2, Rin 3, Wall 9, Knife], deck: 15}}

  - name: Y8 draw one, even on the first turn, and then use draw-phase skills
    given: {turn: 1, phase: draw, p1: {yandere_zone: [Planner 1], deck: [Mai 1, Nao 2, Rin 3]}}
    steps:
      - expect: {p1: {hand: [Mai 1]}, p2: {hand: 0}}
      - refused: {p1: [place, Mai 1]}
      - p1: [plan, Planner 1]
      - expect: {phase: draw, p1: {hand: [Mai 1, Nao 2]}}

  - name: Y8 an empty deck draws nothing and does not lose, and draw-phase skills end with the phase
    given: {phase: draw, p1: {deck: [], yandere_zone: [Planner 1]}}
    steps:
      - p1: end
      - refused: {p1: [plan, Planner 1]}
      - expect: {winner: none, phase: main, p1: {hand: 0}}

  - name: Y9 two cards are placed in all, and two more next turn
    given: {phase: main, p1: {placed: 2, hand: [Ami 1, Eri 2, Mai 1, Nao 2]}}   # from the turn before
    steps:
      - p1: [place, Ami 1]
      - p1: [place_face_down, Mai 1]
      - refused: {p1: [place, Eri 2]}
      - refused: {p1: [place_face_down, Nao 2]}
      - p1: end
      - p1: end
      - p2: end
      - p2: end
      - p2: end
      - p1: end
      - p1: [place_face_down, Nao 2]
      - p1: [place, Eri 2]
      - refused: {p1: [place, Extra]}
      - expect: {p1: {yandere_zone: [Ami 1, Eri 2], menhera_zone: [Mai 1, Nao 2]}}

  - name: Y9 TAG and SD summons are not placements
    given: {phase: main, p1: {hand: [Eri 2, Kei 3, Duo 4, Imp 2, Doll 1]}}
    steps:
      - refused: {p1: [place, Duo 4]}
      - refused: {p1: [place, Imp 2]}
      - refused: {p1: [place_face_down, Doll 1]}
      - p1: [summon, Imp 2]
      - p1: [place, Eri 2]
      - p1: [place, Kei 3]
      - p1: [tag, Duo 4, Eri 2, Kei 3]
      - p1: [summon, Doll 1]
      - expect: {p1: {hand: 0}}

  - name: Y10 the yandere zone holds five
    given:
      phase: main
      p1: {yandere_zone: [4x Extra], hand: [Ami 1, Eri 2, Imp 2, Mai 1]}
      p2: {yandere_zone: [5x Extra]}
    steps:
      - p1: [place, Ami 1]
      - refused: {p1: [place, Eri 2]}
      - refused: {p1: [summon, Imp 2]}
      - p1: [place, Mai 1]

  - name: Y10 the menhera zone holds five, face down or not
    given: {phase: main, p1: {menhera_zone: [4x Mai 1], hand: [Nao 2, Rin 3, Doll 1, Ami 1]}}
    steps:
      - p1: [place_face_down, Nao 2]
      - refused: {p1: [place, Rin 3]}
      - refused: {p1: [place_face_down, Rin 3]}
      - refused: {p1: [summon, Doll 1]}
      - p1: [place, Ami 1]

  - name: Y11 only a menhera may be placed face down
    given: {phase: main, p1: {hand: [Ami 1, Mai 1, Nao 2]}}
    steps:
      - refused: {p1: [place_face_down, Ami 1]}
      - p1: [place, Mai 1]
      - p1: [place_face_down, Nao 2]
      - refused: {p1: reveal}
      - expect: {cards: {Mai 1: {face_down: false}, Nao 2: {face_down: true}}}

  - name: Y12 skills neither count nor affect a face-down card, and its own are off
    given:
      p1: {yandere_zone: [Counter 1], menhera_zone: [Cheer 1, {card: Mai 1, face_down: true}]}
      p2: {menhera_zone: [{card: Cheer 1, face_down: true}, Nao 2]}
    steps:
      - expect: {cards: {Counter 1: {attack: 2}, Mai 1: {defence: 1}, Nao 2: {defence: 2}}}

  - name: Y12 skills cannot choose or destroy a face-down card
    given:
      phase: main
      p1: {hand: [Pointer, Storm]}
      p2: {menhera_zone: [{card: Mai 1, face_down: true}, Nao 2, Rin 3, Wall 9]}
    steps:
      - p1: [use, Pointer]
      - refused: {p1: [target, Mai 1]}
      - p1: [target, Nao 2]
      - p1: [use, Storm]
      - expect: {p2: {menhera_zone: [Mai 1]}}

  - name: Y12 an attacked card turns up in time for its skill, and stays up
    given:
      p1: {yandere_zone: [Kei 3]}
      p2: {menhera_zone: [{card: Cheer 1, face_down: true}, {card: Mai 1, face_down: true}]}
    steps:
      - p1: [attack, Kei 3, Cheer 1]
      - expect: {p1: {grave: [Kei 3]}, p2: {grave: [Cheer 1]}, cards: {Mai 1: {face_down: true}}}

  - name: Y12 a face-down card forbids nothing, and turns up before any skill of the attack
    given: {p1: {yandere_zone: [Kei 3]}, p2: {menhera_zone: [{card: Ward 1, face_down: true}]}}
    steps:
      - p1: [attack, Kei 3, Ward 1]
      - expect: {cards: {Ward 1: {face_down: false, defence: 6}}}

  - name: Y12 a card that wins stays face up
    given: {p1: {yandere_zone: [Ami 1]}, p2: {menhera_zone: [{card: Rin 3, face_down: true}]}}
    steps:
      - p1: [attack, Ami 1, Rin 3]
      - expect: {cards: {Rin 3: {face_down: false}}}

  - name: Y13 the first turn has no battle phase, and the second has
    given: {turn: 1, phase: main, p1: {yandere_zone: [Kei 3]}}
    steps:
      - p1: end
      - expect: {turn: 2, active: p2, phase: draw}
      - p2: end
      - p2: end
      - expect: {turn: 2, phase: battle}

  - name: Y14 one attack ends the turn
    given: {phase: main, p1: {yandere_zone: [Eri 2, Kei 3], menhera_zone: [Rin 3]}, p2: {menhera_zone: [2x Mai 1]}}
    steps:
      - refused: {p1: [attack, Kei 3, Mai 1]}
      - p1: end
      - refused: {p1: [attack, Rin 3, Mai 1]}
      - p1: [attack, Kei 3, Mai 1]
      - expect: {active: p2, phase: draw, p2: {menhera_zone: 1}}

  - name: Y14 a player need not attack
    given: {p1: {yandere_zone: [Kei 3]}}
    steps:
      - p1: end
      - expect: {active: p2, p2: {yukimaru_zone: 4}}

  - name: Y15 one menhera, even face down, shields the yukimaru
    given: {p1: {yandere_zone: [Kei 3]}, p2: {menhera_zone: [{card: Mai 1, face_down: true}]}}
    steps:
      - refused: {p1: [attack, Kei 3, Boy 2]}
      - p1: [attack, Kei 3, Mai 1]

  - name: Y15 the attacker picks the yukimaru, and their own menhera shield nothing
    given: {p1: {yandere_zone: [Statue 9, Doubler 2], menhera_zone: [Mai 1]}, p2: {yukimaru_zone: [Boy 2, Coward 2]}}
    steps:
      - refused: {p1: [attack, Doubler 2, Mai 1]}
      - p1: [attack, Doubler 2, Coward 2]
      - expect: {p2: {yukimaru_zone: [Boy 2]}}

  - name: Y16 equipment, the defender, then the attacker, so (2 + 1 - 1) * 2 ties with 4
    given: {p1: {yandere_zone: [{card: Doubler 2, attached: [Knife]}]}, p2: {menhera_zone: [Damper 4]}}
    steps:
      - p1: [attack, Doubler 2, Damper 4]
      - expect: {p1: {grave: [Doubler 2, Knife]}, p2: {grave: [Damper 4]}}

  - name: Y16 an attacker that a skill destroys does no harm, and the turn ends
    given: {p1: {yandere_zone: [Kei 3, Eri 2]}, p2: {menhera_zone: [Bomb 1]}}
    steps:
      - p1: [attack, Kei 3, Bomb 1]
      - expect: {active: p2, p1: {grave: [Kei 3]}, p2: {grave: 0}}

  - name: Y17 attack above defence destroys the target
    given: {p1: {yandere_zone: [Kei 3]}, p2: {menhera_zone: [Nao 2]}}
    steps:
      - p1: [attack, Kei 3, Nao 2]
      - expect: {p1: {grave: 0}, p2: {grave: [Nao 2], sd_zone: 2}}

  - name: Y17 attack below defence destroys the attacker
    given: {p1: {yandere_zone: [Eri 2]}, p2: {menhera_zone: [Rin 3]}}
    steps:
      - p1: [attack, Eri 2, Rin 3]
      - expect: {p1: {grave: [Eri 2]}, p2: {grave: 0}}

  - name: Y17 equal numbers destroy both
    given: {p1: {yandere_zone: [Eri 2]}, p2: {menhera_zone: [Nao 2]}}
    steps:
      - p1: [attack, Eri 2, Nao 2]
      - expect: {p1: {grave: [Eri 2]}, p2: {grave: [Nao 2]}}

  - name: Y17 a yukimaru defends like a menhera
    given: {p1: {yandere_zone: [Ami 1]}}
    steps:
      - p1: [attack, Ami 1, Boy 2]
      - expect: {p1: {grave: [Ami 1]}, p2: {yukimaru_zone: 4, sd_zone: 2}}

  - name: Y18 a fallen yukimaru draws its owner one SD
    given: {p1: {yandere_zone: [Kei 3]}}
    steps:
      - p1: [attack, Kei 3, Boy 2]
      # The Extra is the draw that begins p2's turn.
      - expect: {p1: {hand: 0}, p2: {grave: [Boy 2], hand: [Knife, Extra], sd_zone: [Letter]}}

  - name: Y18 whatever sent the yukimaru to the grave, and nothing from an empty SD zone
    given: {phase: main, p1: {hand: [2x Trap]}, p2: {sd_zone: [Knife]}}
    steps:
      - p1: [use, Trap]
      - expect: {p2: {hand: [Knife]}}
      - p1: [use, Trap]
      - expect: {p2: {hand: [Knife], yukimaru_zone: 2}}

  - name: Y19 four yukimaru of one name apply their skill once
    given: {p1: {yandere_zone: [Kei 3]}, p2: {yukimaru_zone: [4x Coward 2]}}
    steps:
      - p1: [attack, Kei 3, Coward 2]
      - expect: {p1: {grave: [Kei 3]}, p2: {grave: [Coward 2]}}

  - name: Y19 each name applies, and again in the next battle
    given: {p1: {yandere_zone: [2x Kei 3]}, p2: {yukimaru_zone: [Coward 2, Talker 2]}}
    steps:
      - p1: [attack, Kei 3, Coward 2]
      - p2: end
      - p2: end
      - p2: end
      - p1: end
      - p1: end
      - p1: [attack, Kei 3, Coward 2]
      - expect: {p1: {grave: [2x Kei 3]}, p2: {grave: 0}}

  - name: Y20 only a hunter attacks a yandere, and menhera do not shield it
    given: {p1: {yandere_zone: [Hunter 2, Kei 3]}, p2: {yandere_zone: [Ami 1], menhera_zone: [Wall 9]}}
    steps:
      - refused: {p1: [attack, Kei 3, Ami 1]}
      - refused: {p1: [attack, Hunter 2, Kei 3]}
      - refused: {p1: [attack, Hunter 2, Boy 2]}
      - p1: [attack, Hunter 2, Ami 1]
      - expect: {p1: {grave: 0}, p2: {grave: [Ami 1]}}

  - name: Y20 a hunter may still attack as others do
    given: {p1: {yandere_zone: [Hunter 2]}, p2: {yandere_zone: [Ami 1], menhera_zone: [Mai 1]}}
    steps:
      - p1: [attack, Hunter 2, Mai 1]
      - expect: {p2: {grave: [Mai 1]}}

  - name: Y20 the target's attack is its defence
    given: {p1: {yandere_zone: [Hunter 2]}, p2: {yandere_zone: [Eri 2]}}
    steps:
      - p1: [attack, Hunter 2, Eri 2]
      - expect: {p1: {grave: [Hunter 2]}, p2: {grave: [Eri 2]}}

  - name: Y20 the target uses its attacking skill
    given: {p1: {yandere_zone: [Hunter 2]}, p2: {yandere_zone: [Doubler 2]}}
    steps:
      - p1: [attack, Hunter 2, Doubler 2]
      - expect: {p1: {grave: [Hunter 2]}, p2: {grave: 0}}

  - name: Y20 the target uses its defending skill
    given: {p1: {yandere_zone: [Hunter 2]}, p2: {yandere_zone: [Sulker 2]}}
    steps:
      - p1: [attack, Hunter 2, Sulker 2]
      - expect: {p1: {grave: [Hunter 2]}, p2: {grave: 0}}

  - name: Y20 a target that cannot attack loses, whatever the numbers
    given: {p1: {yandere_zone: [Hunter 2, Mine 9]}, p2: {yandere_zone: [Statue 9]}}
    steps:
      - refused: {p1: [attack, Mine 9, Boy 2]}
      - p1: [attack, Hunter 2, Statue 9]
      - expect: {p1: {grave: 0}, p2: {grave: [Statue 9]}}

  - name: Y20 so does a target with nothing that it may attack
    given: {p1: {yandere_zone: [Hunter 2]}, p2: {yandere_zone: [Fussy 9]}}
    steps:
      - p1: [attack, Hunter 2, Fussy 9]
      - expect: {p1: {grave: 0}, p2: {grave: [Fussy 9]}}

  - name: Y20 but not once it has something
    given: {p1: {yandere_zone: [Hunter 2], menhera_zone: [Mai 1]}, p2: {yandere_zone: [Fussy 9]}}
    steps:
      - p1: [attack, Hunter 2, Fussy 9]
      - expect: {p1: {grave: [Hunter 2]}, p2: {grave: 0}}

  - name: Y20 its skill comes first, and it does not lose to a hunter that has gone
    given: {p1: {yandere_zone: [Hunter 2]}, p2: {yandere_zone: [Mine 9]}}
    steps:
      - p1: [attack, Hunter 2, Mine 9]
      - expect: {p1: {grave: [Hunter 2]}, p2: {grave: 0}}

  - name: Y21 a "may" skill is its owner's choice
    given: {phase: main, p1: {hand: [2x Reader 1]}}
    steps:
      - p1: [place, Reader 1]
      - p1: pass
      - expect: {p1: {deck: 5}}
      - p1: [place, Reader 1]
      - p1: draw
      - expect: {p1: {deck: 4}}

  - name: Y21 any other skill is forced
    given: {phase: main, p1: {hand: [Glutton 1]}}
    steps:
      - p1: [place, Glutton 1]
      - refused: {p1: pass}
      - expect: {p1: {deck: 4}}

  - name: Y22 SD wait for the main phase, unless the card says otherwise
    given: {phase: draw, p1: {hand: [Letter, Knife, Doll 1, Ambush]}}
    steps:
      - refused: {p1: [use, Letter]}
      - refused: {p1: [equip, Knife]}
      - refused: {p1: [summon, Doll 1]}
      - p1: end
      - p1: end
      - refused: {p1: [use, Letter]}
      - refused: {p1: [equip, Knife]}
      - refused: {p1: [summon, Doll 1]}
      - p1: [spring, Ambush]
      - expect: {p1: {grave: [Ambush]}}

  - name: Y22 each kind of SD is played in its own way
    given: {phase: main, p1: {hand: [Letter, Knife, Doll 1]}}
    steps:
      - refused: {p1: [use, Knife]}
      - refused: {p1: [use, Doll 1]}
      - refused: {p1: [equip, Letter]}
      - refused: {p1: [summon, Letter]}
      - refused: {p1: [summon, Knife]}

  - name: Y23 equipment goes on its owner's face-up cards, and takes no place
    given:
      phase: main
      p1: {hand: [3x Knife], yandere_zone: [Eri 2, 4x Extra], menhera_zone: [Mai 1, {card: Nao 2, face_down: true}]}
      p2: {yandere_zone: [Kei 3], yukimaru_zone: [Coward 2]}
    steps:
      - refused: {p1: [equip, Knife, Coward 2]}
      - refused: {p1: [equip, Knife, Nao 2]}
      - refused: {p1: [equip, Knife, Kei 3]}
      - p1: [equip, Knife, Eri 2]
      - p1: [equip, Knife, Mai 1]
      - p1: [equip, Knife, Boy 2]
      - expect: {p1: {hand: 0, yandere_zone: 5}, cards: {Eri 2: {attack: 3}}}

  - name: Y23 Y18 equipment goes to the grave with its bearer, and draws no second SD
    given: {p1: {yandere_zone: [Kei 3]}, p2: {yukimaru_zone: [{card: Boy 2, attached: [Knife]}, Boy 2]}}
    steps:
      - p1: [attack, Kei 3, Boy 2]
      - expect: {p2: {grave: [Boy 2, Knife], sd_zone: 1}}

  - name: Y24 a consumed SD takes effect and goes to the grave
    given: {phase: main, p1: {hand: [Letter]}}
    steps:
      - p1: [use, Letter]
      - expect: {p1: {hand: [2x Extra], grave: [Letter]}}

  - name: Y25 a summoned SD enters face up, and attacks or shields by its role
    given: {phase: main, p1: {hand: [Imp 2, Doll 1]}, p2: {menhera_zone: [Mai 1], yandere_zone: [Kei 3]}}
    steps:
      - p1: [summon, Imp 2]
      - p1: [summon, Doll 1]
      - expect: {p1: {yandere_zone: [Imp 2], menhera_zone: [Doll 1]}, cards: {Doll 1: {face_down: false}}}
      - p1: end
      - p1: [attack, Imp 2, Mai 1]
      - p2: end
      - p2: end
      - refused: {p2: [attack, Kei 3, Boy 2]}
      - p2: [attack, Kei 3, Doll 1]
      - expect: {p1: {grave: [Doll 1]}, p2: {grave: [Mai 1]}}

  - name: Y26 a TAG goes on its own two partners, who then neither attack nor take equipment
    given: {phase: main, p1: {hand: [Duo 4, Knife], yandere_zone: [Ami 1, Eri 2, Kei 3]}}
    steps:
      - refused: {p1: [tag, Duo 4, Ami 1, Kei 3]}
      - refused: {p1: [tag, Duo 4, Kei 3, Ami 1]}
      - p1: [tag, Duo 4, Eri 2, Kei 3]
      - expect: {p1: {yandere_zone: [Ami 1, Eri 2, Kei 3, Duo 4]}, cards: {Duo 4: {face_down: false}}}
      - refused: {p1: [equip, Knife, Eri 2]}
      - p1: end
      - refused: {p1: [attack, Eri 2]}
      - refused: {p1: [attack, Kei 3]}
      - p1: [attack, Duo 4, Boy 2]

  - name: Y26 one partner twice, a face-down partner or the opponent's will not do
    given:
      phase: main
      p1: {hand: [Duo 4, Choir 4], yandere_zone: [2x Eri 2], menhera_zone: [Mai 1, {card: Nao 2, face_down: true}]}
      p2: {yandere_zone: [Kei 3]}
    steps:
      - refused: {p1: [tag, Duo 4]}
      - refused: {p1: [tag, Choir 4]}

  - name: Y26 the partners may be in either zone, and stay there
    given: {phase: main, p1: {hand: [Odd Pair 4], yandere_zone: [Eri 2], menhera_zone: [Mai 1]}}
    steps:
      - p1: [tag, Odd Pair 4, Eri 2, Mai 1]
      - expect: {p1: {yandere_zone: [Eri 2, Odd Pair 4], menhera_zone: [Mai 1]}, cards: {Mai 1: {beneath: Odd Pair 4}}}

  - name: Y26 a card may add a condition
    given: {phase: main, p1: {hand: [Secret Duo 4, Mai 1], yandere_zone: [Eri 2, Kei 3]}}
    steps:
      - refused: {p1: [tag, Secret Duo 4]}
      - p1: [place, Mai 1]
      - p1: [tag, Secret Duo 4, Kei 3, Eri 2]

  - name: Y26 cards under a TAG cannot be attacked, in either zone
    given:
      p1: {yandere_zone: [Hunter 2]}
      p2:
        yandere_zone: [{card: Eri 2, beneath: duo}, {card: Kei 3, beneath: duo}, {card: Duo 4, as: duo}]
        menhera_zone: [{card: Mai 1, beneath: choir}, {card: Nao 2, beneath: choir}, {card: Choir 4, as: choir}]
    steps:
      - refused: {p1: [attack, Hunter 2, Eri 2]}
      - refused: {p1: [attack, Hunter 2, Mai 1]}
      - p1: [attack, Hunter 2, Duo 4]
      - expect: {p1: {grave: [Hunter 2]}, p2: {grave: 0}}

  - name: Y26 a menhera under a TAG has no skills
    given: {p1: {menhera_zone: [{card: Cheer 1, beneath: choir}, {card: Choir 4, as: choir}]}}
    steps:
      - expect: {cards: {Choir 4: {defence: 4}}}

  - name: Y26 Y28 a yandere under a TAG has no skills until the TAG falls
    given:
      phase: main
      p1: {hand: [Band 4], yandere_zone: [Coach 1, Doubler 2], yukimaru_zone: [Coward 2]}
      p2: {menhera_zone: [Wall 9]}
    steps:
      - expect: {cards: {Coward 2: {defence: 3}}}
      - p1: [tag, Band 4, Coach 1, Doubler 2]
      - expect: {cards: {Coward 2: {defence: 2}}}
      - p1: end
      - p1: [attack, Band 4, Wall 9]
      - expect: {cards: {Coward 2: {defence: 3}}}

  - name: Y27 a TAG cannot enter a full zone
    given: {phase: main, p1: {hand: [Duo 4], yandere_zone: [Eri 2, Kei 3, 3x Extra]}}
    steps:
      - refused: {p1: [tag, Duo 4]}

  - name: Y27 a TAG and its partners take three of the five places
    given: {phase: main, p1: {hand: [Choir 4, Wall 9], menhera_zone: [Mai 1, Nao 2, 2x Rin 3]}}
    steps:
      - p1: [tag, Choir 4, Mai 1, Nao 2]
      - refused: {p1: [place, Wall 9]}
      - expect: {p1: {menhera_zone: 5}}

  - name: Y28 a fallen TAG takes only its own equipment, and its partners fight on
    given:
      phase: main
      p1: {hand: [Duo 4, Knife], yandere_zone: [{card: Eri 2, attached: [Knife]}, Kei 3]}
      p2: {menhera_zone: [Wall 9, Nao 2]}
    steps:
      - p1: [tag, Duo 4, Eri 2, Kei 3]
      - p1: [equip, Knife, Duo 4]
      - p1: end
      - p1: [attack, Duo 4, Wall 9]
      - p2: end
      - p2: end
      - p2: end
      - p1: end
      - p1: end
      - p1: [attack, Eri 2, Nao 2]
      - expect: {p1: {grave: [Duo 4, Knife], yandere_zone: [Eri 2, Kei 3]}, p2: {grave: [Nao 2]}}

  - name: Y28 a card may say that its partners fall with it
    given:
      p1: {yandere_zone: [{card: Eri 2, beneath: duo}, {card: Kei 3, beneath: duo}, {card: Secret Duo 4, as: duo}]}
      p2: {menhera_zone: [Wall 9]}
    steps:
      - p1: [attack, Secret Duo 4, Wall 9]
      - expect: {p1: {grave: [Eri 2, Kei 3, Secret Duo 4]}}

  - name: Y29 one yukimaru is enough, and none loses
    given: {phase: main, p1: {hand: [2x Trap]}, p2: {yukimaru_zone: [2x Boy 2]}}
    steps:
      - p1: [use, Trap]
      - expect: {winner: none}
      - p1: [use, Trap]
      - expect: {winner: p1}

  - name: Y29 the last yukimaru loses even if the attacker falls too
    given: {active: p2, p1: {yukimaru_zone: [Boy 2]}, p2: {yandere_zone: [Eri 2], yukimaru_zone: [Boy 2]}}
    steps:
      - p2: [attack, Eri 2, Boy 2]
      - expect: {winner: p2, p2: {grave: [Eri 2]}}

  - name: Y29 the last yukimaru loses at once, with no comparison
    given:
      phase: main
      p1: {hand: [Trap], yukimaru_zone: [Boy 2]}
      p2: {yukimaru_zone: [Boy 2], menhera_zone: [Wall 9]}
    steps:
      - p1: [use, Trap]
      - expect: {winner: p1}

  - name: Y29 if both run out at once, the comparisons decide
    given: {phase: main, p1: {hand: [Doom]}, p2: {menhera_zone: [Mai 1]}}
    steps:
      - p1: [use, Doom]
      - expect: {winner: p2}

  - name: Y29 if both run out and all is level, one janken decides
    given: {phase: main, p1: {hand: [Doom]}}
    steps:
      - p1: [use, Doom]
      - p1: [throw, paper]
      - p2: [throw, rock]
      - expect: {winner: p1}

  - name: Y30 with nothing left, more yukimaru wins
    given: {p1: {deck: []}, p2: {deck: [], yukimaru_zone: [3x Boy 2], menhera_zone: [Wall 9]}}
    steps:
      - expect: {winner: none}
      - p1: end
      - expect: {winner: p1}

  - name: Y30 then more menhera, counting face-down and summoned cards
    given:
      p1: {deck: [], menhera_zone: [Wall 9]}
      p2: {deck: [], menhera_zone: [{card: Mai 1, face_down: true}, Doll 1]}
    steps:
      - p1: end
      - expect: {winner: p2}

  - name: Y30 then printed defence, without skills
    given:
      p1: {deck: [], menhera_zone: [Cheer 1, {card: Nao 2, attached: [Knife]}]}
      p2: {deck: [], menhera_zone: [Mai 1, {card: Rin 3, face_down: true}]}
    steps:
      - p1: end
      - expect: {winner: p2}

  - name: Y30 then janken
    given: {p1: {deck: []}, p2: {deck: []}}
    steps:
      - p1: end
      - p1: [throw, scissors]
      - p2: [throw, rock]
      - expect: {winner: p2}

  - name: Y30 yandere that cannot attack a menhera or a yukimaru do not keep the game going
    given:
      p1: {deck: [], yandere_zone: [Statue 9]}
      p2: {deck: [], yandere_zone: [Duellist 2], yukimaru_zone: [Boy 2]}
    steps:
      - p1: end
      - expect: {winner: p1}

  - name: Y30 a card in either deck keeps the game going
    given: {p1: {deck: [Extra]}, p2: {deck: [], yukimaru_zone: [Boy 2]}}
    steps:
      - p1: end
      - p2: end
      - p2: end
      - p2: end
      - expect: {winner: none, turn: 5}

  - name: Y30 so does a card in hand
    given: {p1: {deck: []}, p2: {deck: [], hand: [Knife], yukimaru_zone: [Boy 2]}}
    steps:
      - p1: end
      - expect: {winner: none, turn: 4}

  - name: Y30 so does a yandere that can attack
    given: {p1: {deck: [], yandere_zone: [Ami 1]}, p2: {deck: [], yukimaru_zone: [Boy 2]}}
    steps:
      - p1: end
      - expect: {winner: none, turn: 4}

  - name: Y30 Y31 a yandere under a ban that will run out is still able, and its rest is no quiet turn
    given:
      p1: {deck: [], yandere_zone: [Napper 3]}
      p2: {deck: [], sd_zone: [], yukimaru_zone: [3x Boy 2]}
    steps: &resting
      - p1: attack
      - repeat: [p2: end, p2: end, p2: end, p1: end, p1: end, p1: end, p2: end, p2: end, p2: end, p1: end, p1: end, p1: attack]
      - expect: {winner: p1, p2: {yukimaru_zone: 0}}

  - name: Y30 Y31 the same for a keyword that will run out
    given:
      p1: {deck: [], yandere_zone: [Dozer 3]}
      p2: {deck: [], sd_zone: [], yukimaru_zone: [3x Boy 2]}
    steps: *resting

  - name: Y31 with both decks empty, the second quiet turn in a row ends the game
    given: &standoff
      p1: {deck: [], yandere_zone: [Ami 1]}
      p2: {deck: [], hand: [Mai 1], yukimaru_zone: [3x Boy 2]}
    steps:
      - p1: end
      - p2: end
      - p2: end
      - expect: {winner: none}
      - p2: end
      - expect: {winner: p1}

  - name: Y31 one card that changes zone starts the count again
    given: *standoff
    steps:
      - p1: end
      - p2: end
      - p2: [place, Mai 1]
      - p2: end
      - p2: end
      - p1: end
      - p1: end
      - p1: end
      - p2: end
      - p2: end
      - expect: {winner: none}
      - p2: end
      - expect: {winner: p1}

  - name: Y31 quiet turns do not count while either deck has a card
    given: {shared: {quiet_turns: 1}, p1: {deck: [], yandere_zone: [Ami 1]}, p2: {deck: [Extra]}}
    steps:
      - p1: end
      - expect: {winner: none, active: p2, shared: {quiet_turns: 0}}

  - name: Y31 nor while the player's own deck has one
    given: {shared: {quiet_turns: 1}, p1: {deck: [Extra]}, p2: {deck: []}}
    steps:
      - p1: end
      - expect: {winner: none, active: p2, shared: {quiet_turns: 0}}

  - name: Y31 with stall_ends_game off, the players may wait for ever
    options: {stall_ends_game: false}
    given: *standoff
    steps:
      - p1: end
      - p2: end
      - p2: end
      - p2: end
      - expect: {winner: none, turn: 5}
