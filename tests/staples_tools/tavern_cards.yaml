format: 2
cards:
  - {name: Pawn, power: 1, health: 1, label: {ja: 歩兵}}
  - {name: Knight, power: 2, health: 3, keywords: [armour 2, winged], label: {ja: 騎士}}
  - {name: Wolf, power: 4, health: 4, label: {ja: 狼}}
  - name: Farmer
    power: 1
    health: 2
    label: {ja: 農夫}
    skills: |
      action howl once per turn: flip this to "Wolf"
  - name: Squire
    power: 2
    health: 2
    skills: |
      action promote while in hand if any your.field:
        choose base from your.field
        stack this on base
  - name: Witch
    power: 1
    health: 1
    skills: |
      after play this:
        choose victim from opponent.field
        transform victim to "Pawn"
  - name: Charmer
    power: 1
    health: 1
    label: {ja: 魅了師}
    skills: |
      after play this:
        choose victim from opponent.field
        shift victim to your.field at 1 until turn ends
  - name: Smith
    power: 1
    health: 2
    label: {ja: 鍛冶屋}
    skills: |
      after play this:
        other your.field gains armour 1
        other your.field gets power at least 3 until your next turn starts
        other your.field gains skills until turn ends:
          after strike this: draw 1 for you
  - name: Host
    power: 1
    health: 1
    label: {ja: 主人}
    skills: |
      after play this:
        choose one:
          toast: your.life += 2
          brawl:
            choose mark from opponent.field + [opponent]
            your.grudge = mark
            hurt mark for 1
  - name: Bard
    power: 1
    health: 1
    label: {ja: 詩人}
    skills: |
      after play this:
        you take an extra turn
        opponent skips next main phase
        after play if actor == you until your next turn ends: your.life += 1
  - name: Scout
    power: 1
    health: 1
    skills: |
      after play this:
        choose find from random(all_cards, 2)
        create find in your.hand
  - name: Herald
    power: 1
    health: 1
    skills: |
      after play this:
        choose banner from first(your.field).keywords
        your.motto = banner
  - name: Cook
    power: 0
    health: 2
    skills: |
      when your turn ends: your.life += 1
  - name: Brewer
    power: 0
    health: 2
    skills: |
      when your turn ends: your.life = 30
decks:
  Regulars: [Knight, Farmer, Squire, Witch, Charmer, Smith, Host, Bard, Scout, Herald, Cook, Brewer]
