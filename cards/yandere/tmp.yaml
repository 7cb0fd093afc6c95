format: 1
game: yandere
cards:
  - {name: Y0, type: yandere, attack: 1, keywords: []}
  - {name: Y1, type: yandere, attack: 2, keywords: []}
  - {name: Y2, type: yandere, attack: 3, keywords: []}
  - {name: Y3, type: yandere, attack: 4, keywords: [hunter]}
  - {name: Y4, type: yandere, attack: 1, keywords: [cannot_attack]}
  - {name: Y5, type: yandere, attack: 2, keywords: []}
  - {name: Y6, type: yandere, attack: 3, keywords: []}
  - {name: Y7, type: yandere, attack: 4, keywords: []}
  - {name: Y8, type: yandere, attack: 1, keywords: []}
  - {name: Y9, type: yandere, attack: 2, keywords: []}
  - {name: M0, type: menhera, defence: 1}
  - {name: M1, type: menhera, defence: 2}
  - {name: M2, type: menhera, defence: 3}
  - {name: M3, type: menhera, defence: 1}
  - {name: M4, type: menhera, defence: 2}
  - {name: M5, type: menhera, defence: 3}
  - {name: M6, type: menhera, defence: 1}
  - {name: M7, type: menhera, defence: 2}
  - {name: M8, type: menhera, defence: 3}
  - {name: T, type: tag, role: yandere, attack: 5, partners: [Y0, Y1]}
  - {name: Yu, type: yukimaru, defence: 1}
  - {name: R, type: sd, kind: equip, skills: "while host is yandere: host gets attack +1"}
  - {name: D, type: sd, kind: consume, skills: "after use this: draw 2 for you"}
  - {name: S, type: sd, kind: summon, role: menhera, defence: 1}
decks:
  A: [Y0, Y1, Y2, Y3, Y4, Y5, Y6, Y7, Y8, Y9, M0, M1, M2, M3, M4, M5, M6, M7, M8, T, 4x Yu, 2x R, 2x D, 2x S]
