# What some skills read as, and the cards of orchard.yaml.
digiko:
- skills: 'after summon this: mill 1 for opponent'
  en: When this is summoned, your opponent trashes the top card of their deck.
  ja: このカードが場に出たとき、相手はデッキの上から1枚捨てる。
- skills: 'after summon this: mill 2 for you'
  en: When this is summoned, trash the top 2 cards of your deck.
  ja: このカードが場に出たとき、デッキの上から2枚捨てる。
- skills: 'after summon if actor != you: may draw 1 for you'
  en: When another player summons a character, you may draw a card.
  ja: ほかのプレイヤーがキャラクターを場に出したとき、カードを1枚引いてもよい。
- skills: 'instead of hit this: hit this by source for max(0, amount - 100)'
  en: If damage would be dealt to this card, reduce the amount by 100 (not below 0).
  ja: このカードにダメージが与えられる場合、その値を100減らす（最低0）。
- skills: |-
    after use_event this:
      opponent chooses 2 junk from opponent.hand
      discard junk
  en: Your opponent chooses 2 cards in their hand and discards them.
  ja: 相手は自身の手札のカード2枚を選び、それらを捨てる。
- skills: |-
    after summon this:
      choose target from opponent.field where it.guard <= 200 and not it.asleep
      sleep target
      forbid wake target until their next turn ends
  en: When this is summoned, put an opposing character with guard 200 or less that is awake to sleep. It cannot wake until the end of your opponent's next turn.
  ja: このカードが場に出たとき、ガード200以下の起きている相手のキャラクター1体を寝かせる。次の相手のターンの終了時まで、それは起きられない。
- skills: |-
    after summon this:
      if random(1..6) <= 3: draw 1 for you
      else: mill min(4, count(your.field)) for opponent
  en: When this is summoned, roll a die. If the result is 3 or less, draw a card. Otherwise, your opponent trashes the top X cards of their deck, where X is the number of your characters (but at most 4).
  ja: このカードが場に出たとき、サイコロを振る。結果が3以下なら、カードを1枚引く。そうでなければ、相手はデッキの上からX枚捨てる（Xは自分のキャラクターの数（最大4））。
- skills: |-
    after summon this:
      if any card in your.hand:
        if no card in opponent.field: draw 1 for you
      else: draw 2 for you
      mill 1 for you
  en: |-
    When this is summoned, if you have a card in your hand:
    • If your opponent has no characters, draw a card.
    Otherwise, draw 2 cards. Then trash the top card of your deck.
  ja: |-
    このカードが場に出たとき、自分の手札にカードがあるなら：
    • 相手のキャラクターがいないなら、カードを1枚引く。
    そうでなければ、カードを2枚引く。その後、デッキの上から1枚捨てる。
- skills: 'always: other your.field where it.colour == red gets power +100 * count(your.trash where it is event)'
  en: Your other red characters get +100 power for each event in your trash.
  ja: 自分の捨て札のイベント1枚につき、自分のほかの赤のキャラクターはパワー+100。
- skills: |-
    action take_damage during main phase once per turn if not this.asleep:
      this gets power *2 until turn ends
      when turn ends: destroy this
  en: 'Take damage (action): This has its power doubled until end of turn. At the end of this turn, destroy it. Use only once per turn, during the main phase, if this is awake.'
  ja: 代わりにダメージを受ける（行動）：ターン終了時まで、このカードはパワーが2倍になる。このターンの終了時、このカードを倒す。1ターンに1回、メインフェーズ中、このカードが起きているときだけ使える。
- skills: forbid battle against your.field if target != this and not this.asleep
  en: Your other characters cannot be attacked if this is awake.
  ja: このカードが起きているなら、自分のほかのキャラクターは攻撃されない。
- skills: 'after summon, use_event once per turn if actor == you: this gets guard +100 and gains pierce until your next turn starts'
  en: Once per turn, when you summon a character or use a card, this gets +100 guard and gains pierce until the start of your next turn.
  ja: 1ターンに1回、自分がキャラクターを場に出したか、カードを使ったとき、次の自分のターンの開始時まで、このカードはガード+100と【つきぬける】を得る。
- skills: |-
    after summon this:
      tell you which of opponent.hand where it.colour == this.colour
      tell players whether any your.hand where it is event
  en: When this is summoned, learn which are the cards in your opponent's hand whose colour is the same as this card's colour. All players learn whether you have an event in your hand.
  ja: このカードが場に出たとき、色がこのカードの色と同じ相手の手札のカードがどれかを知る。すべてのプレイヤーは自分の手札にイベントがあるかどうかを知る。
