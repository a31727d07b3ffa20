"""Settings and chunks' options that Quarto would refuse, by its own schemas."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from jsonschema import Draft7Validator, ValidationError

from coursetools import toolchain
from coursetools.paths import SETTINGS
from coursetools.project import Project
from coursetools.reading.items import Chunk
from coursetools.reading.page import Page
from coursetools.reading.yamlfile import Node
from coursetools.source import Fault

_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")
_TRUTHS = {"true": True, "false": False}
_OLDER_TRUTHS = {"yes": True, "on": True, "no": False, "off": False}  # quarto.render respells them
_KINDS = {"boolean": "true or false", "number": "a number", "string": "text", "array": "a list"}
_KINDS |= {"object": "a list of settings", "null": "empty"}


def schema_faults(project: Project, pages: Iterable[Page]) -> Iterator[Fault]:
    yield from _faults(project.yaml(SETTINGS), "project-config", _TRUTHS | _OLDER_TRUTHS)
    for page in pages:
        settings = [page.meta, *project.shared_settings(page.path)]
        if not any(node.get("validate-yaml").is_false for node in settings):
            for node in settings[:-1]:
                yield from _faults(node, "front-matter", _TRUTHS)
            for chunk in (item for item in page.items if isinstance(item, Chunk)):
                yield from _faults(chunk.options, "engine-jupyter", _TRUTHS)


def _faults(node: Node, schema: str, truths: dict[str, bool]) -> Iterator[Fault]:
    errors = _validator(schema).iter_errors(_value(node, truths)) if node.fields else ()
    for error in (cause for whole in errors for cause in _causes(whole)):
        place, name = node, ""
        for step in error.absolute_path:
            place = place.items[step] if isinstance(step, int) else place.fields[step]
            name = name if isinstance(step, int) else step
        if error.validator == "additionalProperties":
            unknown = next(key for key in place.fields if key not in error.schema["properties"])
            place, problem = place.fields[unknown], f"`{unknown}` under `{name}`; mend or remove it"
        elif error.validator == "required":
            problem = f"`{name}`: {error.message}"
        else:
            allowed = ", or ".join(dict.fromkeys(_allowed(error)))
            problem = f"this value of `{name}`; it must be {allowed}"
        yield (place.key or place.place).fault(f"Quarto refuses {problem}")


def _causes(error: ValidationError) -> list[ValidationError]:
    """Of a value's possible forms, follow the one that it fits furthest."""
    forms: dict[int, list[ValidationError]] = defaultdict(list)
    for inner in error.context:
        forms[inner.relative_schema_path[0]] += _causes(inner)
    fitting = [
        causes
        for causes in forms.values()
        if not any(c.absolute_path == error.absolute_path and any(_allowed(c)) for c in causes)
    ]
    return max(fitting, key=lambda causes: len(causes[0].absolute_path), default=[error])


def _allowed(error: ValidationError) -> Iterator[str]:
    if error.validator == "type":
        is_plain = error.validator_value == "string" and isinstance(error.instance, bool | float)
        yield _KINDS[error.validator_value] + " in 'quotes'" * is_plain
    elif error.validator == "enum":
        yield ", ".join(json.dumps(value).strip('"') for value in error.validator_value)
    elif error.validator == "pattern" and "propertyNames" not in error.schema_path:
        yield "of another form"
    for inner in error.context:
        yield from _allowed(inner) if inner.absolute_path == error.absolute_path else ()


def _value(node: Node, truths: dict[str, bool]) -> Any:
    """With the type that Quarto's YAML gives it."""
    start = node.place.text[:1] if node.text or node.place.text.strip() else ""
    if node.fields or start == "{":
        return {name: _value(value, truths) for name, value in node.fields.items()}
    if node.items or start == "[":
        return [_value(item, truths) for item in node.items]
    if start in ("'", '"', "|", ">"):
        return node.text
    if _NUMBER.fullmatch(node.text):
        return float(node.text)
    return truths.get(node.text.lower(), node.text or None)


@cache
def _validator(name: str) -> Any:
    return Draft7Validator({"$ref": f"#/definitions/{name}", "definitions": _definitions()})


@cache
def _definitions() -> Any:
    return json.loads(toolchain.quarto_schemas().read_bytes(), object_hook=_as_json_schema)


def _as_json_schema(part: dict[str, Any]) -> dict[str, Any]:
    if not isinstance(kind := part.get("type"), str):
        return part
    part.pop("$id", None)
    if kind not in _KINDS:
        del part["type"]
    if kind == "ref":
        part["$ref"] = f"#/definitions/{part['$ref']}"
    return part | ({"additionalProperties": False} if part.get("closed") else {})
