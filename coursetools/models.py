"""Read YAML into typed models, with each fault at its file and line."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator
from pydantic_core import ErrorDetails

from coursetools.reading.yamlfile import Node
from coursetools.source import Fault, Faults

Date = Annotated[str, Field(pattern=r"^\d{4}-\d\d-\d\d$", description="a date, YYYY-MM-DD")]
_TEXT = "text; put it in 'single quotes' or after >-"


class Model(BaseModel):
    """A field's description completes the sentence "it must be …"."""

    model_config = ConfigDict(
        alias_generator=lambda name: name.replace("_", "-"),
        defer_build=True,
        extra="forbid",
        frozen=True,
    )
    noun: ClassVar[str] = "field"
    whole: ClassVar[str] = "entry"

    @model_validator(mode="before")
    @classmethod
    def _without_empty(cls, value: Any) -> Any:
        """A field that is left empty is as if it were left out."""
        known = {field.alias for field in cls.model_fields.values()}
        is_dict = isinstance(value, dict)
        return {k: v for k, v in value.items() if v or k not in known} if is_dict else value


class OpenModel(Model):
    """For a file whose other keys are another program's."""

    model_config = ConfigDict(extra="ignore")
    whole = "file"


M = TypeVar("M", bound=Model)


def read_model(model: type[M], node: Node) -> M:
    try:
        return model.model_validate(_value(node) or {})
    except ValidationError as error:
        raise Faults(_fault(model, node, details) for details in error.errors()) from None


def _value(node: Node) -> Any:
    fields = {key: _value(child) for key, child in node.fields.items()}
    return fields or [_value(item) for item in node.items] or (node.text.strip() and node.text)


def _models(annotation: Any) -> Iterator[type[Model]]:
    if isinstance(annotation, type) and issubclass(annotation, Model):
        yield annotation
    for inner in get_args(annotation):
        yield from _models(inner)


def _fault(model: type[Model], node: Node, error: ErrorDetails) -> Fault:
    name, wanted, owner, fields = "", "a list of `name: value` lines", model, {}
    for step in error["loc"]:
        if isinstance(step, int):
            node = node.items[step] if node.items else node
            continue
        owner, fields = model, {field.alias: field for field in model.model_fields.values()}
        name, node = step, node.get(step)
        if name in fields:
            wanted = fields[name].description or _TEXT
            model = next(_models(fields[name].annotation), model)
    place = node.key or node.place
    match error["type"]:
        case "missing":
            return place.fault(f"this {owner.whole} has no `{name}`; add it")
        case "extra_forbidden":
            known = ", ".join(map(str, fields))
            return place.fault(f"unknown {owner.noun} `{name}`; the {owner.noun}s are {known}")
        case "value_error":
            return place.fault(str(error["ctx"]["error"]))
    return place.fault(f"{f'`{name}`' if name else 'this'} must be {wanted}")
