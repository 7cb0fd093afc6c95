# Yandere, who attack.
format: 1
game: yandere
cards:
  - name: Lunchbox Akane
    label: {ja: お弁当のあかね}
    type: yandere
    attack: 3
    skill_name: Seven Tiers
    text: No skill.
    status: Up since four
    flavour: You will finish all of it, won't you?
    serial: TF-001
    rarity: C

  - name: Umbrella Shizuku
    label: {ja: 相合傘のしずく}
    type: yandere
    attack: 2
    skill_name: Room for Two
    text: While you have Lunchbox Akane in play, it gets +2 attack.
    status: Praying for rain
    flavour: Your umbrella? I haven't seen it.
    serial: TF-002
    rarity: U
    skills: |
      while "Lunchbox Akane" in your.yandere_zone.name: this gets attack +2

  - name: Petal Counter Momo
    label: {ja: 花占いのもも}
    type: yandere
    attack: 2
    skill_name: Loves Me, Loves Me
    text: When it battles, toss a coin. On heads it gets +2 attack for the battle.
    status: Out of daisies
    flavour: That one didn't count.
    serial: TF-003
    rarity: C
    skills: |
      after strike this:
        if random(coin) == heads: this gets attack +2 until attack ends

  - name: Class Rep Reika
    label: {ja: 委員長のれいか}
    type: yandere
    attack: 4
    skill_name: Seating Plan
    text: It cannot attack unless you have another yandere in play.
    status: Drunk on power
    flavour: We are desk neighbours again. What are the odds?
    serial: TF-004
    rarity: U
    skills: |
      forbid attack this if count(your.yandere_zone) < 2

  - name: Rival Spotter Kaede
    label: {ja: 恋敵さがしのかえで}
    type: yandere
    attack: 3
    keywords: [hunter]
    skill_name: Who Was That?
    text: It may attack a yandere.
    status: Taking names
    flavour: Your cousin. I see. Spell it.
    serial: TF-005
    rarity: R

  - name: Love Letter Fumi
    label: {ja: 恋文のふみ}
    type: yandere
    attack: 3
    skill_name: Page 412
    text: When it is placed, you may draw a card.
    status: Writer's cramp
    flavour: P.P.P.P.S. Hello.
    serial: TF-006
    rarity: C
    skills: |
      after place this: may draw 1 for you

  - name: Track Star Hayate
    label: {ja: 陸上部のはやて}
    type: yandere
    attack: 3
    skill_name: Personal Best
    text: It gets +1 attack when it attacks a yukimaru.
    status: Gaining on you
    flavour: Oh, do you run this way too?
    serial: TF-007
    rarity: C
    skills: |
      after strike this if defender is yukimaru: this gets attack +1 until attack ends

  - name: Scissors Kiriko
    label: {ja: はさみのきりこ}
    type: yandere
    attack: 3
    skill_name: Group Photo
    text: When it battles, you may discard a card to give it +2 attack for the battle.
    status: Cropping
    flavour: There. Now it's just the two of us.
    serial: TF-008
    rarity: R
    skills: |
      after strike this:
        may choose offering from your.hand:
          move offering to your.grave
          this gets attack +2 until attack ends

  - name: Next Door Nagisa
    label: {ja: お隣のなぎさ}
    type: yandere
    attack: 3
    skill_name: Spare Key
    text: No skill.
    status: Already inside
    flavour: Welcome home!
    serial: TF-009
    rarity: C

  - name: Shrine Maiden Mikoto
    label: {ja: 巫女のみこと}
    type: yandere
    attack: 3
    skill_name: Best of Six
    text: When it battles, roll a die. It gets half the roll, rounded down, as attack for the battle.
    status: Redrawing her fortune
    flavour: The gods agree with me. Eventually.
    serial: TF-010
    rarity: U
    skills: |
      after strike this: this gets attack +random(1..6) / 2 until attack ends

  - name: Stargazer Subaru
    label: {ja: 星見のすばる}
    type: yandere
    attack: 2
    skill_name: Fixed Star
    text: In your draw phase, you may discard a card to give it +3 attack this turn.
    status: Telescope aimed low
    flavour: Your window is my favourite constellation.
    serial: TF-011
    rarity: R
    skills: |
      action stargaze during draw phase once per turn if count(your.hand) > 0:
        choose offering from your.hand
        move offering to your.grave
        this gets attack +3 until turn ends

  - name: Red Thread Tsumugi
    label: {ja: 赤い糸のつむぎ}
    type: yandere
    attack: 4
    skill_name: Double Knot
    text: When it is destroyed in a battle, you may return another yandere from your grave to your hand.
    status: Tangled
    flavour: Fate needed a little help.
    serial: TF-012
    rarity: U
    skills: |
      after destroy this during attack:
        may choose target from your.grave where it.type == yandere and it != this: move target to your.hand

  - name: Nurse Chiyu
    label: {ja: 保健委員のちゆ}
    type: yandere
    attack: 2
    skill_name: Bed Rest
    text: Your face-up menhera get +1 defence.
    status: On call
    flavour: You look pale. Stay a month.
    serial: TF-013
    rarity: R
    skills: |
      while true:
        for each ally in your.menhera_zone: ally gets defence +1

  - name: Bride-to-be Towa
    label: {ja: 花嫁修業のとわ}
    type: yandere
    attack: 5
    skill_name: Save the Date
    text: After it attacks, it cannot attack on your next turn.
    status: Venue booked
    flavour: Just sign here. It's for a parcel.
    serial: TF-014
    rarity: SR
    skills: |
      after attack this: forbid attack this until your next turn ends

  - name: Doll Maker Hina
    label: {ja: 人形師のひな}
    type: yandere
    attack: 1
    keywords: [cannot_attack]
    skill_name: Life Size
    text: It cannot attack. Your other yandere get +1 attack.
    status: Nearly finished
    flavour: Hold still. I need your other ear.
    serial: TF-015
    rarity: R
    skills: |
      while true:
        for each ally in your.yandere_zone where it != this: ally gets attack +1

  - name: Detective Sumire
    label: {ja: 探偵のすみれ}
    type: yandere
    attack: 3
    skill_name: One Long Hair
    text: When it battles a menhera with 4 or more defence, it gets +2 attack for the battle.
    status: On the case
    flavour: The more you hide, the more I like it.
    serial: TF-016
    rarity: U
    skills: |
      after strike this if defender is menhera and defender.defence >= 4: this gets attack +2 until attack ends

  - name: Kendo Captain Tomoe
    label: {ja: 剣道部のともえ}
    type: yandere
    attack: 4
    skill_name: Single Stroke
    text: No skill.
    status: Waiting behind the gym
    flavour: It is a love letter and a challenge.
    serial: TF-017
    rarity: R

  - name: Black Cat Yoru
    label: {ja: 黒猫のよる}
    type: yandere
    attack: 3
    keywords: [hunter]
    skill_name: My Spot
    text: It may attack a yandere, and gets +1 attack when it battles one.
    status: Tail twitching
    flavour: You smell of another cat.
    serial: TF-018
    rarity: R
    skills: |
      after strike this if defender is yandere: this gets attack +1 until attack ends

  - name: Librarian Tsuzuri
    label: {ja: 図書委員のつづり}
    type: yandere
    attack: 3
    skill_name: Overdue Notice
    text: While you have 3 or more cards in your grave, it gets +1 attack.
    status: Keeping a list
    flavour: I've read everything you ever borrowed.
    serial: TF-019
    rarity: U
    skills: |
      while count(your.grave) >= 3: this gets attack +1

  - name: Childhood Friend Chika
    label: {ja: 幼なじみのちか}
    type: yandere
    attack: 4
    skill_name: Pinky Promise
    text: No skill.
    status: Has it in writing
    flavour: You proposed. We were four. It counts.
    serial: TF-020
    rarity: R
