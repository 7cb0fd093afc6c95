"""JSON Schemas for editors: each in one piece, and as lenient about YAML's types as the loader is."""

import json
from pathlib import Path
from typing import Any

from tefuda._language.card_entries import language_columns
from tefuda._language.card_pictures import picture_keys
from tefuda._model.rules import Rules
from tefuda._model.types import Type
from tefuda._sources.bundled import ROOT
from tefuda._sources.files import write_whole

NAMES = ("game", "pack", "scenarios")
Schema = dict[str, Any]
# An editor reads `7`, `true` and `null` as it likes; the loader takes them for text where text is wanted.
_ALSO = {"string": ["number", "boolean"], "object": ["null"], "array": ["null"]}
_NAMED_SCHEMAS = ("properties", "patternProperties", "$defs")
_NOT_SCHEMAS = ("enum", "const", "default", "examples", "required")


def schema(name: str, rules: Rules | None = None) -> Schema:
    """One of `NAMES`. With `rules`, its cards have that game's types and stats."""
    whole, borrowed = _source(f"{name}.schema.json"), dict[str, Any]()

    def rewritten(part: Any, home: str) -> Any:
        if isinstance(part, list):
            return [rewritten(each, home) for each in part]
        if not isinstance(part, dict):
            return part
        result: Schema = {}
        for key, value in part.items():
            if key == "$ref":
                result[key] = local(value, home)
            elif key == "type":
                kinds = [value] if isinstance(value, str) else value
                result[key] = list(dict.fromkeys(kinds + [more for k in kinds for more in _ALSO.get(k, ())]))
            elif key in _NAMED_SCHEMAS:
                result[key] = {each: rewritten(inner, home) for each, inner in value.items()}
            else:
                result[key] = value if key in _NOT_SCHEMAS else rewritten(value, home)
        return result

    def local(reference: str, home: str) -> str:
        file, _, pointer = reference.partition("#")
        file = file or home
        if file == f"{name}.schema.json":
            return f"#{pointer}"
        steps, target = pointer.split("/")[1:], _source(file)
        key = ".".join([file.partition(".")[0], *(step.lstrip("$") for step in steps)])
        if key not in borrowed:
            for step in steps:
                target = target[step]
            borrowed[key] = None  # it may refer to itself
            borrowed[key] = rewritten({k: v for k, v in target.items() if k not in ("$schema", "$defs")}, file)
        return f"#/$defs/{key}"

    if name != "game":
        whole["properties"]["cards"] = {"description": "Cards.", "type": "array", "items": _card(rules, True)}
    if name == "pack":
        changes = {
            "description": "A card's name, and what changes.",
            "type": "array",
            "items": _card(rules, False),
        }
        whole["properties"]["replace"]["properties"]["cards"] = changes
    result: Schema = rewritten(whole, f"{name}.schema.json")
    result["$defs"] = result.get("$defs", {}) | borrowed
    return result


def write_schemas(folder: Path, rules: Rules | None = None) -> list[Path]:
    """Writes NAME.schema.json for each of `NAMES` into a folder that exists."""
    paths = [folder / f"{name}.schema.json" for name in NAMES]
    for name, path in zip(NAMES, paths, strict=True):
        write_whole(path, json.dumps(schema(name, rules), ensure_ascii=False, indent=2) + "\n")
    return paths


def _source(file: str) -> Schema:
    contents: Schema = json.loads((ROOT / "grammar" / file).read_bytes())
    return contents


def _card(rules: Rules | None, whole: bool) -> Schema:
    text = {"type": "string"}
    properties: Schema = {
        "name": {"type": ["string", "null"]},
        "type": text,
        "keywords": {"type": ["array", "string"], "items": text},
        "skills": {"type": ["string", "null"], "description": 'Write "skills: |", and the skills below it.'},
        "label": {"type": ["object", "string"], "properties": {"en": text, "ja": text}, "additionalProperties": False},
    }
    card: Schema = {"title": "a card", "type": "object", "properties": properties, "required": ["name"]}
    if rules is None:
        return card
    for key in picture_keys(rules)[:1]:
        properties[key] = {"type": ["string", "null"], "description": "A picture file, such as art/wolf.png."}
    properties["type"] = _value(rules, Type("enum", "type"))
    # Only offered, since the same pack may add more.
    properties["keywords"]["items"] = {**text, "examples": list(rules.keywords)}
    for name, field in rules.fields.items():
        if field.role != "state":
            description = " / ".join(rules.labels.get(name, {}).values()) or name
            properties[name] = {"description": description, **_value(rules, field.type)}
    for name, columns in language_columns(rules).items():
        properties |= dict.fromkeys(columns.values(), text)
        properties[name] = properties[name] | properties["label"] | {"type": ["object", "string"]}
    needs = {
        name: [s for s in each.required if each.fields[s].type.kind != "list"] for name, each in rules.types.items()
    }
    if whole and any(needs.values()):
        card["allOf"] = [
            {
                "if": {"properties": {"type": {"const": name}}, "required": ["type"] * (len(needs) > 1)},
                "then": {"required": required},
            }
            for name, required in needs.items()
        ]
    return card


def _value(rules: Rules, type: Type) -> Schema:
    if type.kind == "list":
        return {"type": ["array", "string"], "items": _value(rules, type.element)}
    if type.kind == "enum":
        labels = {name: each.label for name, each in rules.types.items()} | rules.labels
        values = rules.enums[type.name].values
        return {"enum": list(dict.fromkeys([*values, *(t for v in values for t in labels.get(v, {}).values())]))}
    if type.kind == "number":
        # Full-width digits and `1,000` are text to an editor.
        return {"type": ["integer", "string"], "pattern": "^[-+−－]? ?[0-9０-９][0-9０-９_,， .]*$"}
    if type.kind == "truth":
        return {"enum": [True, False, "yes", "no"]}
    return {"type": ["string", "null"]}
