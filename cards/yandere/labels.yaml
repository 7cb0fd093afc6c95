# Labels for the choices, actions and decks that these cards bring.
format: 2
game: yandere
labels:
  offering: {en: Discard, ja: 捨てるカード}
  stargaze: {en: Stargaze, ja: 星を見る}
  reread: {en: Read again, ja: 占い直す}
  Head over Heels: {ja: 恋は盲目}
  Do Not Disturb: {ja: そっとしておいて}
  Fortune and Jealousy: {ja: 占いとやきもち}
