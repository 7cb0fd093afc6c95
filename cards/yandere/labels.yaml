# Labels for the choices and actions that these cards bring.
format: 2
game: yandere
labels:
  offering: {en: Discard, ja: 捨てるカード}
  stargaze: {en: Stargaze, ja: 星を見る}
  reread: {en: Read again, ja: 占い直す}
