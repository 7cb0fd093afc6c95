format: 2
game: digiko

keywords:
  wind_up:
    label: {en: Wind-up, ja: ぜんまい}
    skills: |
      after wake this: this gets power +100 until turn ends

cards:
  - name: Clockwork Maid
    type: character
    persona: maid
    colour: red
    check: 1
    power: 200
    guard: 100
    keywords: [wind_up]
    skills: |
      after summon this: draw 1 for you

  - name: Spare Key
    type: event
    colour: red
    check: 0
    skills: |
      after use_event this:
        choose toy from your.field where it.asleep
        wake toy
