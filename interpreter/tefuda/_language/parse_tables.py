"""Keeps a built parser between runs, since building one takes a third of a short command's time.

It lies beside this module's bytecode, so only someone who could change that can change it, and Python's
settings for where and whether to write bytecode hold for it too.
"""

import hashlib
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib.util import cache_from_source
from pathlib import Path

import lark

_FILE = Path(cache_from_source(__file__)).with_suffix(".pickle")


def kept_parser(build: Callable[[], lark.Lark], *sources: Path) -> lark.Lark:
    """The parser from an earlier run, if Lark and the `sources` that `build` depends on are unchanged."""
    made_from = b"\0".join([lark.__version__.encode(), *map(Path.read_bytes, sources)])
    stamp = hashlib.sha256(made_from).digest()
    # A damaged pickle can raise almost anything.
    with suppress(Exception), _FILE.open("rb") as file:
        if file.read(len(stamp)) == stamp:
            return lark.Lark.load(file)
    parser = build()
    if not sys.dont_write_bytecode:
        with suppress(OSError):
            _keep(parser, stamp)
    return parser


def _keep(parser: lark.Lark, stamp: bytes) -> None:
    """Another process may be reading or writing it too, so it is put in place whole."""
    _FILE.parent.mkdir(parents=True, exist_ok=True)
    draft = _FILE.with_suffix(f".{os.getpid()}")
    try:
        with draft.open("wb") as file:
            file.write(stamp)
            parser.save(file)
        draft.replace(_FILE)
    finally:
        draft.unlink(missing_ok=True)
