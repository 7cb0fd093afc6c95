# A scenario that leaves most staples in sight. It is opened at the table, and so is not named as those that are run.
format: 2
game: tavern.yaml
scenarios:
  - name: a busy table
    given:
      phase: main
      p1:
        deck: [4x Pawn]
        hand: [Squire, Charmer, Smith, Bard, Scout, Host]
        field: [Knight, Farmer, Cook, Brewer, Pawn]
      p2: {deck: [4x Pawn], field: [Wolf, Knight]}
    steps:
      - p1: [howl, Farmer]
      - p1: [promote, Squire]
      - p1: [base, Pawn]
      - p1: [play, Charmer]
      - p1: [victim, Wolf]
      - p1: [play, Smith]
      - p1: [play, Bard]
