# TAG cards, each summoned on top of two partners.
format: 1
game: yandere
cards:
  - name: Picnic in the Rain
    label: {ja: 雨天決行ピクニック}
    type: tag
    role: yandere
    attack: 5
    partners: [Lunchbox Akane, Umbrella Shizuku]
    skill_name: Rain or Shine
    text: Goes on Lunchbox Akane and Umbrella Shizuku. When it is summoned, draw an SD.
    status: A truce, for now
    flavour: You sit in the middle.
    serial: TF-035
    rarity: SR
    skills: |
      after tag this: draw_sd for you

  - name: All-Night Group Chat
    label: {ja: 朝までグループ通話}
    type: tag
    role: menhera
    defence: 5
    partners: [Unread Mio, Midnight Poet Shiori]
    skill_name: You Hang Up First
    text: Goes on Unread Mio and Midnight Poet Shiori. When it is summoned, draw a card.
    status: Battery at 2%
    flavour: Are you still there? Good.
    serial: TF-036
    rarity: SR
    skills: |
      after tag this: draw 1 for you

  - name: Midnight Stakeout
    label: {ja: 真夜中の張り込み}
    type: tag
    role: yandere
    attack: 5
    partners: [Rival Spotter Kaede, Black Cat Yoru]
    keywords: [hunter]
    skill_name: Four Eyes
    text: Goes on Rival Spotter Kaede and Black Cat Yoru, if your opponent has a yandere. It may attack a yandere.
    status: Behind the hedge
    flavour: We are only out for a walk.
    serial: TF-037
    rarity: SR
    skills: |
      forbid tag this if count(opponent.yandere_zone) == 0
