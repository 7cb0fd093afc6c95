"""The game in `sections/court.yaml`, whose decks have a leader, a sideboard and an extra deck."""

from pathlib import Path

from modding_helpers import write

COURT = Path(__file__).resolve().parent / "sections" / "court.yaml"
RED = {
    "main": ["Pikeman"] * 4 + ["Page"] * 2 + ["Messenger"] * 2,
    "leader": ["Red Queen"],
    "sideboard": ["Archer"] * 2,
    "extra": ["Giant"],
}
RED_MAIN = "4 Pikeman\n2 Page\n2 Messenger"


def changed_court(folder, *changes):
    """Each change is an old text and its replacement, in the game file or among its cards."""
    texts = {file.name: file.read_text(encoding="utf-8") for file in COURT.parent.glob("court*.yaml")}
    assert all(old in "".join(texts.values()) for old, _ in changes)
    for name, text in texts.items():
        for old, new in changes:
            text = text.replace(old, new)
        write(folder, name, text)
    return folder / COURT.name
