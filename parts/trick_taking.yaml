# Tricks: follow suit if you can; the highest trump, or else the highest card of the suit led, takes the trick and leads.
# It needs cards with a `suit` and a `rank`. A game offers `play` in a phase, sets `trump` if it has one, and may
# redefine the first five terms. `last_trick` happens when the hands have been played out.
format: 2
include: drawing
cards_change_hands: true

game_state: {trump: suit}
player_state: {tricks: 0}
zones:
  trick: {shared: true, seen_by: everyone, label: {en: Trick, ja: トリック}}
  taken: {seen_by: everyone, label: {en: Cards taken, ja: 取ったカード}}

terms:
  suit_of(card): card.suit
  strength(card): card.rank
  leads: your.hand
  contenders: players   # the others sit out
  trick_size: count(contenders)
  led: suit_of(first(trick))
  following: your.hand where suit_of(it) == led
  standing(card): "[if suit_of(card) == trump then 2 else if suit_of(card) == led then 1 else 0, strength(card)]"
  winning: first(highest(trick, standing(it)))

actions:
  play:
    with:
      card: if no card in trick then leads else if any following then following else your.hand
    do: |
      move card to trick
      if suit_of(card) != led: tell players whether any following
      if count(trick) == trick_size: take_trick winning.owner
      else: next_player = first(players_from(you.next) where it in contenders)
      end
    label: {en: Play, ja: 出す}
    say: {en: "{you} plays {card}", ja: "{you}は{card}を出した"}

events:
  take_trick:
    phrase: "take_trick {taker: player}"
    do: |
      move trick to taker.taken
      taker.tricks += 1
      next_player = taker
    then: "if no card in taker.hand: last_trick"
    label: {ja: トリックの獲得}
    say: {en: "{taker} takes the trick", ja: "{taker}がトリックを取った"}
  last_trick: {label: {ja: 最後のトリック}}

invariants:
  A full trick is taken at once: count(trick) < trick_size
  Nobody plays twice to a trick: count(trick where it.owner == you) <= 1

labels:
  trump: {en: Trump, ja: 切り札}
  following: {en: Cards of the suit led, ja: 最初のスートの手札}
  leads: {en: Cards that may be led, ja: リードできるカード}
  tricks: {en: Tricks, ja: トリック数}
