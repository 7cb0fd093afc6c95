"""Checks a file against its JSON Schema, and says what is wrong in plain words."""

import json
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from tefuda._sources.deck_sections import advice_on_counts
from tefuda._sources.diagnostics import Error, Position, Report, suggest
from tefuda._sources.limits import MAX_PROBLEMS
from tefuda._sources.nodes import Items, Node, Scalar, Table, from_value
from tefuda._sources.validation import violations
from tefuda._sources.values import fold, quoted, to_plain, truth, whole_number

if TYPE_CHECKING:
    from jsonschema import ValidationError

FORMAT = 2

_KINDS = {
    "object": '"name: value" lines',
    "array": "a list",
    "string": "text",
    "integer": "a whole number",
    "number": "a whole number",
    "boolean": "true or false",
    "null": "nothing",
}
_Steps = tuple[str | int, ...]


def check_format(node: Node, report: Report) -> bool:
    """Whether this version can read the file. A missing or malformed `format` is the schema's concern."""
    written = node.entries.get("format") if isinstance(node, Table) else None
    if not isinstance(written, Scalar):
        return True
    try:
        number = whole_number(written)
    except Error:
        return True
    if number > FORMAT:
        message = f"this file was made by a newer tefuda (format {number}; this one reads format {FORMAT})"
        report.error(message + "; upgrade tefuda to use it", written.at)
    return number <= FORMAT


def check_shape(node: Node, schema: str, report: Report) -> bool:
    """Reports and removes whatever does not fit, and says whether what is left can be used.

    A value that only needs respelling, such as `Yes` for `true` or a name made of digits, is
    respelt in the tree. So when this returns True, `to_plain(node)` fits the schema.
    """
    pruner = _Pruner(node, report)
    while True:
        fits = True
        for violation in violations(schema, to_plain(node)):
            fits = False
            for cause in _causes(violation):
                pruner.handle(cause)
                if pruner.problems > MAX_PROBLEMS:
                    report.error("there are too many mistakes in this file to go on", node.at)
                    return False
        if fits:
            return True
        if not pruner.prune():
            return False


def _causes(violation: "ValidationError") -> Iterator["ValidationError"]:
    """Where several forms are allowed, the faults in the form that the writer was aiming at."""
    forms: dict[Any, list[ValidationError]] = {}
    for each in violation.context or ():
        forms.setdefault(each.relative_schema_path[0], []).append(each)
    close = [faults for faults in forms.values() if not any(map(_is_wrong_kind, faults))]
    if not close:
        yield violation
        return
    for fault in min(close, key=lambda faults: (sum(not each.relative_path for each in faults), len(faults))):
        yield from _causes(fault)


def _is_wrong_kind(fault: "ValidationError") -> bool:
    if fault.relative_path or _is_about_a_key(fault):
        return False
    return fault.validator in ("type", "enum", "const") or (bool(fault.context) and [*_causes(fault)] == [fault])


def _is_about_a_key(fault: "ValidationError") -> bool:
    return "propertyNames" in fault.absolute_schema_path


def _forms(fault: "ValidationError") -> Iterator[dict[str, Any]]:
    """The schemas that would have been accepted in this place."""
    if not fault.context and isinstance(fault.schema, dict):
        yield fault.schema
    for each in fault.context or ():
        if _is_wrong_kind(each):
            yield from _forms(each)


