cards:
  # Spirits
  - {name: Wisp, label: {ja: 鬼火}, type: spirit, cost: 0, power: 1, health: 1, token: true}
  - {name: Cinder Moth, label: {ja: 火の粉蛾}, type: spirit, cost: 1, power: 1, health: 1, keywords: [swift]}
  - {name: Paper Fox, label: {ja: 折り紙狐}, type: spirit, cost: 2, power: 3, health: 2}
  - {name: Stone Toad, label: {ja: 石蛙}, type: spirit, cost: 2, power: 1, health: 4, keywords: [keeper]}
  - {name: Gate Lion, label: {ja: 門の獅子}, type: spirit, cost: 5, power: 4, health: 6, keywords: [keeper]}
  - name: Ink Heron
    label: {ja: 墨の鷺}
    type: spirit
    cost: 3
    power: 2
    health: 3
    skills: |
      after arrive this: draw 1 for you
  - name: Spark Weasel
    label: {ja: 火花いたち}
    type: spirit
    cost: 3
    power: 2
    health: 2
    skills: |
      after arrive this:
        choose target from opponent.field
        wound target for 1
  - name: Lamplighter
    label: {ja: 点灯夫}
    type: spirit
    cost: 4
    power: 2
    health: 2
    skills: |
      after arrive this: conjure 2 for you
  - name: Candle Stub
    label: {ja: 燃えさし}
    type: spirit
    cost: 1
    power: 1
    health: 1
    skills: |
      after destroy this: conjure 1 for you
  - name: Firecracker Imp
    label: {ja: 爆竹小僧}
    type: spirit
    cost: 2
    power: 2
    health: 1
    skills: |
      after destroy this: hurt opponent for 2
  - name: Mourning Crow
    label: {ja: 弔い烏}
    type: spirit
    cost: 3
    power: 2
    health: 4
    skills: |
      after destroy other your.field: hurt opponent for 1
  - name: Parade Drummer
    label: {ja: 行列の太鼓打ち}
    type: spirit
    cost: 3
    power: 2
    health: 3
    skills: |
      always: other your.field gets power +1
  - name: Old Camphor
    label: {ja: 楠の古老}
    type: spirit
    cost: 4
    power: 3
    health: 4
    skills: |
      always: other your.field gets health +1
  - name: Fog Whale
    label: {ja: 霧鯨}
    type: spirit
    cost: 6
    power: 5
    health: 6
    skills: |
      always: opponent.field gets power -1

  # Charms
  - name: Demon Mask
    label: {ja: 鬼の面}
    type: charm
    cost: 2
    skills: |
      always:
        host gets power +2
        host gets health +1
  - name: Straw Cloak
    label: {ja: 藁の蓑}
    type: charm
    cost: 1
    skills: |
      always:
        host gets health +2
        host gains keeper

  # Spells
  - name: Flare
    label: {ja: 閃火}
    type: spell
    cost: 1
    aimed: true
    skills: |
      after land this: wound target for 2
  - name: Snuff Out
    label: {ja: 吹き消し}
    type: spell
    cost: 4
    aimed: true
    skills: |
      after land this: destroy target
  - name: Tall Shadow
    label: {ja: 伸びる影}
    type: spell
    cost: 1
    aimed: true
    skills: |
      after land this:
        target gets power +2 until turn ends
        target gets health +2 until turn ends
  - name: Homeward Wind
    label: {ja: 帰り風}
    type: spell
    cost: 2
    aimed: true
    skills: |
      after land this: move target to target.owner.hand
  - name: Fresh Paper
    label: {ja: 張り替え}
    type: spell
    cost: 1
    aimed: true
    skills: |
      after land this:
        target.wounds = 0
        draw 1 for you
  - name: Hush
    label: {ja: 静寂}
    type: spell
    cost: 2
    skills: |
      forbid cast this if no plans
      after resolve this: cancel by this
  - name: Cloudburst
    label: {ja: 夕立}
    type: spell
    cost: 4
    skills: |
      after resolve this: wound your.field + opponent.field for 2
  - name: Procession
    label: {ja: 鬼火行列}
    type: spell
    cost: 3
    skills: |
      after resolve this: conjure 3 for you

decks:
  Ember Parade:
    [3x Cinder Moth, 3x Paper Fox, 2x Spark Weasel, 1x Lamplighter, 3x Parade Drummer, 1x Old Camphor,
     3x Firecracker Imp, 2x Demon Mask, 3x Flare, 2x Snuff Out, 1x Procession]
  Still Water:
    [2x Stone Toad, 3x Ink Heron, 1x Paper Fox, 2x Candle Stub, 1x Gate Lion, 2x Fog Whale, 3x Hush,
     2x Homeward Wind, 2x Snuff Out, 1x Cloudburst, 2x Fresh Paper, 1x Straw Cloak, 2x Tall Shadow]
  Ash Garden:
    [3x Candle Stub, 3x Firecracker Imp, 3x Mourning Crow, 3x Old Camphor, 2x Lamplighter, 2x Gate Lion,
     2x Straw Cloak, 2x Fresh Paper, 2x Snuff Out, 2x Hush]
