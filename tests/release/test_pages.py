"""The tutorial and the Japanese quick start work as written."""

import json
import re

import pytest

from release_pages import DOCS, follow

PAGES = ["tutorial.md", "quickstart.ja.md"]


def verbs(commands):
    return {command.split()[1] for command in commands if command.startswith("tefuda")}


def test_tutorial(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert verbs(follow("tutorial.md")) == {"new", "check", "test", "fuzz", "lab", "serve", "print"}
    [finding] = (tmp_path / "grove" / "findings").glob("*.scenarios.yaml")
    assert "[fight, Hedgehog, Hedgehog]" in finding.read_text(encoding="utf-8")
    report = json.loads((tmp_path / "grove" / "report" / "report.json").read_bytes())
    assert "Hedgehog" in json.dumps(report)


def test_japanese_quick_start(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert verbs(follow("quickstart.ja.md")) >= {"play", "serve", "new", "check", "test"}


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_to_pages(page):
    links = re.findall(r"\]\((?!https:)([\w./]+)", (DOCS / page).read_text(encoding="utf-8"))
    assert links and [link for link in links if not (DOCS / link).exists()] == []
