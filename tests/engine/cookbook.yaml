# For each recipe of docs/cookbook.md, by its heading: the scenarios that it must pass.
# "Sample" carries the recipe, and `sample` changes what it prints. `cards` are further cards.
Battlecry, enter effect:
  - given: {p1: {hand: [Sample, Paper Fox]}}
    steps: [p1: [summon, Sample], p1: [summon, Paper Fox], expect: {p1: {hand: 1, deck: 4}}]
Deathrattle, last words:
  - given: {p1: {field: [Sample]}, p2: {field: [Gate Lion]}}
    steps: [p1: [attack, Sample], expect: {p1: {ashes: [Sample], life: 15}, p2: {life: 13}}]
Double enter effects:
  - cards: [{name: Watcher, type: spirit, cost: 1, power: 1, health: 1, skills: "after arrive: hurt opponent for 1"}]
    given: {p1: {field: [Sample, Watcher], hand: [Ink Heron]}}
    steps: [p1: [summon, Ink Heron], expect: {p1: {hand: 2}, p2: {life: 14}}]
Tokens:
  - given: {p1: {hand: [Sample]}}
    steps: [p1: [summon, Sample], expect: {p1: {field: [Sample, 2x Wisp]}, cards: {Wisp: {tired: true}}}]
Banish until this leaves:
  - given: {p1: {hand: [Sample, Snuff Out]}, p2: {field: [{card: Gate Lion, wounds: 2}]}}
    steps:
      - p1: [summon, Sample]
      - expect: {p2: {field: []}}
      - audit: true
      - p1: [aim, Snuff Out, Sample]
      - expect: {p2: {field: [Gate Lion]}, cards: {Gate Lion: {wounds: 0}}}
Revive, reanimate:
  - given: {p1: {hand: [Sample], ashes: [Gate Lion, Flare]}}
    steps: [p1: cast, expect: {p1: {field: [Gate Lion]}, cards: {Gate Lion: {tired: true}}}]
Countdown:
  - given: {p1: {field: [Sample]}}
    steps: [p1: end, p2: end, expect: {p1: {field: [Sample]}}, p1: end, p2: end, expect: {p1: {ashes: [Sample]}}]
Regenerate:
  - given: {p1: {field: [Sample], hand: [Snuff Out]}, p2: {field: [Gate Lion]}}
    steps:
      - p1: [attack, Sample]
      - expect: {p1: {field: [Sample]}, cards: {Sample: {wounds: 0}}}
      - p1: [aim, Snuff Out, Sample]
      - expect: {p1: {field: []}}
Taunt, guard:
  - sample: {keywords: [taunt]}
    given: {p1: {field: [Gate Lion, Cinder Moth]}, p2: {field: [2x Sample, Paper Fox]}}
    steps:
      - refused: {p1: raid}
      - refused: {p1: [attack, Gate Lion, Paper Fox]}
      - p1: [attack, Gate Lion, Sample]
      - expect: {p2: {field: [Sample, Paper Fox]}}
Lifesteal, lifelink:
  - given: {p1: {field: [Sample]}, p2: {field: [Paper Fox]}}
    steps:
      - p1: [raid, Sample]
      - expect: {p1: {life: 17}, p2: {life: 13}}
      - p1: end
      - p2: [attack, Paper Fox, Sample]
      - expect: {p1: {life: 19, field: []}}
Whenever you gain life:
  - cards: [{name: Nun, type: spirit, cost: 1, power: 1, health: 1, skills: "after arrive this: heal you for 2\nafter heal you: hurt opponent for amount"}]
    given: {p1: {hand: [Nun]}}
    steps: [p1: [summon, Nun], expect: {p1: {life: 17}, p2: {life: 13}}]
You cannot lose:
  - given: {active: p2, p1: {field: [Sample], life: 1}, p2: {field: [Gate Lion], hand: [Snuff Out]}}
    steps:
      - p2: [raid, Gate Lion]
      - expect: {winner: none}
      - audit: true
      - p2: [aim, Snuff Out, Sample]
      - expect: {winner: p2}
Divine shield:
  - given: {p1: {hand: [2x Flare]}, p2: {field: [Sample]}}
    steps:
      - p1: [aim, Flare, Sample]
      - expect: {cards: {Sample: {wounds: 0}}}
      - p1: [aim, Flare, Sample]
      - expect: {cards: {Sample: {wounds: 2}}}