class _Pruner:
    """Turns violations into messages, and into changes to the tree."""

    def __init__(self, root: Node, report: Report) -> None:
        self._root, self._report = root, report
        self._doomed: set[_Steps] = set()
        self._respelt: dict[_Steps, Node] = {}
        self._tried: set[_Steps] = set()
        # What was already reported as wrong or misspelt is not then reported as missing.
        self._excused: set[tuple[int, str | int]] = set()
        self.problems = 0

    def handle(self, fault: "ValidationError") -> None:
        steps = tuple(fault.absolute_path)
        node = self._find(steps)
        schema = fault.schema if isinstance(fault.schema, dict) else {}
        if isinstance(node, Table) and _is_about_a_key(fault):
            key = str(fault.instance)
            self._refuse((*steps, key), _bad_name(key, schema), _key_at(node, key))
        elif isinstance(node, Table) and fault.validator in ("additionalProperties", "required"):
            self._check_keys(steps, node, schema)
        elif schema.get("title") == "a section of a deck" and (advice := advice_on_counts(self._find(steps[:-1]))):
            self._refuse(steps[:-1], f"{_subject(steps[:-1])} {advice}", self._find(steps[:-1]).at)
        elif fault.validator in ("type", "enum", "const", "anyOf", "oneOf"):
            self._check_kind(steps, node, [*_forms(fault)], schema.get("title"))
        elif fault.validator in ("minItems", "minProperties") and any(owner == id(node) for owner, _ in self._excused):
            self._doomed.add(steps)
        else:
            self._refuse(steps, f"{_subject(steps)} {_bound(fault, schema)}", node.at)

    def prune(self) -> bool:
        """Applies the changes gathered so far. False if the top level itself has to go."""
        for steps, node in self._respelt.items():
            _children(self._find(steps[:-1]))[steps[-1]] = node
        # From the end, so that a removal does not renumber the items still to be removed.
        for steps in sorted(self._doomed - {()}, reverse=True):
            parent = self._find(steps[:-1])
            del _children(parent)[steps[-1]]
            self._excused.add((id(parent), steps[-1]))
            if isinstance(parent, Table):
                parent.keys.pop(str(steps[-1]), None)
        usable = () not in self._doomed
        self._tried = set() if self._doomed else self._tried | set(self._respelt)
        self._doomed, self._respelt = set(), {}
        return usable

    def _find(self, steps: _Steps) -> Node:
        node = self._root
        for step in steps:
            node = _children(node)[step]
        return node

    def _refuse(self, steps: _Steps, message: str, at: Position) -> None:
        if steps not in self._doomed:
            self.problems += 1
            self._report.error(message, at)
            self._doomed.add(steps)

    def _check_keys(self, steps: _Steps, table: Table, schema: dict[str, Any]) -> None:
        owner = schema.get("title") or _subject(steps)
        known, patterns = schema.get("properties", {}), schema.get("patternProperties", {})
        missing = [key for key in schema.get("required", ()) if key not in table.entries]
        for key in table.entries if schema.get("additionalProperties") is False else ():
            if key in known or any(re.search(pattern, key) for pattern in patterns):
                continue
            if self.problems > MAX_PROBLEMS:
                break
            advice = suggest(key, known)
            if key in known.get("replace", {}).get("properties", ()):
                advice = '; to change the game\'s, put this under "replace:"'
            self._excused.update((id(table), each) for each in missing if f'"{each}"' in advice)
            self._refuse((*steps, key), f"{owner} has no setting {quoted(key)}{advice}", _key_at(table, key))
        if unexplained := [quoted(key) for key in missing if (id(table), key) not in self._excused]:
            named = steps and isinstance(steps[-1], str)
            at = _key_at(self._find(steps[:-1]), str(steps[-1])) if named else table.at
            self._refuse(steps, f"{owner} needs {' and '.join(unexplained)}, which is missing here", at)
        if missing:
            self._doomed.add(steps)

    def _check_kind(self, steps: _Steps, node: Node, forms: list[dict[str, Any]], title: str | None) -> None:
        choices = [each for form in forms for each in _choices(form)]
        kinds = [kind for form in forms if not _choices(form) for kind in _listed(form.get("type", []))]
        if isinstance(node, Scalar) and steps and steps not in self._tried:
            better = _respell(node, kinds, choices)
            if better is not None:
                self._respelt[steps] = better
                return
        titles = [each for each in (title, *(form.get("title") for form in forms)) if each]
        settings = [name for form in forms for name in form.get("properties", ())] if steps else []
        self._refuse(steps, _wrong_kind(_subject(steps), node, kinds, choices, titles, settings), node.at)


def _respell(scalar: Scalar, kinds: list[str], choices: list[Any]) -> Node | None:
    """The same value written as the schema wants it, if there is no doubt about what was meant."""
    if scalar.empty:
        return Table({}, scalar.at) if "object" in kinds else Items([], scalar.at) if "array" in kinds else None
    if "string" in kinds:
        return Scalar(scalar.text, scalar.at, False, scalar.locator)
    for choice in choices:
        if isinstance(choice, str) and fold(choice) == fold(scalar.text):
            return from_value(choice, scalar.at)
    for read, names in ((whole_number, {"integer", "number"}), (truth, {"boolean"})):
        try:
            value = read(scalar)
        except Error:
            continue
        if names & set(kinds) or any(type(each) is type(value) and each == value for each in choices):
            return from_value(value, scalar.at)
    return None


