# A little of each thing that the table draws in its own way: teams, a grid, sets, numbers, sealed choices and hints.
format: 2
game: parlour
players: 4
teams: [[p1, p3], [p2, p4]]
cards: cards.yaml

enums:
  colour: [red, blue]
card_types:
  tile: {stats: {colour: colour, rank: number}}
player_state: {stake: 0}

zones:
  hand: {seen_by: owner}
  blind: {seen_by: others}
  melds: {seen_by: everyone}
  board: {shared: true, seen_by: everyone, rows: 2, columns: 3}

phases:
  main: {actions: [put, meld, bet, swap, hint, claim, end]}

actions:
  put:
    phrase: put {card} on {cell}
    with: {card: your.hand, cell: cells(board) where no card in it}
    do: move card to cell
  meld:
    with: {group: "subsets(your.hand, 2) where count(distinct(it.rank)) == 1"}
    do: move group to your.melds
  bet:
    with: {amount: 10..90}
    do: your.stake = amount
  swap:
    do: |
      for each player in players at once:
        player chooses gift from player.hand
        move gift to player.next.hand
  hint:
    do: tell you which of your.blind where it.colour == red
  claim:
    do: win you

layout: {centre: [rank], corner: [rank]}