Armour:
  - sample: {keywords: [armour 2]}
    given: {p1: {field: [Paper Fox, Cinder Moth]}, p2: {field: [Sample]}}
    steps: [p1: [attack, Paper Fox], p1: [attack, Cinder Moth], expect: {cards: {Sample: {wounds: 1}}}]
Poisonous, deathtouch:
  - given: {p1: {field: [Sample]}, p2: {field: [Stone Toad]}}
    steps: [p1: [attack, Sample], expect: {p1: {field: [Sample]}, p2: {field: []}}]
  - name: even if it dies in the fight
    given: {p1: {field: [Gate Lion]}, p2: {field: [Sample]}}
    steps: [p1: [attack, Gate Lion], expect: {p1: {field: []}, p2: {field: []}}]
When this kills:
  - given: {p1: {field: [Sample]}, p2: {field: [Paper Fox]}}
    steps: [p1: [attack, Sample, Paper Fox], expect: {p1: {hand: 1}}]
  - given: {p1: {field: [Sample]}, p2: {field: [Wall]}}
    cards: [{name: Wall, type: spirit, cost: 1, power: 0, health: 9}]
    steps: [p1: [attack, Sample, Wall], expect: {p1: {hand: 0}}]
Immune to spells:
  - given: {p1: {field: [Gate Lion], hand: [Flare, Snuff Out]}, p2: {field: [Sample]}}
    steps:
      - p1: [aim, Flare, Sample]
      - p1: [aim, Snuff Out, Sample]
      - expect: {p2: {field: [Sample]}, cards: {Sample: {wounds: 0}}}
      - p1: [attack, Gate Lion, Sample]
      - expect: {cards: {Gate Lion: {wounds: 2}}}
Trample:
  - sample: {power: 5}
    given: {p1: {field: [Sample]}, p2: {field: [{card: Stone Toad, wounds: 1}]}}
    steps: [p1: [attack, Sample], expect: {p2: {life: 13, field: []}}]
If it dies:
  - given: {p1: {hand: [2x Sample]}, p2: {field: [Gate Lion, Paper Fox]}}
    steps: [p1: [aim, Sample, Gate Lion], expect: {p1: {hand: 1}}, p1: [aim, Sample, Paper Fox], expect: {p1: {hand: 1}}]
  - cards: [{name: Shy, type: spirit, cost: 1, power: 1, health: 9, skills: "after wound this: move this to your.hand"}]
    given: {p1: {hand: [Sample]}, p2: {field: [Shy]}}
    steps: [p1: [aim, Sample, Shy], expect: {p1: {hand: 0}, p2: {hand: [Shy]}}]
Freeze, stun:
  - given: {p1: {hand: [Sample], field: [Cinder Moth]}, p2: {field: [Paper Fox]}}
    steps:
      - p1: [aim, Sample, Paper Fox]
      - p1: end
      - refused: {p2: raid}
      - refused: {p2: attack}
      - p2: end
      - p1: end
      - p2: raid
      - expect: {p1: {life: 12}}
Hexproof:
  - given: {p1: {hand: [Flare], field: [{card: Sample, as: mine}]}, p2: {field: [{card: Sample, as: theirs}]}}
    steps: [refused: {p1: [aim, Flare, theirs]}, p1: [aim, Flare, mine], expect: {cards: {mine: {wounds: 2}}}]
Lord, anthem:
  - given: {p1: {field: [Sample, Paper Fox]}, p2: {field: [Stone Toad]}}
    steps: [expect: {cards: {Sample: {power: 2}, Paper Fox: {power: 4}, Stone Toad: {power: 1}}}]
Tribe, creature type:
  - sample: {keywords: [knight]}
    cards:
      - {name: Lord, type: spirit, cost: 1, power: 1, health: 1, keywords: [knight],
         skills: "always: other your.field where it has knight gets power +1"}
    given: {p1: {field: [Sample, Lord, Gate Lion]}}
    steps: [expect: {cards: {Sample: {power: 3}, Lord: {power: 1}, Gate Lion: {power: 4}}}]
