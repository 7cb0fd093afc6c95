# Characters: six friends of our own, each in the outfits of several worlds.
format: 1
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
    text: Enters awake.
    flavour: One paper scoop. Eleven goldfish. No witnesses.

  - name: Candy Apple Suzu
    label: {ja: りんご飴のすず}
    type: character
    persona: Suzu
    colour: red
    check: 0
    power: 200
    guard: 200
    text: No skill.
    flavour: It is a snack and, if need be, a club.

  - name: Taiko Ponta
    label: {ja: 太鼓打ちのぽんた}
    type: character
    persona: Ponta
    colour: red
    check: 0
    power: 300
    guard: 100
    keywords: [pierce]
    text: When it attacks, power above the guard hits the player.
    flavour: He brought a drum, but he prefers his tummy.

  - name: Cork Gun Ruri
    label: {ja: 射的のるり}
    type: character
    persona: Ruri
    colour: red
    check: 1
    power: 200
    guard: 100
    keywords: [first_strike]
    text: Deals its damage first. When it is summoned, your opponent trashes the top card of their deck.
    flavour: Banned from every stall on the street.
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
    text: Once a turn, it wakes after it attacks a character.
    flavour: Seconds? Of course you want seconds.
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
    text: Your other red characters get +100 power.
    flavour: Heave! No, the other heave!
    skills: |
      while true:
        for each ally in your.field where it != this and it.colour == red: ally gets power +100

  - name: Firework Kinako
    label: {ja: 花火師のきなこ}
    type: character
    persona: Kinako
    colour: red
    check: 3
    power: 500
    guard: 200
    keywords: [pierce]
    text: When it attacks, power above the guard hits the player. When it is destroyed, each player trashes the top card of their deck.
    flavour: Stand well back. Further. Try the next town.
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
    text: Enters awake. When it attacks, power above the guard hits the player.
    flavour: He is both ends of the dragon.

  - name: Paperboy Hotaru
    label: {ja: 新聞配達のほたる}
    type: character
    persona: Hotaru
    colour: yellow
    check: 0
    power: 100
    guard: 100
    keywords: [early_riser, first_strike]
    text: Enters awake. Deals its damage first.
    flavour: Delivers the news slightly before it happens.

  - name: Lantern Hotaru
    label: {ja: ちょうちんのほたる}
    type: character
    persona: Hotaru
    colour: yellow
    check: 0
    power: 200
    guard: 200
    text: While you have 3 or more characters, it gets +100 power.
    flavour: Shines brightest in a crowd.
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
    text: Enters awake.
    flavour: All that wool, and all that static.

  - name: Sunflower Ruri
    label: {ja: ひまわりのるり}
    type: character
    persona: Ruri
    colour: yellow
    check: 2
    power: 400
    guard: 300
    keywords: [first_strike]
    text: Deals its damage first.
    flavour: Always facing the right way.

  - name: Jellyfish Moko
    label: {ja: くらげのもこ}
    type: character
    persona: Moko
    colour: blue
    check: 0
    power: 200
    guard: 200
    keywords: [cover]
    text: While awake, it may take the damage meant for another character.
    flavour: Goes with the flow, usually into harm's way.

  - name: Penguin Ponta
    label: {ja: ペンギンのぽんた}
    type: character
    persona: Ponta
    colour: blue
    check: 0
    power: 200
    guard: 200
    text: No skill.
    flavour: Dressed for dinner. Dinner is herring.

  - name: Swordfish Suzu
    label: {ja: かじきのすず}
    type: character
    persona: Suzu
    colour: blue
    check: 0
    power: 200
    guard: 100
    keywords: [first_strike]
    text: Deals its damage first.
    flavour: Gets straight to the point.

  - name: Diver Kinako
    label: {ja: 潜水士のきなこ}
    type: character
    persona: Kinako
    colour: blue
    check: 1
    power: 200
    guard: 300
    text: When it is summoned, you may return an event from your trash to your hand.
    flavour: Somebody threw away a perfectly good anchor!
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
    text: When it is summoned, choose an opposing character. It sleeps, and cannot wake until your opponent's next turn ends.
    flavour: Nobody has ever heard the second verse.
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
    text: It gets +200 power when it attacks a sleeping character.
    flavour: What a nice night light. Come closer.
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
    text: Deals its damage first.
    flavour: Commands one swan boat, magnificently.

  - name: Whale Song Moko
    label: {ja: くじらのもこ}
    type: character
    persona: Moko
    colour: blue
    check: 4
    power: 500
    guard: 500
    text: When it is summoned, you may return an opposing character to its owner's hand.
    flavour: The front three rows will get wet.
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
    text: While awake, it may take the damage meant for another character.
    flavour: Only resting his eyes.

  - name: Bedsheet Suzu
    label: {ja: おばけシーツのすず}
    type: character
    persona: Suzu
    colour: white
    check: 0
    power: 100
    guard: 100
    text: When it would be destroyed, it returns to your hand instead.
    flavour: You cannot defeat laundry.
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
    text: Damage dealt to it is 100 less.
    flavour: Shaken, and quite unstirred.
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
    text: While awake, it may take the damage meant for another character. Enters awake.
    flavour: The tides do not file themselves.

  - name: Seedling Hotaru
    label: {ja: ふたばのほたる}
    type: character
    persona: Hotaru
    colour: green
    check: 0
    power: 100
    guard: 200
    text: "At the start of your turn it grows: +100 power each time, up to +300."
    flavour: Just you wait.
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
    text: While awake, it may take the damage meant for another character.
    flavour: Short, stout and in the way.

  - name: Beekeeper Ruri
    label: {ja: 養蜂家のるり}
    type: character
    persona: Ruri
    colour: green
    check: 0
    power: 200
    guard: 200
    text: No skill.
    flavour: She knows all nine thousand by name.

  - name: Cactus Suzu
    label: {ja: サボテンのすず}
    type: character
    persona: Suzu
    colour: green
    check: 1
    power: 200
    guard: 300
    text: When it is attacked, your opponent trashes the top card of their deck.
    flavour: Free hugs.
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
    text: When it is summoned, you may put a character from your trash under your deck.
    flavour: Everything is compost if you are patient.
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
    text: While it is awake, your other characters cannot be attacked by anyone who could attack it.
    flavour: Outstanding in her field.
    skills: |
      forbid battle against your.field if target != this and not this.asleep and attacker.persona != this.persona

  - name: Hedge Maze Ruri
    label: {ja: 迷路番のるり}
    type: character
    persona: Ruri
    colour: green
    check: 2
    power: 300
    guard: 300
    text: Your other characters get +100 guard.
    flavour: Left, left, right, and stay for tea.
    skills: |
      while true:
        for each ally in your.field where it != this: ally gets guard +100

  - name: Prize Pumpkin Ponta
    label: {ja: おばけかぼちゃのぽんた}
    type: character
    persona: Ponta
    colour: green
    check: 3
    power: 500
    guard: 400
    keywords: [pierce]
    text: When it attacks, power above the guard hits the player.
    flavour: First in show. Also first through the wall.
