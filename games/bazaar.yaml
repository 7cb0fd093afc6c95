format: 2
game: bazaar
title: {en: Caravan Bazaar, ja: 隊商のバザール}
players: {min: 2, max: 4, default: 2}
cards: ../cards/bazaar
cards_change_hands: true

card_types:
  ware:
    label: {en: Ware, ja: 商品}
    stats: &price {price: number}
    optional_stats: &worth {income: number, fame: number}
  helper: {label: {en: Helper, ja: 助っ人}, stats: *price, optional_stats: *worth}
  estate: {label: {en: Estate, ja: 地所}, stats: *price, optional_stats: *worth}
printed: {text: text}

player_state: {coins: 0, purchases: 0}

zones:
  caravan: {shared: true, seen_by: nobody, ordered: true, starts_with: Caravan, label: {en: Caravan, ja: 隊商}}
  market: {shared: true, seen_by: everyone, label: {en: Market, ja: 市場}}
  deck: {seen_by: nobody, ordered: true, starts_with: Purse, label: {en: Deck, ja: 山札}}
  hand: {seen_by: owner, label: {en: Hand, ja: 手札}}
  stall: {seen_by: everyone, in_play: true, label: {en: Stall, ja: 屋台}}
  discards: {seen_by: everyone, label: {en: Discards, ja: 捨て札}}

terms:
  goods(player): player.deck + player.hand + player.stall + player.discards

setup: |
  shuffle caravan
  move top(caravan, 5) to market
  for each player in players:
    shuffle player.deck
    draw 5 for player

phases:
  trade:
    label: {en: Trade, ja: 商い}
    actions: [play, buy, end]
  tidy:
    label: {en: Tidy up, ja: 片付け}
    at_start: |
      if your.purchases == 0: scrap first(market)
      your.coins = 0
      your.purchases = 0
      move your.stall + your.hand to your.discards
      draw 5 for you

actions:
  play:
    label: {en: Play, ja: 出す}
    with: {card: your.hand where it is not estate}
    do: |
      move card to your.stall
      your.coins += card.income
    say: {en: "{you} plays {card}", ja: "{you}は{card}を出した"}
  buy:
    label: {en: Buy, ja: 買う}
    with: {card: market where it.price <= your.coins}
    do: |
      your.coins -= card.price
      your.purchases += 1
      move card to your.discards
    say: {en: "{you} buys {card}", ja: "{you}は{card}を買った"}

events:
  draw:
    phrase: "draw {amount: number} for {player: player}"
    do: |
      repeat amount times:
        if no card in player.deck and any card in player.discards: reshuffle for player
        move top(player.deck, 1) to player.hand
    label: {ja: ドロー}
    say: {en: "{player} draws {amount}", ja: "{player}は{amount}枚引いた"}
  reshuffle:
    phrase: "reshuffle for {player: player}"
    do: |
      move player.discards to player.deck
      shuffle player.deck
    label: {ja: 切り直し}
    say: {en: "{player} shuffles the discards into a new deck", ja: "{player}は捨て札を切り直して山札にした"}
  scrap:
    label: {en: Scrap, ja: 除外する}
    phrase: "scrap {card: card}"
    do: remove card
    say: {en: "{card} leaves the game", ja: "{card}はゲームから除かれた"}
  appraise:
    phrase: "appraise {card: card}"
    do: card.owner.score += card.fame
    label: {ja: 採点}

rules:
  restock: |
    whenever count(market) < 5 and any card in caravan: move first(caravan) to market
  closing_time: |
    when turn ends if no card in caravan and active == last(players):
      for each player in players: appraise goods(player)
      finish

invariants:
  The market is full while the caravan lasts: count(market) == 5 or (count(market) < 5 and no card in caravan)
  Coins are never overspent: your.coins >= 0
  Only the active player has coins or a stall: you == active or (your.coins == 0 and no card in your.stall)
  Estates are never played: no card in your.stall where it is estate
  Fame is counted only at the end: game_over or your.score == 0

heuristic: sum(goods(you), 3 * it.fame + 2 * it.price - 1) + your.coins + count(your.stall)

layout:
  rows: [[stall], [hand, deck, discards]]
  shared: [[caravan, market]]
  corner: [price]
  colours: {ware: yellow, helper: blue, estate: green}

goal: {en: Own the most fame when the caravan runs out., ja: 隊商が尽きたとき、名声が最も多い人の勝ちです。}
how_to_play:
  en: |
    Play wares and helpers for coins, and buy from the market. What you buy joins your discards, and later your deck.
    When you end your turn, unspent coins are lost, and you discard everything and draw 5.
    Estates are worth fame but cannot be played, so buying them early slows you down.
  ja: |
    商品や助っ人を出して所持金を増やし、市場のカードを買います。買ったカードは捨て札に入り、やがて山札になります。
    ターンを終えると残りの所持金はなくなり、手札と屋台をすべて捨てて5枚引きます。
    地所は名声になりますが出せないので、早く買いすぎると手が重くなります。
reminders:
  price: {en: The coins that it takes to buy., ja: 買うのに必要な所持金です。}
  income: {en: The coins that it gives when played., ja: 出したときに得る所持金です。}
  fame: {en: "It counts at the end, wherever the card is.", ja: どこにあっても、最後に得点になります。}
  purchases: {en: "If you buy nothing, the oldest market card is scrapped.", ja: 何も買わないと、市場の最も古いカードが除外されます。}
  score: {en: A score is the fame of all that player's cards., ja: 得点は、持っているカードすべての名声の合計です。}
questions:
  junk: {en: Choose a card to scrap. It leaves the game., ja: 除外するカードを選んでください。}
  prize: {en: Choose a card to take from the market., ja: 市場から得るカードを選んでください。}
  loss: {en: Choose a card to discard., ja: 捨てるカードを選んでください。}
  tales: {en: Choose the cards to swap for new ones., ja: 入れ替えるカードを選んでください。}
endings:
  closing_time: {en: The caravan has run out., ja: 隊商が尽きました。}

wording:
  played: [play]
  terms:
    goods: {en: "card owned by {player}", ja: "{player}が持っているカード"}
  events:
    draw: {en: "{player} draws {amount} cards", ja: "{player}はカードを{amount}枚引く"}
    scrap: {en: "scrap {card}", ja: "{card}を除外する"}
  triggers:
    appraise: {en: "{card} is scored at the end", ja: "{card}がゲームの終わりに採点される"}

labels:
  price: {en: Price, ja: 値段}
  income: {en: Income, ja: 収入}
  fame: {en: Fame, ja: 名声}
  coins: {en: Coins, ja: 所持金}
  purchases: {en: Purchases, ja: 購入数}
  junk: {en: Scrap, ja: 除外する}
  prize: {en: Take, ja: 得る}
  loss: {en: Discard, ja: 捨てる}
  tales: {en: Swap, ja: 入れ替える}
  closing_time: {en: Closing time, ja: 店じまい}
  restock: {ja: 補充}