Adjacency aura:
  - given: {p1: {field: [Cinder Moth, Sample, Paper Fox, Stone Toad], hand: [Flare]}}
    steps:
      - expect: {cards: {Cinder Moth: {power: 2}, Paper Fox: {power: 4}, Stone Toad: {power: 1}}}
      - p1: [aim, Flare, Paper Fox]
      - expect: {cards: {Stone Toad: {power: 2}}}
Equipment:
  - sample: {type: charm}
    given: {p1: {field: [Paper Fox], hand: [Sample, Snuff Out]}}
    steps:
      - p1: [equip, Sample, Paper Fox]
      - expect: {cards: {Paper Fox: {power: 4, health: 3, keywords: [swift]}}}
      - p1: [aim, Snuff Out, Paper Fox]
      - expect: {p1: {hand: [Sample]}}
Hand buff, deck buff:
  - given: {p1: {hand: [Sample]}}
    steps: [p1: [cast, Sample], p1: end, p2: end, p1: [summon, Paper Fox], expect: {cards: {Paper Fox: {power: 4, health: 3}}}]
Discount with a cost floor:
  - given: {p1: {field: [Sample], hand: [Cinder Moth, Gate Lion]}}
    steps: [p1: [summon, Cinder Moth], expect: {p1: {oil: 5}}, p1: [summon, Gate Lion], expect: {p1: {oil: 2}}]
Grant an ability:
  - given: {p1: {hand: [Sample], field: [Paper Fox]}, p2: {field: [Gate Lion]}}
    steps: [p1: [aim, Sample, Paper Fox], p1: attack, expect: {p1: {hand: 2}}]
Mind control:
  - given: {p1: {hand: [Sample]}, p2: {field: [{card: Stone Toad, wounds: 1, attached: [Demon Mask]}]}}
    steps:
      - p1: [aim, Sample, Stone Toad]
      - p1: end
      - expect: {cards: {Stone Toad: {zone: p1.field, wounds: 1, power: 3}}}
Polymorph:
  - given: {p1: {hand: [Sample]}, p2: {field: [Firecracker Imp]}}
    steps: [p1: [aim, Sample], expect: {p1: {life: 15}, p2: {field: [Wisp], ashes: []}}]
Clone:
  - given: {p1: {hand: [Sample]}, p2: {field: [{card: Stone Toad, wounds: 1}]}}
    steps: [p1: [aim, Sample], expect: {p1: {field: [Stone Toad]}, p2: {field: 1}, cards: {Stone Toad: {wounds: 1}}}]
Silence:
  - given: {p1: {hand: [Tall Shadow, Sample], field: [Parade Drummer, Paper Fox]}}
    steps:
      - p1: [aim, Tall Shadow, Parade Drummer]
      - p1: [aim, Sample, Parade Drummer]
      - expect: {cards: {Parade Drummer: {power: 2}, Paper Fox: {power: 3}}}
Copy abilities:
  - cards: [{name: Clock, type: spirit, cost: 1, power: 1, health: 1, skills: "keeps ticks = 0\nwhen turn ends:\n  this.ticks += 1\n  hurt opponent for this.ticks"}]
    given: {p1: {field: [Sample], ashes: [Clock, Paper Fox, Flare]}}
    steps: [p1: end, audit: true, p2: end, expect: {p2: {life: 12}}]
Evolution:
  - given: {p1: {hand: [2x Sample], field: [{card: Paper Fox, wounds: 1}, Stone Toad]}}
    steps:
      - p1: [evolve, Sample]
      - refused: {p1: evolve}
      - expect: {p1: {field: [Sample, Stone Toad]}, cards: {Sample: {wounds: 1, attached: [Paper Fox]}}}
Two-faced card, werewolf:
  - given: {p1: {field: [{card: Sample, wounds: 1}]}, p2: {hand: [Homeward Wind]}}
    steps:
      - p1: end
      - expect: {cards: {Gate Lion: {zone: p1.field, wounds: 1}}}
      - p2: [aim, Homeward Wind]
      - expect: {p1: {hand: [Sample]}}
Any target:
  - given: {p1: {hand: [2x Sample]}, p2: {field: [Stone Toad]}}
    steps:
      - p1: cast
      - p1: [mark, p2]
      - p1: cast
      - p1: [mark, Stone Toad]
      - expect: {p2: {life: 12}, cards: {Stone Toad: {wounds: 3}}}
