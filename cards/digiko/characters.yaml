# Characters: six friends of our own, each in the outfits of several worlds.
format: 2
game: digiko
cards:
  - name: Goldfish Kinako
    label: {ja: 金魚すくいのきなこ}
    type: character
    persona: Kinako
    colour: red
    check: 0
    power: 200
    guard: 100
    keywords: [early_riser]
    flavour:
      en: One paper scoop. Eleven goldfish. No witnesses.
      ja: ポイ一枚で金魚十一匹。目撃者はなし。

  - name: Candy Apple Suzu
    label: {ja: りんご飴のすず}
    type: character
    persona: Suzu
    colour: red
    check: 0
    power: 200
    guard: 200
    flavour:
      en: It is a snack and, if need be, a club.
      ja: おやつです。いざとなれば鈍器です。

  - name: Taiko Ponta
    label: {ja: 太鼓打ちのぽんた}
    type: character
    persona: Ponta
    colour: red
    check: 0
    power: 300
    guard: 100
    keywords: [pierce]
    flavour:
      en: He brought a drum, but he prefers his tummy.
      ja: 太鼓もあるけど、おなかのほうがいい音。

  - name: Cork Gun Ruri
    label: {ja: 射的のるり}
    type: character
    persona: Ruri
    colour: red
    check: 1
    power: 200
    guard: 100
    keywords: [first_strike]
    flavour:
      en: Banned from every stall on the street.
      ja: この通りの屋台は全部出入り禁止。
    skills: |
      after summon this: mill 1 for opponent

  - name: Noodle Stall Moko
    label: {ja: 焼きそば屋のもこ}
    type: character
    persona: Moko
    colour: red
    check: 1
    power: 300
    guard: 200
    flavour:
      en: Seconds? Of course you want seconds.
      ja: おかわり？　するよね、おかわり。
    skills: |
      after battle this once per turn: wake this

  - name: Float Captain Suzu
    label: {ja: 神輿頭のすず}
    type: character
    persona: Suzu
    colour: red
    check: 2
    power: 300
    guard: 300
    flavour:
      en: Heave! No, the other heave!
      ja: わっしょい！　違う、そっちじゃない！
    skills: |
      always: other your.field where it.colour == red gets power +100

  - name: Firework Kinako
    label: {ja: 花火師のきなこ}
    type: character
    persona: Kinako
    colour: red
    check: 3
    power: 500
    guard: 200
    keywords: [pierce]
    flavour:
      en: Stand well back. Further. Try the next town.
      ja: 下がって。もっと。となり町まで。
    skills: |
      after destroy this:
        together:
          for each player in players: mill 1 for player

  - name: Dragon Dance Ponta
    label: {ja: 龍踊りのぽんた}
    type: character
    persona: Ponta
    colour: red
    check: 4
    power: 500
    guard: 400
    keywords: [early_riser, pierce]
    flavour:
      en: He is both ends of the dragon.
      ja: 頭もしっぽもひとりでやります。

  - name: Paperboy Hotaru
    label: {ja: 新聞配達のほたる}
    type: character
    persona: Hotaru
    colour: yellow
    check: 0
    power: 100
    guard: 100
    keywords: [early_riser, first_strike]
    flavour:
      en: Delivers the news slightly before it happens.
      ja: 事件より少しだけ早くお届け。

  - name: Lantern Hotaru
    label: {ja: ちょうちんのほたる}
    type: character
    persona: Hotaru
    colour: yellow
    check: 0
    power: 200
    guard: 200
    flavour:
      en: Shines brightest in a crowd.
      ja: 人混みでこそ輝くタイプ。
    skills: |
      while count(your.field) >= 3: this gets power +100

  - name: Thunder Moko
    label: {ja: 雷さまのもこ}
    type: character
    persona: Moko
    colour: yellow
    check: 1
    power: 300
    guard: 200
    keywords: [early_riser]
    flavour:
      en: All that wool, and all that static.
      ja: もこもこのぶんだけ静電気。

  - name: Sunflower Ruri
    label: {ja: ひまわりのるり}
    type: character
    persona: Ruri
    colour: yellow
    check: 2
    power: 400
    guard: 300
    keywords: [first_strike]
    flavour:
      en: Always facing the right way.
      ja: いつでも前向き、お日さま向き。

  - name: Jellyfish Moko
    label: {ja: くらげのもこ}
    type: character
    persona: Moko
    colour: blue
    check: 0
    power: 200
    guard: 200
    keywords: [cover]
    flavour:
      en: Goes with the flow, usually into harm's way.
      ja: 流されて、だいたい矢面に立つ。

  - name: Penguin Ponta
    label: {ja: ペンギンのぽんた}
    type: character
    persona: Ponta
    colour: blue
    check: 0
    power: 200
    guard: 200
    flavour:
      en: Dressed for dinner. Dinner is herring.
      ja: 晩餐会の正装。献立はニシン。

  - name: Swordfish Suzu
    label: {ja: かじきのすず}
    type: character
    persona: Suzu
    colour: blue
    check: 0
    power: 200
    guard: 100
    keywords: [first_strike]
    flavour:
      en: Gets straight to the point.
      ja: 話も鼻先も単刀直入。

  - name: Diver Kinako
    label: {ja: 潜水士のきなこ}
    type: character
    persona: Kinako
    colour: blue
    check: 1
    power: 200
    guard: 300
    flavour:
      en: Somebody threw away a perfectly good anchor!
      ja: まだ使えるイカリが捨ててある！
    skills: |
      after summon this:
        may choose target from your.trash where it is event: move target to your.hand

  - name: Lullaby Ruri
    label: {ja: 子守唄のるり}
    type: character
    persona: Ruri
    colour: blue
    check: 1
    power: 300
    guard: 200
    flavour:
      en: Nobody has ever heard the second verse.
      ja: 二番を聴いた者はいない。
    skills: |
      after summon this:
        choose target from opponent.field
        sleep target
        forbid wake target until their next turn ends

  - name: Anglerfish Hotaru
    label: {ja: あんこうのほたる}
    type: character
    persona: Hotaru
    colour: blue
    check: 2
    power: 300
    guard: 300
    flavour:
      en: What a nice night light. Come closer.
      ja: すてきな豆電球でしょ。もっと近くへ。
    skills: |
      before battle this if target.asleep: this gets power +200 until battle ends

  - name: Admiral Ruri
    label: {ja: 提督のるり}
    type: character
    persona: Ruri
    colour: blue
    check: 3
    power: 400
    guard: 300
    keywords: [first_strike]
    flavour:
      en: Commands one swan boat, magnificently.
      ja: スワンボート一隻を堂々と指揮する。

  - name: Whale Song Moko
    label: {ja: くじらのもこ}
    type: character
    persona: Moko
    colour: blue
    check: 4
    power: 500
    guard: 500
    flavour:
      en: The front three rows will get wet.
      ja: 前から三列目までは濡れます。
    skills: |
      after summon this:
        may choose target from opponent.field: bounce target

  - name: Night Guard Ponta
    label: {ja: 夜警のぽんた}
    type: character
    persona: Ponta
    colour: white
    check: 0
    power: 200
    guard: 300
    keywords: [cover]
    flavour:
      en: Only resting his eyes.
      ja: 目を休めているだけです。

  - name: Bedsheet Suzu
    label: {ja: おばけシーツのすず}
    type: character
    persona: Suzu
    colour: white
    check: 0
    power: 100
    guard: 100
    flavour:
      en: You cannot defeat laundry.
      ja: 洗濯物は倒せない。
    skills: |
      instead of destroy this: bounce this

  - name: Snow Globe Kinako
    label: {ja: スノードームのきなこ}
    type: character
    persona: Kinako
    colour: white
    check: 1
    power: 300
    guard: 300
    flavour:
      en: Shaken, and quite unstirred.
      ja: 振られても動じない。
    skills: |
      instead of hit this: hit this by source for max(0, amount - 100)

  - name: Moon Clerk Hotaru
    label: {ja: 月の事務員ほたる}
    type: character
    persona: Hotaru
    colour: white
    check: 2
    power: 300
    guard: 400
    keywords: [cover, early_riser]
    flavour:
      en: The tides do not file themselves.
      ja: 潮の満ち引きにも書類がいるんです。

  - name: Seedling Hotaru
    label: {ja: ふたばのほたる}
    type: character
    persona: Hotaru
    colour: green
    check: 0
    power: 100
    guard: 200
    flavour:
      en: Just you wait.
      ja: いまに見てて。
    skills: |
      keeps growth = 0
      when your turn starts if this.growth < 3: this.growth += 1
      while this.growth > 0: this gets power +100 * this.growth

  - name: Teapot Moko
    label: {ja: ティーポットのもこ}
    type: character
    persona: Moko
    colour: green
    check: 0
    power: 100
    guard: 300
    keywords: [cover]
    flavour:
      en: Short, stout and in the way.
      ja: まるくて、あつくて、じゃま。

  - name: Beekeeper Ruri
    label: {ja: 養蜂家のるり}
    type: character
    persona: Ruri
    colour: green
    check: 0
    power: 200
    guard: 200
    flavour:
      en: She knows all nine thousand by name.
      ja: 九千匹ぜんぶの名前が言える。

  - name: Cactus Suzu
    label: {ja: サボテンのすず}
    type: character
    persona: Suzu
    colour: green
    check: 1
    power: 200
    guard: 300
    flavour:
      en: Free hugs.
      ja: ハグ無料。
    skills: |
      before battle against this: mill 1 for opponent

  - name: Gardener Ponta
    label: {ja: 庭師のぽんた}
    type: character
    persona: Ponta
    colour: green
    check: 1
    power: 200
    guard: 200
    flavour:
      en: Everything is compost if you are patient.
      ja: 気長に待てば、なんでも肥料。
    skills: |
      after summon this:
        may choose target from your.trash where it is character: move target under your.deck

  - name: Scarecrow Kinako
    label: {ja: かかしのきなこ}
    type: character
    persona: Kinako
    colour: green
    check: 2
    power: 200
    guard: 400
    flavour:
      en: Outstanding in her field.
      ja: 立っているだけで一人前。
    skills: |
      forbid battle against other your.field if not this.asleep and attacker.persona != this.persona

  - name: Hedge Maze Ruri
    label: {ja: 迷路番のるり}
    type: character
    persona: Ruri
    colour: green
    check: 2
    power: 300
    guard: 300
    flavour:
      en: Left, left, right, and stay for tea.
      ja: 左、左、右。着いたらお茶をどうぞ。
    skills: |
      always: other your.field gets guard +100

  - name: Prize Pumpkin Ponta
    label: {ja: おばけかぼちゃのぽんた}
    type: character
    persona: Ponta
    colour: green
    check: 3
    power: 500
    guard: 400
    keywords: [pierce]
    flavour:
      en: First in show. Also first through the wall.
      ja: 品評会で一等。壁を破るのも一番。
