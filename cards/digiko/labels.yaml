# Labels for the choices, counters, personas and decks that these cards bring.
format: 2
game: digiko
labels:
  junk: {en: Discard, ja: 捨てるカード}
  growth: {en: Growth, ja: 成長}
  Kinako: {ja: きなこ}
  Suzu: {ja: すず}
  Ponta: {ja: ぽんた}
  Ruri: {ja: るり}
  Moko: {ja: もこ}
  Hotaru: {ja: ほたる}
  Summer Festival: {ja: 夏祭り}
  Night Aquarium: {ja: 夜の水族館}
  Greenhouse Tea Party: {ja: 温室のお茶会}
