format: 2
cards:
  - name: Red Queen
    type: ruler
    skills: |
      when your turn starts: your.score += 1
  - name: Grey King
    type: ruler
    skills: |
      after muster card if card.owner == you: your.score += 1
  - {name: Pikeman, type: soldier, might: 2}
  - {name: Page, type: soldier, might: 1}
  - {name: Messenger, type: soldier, might: 1}
  - {name: Archer, type: soldier, might: 3}
  - {name: Giant, type: champion, might: 5}
decks:
  Red:
    main: [4x Pikeman, 2x Page, 2x Messenger]
    leader: [Red Queen]
    sideboard: [2x Archer]
    extra: [Giant]
  Grey: ["Commander: Grey King", 4x Archer, 4x Page]
