# TAG cards, each summoned on top of two partners.
format: 2
game: yandere
cards:
  - name: Picnic in the Rain
    label: {ja: 雨天決行ピクニック}
    type: tag
    role: yandere
    attack: 5
    partners: [Lunchbox Akane, Umbrella Shizuku]
    skill_name: {en: Rain or Shine, ja: 雨でも晴れでも}
    text:
      en: Goes on Lunchbox Akane and Umbrella Shizuku. When it is summoned, draw an SD.
      ja: 「お弁当のあかね」と「相合傘のしずく」の上に召喚する。召喚したとき、SDを1枚ドローする。
    status: {en: "A truce, for now", ja: 一時休戦}
    flavour:
      en: You sit in the middle.
      ja: あなたは真ん中ね。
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
    skill_name: {en: You Hang Up First, ja: そっちが先に切って}
    text:
      en: Goes on Unread Mio and Midnight Poet Shiori. When it is summoned, draw a card.
      ja: 「未読のみお」と「深夜ポエムのしおり」の上に召喚する。召喚したとき、1枚ドローする。
    status: {en: Battery at 2%, ja: 電池残り2%}
    flavour:
      en: Are you still there? Good.
      ja: まだ起きてる？　よかった。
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
    skill_name: {en: Four Eyes, ja: 四つの目}
    text:
      en: Goes on Rival Spotter Kaede and Black Cat Yoru, if your opponent has a yandere. It may attack a yandere.
      ja: 相手の場にヤンデレがいるとき、「恋敵さがしのかえで」と「黒猫のよる」の上に召喚する。ヤンデレを攻撃できる。
    status: {en: Behind the hedge, ja: 生け垣の裏}
    flavour:
      en: We are only out for a walk.
      ja: ただのお散歩です。
    serial: TF-037
    rarity: SR
    skills: |
      forbid tag this if no card in opponent.yandere_zone
