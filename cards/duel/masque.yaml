# The second set, Moonlit Masque.
cards:
  # Patrons
  - name: Bride of the Foxes
    label: {ja: 狐の花嫁}
    type: patron_god
    cost: 2
    skills: |
      action beckon_guest once per turn if your.oil >= this.cost:
        your.oil -= this.cost
        conjure 1 for you
  - name: Hermit of the Falls
    label: {ja: 滝の仙人}
    type: patron_god
    cost: 1
    skills: |
      action bless_climber once per turn if your.oil >= this.cost and any card in your.field:
        your.oil -= this.cost
        choose target from your.field
        target gets health +1

  # Spirits
  - {name: Teakettle Tanuki, label: {ja: 茶釜狸}, type: spirit, cost: 0, power: 1, health: 1, token: true}
  - {name: Lacquered Beetle, label: {ja: 漆の甲虫}, type: spirit, cost: 2, power: 2, health: 2, keywords: [lacquered 1]}
  - name: Masked Dancer
    label: {ja: 面の舞い手}
    type: spirit
    cost: 2
    power: 2
    health: 3
    skills: |
      when your turn ends if your.oil >= 2: flip this to "Moonstruck Dancer"
  - name: Moonstruck Dancer
    label: {ja: 月狂いの舞い手}
    type: spirit
    cost: 0
    power: 4
    health: 4
    token: true
    skills: |
      after raid this: flip this to "Masked Dancer"
  - name: Climbing Carp
    label: {ja: 滝登りの鯉}
    type: spirit
    cost: 1
    power: 1
    health: 3
    skills: |
      when your turn ends: this.wounds = 0
      always while buried: host gets health +1
  - name: Waterfall Dragon
    label: {ja: 滝の龍}
    type: spirit
    cost: 4
    power: 4
    health: 4
    ascends_from: Climbing Carp
    text: {en: Ascends from Climbing Carp., ja: 「滝登りの鯉」から昇格する。}
  - name: Valley Echo
    label: {ja: 谷のやまびこ}
    type: spirit
    cost: 3
    power: 2
    health: 4
    skills: |
      after arrive other your.field: trigger after arrive card
  - name: Oil Pedlar
    label: {ja: 油売り}
    type: spirit
    cost: 2
    power: 2
    health: 3
    skills: |
      always: your.hand where it is spell gets cost -1
  - name: Palanquin Bearer
    label: {ja: 駕籠かき}
    type: spirit
    cost: 3
    power: 2
    health: 4
    skills: |
      after arrive this:
        choose bearer_place from 1..count(your.field)
        shift this to your.field at bearer_place
      always: neighbours(this) gets power +1
  - name: Copycat Tengu
    label: {ja: 物まね天狗}
    type: spirit
    cost: 4
    power: 4
    health: 4
    skills: |
      after arrive this:
        choose target from opponent.field where any it.keywords
        this gains target.keywords
        target loses keywords
  - name: Roadside Diviner
    label: {ja: 辻占い}
    type: spirit
    cost: 3
    power: 2
    health: 3
    skills: |
      after arrive this:
        choose ware from random(market_wares where it is spell, 3)
        create ware in your.hand
  - name: Errand Sparrow
    label: {ja: お使い雀}
    type: spirit
    cost: 2
    power: 2
    health: 2
    skills: |
      after arrive this:
        choose ware from your.sleeve_pocket
        move ware to your.hand

  # Omens
  - name: Snapped Sandal Strap
    label: {ja: 切れた鼻緒}
    type: dark_omen
    cost: 1
    skills: |
      before strike you while face down:
        fulfil_omen this
        wound attacker for 4
  - name: Rain from a Clear Sky
    label: {ja: 天気雨}
    type: dark_omen
    cost: 1
    skills: |
      after arrive opponent.field while face down if card.cost >= 3:
        fulfil_omen this
        move card to card.owner.hand

  # Spells
  - name: Moon in the Pail
    label: {ja: 桶の月}
    type: spell
    cost: 3
    aimed: true
    skills: |
      after land this:
        create copy(target) in your.field as reflection
        reflection.tired = true
  - name: Leaf on the Brow
    label: {ja: 額の木の葉}
    type: spell
    cost: 3
    aimed: true
    skills: |
      after land this: transform target to "Teakettle Tanuki"
  - name: Fox's Invitation
    label: {ja: 狐の招待状}
    type: spell
    cost: 3
    aimed: true
    skills: |
      after land this:
        shift target to your.field until turn ends
        target.tired = false
  - name: Purifying Salt
    label: {ja: 清めの塩}
    type: spell
    cost: 1
    aimed: true
    skills: |
      after land this:
        target loses effects
        target loses skills
        draw 1 for you
  - name: Lanterns Downriver
    label: {ja: 灯籠流し}
    type: spell
    cost: 2
    skills: |
      after resolve this:
        your.field gains skills:
          after destroy this: conjure 1 for you
        draw 1 for you
  - name: Wedding Drums
    label: {ja: 婚礼太鼓}
    type: spell
    cost: 2
    skills: |
      after resolve this:
        conjure 1 for you
        after strike opponent until turn ends: draw 1 for you
  - name: Shrine Lottery
    label: {ja: おみくじ}
    type: spell
    cost: 3
    skills: |
      after resolve this:
        choose one:
          lot_of_wisdom: draw 2 for you
          lot_of_company: conjure 2 for you
          lot_of_lacquer if any card in your.field:
            choose target from your.field
            target gains lacquered 1
  - name: Stray Skyrocket
    label: {ja: 流れ花火}
    type: spell
    cost: 2
    skills: |
      after resolve this:
        choose target from opponent.field + [opponent]
        if target is player: hurt target for 3
        else: wound target for 3
  - name: Stopped Water Clock
    label: {ja: 止まった水時計}
    type: spell
    cost: 6
    skills: |
      after resolve this:
        conjure 1 for you
        you take an extra turn
  - name: Sun That Will Not Set
    label: {ja: 沈まぬ夕日}
    type: spell
    cost: 6
    skills: |
      after resolve this:
        conjure 1 for you
        opponent skips next dusk phase

decks:
  Fox Wedding:
    main:
      [3x Masked Dancer, 3x Oil Pedlar, 3x Copycat Tengu, 2x Errand Sparrow, 1x Stone Toad, 1x Gate Lion,
       2x Snapped Sandal Strap, 1x Rain from a Clear Sky, 1x Moon in the Pail, 1x Leaf on the Brow,
       1x Wedding Drums, 3x Stray Skyrocket, 1x Sun That Will Not Set, 1x Fox's Invitation]
    patron_cards: [Bride of the Foxes]
    sleeve_cards: [Fox's Invitation, Leaf on the Brow, Cloudburst]
  Dragon Gate:
    main:
      [3x Climbing Carp, 3x Lacquered Beetle, 3x Valley Echo, 3x Palanquin Bearer, 2x Roadside Diviner,
       3x Spark Weasel, 1x Gate Lion, 1x Purifying Salt, 1x Lanterns Downriver, 1x Shrine Lottery,
       2x Stray Skyrocket, 1x Stopped Water Clock]
    patron_cards: [Hermit of the Falls]
    shore_cards: [2x Waterfall Dragon]
