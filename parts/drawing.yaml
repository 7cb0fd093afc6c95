# A shared deck, a hand for each player, and the events that fill the one from the other.
format: 2

zones:
  deck: {shared: true, seen_by: nobody, ordered: true, label: {en: Deck, ja: 山札}}
  hand: {seen_by: owner, label: {en: Hand, ja: 手札}}

events:
  deal:
    phrase: "deal {amount: number} to {player: player}"
    do: move top(deck, amount) to player.hand
    label: {ja: 配る}
    say: {en: "{player} is dealt {amount}", ja: "{player}に{amount}枚配った"}
  draw:
    phrase: "draw {amount: number} for {player: player}"
    do: move top(deck, amount) to player.hand
    label: {ja: 引く}
    say: {en: "{player} draws {amount}", ja: "{player}は{amount}枚引いた"}
  gather_and_shuffle:
    do: |
      move every_card to deck
      shuffle deck
    label: {ja: 集めて切る}
    say: {en: The cards are gathered, ja: カードを集めた}
