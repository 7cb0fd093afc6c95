# Yandere, who attack.
format: 2
game: yandere
cards:
  - name: Lunchbox Akane
    label: {ja: お弁当のあかね}
    type: yandere
    attack: 3
    skill_name: {en: Seven Tiers, ja: 七段重}
    status: {en: Up since four, ja: 四時起き}
    flavour:
      en: You will finish all of it, won't you?
      ja: ぜんぶ食べてくれるよね？
    serial: TF-001
    rarity: C

  - name: Umbrella Shizuku
    label: {ja: 相合傘のしずく}
    type: yandere
    attack: 2
    skill_name: {en: Room for Two, ja: ふたりぶんの屋根}
    status: {en: Praying for rain, ja: 雨乞い中}
    flavour:
      en: Your umbrella? I haven't seen it.
      ja: あなたの傘？　見てないなあ。
    serial: TF-002
    rarity: U
    skills: |
      while "Lunchbox Akane" in your.yandere_zone.name: this gets attack +2

  - name: Petal Counter Momo
    label: {ja: 花占いのもも}
    type: yandere
    attack: 2
    skill_name: {en: "Loves Me, Loves Me", ja: 好き、好き、好き}
    status: {en: Out of daisies, ja: 花壇が全滅}
    flavour:
      en: That one didn't count.
      ja: いまのはノーカウント。
    serial: TF-003
    rarity: C
    skills: |
      after strike this:
        if random(coin) == heads: this gets attack +2 until attack ends

  - name: Class Rep Reika
    label: {ja: 委員長のれいか}
    type: yandere
    attack: 4
    skill_name: {en: Seating Plan, ja: 席替え}
    status: {en: Drunk on power, ja: 職権乱用中}
    flavour:
      en: We are desk neighbours again. What are the odds?
      ja: また隣の席ね。すごい偶然。
    serial: TF-004
    rarity: U
    skills: |
      forbid attack this if count(your.yandere_zone) < 2

  - name: Rival Spotter Kaede
    label: {ja: 恋敵さがしのかえで}
    type: yandere
    attack: 3
    keywords: [hunter]
    skill_name: {en: "Who Was That?", ja: いまの誰？}
    status: {en: Taking names, ja: 名簿作成中}
    flavour:
      en: Your cousin. I see. Spell it.
      ja: いとこ。ふうん。漢字でどう書くの？
    serial: TF-005
    rarity: R

  - name: Love Letter Fumi
    label: {ja: 恋文のふみ}
    type: yandere
    attack: 3
    skill_name: {en: Page 412, ja: 四一二枚目}
    status: {en: Writer's cramp, ja: けんしょう炎}
    flavour:
      en: P.P.P.P.S. Hello.
      ja: 追追追追伸。こんにちは。
    serial: TF-006
    rarity: C
    skills: |
      after place this: may draw 1 for you

  - name: Track Star Hayate
    label: {ja: 陸上部のはやて}
    type: yandere
    attack: 3
    skill_name: {en: Personal Best, ja: 自己ベスト}
    status: {en: Gaining on you, ja: 追い上げ中}
    flavour:
      en: Oh, do you run this way too?
      ja: あれ、きみもこっち走るんだ？
    serial: TF-007
    rarity: C
    skills: |
      after strike this if defender is yukimaru: this gets attack +1 until attack ends

  - name: Scissors Kiriko
    label: {ja: はさみのきりこ}
    type: yandere
    attack: 3
    skill_name: {en: Group Photo, ja: 集合写真}
    status: {en: Cropping, ja: トリミング中}
    flavour:
      en: There. Now it's just the two of us.
      ja: ほら、ふたりきりになれた。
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
    skill_name: {en: Spare Key, ja: 合鍵}
    status: {en: Already inside, ja: もう中にいる}
    flavour:
      en: Welcome home!
      ja: おかえりなさい！
    serial: TF-009
    rarity: C

  - name: Shrine Maiden Mikoto
    label: {ja: 巫女のみこと}
    type: yandere
    attack: 3
    skill_name: {en: Best of Six, ja: 大吉が出るまで}
    status: {en: Redrawing her fortune, ja: 引き直し中}
    flavour:
      en: The gods agree with me. Eventually.
      ja: 神様も賛成してくれます。いずれは。
    serial: TF-010
    rarity: U
    skills: |
      after strike this: this gets attack +random(1..6) / 2 until attack ends

  - name: Stargazer Subaru
    label: {ja: 星見のすばる}
    type: yandere
    attack: 2
    skill_name: {en: Fixed Star, ja: 定点観測}
    status: {en: Telescope aimed low, ja: 望遠鏡が水平}
    flavour:
      en: Your window is my favourite constellation.
      ja: いちばん好きな星座は、きみの窓。
    serial: TF-011
    rarity: R
    skills: |
      action stargaze during draw phase once per turn if any card in your.hand:
        choose offering from your.hand
        move offering to your.grave
        this gets attack +3 until turn ends

  - name: Red Thread Tsumugi
    label: {ja: 赤い糸のつむぎ}
    type: yandere
    attack: 4
    skill_name: {en: Double Knot, ja: かた結び}
    status: {en: Tangled, ja: こんがらがり中}
    flavour:
      en: Fate needed a little help.
      ja: 運命には少し手伝いが必要なの。
    serial: TF-012
    rarity: U
    skills: |
      after destroy this during attack:
        may choose target from other your.grave where it.type == yandere: move target to your.hand

  - name: Nurse Chiyu
    label: {ja: 保健委員のちゆ}
    type: yandere
    attack: 2
    skill_name: {en: Bed Rest, ja: 絶対安静}
    status: {en: On call, ja: 待機中}
    flavour:
      en: You look pale. Stay a month.
      ja: 顔色が悪いよ。ひと月休んでいって。
    serial: TF-013
    rarity: R
    skills: |
      always: your.menhera_zone gets defence +1

  - name: Bride-to-be Towa
    label: {ja: 花嫁修業のとわ}
    type: yandere
    attack: 5
    skill_name: {en: Save the Date, ja: 日取り決定}
    status: {en: Venue booked, ja: 式場予約済み}
    flavour:
      en: Just sign here. It's for a parcel.
      ja: ここにサインして。宅配便だから。
    serial: TF-014
    rarity: SR
    skills: |
      after attack this: forbid attack this until your next turn ends

  - name: Doll Maker Hina
    label: {ja: 人形師のひな}
    type: yandere
    attack: 1
    keywords: [cannot_attack]
    skill_name: {en: Life Size, ja: 等身大}
    status: {en: Nearly finished, ja: 完成間近}
    flavour:
      en: Hold still. I need your other ear.
      ja: 動かないで。あとは左耳だけ。
    serial: TF-015
    rarity: R
    skills: |
      always: other your.yandere_zone gets attack +1

  - name: Detective Sumire
    label: {ja: 探偵のすみれ}
    type: yandere
    attack: 3
    skill_name: {en: One Long Hair, ja: 長い髪が一本}
    status: {en: On the case, ja: 捜査中}
    flavour:
      en: The more you hide, the more I like it.
      ja: 隠されるほど燃えるの。
    serial: TF-016
    rarity: U
    skills: |
      after strike this if defender is menhera and defender.defence >= 4: this gets attack +2 until attack ends

  - name: Kendo Captain Tomoe
    label: {ja: 剣道部のともえ}
    type: yandere
    attack: 4
    skill_name: {en: Single Stroke, ja: 一本勝負}
    status: {en: Waiting behind the gym, ja: 体育館裏で待つ}
    flavour:
      en: It is a love letter and a challenge.
      ja: 恋文であり、果たし状でもある。
    serial: TF-017
    rarity: R

  - name: Black Cat Yoru
    label: {ja: 黒猫のよる}
    type: yandere
    attack: 3
    keywords: [hunter]
    skill_name: {en: My Spot, ja: そこ、わたしの場所}
    status: {en: Tail twitching, ja: しっぽが不機嫌}
    flavour:
      en: You smell of another cat.
      ja: よその猫のにおいがする。
    serial: TF-018
    rarity: R
    skills: |
      after strike this if defender is yandere: this gets attack +1 until attack ends

  - name: Librarian Tsuzuri
    label: {ja: 図書委員のつづり}
    type: yandere
    attack: 3
    skill_name: {en: Overdue Notice, ja: 督促状}
    status: {en: Keeping a list, ja: 記録中}
    flavour:
      en: I've read everything you ever borrowed.
      ja: あなたが借りた本、ぜんぶ読んだよ。
    serial: TF-019
    rarity: U
    skills: |
      while count(your.grave) >= 3: this gets attack +1

  - name: Childhood Friend Chika
    label: {ja: 幼なじみのちか}
    type: yandere
    attack: 4
    skill_name: {en: Pinky Promise, ja: ゆびきり}
    status: {en: Has it in writing, ja: 証文あり}
    flavour:
      en: You proposed. We were four. It counts.
      ja: プロポーズしたよね。四歳でも有効だよ。
    serial: TF-020
    rarity: R
