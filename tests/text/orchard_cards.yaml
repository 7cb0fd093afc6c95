format: 2
cards:
  - {name: Sapling, type: tree, price: 1, crop: 1, season: spring, keywords: [deep_rooted, fertile 2]}
  - name: Old Pear
    type: tree
    price: 3
    crop: 2
    season: autumn
    skills: |
      when your turn ends if ripe(this):
        your.victory_points += this.apples
        this.apples = 0
      after storm: this.blossoming = true
      while this.blossoming: other your.meadow where it.season == spring gets crop +1
  - name: Bull
    type: ox
    price: 4
    strength: 3
    skills: |
      before charge this if victim is tree: this gets strength +2 until turn ends
      after damage by this: draw 1 for you
      after fell this: for each rival in opponents: steal_gold 1 from rival for you
      forbid charge this if this.worn_out or count(herd) < 2
  - name: Market Day
    type: errand
    price: 0
    skills: |
      after run_errand this:
        choose up to 2 goods from fair where it.price <= your.gold
        move goods to your.hand
        if wealth(you) > 10: storm
        else: your.insured = true
  - name: Tithe
    type: errand
    price: 2
    skills: |
      after run_errand this:
        choose mark from highest(opponents, it.gold)
        mark may pay:
          mark.gold -= 2
        else:
          choose victim from mark.meadow where it is ox and not it.worn_out
          damage victim by this for 2 * count(herd)
      instead of draw for you while in compost once per game: move this to your.hand
      after plant if actor != you and rainfall >= 3 while in hand: may draw 2 for you