Divided damage:
  - given: {p1: {hand: [Sample]}, p2: {field: [Gate Lion, Stone Toad]}}
    steps:
      - p1: [aim, Sample, Gate Lion]
      - p1: [share, 3]
      - expect: {cards: {Gate Lion: {wounds: 3}, Stone Toad: {wounds: 1}}}
Choose one, modal spell:
  - given: {p1: {hand: [2x Sample]}}
    steps: [p1: cast, p1: rest, expect: {p1: {life: 19, deck: 5}}, p1: cast, p1: study, expect: {p1: {life: 19, deck: 3}}]
Counterspell:
  - given: {p1: {hand: [Gate Lion, Sample]}, p2: {hand: [Sample]}}
    steps:
      - refused: {p1: cast}
      - p1: [summon, Gate Lion]
      - p2: cast
      - expect: {p1: {field: [], ashes: [Gate Lion]}}
Counter only a spirit:
  - given: {p1: {hand: [Paper Fox, Flare], field: [Gate Lion]}, p2: {hand: [2x Sample]}}
    steps:
      - p1: [summon, Paper Fox]
      - p2: [cast, Sample]
      - expect: {p1: {ashes: [Paper Fox]}}
      - p1: [aim, Flare, Gate Lion]
      - p2: [cast, Sample]
      - expect: {cards: {Gate Lion: {wounds: 2}}}
Secret, trap:
  - sample: {type: dark_omen}
    given: {p1: {hand: [Sample]}, p2: {field: [Paper Fox, Cinder Moth]}}
    steps:
      - p1: lay_omen
      - p1: end
      - expect: {cards: {Sample: {face_down: true}}}
      - p2: [raid, Paper Fox]
      - p2: [raid, Cinder Moth]
      - expect: {p1: {life: 14, ashes: [Sample]}, p2: {field: [Cinder Moth]}}
Trap that counters a spell:
  - sample: {type: dark_omen}
    given: {active: p2, p1: {omen_row: [{card: Sample, face_down: true}, {card: Sample, face_down: true}]}, p2: {hand: [Procession]}}
    steps: [p2: cast, expect: {p1: {omen_row: 1, ashes: [Sample]}, p2: {field: [], ashes: [Procession]}}]
  - sample: {type: dark_omen}
    given: {active: p2, p1: {omen_row: [{card: Sample, face_down: true}], field: [Gate Lion]}, p2: {hand: [2x Flare]}}
    steps:
      - p2: [aim, Flare, Gate Lion]
      - expect: {cards: {Gate Lion: {wounds: 0}}}
      - p2: [aim, Flare, Gate Lion]
      - expect: {cards: {Gate Lion: {wounds: 2}}}
Unless they pay:
  - sample: {skills: "after arrive this:\n  opponent may pay 2 for opponent: stop\n  else: draw 1 for you"}
    given: {p1: {hand: [3x Sample]}, p2: {oil: 3}}
    steps:
      - p1: summon
      - p2: pass
      - expect: {p1: {deck: 4}, p2: {oil: 3}}
      - p1: [summon, Sample]
      - p2: pay
      - expect: {p1: {deck: 4}, p2: {oil: 1}}
      - p1: [summon, Sample]
      - expect: {p1: {deck: 3}, p2: {oil: 1}}
Additional cost, sacrifice:
  - given: {p1: {hand: [Sample], field: [Gate Lion]}}
    steps: [p1: cast, expect: {p1: {field: [], ashes: [Gate Lion, Sample]}, p2: {life: 11}}]
  - given: {p1: {hand: [Sample]}}
    steps: [refused: {p1: cast}]
X cost:
  - given: {p1: {hand: [Sample]}}
    steps: [p1: cast, p1: [amount, 3], expect: {p1: {oil: 1}, p2: {life: 12}}]
Kicker:
  - given: {p1: {hand: [{card: Sample, as: kicked}, {card: Sample, as: plain}]}}
    steps:
      - p1: [summon, kicked]
      - p1: kick
      - p1: [summon, plain]
      - refused: {p1: kick}
      - expect: {p1: {oil: 0}, cards: {kicked: {power: 5}, plain: {power: 2}}}
Whenever you cast a spell, prowess:
  - given: {p1: {field: [Sample], hand: [Procession]}}
    steps: [p1: cast, expect: {cards: {Sample: {power: 3}}}, p1: end, expect: {cards: {Sample: {power: 2}}}]