- skills: |-
    after summon this:
      for each player in players at once:
        player chooses junk from player.hand
        discard junk
  en: When this is summoned, each player chooses a card in their hand and discards it. (Everyone chooses in secret, before anything is done.)
  ja: このカードが場に出たとき、各プレイヤーは自身の手札のカード1枚を選び、それを捨てる。（選択は全員が先に、伏せたまま行う。）
duel:
- skills: 'after land this: wound target for 2'
  en: Deal 2 damage to a spirit.
  ja: 精霊1体に2ダメージを与える。
- skills: |-
    after land this:
      forbid attack target until their next turn ends
      forbid raid target until their next turn ends
  en: A spirit cannot attack or raid until the end of your opponent's next turn.
  ja: 次の相手のターンの終了時まで、精霊1体は攻撃できず、直接攻撃できない。
- skills: |-
    after arrive this if your.oil >= 2:
      may kick:
        your.oil -= 2
        this gets power +3
  en: When this arrives, if your oil is 2 or more, you may pay 2 oil. If you do, this gets +3 power.
  ja: このカードが場に出たとき、自分の油が2以上なら、油を2払ってもよい。そうしたなら、このカードは攻撃力+3。
- skills: 'after resolve this: hurt opponent for times(cast, aim this turn if actor == you)'
  en: Your opponent loses 1 life for each time you have cast or aimed a spell this turn.
  ja: このターンに自分が呪文を唱えたか、カードを狙ったこと1回につき、相手はライフを1失う。
- skills: |-
    after resolve this:
      choose one:
        study: draw 2 for you
        rest if your.life < 5: your.life += this.cost
  en: |-
    Choose one:
    • Draw 2 cards.
    • Gain life equal to this card's cost. (Only if your life is less than 5.)
  ja: |-
    次から1つを選ぶ：
    • カードを2枚引く。
    • ライフをこのカードのコストと同じ数だけ得る。（自分のライフが5未満なら選べる。）
- skills: |-
    after arrive this:
      show top(your.deck, 2) to you
      choose any unwanted from top(your.deck, 2)
      move unwanted under your.deck
  en: When this arrives, look at the top 2 cards of your deck. Put any number of the top 2 cards of your deck on the bottom of your deck.
  ja: このカードが場に出たとき、自分の山札の上から2枚を見る。自分の山札の上から2枚のうち好きな数を自分の山札の下に置く。
- skills: 'after arrive this: create 2 "Wisp" in your.field'
  en: When this arrives, create 2 copies of Wisp on your field.
  ja: このカードが場に出たとき、「鬼火」2枚を生成して自分の場に出す。
- skills: |-
    after resolve this:
      after strike opponent until turn ends: draw 1 for you
  en: Until end of turn, whenever a spirit strikes your opponent, draw a card.
  ja: ターン終了時まで、精霊が相手に打撃を与えるたびに、カードを1枚引く。
- skills: 'when your turn ends if no card in players.hand: your.oil = max(your.oil - 2, 0)'
  en: At the end of your turn, if there are no cards in any player's hand, reduce your oil by 2 (not below 0).
  ja: 自分のターンの終了時、どのプレイヤーの手札にもカードがないなら、自分の油を2減らす（最低0）。
- skills: |-
    after resolve this:
      choose pair from sets(your.hand, 2, it.cost)
      move pair to your.ashes
  en: Put a group of 2 cards in your hand with the same cost into your ashes.
  ja: 自分の手札のカード2枚からなるコストが同じ組1つを自分の灰に置く。
- skills: |-
    after resolve this:
      choose one_up from your.field
      choose other_up from opponent.field where it.power < one_up.power
      fight one_up against other_up
  en: Choose one of your spirits. It fights an opposing spirit whose power is less than that spirit's power.
  ja: 自分の精霊1体を選ぶ。それは攻撃力がその精霊の攻撃力より小さい相手の精霊1体と戦う。
