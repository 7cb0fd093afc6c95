"""Turns the cards of a view into what the page draws."""

from collections.abc import Iterable, Iterator
from typing import Any

from tefuda._fronts.clues import facts_of
from tefuda._fronts.web.layout import Layout
from tefuda._fronts.wording import Wording
from tefuda._model.rules import Card, Field
from tefuda._prose import card_text, keyword_text
from tefuda._sources.diagnostics import Error

Json = dict[str, Any]
_MOST_FRONTS = 2000


def with_attached(cards: Iterable[Json]) -> Iterator[Json]:
    for card in cards:
        yield card
        yield from with_attached(card.get("attached", ()))


def values_of(card: Json, printed: Card) -> Json:
    return {"name": printed.name, "type": printed.type.name} | printed.stats | dict(card["now"]["stats"])


class Faces:
    def __init__(self, layout: Layout, words: Wording, names: dict[str, str]) -> None:
        self.rules, self.layout, self.words, self.names = layout.rules, layout, words, names

    def row(self, cards: list[Json], sort: bool) -> list[Json]:
        """A zone's cards, with each that lies beneath another moved into that one's `under`."""
        if sort and self.layout.sort:
            cards = sorted(cards, key=self._sort_key)
        drawn = {card["place"]: self.face(card) for card in cards}
        over = {card["place"]: card.get(self.layout.beneath or "") for card in cards}
        over |= {place: None for place, label in over.items() if not isinstance(label, str)}
        places = {card["as"]: card["place"] for card in cards if "as" in card}
        tops = []
        for place, face in drawn.items():
            top, passed = place, {place}
            while (above := places.get(over[top])) and above not in passed:
                passed.add(top := above)
            # Cards that lie beneath each other in a ring have no top.
            if top == place or above:
                tops.append(face)
            else:
                drawn[top].setdefault("under", []).append(face)
        return tops

    def _sort_key(self, card: Json) -> list[tuple[int, int, str]]:
        return self.layout.sort_key(values_of(card, self.rules.cards[card["card"]])) if card["card"] else []

    def face(self, card: Json) -> Json:
        face: Json = {"place": card["place"]}
        if card.get("face_down"):
            face["face_down"] = True
        if "attached" in card:
            face["attached"] = [self.face(each) for each in card["attached"]]
        if card["card"] is None:
            return face | ({"known": known} if (known := self._known(card)) else {})
        if card.get("place_unknown"):
            face["remembered"] = True
        printed = self.rules.cards[card["card"]]
        # Most cards look as they did a move ago, and wording them is most of what a move costs.
        looks = printed.name, card["now"], [card.get(name) for name in printed.kept], self.names
        key, fronts = (self.words.language, repr(looks)), self.layout.fronts
        if key not in fronts:
            if len(fronts) >= _MOST_FRONTS:
                fronts.clear()
            fronts[key] = self._front(card, printed)
        if standing := self.words.standing(card):
            face["standing"] = [{"word": word, "more": more} for word, more in standing]
        return face | fronts[key]

    def _known(self, card: Json) -> list[Json]:
        """Of a hidden card: what the seat has been told of it, and any state that all can see."""
        known = []
        for stat, values, ruled_out in facts_of(self.rules, card["could_be"]) if "could_be" in card else ():
            ordered = sorted(values) if stat.type.kind == "number" else values
            signs = "/".join(self._sign(stat, value) for value in ordered)
            tint = not ruled_out and len(values) == 1 and self.layout.colour_for(stat.name, values[0])
            known.append(
                {"label": self.words.word(stat.name), "signs": signs, "not": ruled_out, "colour": tint or None}
            )
        for name, value in card.items():
            if (field := self.rules.fields.get(name)) and field.role == "state" and name not in self.layout.hidden:
                label, sign = self.words.word(name), self._sign(field, value)
                if any(each["signs"] == sign and not each["not"] for each in known):
                    continue  # the game notes a hint that the seat remembers anyway
                signs = label if value is True else f"{label} {sign}"
                known.append({"label": label, "signs": signs, "not": False, "colour": None})
        return known

    def _sign(self, field: Field, value: Any) -> str:
        return self.layout.symbols.get(field.name, {}).get(str(value)) or self.words.value(
            value, field.type, self.names
        )

    def as_printed(self, name: str, place: str) -> Json:
        """A card that is in no zone."""
        printed = self.rules.cards[name]
        stats = {stat: list(value) if isinstance(value, tuple) else value for stat, value in printed.stats.items()}
        now = {"stats": stats, "keywords": list(printed.keywords), "changes": []}
        return self.face({"card": name, "place": place, "now": now})

    def _front(self, card: Json, printed: Card) -> Json:
        layout, words = self.layout, self.words
        values, now = values_of(card, printed), card["now"]
        fields = [self.rules.fields[name] for name in values if name in self.rules.fields]
        fields = [field for field in fields if not words.is_keyword_number(field.name)]
        stats = [
            self._stat(field, values[field.name], printed, now["changes"])
            for field in fields
            if field.role != "built_in" and field.name != "text" and _worth_showing(field, values[field.name])
        ]
        stats += [
            self._stat(field, card[name], printed, [])
            for name, field in printed.kept.items()
            if card.get(name) not in (None, False, [])
        ]
        by_name = {stat["name"]: stat for stat in stats}
        return {
            "name": words.card(printed.name),
            "nickname": layout.nicknames(words.language).get(printed.name),
            "type": words.word(printed.type.name) if len(self.rules.types) > 1 else "",
            "colour": layout.colour_of(values),
            "text": card_text(self.rules, printed, words.language, keywords=False),
            "picture": printed.name if _has_picture(printed) else None,
            "skills": printed.text.strip(),
            "stats": stats,
            "corner": [by_name[name] for name in layout.corner if name in by_name],
            "centre": [by_name[name] for name in layout.centre if name in by_name],
            "keywords": [
                {
                    "label": words.keyword(name, values if name in now["keywords"] else printed.stats),
                    "gained": name not in printed.keywords or self._raised(name, values, printed),
                    "lost": name not in now["keywords"],
                    "reminder": keyword_text(
                        self.rules, name, words.language, values.get(name) if words.is_keyword_number(name) else None
                    ),
                }
                for name in dict.fromkeys([*printed.keywords, *now["keywords"]])
            ],
            "turned": any(values.get(name) is True for name in layout.turned),
            "changes": [self._change(change) for change in now["changes"] if not self._told_by_its_number(change)],
        }

    def _told_by_its_number(self, change: Json) -> bool:
        return change["change"] == "gains" and self.words.is_keyword_number(change["value"])

    def _raised(self, keyword: str, values: Json, printed: Card) -> bool:
        return self.words.is_keyword_number(keyword) and values.get(keyword, 0) > printed.stats.get(keyword, 0)

    def _stat(self, field: Field, value: Any, printed: Card, changes: list[Json]) -> Json:
        name = field.name
        if field.role == "printed":
            value = printed.printed(name, self.words.language)
        text = self.words.value(value, field.type, self.names)
        stat = {
            "name": name,
            "label": self.words.word(name),
            "value": text,
            "sign": self._sign(field, value),
            "where": self._where(field),
            "reminder": self.rules.guide.reminder(name, self.words.language),
        }
        was = printed.stats.get(name, field.type.blank if field.role == "stat" else value)
        was = list(was) if isinstance(was, tuple) else was
        if (field.role == "stat" and was != value) or any(change["stat"] == name for change in changes):
            numbers = isinstance(was, int) and isinstance(value, int) and was != value
            stat["changed"] = ("up" if value > was else "down") if numbers else "other"
            stat["printed"] = self.words.value(was, field.type, self.names)
        return stat

    def _where(self, field: Field) -> str:
        """Every stat is in the close-up; this is where it goes on the small card."""
        layout, name = self.layout, field.name
        if name in (*layout.hidden, *layout.corner, *layout.centre, *layout.turned, layout.beneath):
            return "close_up"
        if field.role in ("state", "kept"):
            return "mark"
        if field.type.kind == "number":
            return "foot"
        return "line" if field.role == "stat" or field.type.kind == "enum" else "small_print"

    def _change(self, change: Json) -> Json:
        words, stat = self.words, change["stat"]
        if stat:
            value = words.value(change["value"], self.rules.fields[stat].type, self.names)
            what = f"{words.word(stat)} {change['change']}{' ' * (change['change'] == '=')}{value}"
            if change["change"] in ("at_least", "at_most", "base"):
                what = words.phrase(change["change"], words.word(stat), value)
        else:
            what = f"{'+' if change['change'] == 'gains' else '−'} {words.word(change['value'])}"
        by, until = change["by"] and words.source(change["by"]), change["until"] and words.moment(change["until"])
        return {"what": what, "by": by, "until": until} | (
            {"skills": change["skills"], "text": words.skills(change["skills"])} if "skills" in change else {}
        )


def _has_picture(card: Card) -> bool:
    try:
        return card.picture is not None and bool(card.picture.find())
    except Error:  # `check` has warned of it
        return False


def _worth_showing(field: Field, value: Any) -> bool:
    if field.role == "state" and field.type.kind == "number":
        return bool(value or field.initial)
    return value is not None and value is not False and value not in ("", [], ())
