cards:
  # Starting cards
  - {name: Penny, label: {ja: 銅貨}, type: ware, price: 0, income: 1}
  - {name: Tent, label: {ja: 天幕}, type: estate, price: 0, fame: 1}

  # Wares
  - {name: Salt, label: {ja: 塩}, type: ware, price: 3, income: 2}
  - {name: Silk, label: {ja: 絹}, type: ware, price: 5, income: 3}
  - {name: Amber, label: {ja: 琥珀}, type: ware, price: 6, income: 3, fame: 2}
  - name: Saffron
    label: {ja: サフラン}
    type: ware
    price: 2
    income: 1
    skills: |
      after play this: your.coins += 2 * count(other your.stall where it.name == "Saffron")
  - name: Melon
    label: {ja: メロン}
    type: ware
    price: 2
    income: 1
    skills: |
      after play this:
        may scrap this: your.coins += 3
  - name: Brass Scales
    label: {ja: 真鍮の天秤}
    type: ware
    price: 4
    income: 1
    skills: |
      always: market where it.price > 0 gets price -1

  # Helpers
  - name: Porter
    label: {ja: 荷運び}
    type: helper
    price: 3
    skills: |
      after play this: draw 2 for you
  - name: Camel Driver
    label: {ja: らくだ使い}
    type: helper
    price: 5
    income: 1
    skills: |
      after play this: draw 2 for you
  - name: Sweeper
    label: {ja: 掃除人}
    type: helper
    price: 2
    income: 1
    skills: |
      after play this:
        may choose junk from your.hand + your.discards: scrap junk
  - name: Tinker
    label: {ja: 鋳掛屋}
    type: helper
    price: 4
    skills: |
      after play this:
        choose junk from your.hand
        scrap junk
        choose prize from market where it.price <= junk.price + 3
        move prize to your.discards
  - name: Inspector
    label: {ja: 検査官}
    type: helper
    price: 3
    income: 2
    skills: |
      after play this:
        may choose junk from market: scrap junk
  - name: Monkey
    label: {ja: いたずら猿}
    type: helper
    price: 4
    income: 2
    skills: |
      after play this:
        for each rival in opponents where count(it.hand) >= 5:
          rival chooses loss from rival.hand
          move loss to rival.discards
  - name: Storyteller
    label: {ja: 語り部}
    type: helper
    price: 3
    fame: 1
    skills: |
      after play this:
        choose any tales from your.hand
        move tales to your.discards
        draw count(tales) for you
  - name: Crier
    label: {ja: 呼び込み}
    type: helper
    price: 4
    income: 2
    skills: |
      after buy: move card to your.deck

  # Estates
  - {name: Tea House, label: {ja: 茶屋}, type: estate, price: 4, fame: 3}
  - {name: Palace, label: {ja: 宮殿}, type: estate, price: 8, fame: 8}
  - name: Warehouse
    label: {ja: 倉庫}
    type: estate
    price: 5
    skills: |
      after appraise this: your.score += count(goods(you) where it is ware) / 3
  - name: Guildhall
    label: {ja: 組合会館}
    type: estate
    price: 6
    skills: |
      after appraise this: your.score += count(goods(you) where it is helper)

decks:
  Purse: [8x Penny, 2x Tent]
  Caravan:
    [5x Salt, 4x Silk, 3x Amber, 5x Saffron, 3x Melon, 2x Brass Scales,
     3x Porter, 3x Camel Driver, 4x Sweeper, 2x Tinker, 2x Inspector, 2x Monkey, 2x Storyteller, 2x Crier,
     6x Tea House, 4x Palace, 2x Warehouse, 2x Guildhall]