Combo, storm:
  - given: {p1: {hand: [2x Sample, Paper Fox]}}
    steps: [p1: [cast, Sample], p1: [summon, Paper Fox], p1: [cast, Sample], expect: {p2: {life: 11}}]
Spell damage:
  - given: {p1: {field: [2x Sample], hand: [Flare]}, p2: {field: [Wall], hand: [Flare]}}
    cards: [{name: Wall, type: spirit, cost: 1, power: 0, health: 9}]
    steps:
      - p1: [aim, Flare, Wall]
      - p2: [aim, Flare, Wall]
      - p1: pass
      - expect: {cards: {Wall: {wounds: 6}}}
      - p1: [attack, Sample, Wall]
      - p2: pass
      - expect: {cards: {Wall: {wounds: 8}}}
Repeat your first spell:
  - given: {p1: {field: [Sample], hand: [2x Flare]}, p2: {field: [Wall]}}
    sample: {type: spirit}
    cards: [{name: Wall, type: spirit, cost: 1, power: 0, health: 9}]
    steps: [p1: [aim, Flare, Wall], expect: {cards: {Wall: {wounds: 4}}}, p1: [aim, Flare, Wall], expect: {cards: {Wall: {wounds: 6}}}]
Amulet, artifact, enchantment:
  - given: {p1: {hand: [Idol]}}
    cards: [{name: Idol, type: amulet, cost: 2, skills: "when your turn ends: destroy this\nafter destroy this: hurt opponent for 3"}]
    steps: [p1: [place, Idol], expect: {p1: {altar: [Idol], oil: 4}}, p1: end, expect: {p1: {altar: []}, p2: {life: 12}}]
Next spell costs less:
  - cards: [{name: Chant, type: spell, cost: 2}]
    given: {p1: {hand: [Sample, 2x Chant]}}
    steps: [p1: [summon, Sample], p1: [cast, Chant], expect: {p1: {oil: 4}}, p1: [cast, Chant], expect: {p1: {oil: 2}}]
Overload:
  - given: {p1: {hand: [Sample]}}
    steps:
      - p1: cast
      - p1: end
      - p2: end
      - expect: {p1: {oil: 4}, p2: {life: 10, oil: 6}}
      - p1: end
      - p2: end
      - expect: {p1: {oil: 6}}
Flashback:
  - given: {p1: {hand: [Sample]}}
    steps: [p1: cast, p1: flashback, expect: {p1: {hand: 2, oil: 1, ashes: []}}]
Discover:
  - given: {p1: {hand: [Sample]}}
    steps:
      - p1: summon
      - chance: Flare
      - chance: Hush
      - chance: Procession
      - refused: {p1: [find, Cloudburst]}
      - p1: [find, Hush]
      - expect: {p1: {hand: [Hush], deck: 5}}
Your second draw each turn:
  - cards: [{name: Study, type: spell, cost: 1, skills: "after resolve this: draw 1 for you"}]
    given: {p1: {field: [Sample], hand: [3x Study]}}
    steps:
      - p1: cast
      - expect: {cards: {Sample: {power: 2}}}
      - p1: cast
      - p1: cast
      - expect: {cards: {Sample: {power: 3}}}
When drawn:
  - given: {p1: {hand: [Ink Heron], deck: [Sample, Paper Fox]}}
    steps: [p1: summon, expect: {p1: {life: 13, hand: [Sample]}}]
Scry:
  - given: {p1: {hand: [Sample], deck: [Flare, Hush, Gate Lion]}}
    steps:
      - p1: summon
      - refused: {p1: [unwanted, Gate Lion]}
      - p1: [unwanted, Flare]
      - p1: end
      - p2: end
      - expect: {p1: {hand: [Hush], deck: [Gate Lion, Flare]}}
Look at three and keep one:
  - given: {p1: {hand: [Sample], deck: [Cinder Moth, Gate Lion, Stone Toad, Paper Fox]}}
    steps:
      - p1: cast
      - p1: [find, Gate Lion]
      - p1: end
      - p2: end
      - expect: {p1: {hand: [Gate Lion, Paper Fox], deck: [Cinder Moth, Stone Toad]}}
