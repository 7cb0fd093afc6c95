# Go Fish: ask the others for ranks that you hold, and collect all four cards of each.
format: 2
game: go_fish
title: {en: Go Fish, ja: ゴーフィッシュ}
players: {min: 2, max: 6, default: 3}
include: [french_deck, drawing]

enums:
  kind: [twos, threes, fours, fives, sixes, sevens, eights, nines, tens, jacks, queens, kings, aces]
zones:
  deck: {label: {en: Pond, ja: 池}}
  books: {seen_by: everyone, label: {en: Books, ja: そろえた組}}

terms:
  kind_of(card): item(kind, card.rank - 1)
  matching(cards, wanted): cards where kind_of(it) == wanted
  askable(asker): players where it != asker and any card in it.hand

setup: |
  shuffle deck
  deal (if count(players) == 2 then 7 else 5) to players
  lay_books players

phases:
  asking:
    label: {en: Asking, ja: 質問}
    at_start: get_ready you
    actions: [ask]

actions:
  ask:
    phrase: ask {rival} for {wanted}
    with:
      rival: askable(you)
      wanted: distinct(values(sorted(your.hand, it.rank), kind_of(it)))
    do: |
      tell players whether any matching(your.hand, wanted)
      tell players which of matching(rival.hand, wanted)
      if any matching(rival.hand, wanted): hand_over matching(rival.hand, wanted) to you
      else: go_fishing you for wanted
    label: {en: Ask, ja: 尋ねる}
    say: {en: "{you} asks {rival} for {wanted}", ja: "{you}は{rival}に{wanted}を求めた"}

events:
  # With an empty hand you draw a card to ask with. If you still cannot ask, your turn is over.
  get_ready:
    phrase: "get_ready {player: player}"
    do: |
      if no card in player.hand and any card in deck: draw 1 for player
      if no card in player.hand or no askable(player): end
    label: {ja: 手札の補充}
  hand_over:
    phrase: "hand_over {cards: list of card} to {asker: player}"
    do: |
      show cards to players
      move cards to asker.hand
      lay_books asker
      get_ready asker
    label: {ja: 受け渡し}
    say: {en: "{asker} is handed {cards}", ja: "{asker}は{cards}を受け取った"}
  go_fishing:
    phrase: "go_fishing {asker: player} for {wanted: kind}"
    do: |
      let catch = top(deck, 1)
      move catch to asker.hand
      tell players which of matching(catch, wanted)
      if any matching(catch, wanted): hand_over catch to asker
      else:
        lay_books asker
        end
    label: {ja: ゴーフィッシュ}
    say: {en: "Go fish, {asker}!", ja: "{asker}、ゴーフィッシュ！"}
  lay_books:
    phrase: "lay_books {player: player}"
    do: |
      for each book in sets(player.hand, 4, it.rank): lay_down book by player
      if no card in deck and no card in players.hand: finish
    label: {ja: 組の確認}
  lay_down:
    phrase: "lay_down {book: list of card} by {player: player}"
    do: |
      move book to player.books
      player.score += 1
    label: {ja: 組を出す}
    say: {en: "{player} lays down a book: {book}", ja: "{player}は{book}をそろえた"}

# Once the pond is empty, three players can go on asking the wrong one.
harmless_loops: [ask]

invariants:
  A book is laid down at once: no sets(your.hand, 4, it.rank)
  Books are whole: no groups(your.books, it.rank) where count(it) != 4
  A score is the number of books: 4 * your.score == count(your.books)
  The game ends with the last book: game_over == (no card in deck and no card in players.hand)

# Books, and the pairs in hand that lead to more.
heuristic: >
  10 * (your.score - max(opponents.score)) + count(sets(your.hand, 2, it.rank)) - count(opponents.hand)
  + (if active == you then 2 else 0)

goal: {en: "Collect the most books: all four cards of a rank.", ja: 同じランクの4枚の組を、いちばん多くそろえた人の勝ちです。}
how_to_play:
  en: |
    Ask another player for a rank that you hold. If they have any, they hand them all over and you ask again.
    If not, go fish: draw a card from the pond. Your turn ends, unless it is the rank that you asked for.
    Four of a rank are laid down as a book. With an empty hand, you draw a card to ask with.
  ja: |
    自分が持っているランクを、ほかの1人に求めます。相手が持っていればすべて受け取り、もう一度質問できます。
    なければ「ゴーフィッシュ」で、池から1枚引きます。求めたランクを引けなければ、ターンは終わりです。
    同じランクが4枚そろったら場に出します。手札がないときは、1枚引いてから質問します。
reminders:
  score: {en: Each book is 1 point., ja: 1組につき1点です。}
endings:
  lay_books: {en: All thirteen books have been laid down., ja: 13組がすべてそろいました。}

labels:
  kind: {ja: 数字}
  twos: {ja: "2"}
  threes: {ja: "3"}
  fours: {ja: "4"}
  fives: {ja: "5"}
  sixes: {ja: "6"}
  sevens: {ja: "7"}
  eights: {ja: "8"}
  nines: {ja: "9"}
  tens: {ja: "10"}
  jacks: {ja: J}
  queens: {ja: Q}
  kings: {ja: K}
  aces: {ja: A}

layout:
  rows: [[hand, books]]
  sort: [rank, suit]
