# Shapes of skill that have words of their own, as they read in duel.
- skills: 'always: neighbours(this) where it.owner == you gets power +1'
  en: Your cards next to this card get +1 power.
  ja: このカードの隣の自分のカードは攻撃力+1。
- skills: 'after arrive this: destroy neighbours(this) where it.owner != you'
  en: When this arrives, destroy all cards next to it that you do not own.
  ja: このカードが場に出たとき、自分が所有していないこのカードの隣のカードすべてを破壊する。
- skills: 'after arrive this: draw count(this.attachments where it.cost >= 2) for you'
  en: When this arrives, draw a card for each card with cost 2 or more attached to it.
  ja: このカードが場に出たとき、このカードについているコスト2以上のカード1枚につき、カードを1枚引く。
- skills: 'after arrive this: draw count(chain where it.owner == you) for you'
  en: When this arrives, draw a card for each card you have on the chain.
  ja: このカードが場に出たとき、連鎖の自分のカード1枚につき、カードを1枚引く。
- skills: 'after arrive this: move top(your.deck, 3) where it.cost <= 2 to your.hand'
  en: When this arrives, put those with cost 2 or less among the top 3 cards of your deck into your hand.
  ja: このカードが場に出たとき、自分の山札の上から3枚のうち、コスト2以下のカードすべてを自分の手札に加える。
- skills: 'after arrive this: destroy players.field where it.owner == opponent'
  en: When this arrives, destroy all spirits that your opponent owns.
  ja: このカードが場に出たとき、相手が所有している精霊すべてを破壊する。
- skills: 'after arrive this: your.life += item([1, 3, 6], min(copies(this, your.ashes), 3))'
  en: When this arrives, gain 1/3/6 life for 1/2/3 or more copies of it in your ashes.
  ja: このカードが場に出たとき、自分の灰のこのカードと同名のカード1/2/3枚以上で、それぞれライフを1/3/6得る。
- skills: 'after arrive this: your.life += item([2, 5, 9], count(your.field))'
  en: When this arrives, gain 2/5/9 life for exactly 1/2/3 of your spirits.
  ja: このカードが場に出たとき、自分の精霊1/2/3体で、それぞれライフを2/5/9得る。
- skills: 'after arrive this: your.life += item([2, 5, 9], min(your.oil, 3))'
  en: When this arrives, gain X life, where X is 2/5/9 when your oil is 1/2/3 or more.
  ja: このカードが場に出たとき、ライフをX得る（Xは自分の油が1/2/3以上のときそれぞれ2/5/9）。
- skills: 'after arrive this: your.life += 5 * (copies(this, your.ashes) / 2)'
  en: When this arrives, gain 5 life for every 2 copies of it in your ashes.
  ja: このカードが場に出たとき、自分の灰のこのカードと同名のカード2枚につき、ライフを5得る。
- skills: 'after arrive this: your.oil = 2 * (count(your.hand) / 3)'
  en: When this arrives, set your oil to 2 for every 3 cards in your hand.
  ja: このカードが場に出たとき、自分の油を（自分の手札のカード3枚につき、2）にする。
- skills: 'always: this gets power +copies(this, your.field)'
  en: This gets +1 power for each spirit you have with its name.
  ja: このカードと同名の自分の精霊1体につき、このカードは攻撃力+1。
- skills: 'whenever copies(this, your.hand) >= 3 while in hand: win you'
  en: While this is in your hand, as soon as you have 3 or more copies of this card in your hand, win the game.
  ja: このカードが自分の手札にある間、自分の手札にこのカードと同名のカードが3枚以上あるなら、ただちに、ゲームに勝利する。
- skills: |-
    after resolve this:
      choose x from 0..your.oil
      your.oil -= x
      hurt opponent for x
  en: Choose a number from 0 to your oil as X. Lose X oil. Your opponent loses X life.
  ja: Xとして0から自分の油までの数1つを選ぶ。油をX失う。相手はライフをX失う。
- skills: |-
    after resolve this:
      choose find from top(your.deck where it is spirit, 1)
      arrive find
      shuffle your.deck
  en: The first spirit in your deck arrives. If so, shuffle your deck.
  ja: 自分の山札の精霊1枚（最初のもの）は場に出る。そうしたなら、自分の山札をシャッフルする。
- skills: 'after resolve this: move top(your.deck where it is spell, 2) to your.hand'
  en: Put the first 2 spells in your deck into your hand.
  ja: 自分の山札の呪文の最初の2つを自分の手札に加える。
- skills: 'after resolve this if first(plans) is arrive and first(plans).card.cost <= 3: cancel by this'
  en: If the first of the plans is for a card to arrive and that card's cost is 3 or less, cancel the play that this answers.
  ja: 宣言のうち最初のものが「カードが場に出る」というもので、そのカードのコストが3以下なら、直前の宣言を打ち消す。
- skills: 'after resolve this if first(plans).card.cost <= 3: cancel by this'
  en: If the cost of the card in the first of the plans is 3 or less, cancel the play that this answers.
  ja: 宣言のうち最初のもののカードのコストが3以下なら、直前の宣言を打ち消す。
- skills: |-
    after resolve this:
      opponent.controlled_by = you
      when their next turn ends: opponent.controlled_by = nothing
  en: You control your opponent. At the end of your opponent's next turn, your opponent makes their own decisions again.
  ja: 自分は相手を操作する。次の相手のターンの終了時、相手は操作されなくなる。
- skills: 'after wound by this, hurt by this: your.life += amount'
  en: When this deals damage or a player loses life because of this card, gain that much life.
  ja: このカードがダメージを与えたか、このカードによってプレイヤーがライフを失ったとき、ライフをその数だけ得る。
- skills: 'after wound this if source != this: draw 1 for you'
  en: When damage is dealt to this card, if the source is not this card, draw a card.
  ja: このカードにダメージが与えられたとき、発生源がこのカードでないなら、カードを1枚引く。
- skills: forbid wound this if source is spell
  en: Spells cannot deal damage to this card.
  ja: 呪文はこのカードにダメージを与えられない。
- skills: forbid lose you
  en: You cannot lose the game.
  ja: 自分はゲームに敗北できない。
- skills: 'after attack this, raid this during your turn: draw 1 for you'
  en: After this attacks or raids during your turn, draw a card.
  ja: 自分のターン中にこのカードが攻撃したか、直接攻撃したあと、カードを1枚引く。
- skills: 'after fight this: destroy target'
  en: After this fights a card, destroy that card.
  ja: このカードがカードと戦ったあと、そのカードを破壊する。
- skills: 'after arrive this: hurt opponent for min(your.oil, your.lanterns) - 1'
  en: When this arrives, your opponent loses X life, where X is (the lesser of your oil and your lanterns) minus 1.
  ja: このカードが場に出たとき、相手はライフをX失う（Xは（自分の油と自分の灯籠の小さいほう）－1）。
