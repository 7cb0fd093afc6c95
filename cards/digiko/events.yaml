# Events: set one a turn, and use it when the moment is right.
format: 2
game: digiko
cards:
  - name: Shaved Ice Rush
    label: {ja: かき氷一気食い}
    type: event
    colour: red
    check: 0
    flavour:
      en: The headache arrives later.
      ja: キーンはあとからやってくる。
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
    flavour:
      en: It was aimed at the sky, honestly.
      ja: 空をねらったんです、ほんとに。
    skills: |
      after use_event this:
        choose target from opponent.field where it.guard <= 200
        destroy target

  - name: Grand Finale
    label: {ja: 大スターマイン}
    type: event
    colour: red
    check: 3
    flavour:
      en: Ooh. Aah. Oh no.
      ja: たまやー。かぎやー。にげてー。
    skills: |
      after use_event this: mill min(4, count(your.field)) for opponent

  - name: Morning Exercises
    label: {ja: 朝の体操}
    type: event
    colour: yellow
    check: 0
    flavour:
      en: Arms up! Eyes open, if possible!
      ja: 腕を上げて！　できれば目も開けて！
    skills: |
      after use_event this:
        choose target from your.field where it.asleep
        wake target

  - name: Lucky Dip
    label: {ja: 福引き}
    type: event
    colour: yellow
    check: 1
    flavour:
      en: "First prize: tissues. Last prize: tissues."
      ja: 一等ティッシュ。残念賞もティッシュ。
    skills: |
      after use_event this:
        if random(1..6) <= 3: draw 1 for you
        else: mill 3 for opponent

  - name: Rip Tide
    label: {ja: 引き潮}
    type: event
    colour: blue
    check: 1
    flavour:
      en: Please exit through the gift shop.
      ja: お帰りは売店のほうから。
    skills: |
      after use_event this:
        choose target from opponent.field
        bounce target

  - name: Feeding Time
    label: {ja: ごはんの時間}
    type: event
    colour: blue
    check: 0
    flavour:
      en: Never stand between a penguin and a bucket.
      ja: ペンギンとバケツの間に立ってはいけない。
    skills: |
      after use_event this:
        your.field gets power +100 until turn ends

  - name: Closing Time
    label: {ja: 閉館のお知らせ}
    type: event
    colour: blue
    check: 2
    flavour:
      en: The fish would like some privacy now.
      ja: 魚にもひとりの時間が必要です。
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
    flavour:
      en: One umbrella, one glove, one admiral.
      ja: 傘が一本、手袋が片方、提督が一名。
    skills: |
      after use_event this:
        choose target from your.trash where it is character
        move target to your.hand

  - name: Spring Cleaning
    label: {ja: 大そうじ}
    type: event
    colour: white
    check: 1
    flavour:
      en: If it has not won a battle this year, it goes.
      ja: 今年一度も勝っていないものは処分。
    skills: |
      after use_event this:
        opponent chooses 2 junk from opponent.hand
        for each card in junk: discard card

  - name: Second Helping
    label: {ja: おかわり}
    type: event
    colour: green
    check: 1
    flavour:
      en: There is always more cake.
      ja: ケーキはまだまだあります。
    skills: |
      after use_event this:
        choose up to 3 target from your.trash where it is character
        move target under your.deck

  - name: Tea Cosy
    label: {ja: ティーコゼー}
    type: event
    colour: green
    check: 0
    flavour:
      en: Knitted to military standards.
      ja: 軍用規格の手編みです。
    skills: |
      after use_event this:
        your.field gets guard +200 until their next turn ends

  - name: Hungry Flytrap
    label: {ja: はらぺこハエトリソウ}
    type: event
    colour: green
    check: 3
    flavour:
      en: It only wants the big ones.
      ja: 大物しか食べません。
    skills: |
      after use_event this:
        choose target from highest(opponent.field, it.power)
        destroy target
