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
    text: {en: "When it arrives, draw a card.", ja: 場に出たとき、1枚引く。}
    skills: |
      after arrive this: draw 1 for you
  - name: Spark Weasel
    label: {ja: 火花いたち}
    type: spirit
    cost: 3
    power: 2
    health: 2
    text: {en: "When it arrives, deal 1 damage to an opposing spirit.", ja: 場に出たとき、相手の精霊1体に1ダメージ。}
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
    text: {en: "When it arrives, conjure two Wisps.", ja: 場に出たとき、鬼火を2体呼び出す。}
    skills: |
      after arrive this: conjure 2 for you
  - name: Candle Stub
    label: {ja: 燃えさし}
    type: spirit
    cost: 1
    power: 1
    health: 1
    text: {en: "When it is destroyed, conjure a Wisp.", ja: 破壊されたとき、鬼火を1体呼び出す。}
    skills: |
      after destroy this: conjure 1 for you
  - name: Firecracker Imp
    label: {ja: 爆竹小僧}
    type: spirit
    cost: 2
    power: 2
    health: 1
    text: {en: "When it is destroyed, your opponent loses 2 life.", ja: 破壊されたとき、相手はライフを2失う。}
    skills: |
      after destroy this: hurt opponent for 2
  - name: Mourning Crow
    label: {ja: 弔い烏}
    type: spirit
    cost: 3
    power: 2
    health: 4
    text:
      en: When another of your spirits is destroyed, your opponent loses 1 life.
      ja: 自分の他の精霊が破壊されたとき、相手はライフを1失う。
    skills: |
      after destroy other your.field: hurt opponent for 1
  - name: Parade Drummer
    label: {ja: 行列の太鼓打ち}
    type: spirit
    cost: 3
    power: 2
    health: 3
    text: {en: Your other spirits have +1 power., ja: 自分の他の精霊は攻撃力+1。}
    skills: |
      always: other your.field gets power +1
  - name: Old Camphor
    label: {ja: 楠の古老}
    type: spirit
    cost: 4
    power: 3
    health: 4
    text: {en: Your other spirits have +1 health., ja: 自分の他の精霊は体力+1。}
    skills: |
      always: other your.field gets health +1
  - name: Fog Whale
    label: {ja: 霧鯨}
    type: spirit
    cost: 6
    power: 5
    health: 6
    text: {en: Opposing spirits have -1 power., ja: 相手の精霊は攻撃力-1。}
    skills: |
      always: opponent.field gets power -1

  # Charms
  - name: Demon Mask
    label: {ja: 鬼の面}
    type: charm
    cost: 2
    text: {en: Its wearer has +2 power and +1 health., ja: 装備した精霊は攻撃力+2、体力+1。}
    skills: |
      always:
        host gets power +2
        host gets health +1
  - name: Straw Cloak
    label: {ja: 藁の蓑}
    type: charm
    cost: 1
    text: {en: Its wearer has +2 health and is a keeper., ja: 装備した精霊は体力+2と守護を得る。}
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
    text: {en: Deal 2 damage to a spirit., ja: 精霊1体に2ダメージ。}
    skills: |
      after land this: wound target for 2
  - name: Snuff Out
    label: {ja: 吹き消し}
    type: spell
    cost: 4
    aimed: true
    text: {en: Destroy a spirit., ja: 精霊1体を破壊する。}
    skills: |
      after land this: destroy target
  - name: Tall Shadow
    label: {ja: 伸びる影}
    type: spell
    cost: 1
    aimed: true
    text: {en: A spirit has +2 power and +2 health this turn., ja: このターン、精霊1体は攻撃力+2、体力+2。}
    skills: |
      after land this:
        target gets power +2 until turn ends
        target gets health +2 until turn ends
  - name: Homeward Wind
    label: {ja: 帰り風}
    type: spell
    cost: 2
    aimed: true
    text: {en: Return a spirit to its owner's hand., ja: 精霊1体を持ち主の手札に戻す。}
    skills: |
      after land this: move target to target.owner.hand
  - name: Fresh Paper
    label: {ja: 張り替え}
    type: spell
    cost: 1
    aimed: true
    text: {en: Heal all of a spirit's wounds. Draw a card., ja: 精霊1体の傷をすべて癒す。1枚引く。}
    skills: |
      after land this:
        target.wounds = 0
        draw 1 for you
  - name: Hush
    label: {ja: 静寂}
    type: spell
    cost: 2
    text: {en: Only as an answer. Cancel the play that it answers., ja: 応答でのみ使える。直前の宣言を打ち消す。}
    skills: |
      forbid cast this if no plans
      after resolve this: cancel by this
  - name: Cloudburst
    label: {ja: 夕立}
    type: spell
    cost: 4
    text: {en: Deal 2 damage to every spirit., ja: すべての精霊に2ダメージ。}
    skills: |
      after resolve this: wound your.field + opponent.field for 2
  - name: Procession
    label: {ja: 鬼火行列}
    type: spell
    cost: 3
    text: {en: Conjure three Wisps., ja: 鬼火を3体呼び出す。}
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
