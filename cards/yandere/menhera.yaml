# Menhera, who stand in the way.
format: 1
game: yandere
cards:
  - name: Blanket Fort Nemu
    label: {ja: おふとんのねむ}
    type: menhera
    defence: 3
    skill_name: Five More Minutes
    text: No skill.
    status: Not coming out
    flavour: The outside is cancelled.
    serial: TF-021
    rarity: C

  - name: Unread Mio
    label: {ja: 未読のみお}
    type: menhera
    defence: 2
    skill_name: "99+"
    text: When it is attacked, the attacker gets -1 attack for the battle.
    status: Typing...
    flavour: It's fine. (It has been four minutes.)
    serial: TF-022
    rarity: C
    skills: |
      after defend this: attacker gets attack -1 until attack ends

  - name: Raincloud Ame
    label: {ja: 雨女のあめ}
    type: menhera
    defence: 2
    skill_name: Fifty Per Cent
    text: When it is attacked, toss a coin. On heads it gets +2 defence for the battle.
    status: Scattered showers
    flavour: I'm not crying. It's local weather.
    serial: TF-023
    rarity: C
    skills: |
      after defend this:
        if random(coin) == heads: this gets defence +2 until attack ends

  - name: Plushie Kurumi
    label: {ja: ぬいぐるみのくるみ}
    type: menhera
    defence: 1
    skill_name: Hand-me-down
    text: When it is destroyed, draw a card.
    status: Hugging something
    flavour: Mr Buttons says you should stay.
    serial: TF-024
    rarity: C
    skills: |
      after destroy this: draw 1 for you

  - name: Midnight Poet Shiori
    label: {ja: 深夜ポエムのしおり}
    type: menhera
    defence: 2
    skill_name: Post and Delete
    text: While you have Unread Mio in play, it gets +2 defence.
    status: Awake at three
    flavour: It's not about anyone. Did he see it?
    serial: TF-025
    rarity: U
    skills: |
      while "Unread Mio" in your.menhera_zone.name: this gets defence +2

  - name: Sleeve Tugger Koko
    label: {ja: 袖つかみのここ}
    type: menhera
    defence: 1
    skill_name: Don't Go
    text: When it is destroyed in a battle, the attacker cannot attack on its owner's next turn.
    status: Attached
    flavour: Just until the next train. And the next.
    serial: TF-026
    rarity: U
    skills: |
      after destroy this during attack: forbid attack attacker until their next turn ends

  - name: Tarot Luna
    label: {ja: タロットのるな}
    type: menhera
    defence: 2
    skill_name: One More Spread
    text: In your draw phase, you may discard a card to draw a card.
    status: The Tower, again
    flavour: Best of nineteen.
    serial: TF-027
    rarity: U
    skills: |
      action reread during draw phase once per turn if count(your.hand) > 0 and count(your.deck) > 0:
        choose offering from your.hand
        move offering to your.grave
        draw 1 for you

  - name: Porcelain Riri
    label: {ja: 陶器のりり}
    type: menhera
    defence: 4
    skill_name: Hairline Crack
    text: Each time it survives an attack, it gets -1 defence for good.
    status: Handle with care
    flavour: I'm perfectly fine. Clink.
    serial: TF-028
    rarity: R
    skills: |
      after attack against this: this gets defence -1

  - name: Mood Swing Yura
    label: {ja: 気分屋のゆら}
    type: menhera
    defence: 2
    skill_name: Ask Me Later
    text: When it is attacked, roll a die. On 4 or more it gets +2 defence for the battle.
    status: It depends
    flavour: Go away. Why are you going away?
    serial: TF-029
    rarity: C
    skills: |
      after defend this:
        if random(1..6) >= 4: this gets defence +2 until attack ends

  - name: Parfait Amane
    label: {ja: やけ食いのあまね}
    type: menhera
    defence: 2
    skill_name: Extra Cream
    text: When it is attacked, you may discard a card to give it +2 defence for the battle.
    status: Eating her feelings
    flavour: My feelings are strawberry.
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
    skill_name: Same Song Again
    text: No skill.
    status: Do not disturb
    flavour: This one is literally about me.
    serial: TF-031
    rarity: C

  - name: Cardboard Hako
    label: {ja: 段ボールのはこ}
    type: menhera
    defence: 1
    skill_name: This Side Up
    text: While it is your only face-up menhera, it gets +2 defence.
    status: Nobody home
    flavour: Please leave me with a neighbour.
    serial: TF-032
    rarity: C
    skills: |
      while count(your.menhera_zone) == 1: this gets defence +2

  - name: Drama Club Maya
    label: {ja: 演劇部のまや}
    type: menhera
    defence: 2
    skill_name: Third Farewell
    text: When it is destroyed in a battle, the attacker gets -1 attack for good.
    status: Exiting, slowly
    flavour: Remember me! No, from the left.
    serial: TF-033
    rarity: U
    skills: |
      after destroy this during attack: attacker gets attack -1

  - name: Prayer Charm Inori
    label: {ja: お守りのいのり}
    type: menhera
    defence: 2
    skill_name: Just in Case
    text: Your yukimaru get +1 defence. When it is destroyed, draw an SD.
    status: Worried
    flavour: Take this. And these. And a helmet.
    serial: TF-034
    rarity: R
    skills: |
      while true:
        for each ally in your.yukimaru_zone: ally gets defence +1
      after destroy this: draw_sd for you