Tutor, search:
  - given: {p1: {hand: [Sample], deck: [Flare, Paper Fox, Gate Lion]}}
    steps: [p1: cast, refused: {p1: [find, Flare]}, p1: [find, Gate Lion], expect: {p1: {hand: [Gate Lion], deck: 2}}]
Extra turn:
  - given: {p1: {hand: [2x Sample]}}
    steps: [p1: cast, p1: cast, p1: end, p1: end, p1: end, expect: {active: p2, turn: 6, p1: {hand: 2}}]
Control a player:
  - given: {p1: {hand: [Sample]}, p2: {hand: [Snuff Out], field: [Gate Lion]}}
    steps:
      - p1: [cast, Sample]
      - p1: end
      - audit: true
      - p1: [aim, Snuff Out, Gate Lion]
      - expect: {active: p2, p2: {field: [], oil: 2}, p1: {oil: 4}}
      - p1: end
      - p1: end
      - p2: end
Name a card:
  - given: {p1: {hand: [Sample, Flare, Paper Fox]}}
    steps: [p1: [summon, Sample], p1: [named, Flare], refused: {p1: [aim, Flare]}, p1: [summon, Paper Fox]]
Skip a phase:
  - given: {p1: {hand: [Sample]}}
    steps: [p1: cast, p1: end, expect: {active: p1, turn: 5, p2: {hand: 1}}, p1: end, expect: {active: p2}]
Order your own triggers:
  - cards:
      - {name: Adder, type: spirit, cost: 1, power: 1, health: 1, skills: "when your turn ends: your.life += 1"}
      - {name: Doubler, type: spirit, cost: 1, power: 1, health: 1, skills: "when your turn ends: your.life += your.life"}
    given: {p1: {field: [Adder, Doubler]}}
    steps: [p1: end, p1: [trigger, Doubler], expect: {p1: {life: 31}}]
Draft:
  - decks: [Ember Parade, Still Water]
    steps:
      - chance: p1
      - p1: find
      - p2: find
      - p1: find
      - p2: find
      - expect: {turn: 1, phase: night, p1: {hand: 6, deck: 20}, p2: {hand: 6, deck: 20}}
Pick and pass:
  - given: {p1: {hand: [Sample, Flare, Gate Lion]}, p2: {hand: [2x Paper Fox, Ink Heron]}}
    steps:
      - p1: [cast, Sample]
      - p2: [picks, Paper Fox]
      - refused: {p1: pass}
      - p2: [picks, Paper Fox]
      - p1: [picks, Flare]
      - p1: pass
      - expect: {p1: {hand: [Ink Heron], sleeve_pocket: [Flare]}, p2: {hand: [Gate Lion], sleeve_pocket: 2}}
Mulligan:
  - decks: [Ember Parade, Still Water]
    steps:
      - chance: [Cinder Moth, 3x Paper Fox, Flare]
      - chance: p1
      - p1: [put_back, Cinder Moth]
      - p1: end
      - expect: {turn: 0, p1: {hand: [3x Paper Fox, Flare], deck: 20}}
      - p2: end
      - expect: {turn: 1, p2: {hand: 4}}
Leader, commander:
  - sample: {skills: "when turn starts: your.life += 1"}
    decks: [{main: &main [3x Cinder Moth, 3x Paper Fox, 3x Stone Toad, 3x Gate Lion, 3x Flare, 3x Hush, 3x Procession, 3x Snuff Out], leader: [Sample]}, *main]
    steps: [expect: {p1: {throne: [Sample], life: 16}, p2: {throne: [], life: 15}}]
  - {name: two are refused, decks: [{main: *main, leader: [2x Sample]}, *main], breaks: [A deck has at most one leader], steps: []}
Sideboard:
  - decks: [{main: *main, sideboard: [2x Sample]}, *main]
    steps: [expect: {p1: {bench: [2x Sample], deck: 20}}]
  - {name: six are refused, decks: [{main: *main, sideboard: [6x Sample]}, *main], breaks: [A sideboard has at most 5 cards], steps: []}
Extra deck:
  - sample: {cost: 1}
    decks: [{main: *main, extra: [Sample]}, *main]
    steps: [chance: p1, p1: [summon, Sample], expect: {p1: {field: [Sample], vault: [], hand: 4, oil: 0}}]