def _wrong_kind(
    subject: str, node: Node, kinds: list[str], choices: list[Any], titles: list[str], settings: list[str]
) -> str:
    words = [each if isinstance(each, str) else json.dumps(each) for each in choices]
    wanted = " or ".join(dict.fromkeys([*(_KINDS[kind] for kind in kinds if kind != "null"), *map(quoted, words)]))
    wanted = wanted or "written another way"
    if titles and kinds == ["object"]:
        wanted = f"{titles[0]}, written as {wanted}"
    if not isinstance(node, Scalar):
        if "string" in kinds and any("rule text" in title for title in titles):
            return (
                f"{subject} should be rule text, but YAML took its colon, dash or brackets for its own; "
                'write "|" after the name, and put the text on the lines below, indented'
            )
        if kinds == ["array"]:
            return f'{subject} should be a list; start each item with "- ", or put them all in [brackets]'
        if subject == "this file" and "a pack" in titles:
            return 'a pack cannot start with a list; put the line "cards:" above a list of cards'
        found = "a list" if isinstance(node, Items) else _KINDS["object"]
        advice = "; put text that holds a colon or brackets in quotes" if "string" in kinds else ""
        return f"{subject} should be {wanted}, not {found}{advice}"
    if node.empty:
        return f"{subject} is empty; it should be {wanted}"
    if words and not kinds:
        return f"{subject} cannot be {quoted(node.text)}{suggest(node.text, words)}"
    advice = ""
    if "object" in kinds and "：" in node.text:
        advice = '; write ": " in place of the full-width colon "："'
    elif "object" in kinds and re.search(r":\S", node.text):
        advice = "; put an ordinary space after the colon"
    elif "object" in kinds and settings:
        advice = f"; its settings are: {', '.join(settings)}"
    elif "array" in kinds:
        advice = '; put the items in [brackets], or each on its own line after "- "'
    return f"{subject} should be {wanted}, not {quoted(node.text.strip())}{advice}"


def _bound(fault: "ValidationError", schema: dict[str, Any]) -> str:
    limit = fault.validator_value
    return {
        "minimum": f"must be at least {limit}",
        "maximum": f"must be at most {limit}",
        "minItems": f"needs at least {limit} in its list",
        "maxItems": f"can have at most {limit} in its list",
        "minLength": "is too short",
        "maxLength": f"can be at most {limit} characters long",
        "minProperties": f'needs at least {limit} "name: value"',
        "maxProperties": f'can have at most {limit} "name: value"',
        "uniqueItems": "lists the same thing twice",
        "pattern": f"should be {schema.get('title', 'a name made of letters, digits and underscores')}",
    }.get(str(fault.validator), "is not allowed here")


def _bad_name(key: str, schema: dict[str, Any]) -> str:
    if choices := _choices(schema):
        return f"{quoted(key)} is not known here{suggest(key, map(str, choices))}"
    if title := schema.get("title"):
        return f"{quoted(key)} cannot be used here; write {title}"
    return f"{quoted(key)} cannot be a name here; use letters, digits and underscores, starting with a letter"


def _subject(steps: _Steps) -> str:
    if not steps:
        return "this file"
    last = steps[-1]
    return quoted(last) if isinstance(last, str) else f"an item of {_subject(steps[:-1])}"


def _choices(schema: dict[str, Any]) -> list[Any]:
    return [schema["const"]] if "const" in schema else list(schema.get("enum", ()))


def _listed(kinds: str | list[str]) -> list[str]:
    return [kinds] if isinstance(kinds, str) else kinds


def _children(node: Node) -> Any:
    assert not isinstance(node, Scalar)
    return node.entries if isinstance(node, Table) else node.items


def _key_at(node: Node, key: str) -> Position:
    return node.keys[key].at if isinstance(node, Table) and key in node.keys else node.at
