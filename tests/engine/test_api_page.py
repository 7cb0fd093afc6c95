"""The examples on the API page run, and their assertions hold."""

import re
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("example", re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL), ids=["play", "search"])
def test_example(example):
    names = {}
    exec(example, names)
    assert names["match"].over
