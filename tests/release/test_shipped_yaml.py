"""Where PyYAML comes without libyaml, its own parser reads our files. That one refuses a bare "?" between braces."""

from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).resolve().parents[2]


@pytest.mark.parametrize("folder", ["cards", "editions", "examples", "games", "interpreter", "parts"])
def test_both_parsers_read_each_file_alike(folder):
    texts = [path.read_text(encoding="utf-8") for path in (ROOT / folder).rglob("*.yaml")]
    assert texts
    for text in texts:
        assert yaml.load(text, yaml.BaseLoader) == yaml.load(text, yaml.CBaseLoader)
