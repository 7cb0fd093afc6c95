# Events: set one a turn, and use it when the moment is right.
format: 1
game: digiko
cards:
  - name: Shaved Ice Rush
    label: {ja: かき氷一気食い}
    type: event
    colour: red
    check: 0
    text: One of your characters gets +200 power and pierce this turn.
    flavour: The headache arrives later.
    skills: |
      after use_event this:
        choose target from your.field
        target gets power +200 until turn ends
        target gains pierce until turn ends

  - name: Stray Rocket
    label: {ja: 迷子のロケット花火}
    type: event
    colour: red
    check: 1
    text: Destroy an opposing character with 200 guard or less.
    flavour: It was aimed at the sky, honestly.
    skills: |
      after use_event this:
        choose target from opponent.field where it.guard <= 200
        destroy target

  - name: Grand Finale
    label: {ja: 大スターマイン}
    type: event
    colour: red
    check: 3
    text: Your opponent trashes a card from their deck for each of your characters, up to 4.
    flavour: Ooh. Aah. Oh no.
    skills: |
      after use_event this: mill min(4, count(your.field)) for opponent

  - name: Morning Exercises
    label: {ja: 朝の体操}
    type: event
    colour: yellow
    check: 0
    text: Wake one of your sleeping characters.
    flavour: Arms up! Eyes open, if possible!
    skills: |
      after use_event this:
        choose target from your.field where it.asleep
        wake target

  - name: Lucky Dip
    label: {ja: 福引き}
    type: event
    colour: yellow
    check: 1
    text: Roll a die. On 1 to 3, draw a card. On 4 to 6, your opponent trashes 3 cards from their deck.
    flavour: "First prize: tissues. Last prize: tissues."
    skills: |
      after use_event this:
        if random(1..6) <= 3: draw 1 for you
        else: mill 3 for opponent

  - name: Rip Tide
    label: {ja: 引き潮}
    type: event
    colour: blue
    check: 1
    text: Return an opposing character to its owner's hand.
    flavour: Please exit through the gift shop.
    skills: |
      after use_event this:
        choose target from opponent.field
        bounce target

  - name: Feeding Time
    label: {ja: ごはんの時間}
    type: event
    colour: blue
    check: 0
    text: Your characters get +100 power this turn.
    flavour: Never stand between a penguin and a bucket.
    skills: |
      after use_event this:
        for each ally in your.field: ally gets power +100 until turn ends

  - name: Closing Time
    label: {ja: 閉館のお知らせ}
    type: event
    colour: blue
    check: 2
    text: All opposing characters sleep, and get -100 guard this turn.
    flavour: The fish would like some privacy now.
    skills: |
      after use_event this:
        for each foe in opponent.field:
          sleep foe
          foe gets guard -100 until turn ends

  - name: Lost and Found
    label: {ja: 落とし物係}
    type: event
    colour: white
    check: 0
    text: Return a character from your trash to your hand.
    flavour: One umbrella, one glove, one admiral.
    skills: |
      after use_event this:
        choose target from your.trash where it is character
        move target to your.hand

  - name: Spring Cleaning
    label: {ja: 大そうじ}
    type: event
    colour: white
    check: 1
    text: Your opponent discards 2 cards of their choice.
    flavour: If it has not won a battle this year, it goes.
    skills: |
      after use_event this:
        opponent chooses 2 junk from opponent.hand
        for each card in junk: discard card

  - name: Second Helping
    label: {ja: おかわり}
    type: event
    colour: green
    check: 1
    text: Put up to 3 characters from your trash under your deck.
    flavour: There is always more cake.
    skills: |
      after use_event this:
        choose up to 3 target from your.trash where it is character
        move target under your.deck

  - name: Tea Cosy
    label: {ja: ティーコゼー}
    type: event
    colour: green
    check: 0
    text: Your characters get +200 guard until your opponent's next turn ends.
    flavour: Knitted to military standards.
    skills: |
      after use_event this:
        for each ally in your.field: ally gets guard +200 until their next turn ends

  - name: Hungry Flytrap
    label: {ja: はらぺこハエトリソウ}
    type: event
    colour: green
    check: 3
    text: Destroy an opposing character with the greatest power.
    flavour: It only wants the big ones.
    skills: |
      after use_event this:
        choose target from highest(opponent.field, it.power)
        destroy target
