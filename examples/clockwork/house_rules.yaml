format: 2
game: digiko

actions:
  rewind:
    with: {card: your.field where it.asleep and it has wind_up}
    limit: once per turn
    do: |
      mill 1 for you
      wake card
    offered_in: [main]

replace:
  actions:
    set_event: {limit: up to 2 times per turn}
  cards:
    - {name: Taiko Ponta, guard: 400}
