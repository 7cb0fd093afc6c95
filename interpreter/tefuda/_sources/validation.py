"""Runs plain data through one of the JSON Schemas in `grammar/`."""

import hashlib
import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tefuda._sources import bundled

if TYPE_CHECKING:
    from jsonschema import ValidationError
    from jsonschema.protocols import Validator

# Digests of what is known to fit. Validating is slow, and most files are unchanged when a game is loaded again.
_FITTING: set[bytes] = set()
_MOST_FITTING = 4096


def violations(schema: str, value: Any) -> Iterator["ValidationError"]:
    folder = bundled.ROOT / "grammar"
    digest = hashlib.sha256(repr((folder, schema, value)).encode()).digest()
    if digest in _FITTING:
        return
    fits = True
    for violation in _validator(folder, schema).iter_errors(value):
        fits = False
        yield violation
    if fits and len(_FITTING) < _MOST_FITTING:
        _FITTING.add(digest)


@cache
def _validator(folder: Path, schema: str) -> "Validator":
    # Imported late: it is slow to load, and many commands never need it.
    from jsonschema import Draft202012Validator
    from referencing import Registry
    from referencing.jsonschema import DRAFT202012

    schemas = {file.name: json.loads(file.read_bytes()) for file in folder.glob("*.schema.json")}
    if schema == "part":  # any piece of a game
        schemas["part.schema.json"] = schemas["game.schema.json"] | {"title": "a part", "required": [], "else": {}}
    resources = [(name, DRAFT202012.create_resource(contents)) for name, contents in schemas.items()]
    registry: Registry[Any] = Registry().with_resources(resources).crawl()
    return Draft202012Validator({"$ref": f"{schema}.schema.json"}, registry=registry)
