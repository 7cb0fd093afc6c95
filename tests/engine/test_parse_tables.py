"""The parser that is kept between runs is the one that the grammar describes now."""

import sys

import pytest
from lark import Lark

from tefuda._language import parse_tables, parser
from tefuda._language.parse_tables import kept_parser


@pytest.fixture
def kept(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    monkeypatch.setattr(parse_tables, "_FILE", file := tmp_path / "cache" / "parser.pickle")
    return file


@pytest.fixture
def builds(tmp_path):
    """Gets a parser of one word, and says whether it had to be built."""

    def get(word):
        (grammar := tmp_path / "word.lark").write_text(f'start: "{word}"')
        built = []
        assert kept_parser(lambda: built.append(word) or Lark(grammar.read_text(), parser="lalr"), grammar).parse(word)
        return bool(built)

    return get


def test_it_is_built_again_only_when_the_grammar_or_lark_changes(kept, builds, monkeypatch):
    assert [builds("a"), builds("a"), builds("b"), builds("b")] == [True, False, True, False]
    monkeypatch.setattr("lark.__version__", "0")
    assert builds("b") and list(kept.parent.iterdir()) == [kept]


def test_a_damaged_file_is_replaced(kept, builds):
    builds("a")
    kept.write_bytes(kept.read_bytes()[:-50])
    assert [builds("a"), builds("a")] == [True, False]


def test_it_need_not_be_kept(kept, builds, monkeypatch):
    kept.parent.write_text("not a folder")
    assert builds("a") and builds("a")
    kept.parent.unlink()
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    assert builds("a") and not kept.parent.exists()


def test_a_kept_parser_reads_and_explains_as_a_new_one_does(kept, monkeypatch):
    def reading():
        parser._parser.cache_clear()
        texts = ["if x:\n  first(cards).wounds += 1\ndraw (1) for you", "if x\n  draw 1", "let y = (1 +"]
        results = [parser.parse.__wrapped__(text, "block") for text in texts]
        return [(tree, tree and parser.extent(tree), repr(mistakes)) for tree, mistakes in results]

    new = reading()
    monkeypatch.delattr(parser, "Lark")
    assert reading() == new
