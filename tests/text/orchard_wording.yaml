# The same game's words, as a pack.
format: 2
game: orchard
replace:
  card_types: {tree: {label: {ja: 果樹}}, ox: {label: {ja: 牛}}, errand: {label: {ja: お使い}}}
  zones:
    {draw_pile: {label: {ja: 山札}}, hand: {label: {ja: 手札}}, meadow: {label: {ja: 牧草地}},
     compost: {label: {ja: 堆肥}}, fair: {label: {ja: 市}}}
  keywords: {deep_rooted: {label: {en: Deep-rooted, ja: 根強い}}, fertile: {label: {en: Fertile, ja: 豊作}}}
labels:
  {price: {ja: 値段}, crop: {ja: 収穫量}, strength: {ja: 力}, apples: {ja: りんご}, gold: {ja: 金貨}, spring: {ja: 春},
   victory_points: {ja: 勝利点}, rainfall: {ja: 雨量}}
wording:
  played: [run_errand]
  nouns: {ox: {en: ox/oxen, ja: 牛1頭}, tree: {ja: 果樹1本}}
  zones: {fair: at the fair, compost: "on {player}'s compost heap"}
  state:
    blossoming: {en: in blossom, ja: 咲いている}
    worn_out: {en: worn out, ja: 疲れている}
    not worn_out: {en: fresh, ja: 元気な}
    insured: {ja: 保険に入っている}
  terms:
    ripe: {en: "{plant} is ripe", ja: "{plant}が熟している"}
    wealth: {en: "{player}'s wealth", ja: "{player}の財産"}
  events:
    plant: {en: "{you} plants {card}", ja: "{you}は{card}を植える"}
    charge: {en: "{charger} charges at {victim}", ja: "{charger}が{victim}に突進する"}
    draw: {en: "{who} draws {n} cards", ja: "{who}はカードを{n}枚引く"}
    damage: {en: "{source} deals {amount} damage to {target}", ja: "{source}は{target}に{amount}ダメージを与える"}
    fell: {en: "cut down {card}", ja: "{card}を切り倒す"}
    steal_gold: {en: "{thief} steals {amount} gold from {victim}", ja: "{thief}は{victim}から金貨を{amount}枚奪う"}
    storm: {en: a storm breaks, ja: 嵐が来る}
