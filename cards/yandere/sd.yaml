# SD cards: equipment, one-off effects and summons.
format: 2
game: yandere
cards:
  - name: Frying Pan of Love
    label: {ja: 愛のフライパン}
    type: sd
    kind: equip
    skill_name: {en: Non-stick, ja: こげつかない}
    status: {en: Preheated, ja: 予熱済み}
    flavour:
      en: Breakfast is ready.
      ja: 朝ごはん、できたよ。
    serial: TF-042
    rarity: C
    skills: |
      while host is yandere: host gets attack +1

  - name: Oversized Hoodie
    label: {ja: ぶかぶかパーカー}
    type: sd
    kind: equip
    skill_name: {en: Borrowed, ja: 借りもの}
    status: {en: Never going back, ja: 返す予定なし}
    flavour:
      en: It still smells like him.
      ja: まだ彼のにおいがする。
    serial: TF-043
    rarity: C
    skills: |
      while host is not yandere: host gets defence +1

  - name: Opera Glasses
    label: {ja: オペラグラス}
    type: sd
    kind: equip
    skill_name: {en: Front Row, ja: 最前列}
    status: {en: In focus, ja: ピント良好}
    flavour:
      en: I just love birds.
      ja: 野鳥が好きなだけ。
    serial: TF-044
    rarity: U
    skills: |
      while host is yandere: host gains hunter

  - name: Matching Keyrings
    label: {ja: おそろいキーホルダー}
    type: sd
    kind: equip
    skill_name: {en: Other Half, ja: かたわれ}
    status: {en: Jingling, ja: ちゃりちゃり}
    flavour:
      en: It broke so that we wouldn't.
      ja: ふたりのかわりに壊れてくれたの。
    serial: TF-045
    rarity: R
    skills: |
      instead of destroy host if host is not yukimaru: move this to your.grave

  - name: Exchange Diary
    label: {ja: 交換日記}
    type: sd
    kind: consume
    skill_name: {en: Your Turn, ja: 次はあなたの番}
    status: {en: Overdue, ja: 提出期限切れ}
    flavour:
      en: I filled in your pages too.
      ja: あなたのページも書いておいたよ。
    serial: TF-046
    rarity: C
    skills: |
      after use this: draw 2 for you

  - name: Homemade Chocolate
    label: {ja: 手作りチョコ}
    type: sd
    kind: consume
    skill_name: {en: Secret Ingredient, ja: 隠し味}
    status: {en: Still warm, ja: まだあたたかい}
    flavour:
      en: It's love. Mostly.
      ja: 愛情だよ。だいたいは。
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
    skill_name: {en: Such a Shame, ja: 残念だね}
    status: {en: Signed and stamped, ja: 押印済み}
    flavour:
      en: I hear the north is lovely.
      ja: 北のほうはいいところらしいよ。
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
    skill_name: {en: Never Again, ja: もう二度としない}
    status: {en: Until Tuesday, ja: 火曜日までは}
    flavour:
      en: I've changed. Look, a fringe.
      ja: わたし変わったの。ほら、前髪。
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
    skill_name: {en: Travel Size, ja: 携帯サイズ}
    text:
      en: Counts as a yandere.
      ja: ヤンデレとして扱う。
    status: {en: In your bag, ja: かばんの中}
    flavour:
      en: Surprise!
      ja: 来ちゃった！
    serial: TF-050
    rarity: U

  - name: Worry Bunny
    label: {ja: しんぱいうさぎ}
    type: sd
    kind: summon
    role: menhera
    defence: 2
    skill_name: {en: What If, ja: もしも}
    text:
      en: Counts as a menhera.
      ja: メンヘラとして扱う。
    status: {en: Ears down, ja: 耳がぺたん}
    flavour:
      en: Did we leave the oven on?
      ja: ガスの元栓、閉めたっけ？
    serial: TF-051
    rarity: C
