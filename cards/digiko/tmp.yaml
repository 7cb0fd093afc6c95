format: 1
game: digiko
cards:
  - {name: C0, type: character, persona: p0, colour: red, check: 0, power: 100, guard: 100, keywords: []}
  - {name: C1, type: character, persona: p1, colour: blue, check: 0, power: 200, guard: 200, keywords: [first_strike]}
  - {name: C2, type: character, persona: p2, colour: red, check: 1, power: 300, guard: 300, keywords: [pierce]}
  - {name: C3, type: character, persona: p3, colour: blue, check: 0, power: 400, guard: 100, keywords: [early_riser]}
  - {name: C4, type: character, persona: p0, colour: red, check: 0, power: 100, guard: 200, keywords: [cover]}
  - {name: C5, type: character, persona: p1, colour: blue, check: 1, power: 200, guard: 300, keywords: []}
  - {name: C6, type: character, persona: p2, colour: red, check: 0, power: 300, guard: 100, keywords: [first_strike]}
  - {name: C7, type: character, persona: p3, colour: blue, check: 0, power: 400, guard: 200, keywords: [pierce]}
  - {name: C8, type: character, persona: p0, colour: red, check: 1, power: 100, guard: 300, keywords: [early_riser]}
  - {name: C9, type: character, persona: p1, colour: blue, check: 0, power: 200, guard: 100, keywords: [cover]}
  - {name: C10, type: character, persona: p2, colour: red, check: 0, power: 300, guard: 200, keywords: []}
  - {name: C11, type: character, persona: p3, colour: blue, check: 1, power: 400, guard: 300, keywords: [first_strike]}
  - {name: C12, type: character, persona: p0, colour: red, check: 0, power: 100, guard: 100, keywords: [pierce]}
  - name: E
    type: event
    colour: red
    check: 0
    skills: |
      after use_event this:
        choose target from opponent.field
        bounce target
decks:
  A: [3x C0, 3x C1, 3x C2, 3x C3, 3x C4, 3x C5, 3x C6, 3x C7, 3x C8, 3x C9, 3x C10, 3x C11, 3x C12, E]
