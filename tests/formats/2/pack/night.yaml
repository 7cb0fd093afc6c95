format: 2
game: regatta
keywords:
  ghostly:
    skills: |
      after move this from your.water to your.wrecks: your.rope += 1
actions:
  splice:
    if: your.rope == 0
    limit: once per turn
    do: your.rope = 1
    offered_in: [race]
phases:
  dusk:
    after: race
    at_start: |
      if moved_this_turn == 0: your.score -= 1
cards:
  - name: Lantern Barge
    type: boat
    speed: 2
    hull: 3
    keywords: [ghostly]
    skills: |
      after launch this:
        for each slow in lowest(others, printed(it).speed):
          if slow has armoured and not forbidden(sink slow): slow loses armoured
          else: slow gets speed = 0 until their next turn ends
replace:
  actions:
    hide: {limit: up to 2 times per game}
  cards:
    - {name: Skiff, speed: 3}