orchard:
  Sapling:
    en: |-
      Deep rooted (This cannot be felled.)
      Fertile 2 (At the start of your turn, increase this card's apples by 2.)
    ja: |-
      【deep rooted】（このカードはfellされない。）
      【fertile 2】（自分のターンの開始時、このカードのapplesを2増やす。）
  Old Pear:
    en: |-
      At the end of your turn, if this card's apples are at least its crop, gain victory points equal to its apples and set its apples to 0.
      When a storm takes place, this is now blossoming.
      While this is blossoming, other spring cards in your meadow get +1 crop.
    ja: |-
      自分のターンの終了時、このカードのapplesがこのカードのcrop以上なら、victory pointsをこのカードのapplesと同じ数だけ得て、このカードのapplesを0にする。
      stormが起こったとき、このカードはblossoming状態になる。
      このカードがblossoming状態である間、自分のmeadowのほかのspringのカードはcrop+1。
  Bull:
    en: |-
      Before this charges a tree, this gets +2 strength until end of turn.
      After this damages a card, draw a card.
      When this is felled, steal 1 gold from each opponent.
      This cannot charge if it is worn out or you have fewer than 2 oxen in your meadow.
    ja: |-
      このカードがtreeをchargeする前に、ターン終了時まで、このカードはstrength+2。
      このカードがdamageしたあと、カードを1枚drawする。
      このカードがfellされたとき、相手それぞれから1だけsteal goldする。
      このカードがworn out状態であるか、自分のmeadowのoxが2枚未満なら、このカードはchargeできない。
  Market Day:
    en: When this is run as an errand, put up to 2 cards from the fair whose price is at most your gold into your hand. If your gold plus the number of cards in your meadow is more than 10, a storm takes place. Otherwise, you are now insured.
    ja: このカードがrun errandされたとき、priceが自分のgold以下の、fairのカード最大2枚を自分のhandに加える。自分のgold＋自分のmeadowのカードの数が10より大きいなら、stormが起こる。そうでなければ、insured状態になる。
  Tithe:
    en: |-
      When this is run as an errand, choose an opponent with the most gold. That opponent may pay 2 gold. If they don't, this damages an ox in that opponent's meadow that is not worn out for 2 for each ox in your meadow.
      Once per game, while this is in your compost, if you would draw cards, put this card into your hand instead.
      While this is in your hand, when another player plants a card, if the rainfall is 3 or more, you may draw 2 cards.
    ja: |-
      このカードがrun errandされたとき、goldが最も多い相手1人を選ぶ。その相手はgoldを2払ってもよい。そうしなかったなら、自分のmeadowのox1枚につき、このカードはworn out状態でないその相手のmeadowのox1枚を2だけdamageする。
      ゲーム中に1回、このカードが自分のcompostにある間、自分がカードをdrawする場合、かわりにこのカードを自分のhandに加える。
      このカードが自分のhandにある間、ほかのプレイヤーがカードをplantしたとき、rainfallが3以上なら、カードを2枚drawしてもよい。
worded orchard:
  Sapling:
    en: |-
      Deep-rooted (This cannot be cut down.)
      Fertile 2 (At the start of your turn, increase this card's apples by 2.)
    ja: |-
      【根強い】（このカードは切り倒されない。）
      【豊作2】（自分のターンの開始時、このカードのりんごを2増やす。）
  Old Pear:
    en: |-
      At the end of your turn, if this is ripe, gain victory points equal to its apples and set its apples to 0.
      When a storm breaks, this is now in blossom.
      While this is in blossom, other spring cards in your meadow get +1 crop.
    ja: |-
      自分のターンの終了時、このカードが熟しているなら、勝利点をこのカードのりんごと同じ数だけ得て、このカードのりんごを0にする。
      嵐が来たとき、このカードは咲いている状態になる。
      このカードが咲いている間、自分の牧草地のほかの春のカードは収穫量+1。
  Bull:
    en: |-
      Before this charges at a tree, this gets +2 strength until end of turn.
      After this deals damage, draw a card.
      When this is cut down, steal 1 gold from each opponent.
      This cannot charge if it is worn out or you have fewer than 2 oxen in your meadow.
    ja: |-
      このカードが果樹に突進する前に、ターン終了時まで、このカードは力+2。
      このカードがダメージを与えたあと、カードを1枚引く。
      このカードが切り倒されたとき、相手それぞれから金貨を1枚奪う。
      このカードが疲れているか、自分の牧草地の牛が2頭未満なら、このカードは突進できない。
  Market Day:
    en: Put up to 2 cards from the fair whose price is at most your gold into your hand. If your wealth is more than 10, a storm breaks. Otherwise, you are now insured.
    ja: 値段が自分の金貨以下の市のカード最大2枚を自分の手札に加える。自分の財産が10より大きいなら、嵐が来る。そうでなければ、保険に入っている状態になる。
  Tithe:
    en: |-
      Choose an opponent with the most gold. That opponent may pay 2 gold. If they don't, this deals 2 damage to a fresh ox in that opponent's meadow for each ox in your meadow.
      Once per game, while this is on your compost heap, if you would draw cards, put this card into your hand instead.
      While this is in your hand, when another player plants a card, if the rainfall is 3 or more, you may draw 2 cards.
    ja: |-
      金貨が最も多い相手1人を選ぶ。その相手は金貨を2払ってもよい。そうしなかったなら、自分の牧草地の牛1頭につき、このカードはその相手の牧草地の元気な牛1頭に2ダメージを与える。
      ゲーム中に1回、このカードが自分の堆肥にある間、自分がカードを引く場合、かわりにこのカードを自分の手札に加える。
      このカードが自分の手札にある間、ほかのプレイヤーがカードを植えたとき、雨量が3以上なら、カードを2枚引いてもよい。
