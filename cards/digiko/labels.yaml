# Labels for the choices and counters that these cards bring.
format: 2
game: digiko
labels:
  junk: {en: Discard, ja: 捨てるカード}
  growth: {en: Growth, ja: 成長}
