# SD cards: equipment, one-off effects and summons.
format: 1
game: yandere
cards:
  - name: Frying Pan of Love
    label: {ja: 愛のフライパン}
    type: sd
    kind: equip
    skill_name: Non-stick
    text: A yandere equipped with it gets +1 attack.
    status: Preheated
    flavour: Breakfast is ready.
    serial: TF-042
    rarity: C
    skills: |
      while host is yandere: host gets attack +1

  - name: Oversized Hoodie
    label: {ja: ぶかぶかパーカー}
    type: sd
    kind: equip
    skill_name: Borrowed
    text: A menhera or yukimaru equipped with it gets +1 defence.
    status: Never going back
    flavour: It still smells like him.
    serial: TF-043
    rarity: C
    skills: |
      while host is not yandere: host gets defence +1

  - name: Opera Glasses
    label: {ja: オペラグラス}
    type: sd
    kind: equip
    skill_name: Front Row
    text: A yandere equipped with it may attack a yandere.
    status: In focus
    flavour: I just love birds.
    serial: TF-044
    rarity: U
    skills: |
      while host is yandere: host gains hunter

  - name: Matching Keyrings
    label: {ja: おそろいキーホルダー}
    type: sd
    kind: equip
    skill_name: Other Half
    text: When the yandere or menhera equipped with it would be destroyed, this goes to the grave instead.
    status: Jingling
    flavour: It broke so that we wouldn't.
    serial: TF-045
    rarity: R
    skills: |
      instead of destroy host if host is not yukimaru: move this to your.grave

  - name: Exchange Diary
    label: {ja: 交換日記}
    type: sd
    kind: consume
    skill_name: Your Turn
    text: Draw 2 cards.
    status: Overdue
    flavour: I filled in your pages too.
    serial: TF-046
    rarity: C
    skills: |
      after use this: draw 2 for you

  - name: Homemade Chocolate
    label: {ja: 手作りチョコ}
    type: sd
    kind: consume
    skill_name: Secret Ingredient
    text: One of your yandere gets +2 attack this turn.
    status: Still warm
    flavour: It's love. Mostly.
    serial: TF-047
    rarity: C
    skills: |
      after use this:
        choose target from uncovered(your.yandere_zone)
        target gets attack +2 until turn ends

  - name: Transfer Notice
    label: {ja: 転校のお知らせ}
    type: sd
    kind: consume
    skill_name: Such a Shame
    text: Destroy an opposing face-up menhera with 2 defence or less.
    status: Signed and stamped
    flavour: I hear the north is lovely.
    serial: TF-048
    rarity: R
    skills: |
      after use this:
        choose target from uncovered(opponent.menhera_zone) where it.defence <= 2
        destroy target

  - name: Making Up
    label: {ja: 仲直り}
    type: sd
    kind: consume
    skill_name: Never Again
    text: Return a yandere or menhera from your grave to your hand.
    status: Until Tuesday
    flavour: I've changed. Look, a fringe.
    serial: TF-049
    rarity: U
    skills: |
      after use this:
        choose target from your.grave where basic(it)
        move target to your.hand

  - name: Pocket Admirer
    label: {ja: 手のひらストーカー}
    type: sd
    kind: summon
    role: yandere
    attack: 3
    skill_name: Travel Size
    text: Counts as a yandere.
    status: In your bag
    flavour: Surprise!
    serial: TF-050
    rarity: U

  - name: Worry Bunny
    label: {ja: しんぱいうさぎ}
    type: sd
    kind: summon
    role: menhera
    defence: 2
    skill_name: What If
    text: Counts as a menhera.
    status: Ears down
    flavour: Did we leave the oven on?
    serial: TF-051
    rarity: C
