# Menhera, who stand in the way.
format: 2
game: yandere
cards:
  - name: Blanket Fort Nemu
    label: {ja: おふとんのねむ}
    type: menhera
    defence: 3
    skill_name: {en: Five More Minutes, ja: あと五分}
    status: {en: Not coming out, ja: ろう城中}
    flavour:
      en: The outside is cancelled.
      ja: 本日の外は中止です。
    serial: TF-021
    rarity: C

  - name: Unread Mio
    label: {ja: 未読のみお}
    type: menhera
    defence: 2
    skill_name: {en: "99+", ja: 通知99+}
    status: {en: Typing..., ja: 入力中…}
    flavour:
      en: It's fine. (It has been four minutes.)
      ja: べつに平気。（四分経過）
    serial: TF-022
    rarity: C
    skills: |
      after defend this: attacker gets attack -1 until attack ends

  - name: Raincloud Ame
    label: {ja: 雨女のあめ}
    type: menhera
    defence: 2
    skill_name: {en: Fifty Per Cent, ja: 降水確率50%}
    status: {en: Scattered showers, ja: ところにより涙}
    flavour:
      en: I'm not crying. It's local weather.
      ja: 泣いてない。局地的な雨。
    serial: TF-023
    rarity: C
    skills: |
      after defend this:
        if random(coin) == heads: this gets defence +2 until attack ends

  - name: Plushie Kurumi
    label: {ja: ぬいぐるみのくるみ}
    type: menhera
    defence: 1
    skill_name: {en: Hand-me-down, ja: おさがり}
    status: {en: Hugging something, ja: だっこ中}
    flavour:
      en: Mr Buttons says you should stay.
      ja: ボタンさんも、帰らないでって。
    serial: TF-024
    rarity: C
    skills: |
      after destroy this: draw 1 for you

  - name: Midnight Poet Shiori
    label: {ja: 深夜ポエムのしおり}
    type: menhera
    defence: 2
    skill_name: {en: Post and Delete, ja: 投稿して消す}
    status: {en: Awake at three, ja: 午前三時}
    flavour:
      en: It's not about anyone. Did he see it?
      ja: 誰のことでもないよ。……彼、見た？
    serial: TF-025
    rarity: U
    skills: |
      while "Unread Mio" in your.menhera_zone.name: this gets defence +2

  - name: Sleeve Tugger Koko
    label: {ja: 袖つかみのここ}
    type: menhera
    defence: 1
    skill_name: {en: Don't Go, ja: 行かないで}
    status: {en: Attached, ja: くっつき中}
    flavour:
      en: Just until the next train. And the next.
      ja: 次の電車まで。その次まで。
    serial: TF-026
    rarity: U
    skills: |
      after destroy this during attack: forbid attack attacker until their next turn ends

  - name: Tarot Luna
    label: {ja: タロットのるな}
    type: menhera
    defence: 2
    skill_name: {en: One More Spread, ja: もう一回だけ}
    status: {en: "The Tower, again", ja: また「塔」}
    flavour:
      en: Best of nineteen.
      ja: 十九回勝負だから。
    serial: TF-027
    rarity: U
    skills: |
      action reread during draw phase once per turn if any card in your.hand and any card in your.deck:
        choose offering from your.hand
        move offering to your.grave
        draw 1 for you

  - name: Porcelain Riri
    label: {ja: 陶器のりり}
    type: menhera
    defence: 4
    skill_name: {en: Hairline Crack, ja: 小さなひび}
    status: {en: Handle with care, ja: われもの注意}
    flavour:
      en: I'm perfectly fine. Clink.
      ja: ぜんぜん平気。ぴしっ。
    serial: TF-028
    rarity: R
    skills: |
      after attack against this: this gets defence -1

  - name: Mood Swing Yura
    label: {ja: 気分屋のゆら}
    type: menhera
    defence: 2
    skill_name: {en: Ask Me Later, ja: あとで聞いて}
    status: {en: It depends, ja: 場合による}
    flavour:
      en: Go away. Why are you going away?
      ja: あっち行って。なんで行くの？
    serial: TF-029
    rarity: C
    skills: |
      after defend this:
        if random(1..6) >= 4: this gets defence +2 until attack ends

  - name: Parfait Amane
    label: {ja: やけ食いのあまね}
    type: menhera
    defence: 2
    skill_name: {en: Extra Cream, ja: クリーム増量}
    status: {en: Eating her feelings, ja: やけ食い中}
    flavour:
      en: My feelings are strawberry.
      ja: この気持ち、いちご味。
    serial: TF-030
    rarity: R
    skills: |
      after defend this:
        may choose offering from your.hand:
          move offering to your.grave
          this gets defence +2 until attack ends

  - name: Headphones Oto
    label: {ja: ヘッドホンのおと}
    type: menhera
    defence: 2
    skill_name: {en: Same Song Again, ja: 一曲リピート}
    status: {en: Do not disturb, ja: 話しかけないで}
    flavour:
      en: This one is literally about me.
      ja: この曲、完全にわたしのこと。
    serial: TF-031
    rarity: C

  - name: Cardboard Hako
    label: {ja: 段ボールのはこ}
    type: menhera
    defence: 1
    skill_name: {en: This Side Up, ja: 天地無用}
    status: {en: Nobody home, ja: 居留守中}
    flavour:
      en: Please leave me with a neighbour.
      ja: 不在ならお隣に預けてください。
    serial: TF-032
    rarity: C
    skills: |
      while count(your.menhera_zone) == 1: this gets defence +2

  - name: Drama Club Maya
    label: {ja: 演劇部のまや}
    type: menhera
    defence: 2
    skill_name: {en: Third Farewell, ja: 三度目のさよなら}
    status: {en: "Exiting, slowly", ja: ゆっくり退場中}
    flavour:
      en: Remember me! No, from the left.
      ja: 忘れないで！　あ、左側から見て。
    serial: TF-033
    rarity: U
    skills: |
      after destroy this during attack: attacker gets attack -1

  - name: Prayer Charm Inori
    label: {ja: お守りのいのり}
    type: menhera
    defence: 2
    skill_name: {en: Just in Case, ja: 念のため}
    status: {en: Worried, ja: 心配中}
    flavour:
      en: Take this. And these. And a helmet.
      ja: これ持って。これも。あとヘルメット。
    serial: TF-034
    rarity: R
    skills: |
      always: your.yukimaru_zone gets defence +1
      after destroy this: draw_sd for you
