"""Deals names to unseen cards so that they fit a seat's clues. It goes by their places and sorted names alone."""

from collections import deque
from collections.abc import Mapping

from tefuda._runtime.clues import ANY, Clues
from tefuda._runtime.dice import Dice

Pool = tuple[list[int], list[str]]  # some cards, in the order that they lie, and the names that they share out
_TRIES = 30


def fitted(
    pools: list[Pool], clues: Clues, bits: Mapping[str, int], likely: Mapping[int, int], chance: Dice
) -> dict[int, str] | None:
    """A name for each card. Where it can, a card has one of its `likely` names too. None if nothing fits."""
    cards = [card for unseen, _ in pools for card in unseen]
    for hopes in [likely] * _TRIES + [dict[int, int]()] * _TRIES * bool(likely):
        limits = {card: hopes.get(card, ANY) & clues.limits.get(clues.spots.get(card, 0), ANY) for card in cards}
        if not _place_lots(clues, limits, chance):
            continue
        dealt: dict[int, str] = {}
        for unseen, names in pools:
            dealt |= _share_out(unseen, names, limits, bits, chance)
        if len(dealt) == len(cards):
            return dealt
    return None


def _place_lots(clues: Clues, limits: dict[int, int], chance: Dice) -> bool:
    """Gives each card of each lot a spot, and narrows that spot's names to the lot's."""
    spots = [(card, clues.spots[card]) for card in limits if card in clues.spots]
    lots = sorted(
        ([index for index, (card, spot) in enumerate(spots) if spot & among and limits[card] & names], names, count)
        for (names, among), count in clues.lots.items()
    )
    members = [(options, names) for options, names, count in lots for _ in range(count)]
    if (found := matching([options for options, _ in members], chance)) is None:
        return False
    for index, (_, names) in zip(found, members, strict=True):
        limits[spots[index][0]] &= names
    return True


def _share_out(
    cards: list[int], names: list[str], limits: dict[int, int], bits: Mapping[str, int], chance: Dice
) -> dict[int, str]:
    choosy = [card for card in cards if limits[card] != ANY]
    options = {
        allowed: [index for index, name in enumerate(names) if bits[name] & allowed]
        for allowed in {limits[card] for card in choosy}
    }
    if (found := matching([options[limits[card]] for card in choosy], chance)) is None:
        return {}
    rest = sorted(set(range(len(names))).difference(found))
    chance.shuffle(rest)
    free = [card for card in cards if limits[card] == ANY]
    return {card: names[index] for card, index in zip(choosy + free, found + rest, strict=True)}


def matching(options: list[list[int]], chance: Dice) -> list[int] | None:
    """A different one of its options for each entry, the choosiest picking first. None if there is no way."""
    holders: dict[int, int] = {}
    picks: dict[int, int] = {}
    for entry in sorted(range(len(options)), key=lambda entry: len(options[entry])):
        # Where all its options are taken, others move over, along the shortest chain that ends at a free one.
        wanted_by, waiting = dict[int, int](), deque([entry])
        while not (free := [option for option in options[waiting[0]] if option not in holders]):
            asking = waiting.popleft()
            for option in options[asking]:
                if option not in wanted_by:
                    wanted_by[option] = asking
                    waiting.append(holders[option])
            if not waiting:
                return None
        mover, option = waiting[0], chance.choice(free)
        while mover != entry:
            holders[option], picks[mover], option = mover, option, picks[mover]
            mover = wanted_by[option]
        holders[option], picks[entry] = entry, option
    return [picks[entry] for entry in range(len(options))]
