"""The API's description: FastAPI's own, with a JSON Schema for each answer's return type."""

from collections.abc import Collection, Mapping
from dataclasses import fields, is_dataclass
from inspect import cleandoc
from types import UnionType
from typing import Any, NotRequired, Required, Union, get_args, get_origin, get_type_hints

from fastapi import FastAPI
from fastapi.routing import iter_route_contexts
from pydantic import BaseModel, TypeAdapter
from typing_extensions import ReadOnly, TypeVar

from birdsaway.core import edits, sheets, views
from birdsaway.core.data import Json
from birdsaway.core.schema import (
    DescribedAs,
    Hint,
    Key,
    OrAlone,
    Range,
    Size,
    declarations,
    parse_hint,
)
from birdsaway.games import GAMES
from birdsaway.ruleset.interface import RuleSet
from birdsaway.web.errors import Refusal

JSON = "application/json"


def _own_types(rules: RuleSet) -> list[tuple[object, type]]:
    """Pair each type that shared code uses with the type that this game declares for it."""
    schema = rules.schema
    view = get_type_hints(schema.view, include_extras=True)
    return [
        (sheets.ShipSheet, schema.ship),
        (sheets.OrderSheet, schema.order),
        (sheets.DesignSpec, schema.design),
        (views.ShipView, parse_hint(view["ships"]).args[0]),
        (views.MissileView, parse_hint(view["missiles"]).args[0]),
        (edits.NewShipT, schema.ship),
        (edits.ChangeShip.__annotations__["set"], schema.ship_edit),
        (edits.ChangesT, schema.missile_edit),
        (edits.NewMissileT, schema.new_missile),
    ]


class Describer:
    """Turns annotations into JSON Schema, adding each class that it meets to `components`."""

    def __init__(self, components: Json) -> None:
        self._components = components
        self._names: dict[type, str] = {}
        self._own_types = [
            (shared, own, rules) for rules in GAMES.values() for shared, own in _own_types(rules)
        ]

    def describe(self, annotation: object, game: str = "") -> Json:
        """Return an annotation's JSON Schema. `game` prefixes class names that games share."""
        owns = [(own, rules) for shared, own, rules in self._own_types if shared == annotation]
        if owns:
            return {"anyOf": [self.describe(own, rules.name.title()) for own, rules in owns]}
        if isinstance(annotation, TypeVar):
            return self.describe(annotation.__default__)
        if get_origin(annotation) in (ReadOnly, Required, NotRequired):
            return self.describe(get_args(annotation)[0], game)
        hint = parse_hint(annotation)
        if stand_in := hint.note(DescribedAs):
            return self.describe(stand_in.annotation)
        if hint.base is not annotation and not hint.args:
            return self.describe(hint.base, game) | _notes(hint)
        return self._shape(hint, game) | _notes(hint)

    def _shape(self, hint: Hint, game: str) -> Json:
        base, args = hint.base, hint.args
        if hint.is_sheet or is_dataclass(base) or _is_a(base, BaseModel):
            return {"$ref": f"#/components/schemas/{self._named(base, game)}"}
        if base in (Union, UnionType):
            return {"anyOf": [self.describe(each, game) for each in args]}
        if _is_a(base, Mapping):
            return {"type": "object", "additionalProperties": self.describe(args[1], game)}
        if base is tuple and ... not in args:
            items = [self.describe(each, game) for each in args]
            return {"type": "array", "prefixItems": items, "minItems": len(args), "items": False}
        if args and _is_a(base, Collection):
            entry = self.describe(args[0], game)
            several = {"type": "array", "items": entry}
            return {"anyOf": [entry, several]} if hint.note(OrAlone) else several
        return TypeAdapter(base[args] if args else base).json_schema()

    def _named(self, record: Any, game: str) -> str:
        if _is_a(record, BaseModel) and record.__name__ in self._components:
            return str(record.__name__)
        if record not in self._names:
            name = ("" if record.__module__ == views.__name__ else game) + record.__name__
            if name in self._components:
                name = record.__module__.rpartition(".")[2].title().replace("_", "") + name
            # The name is taken first, as a class may hold itself.
            self._names[record], self._components[name] = name, {}
            self._components[name] = self._record(record, game)
        return self._names[record]

    def _record(self, record: Any, game: str) -> Json:
        hints = get_type_hints(record, include_extras=True)
        if is_dataclass(record):
            keys = required = [field.name for field in fields(record)]
        elif _is_a(record, BaseModel):
            keys = required = list(record.model_fields)
        else:
            keys, required = list(hints), _always_there(record)
        properties = {key: self.describe(hints[key], game) for key in keys}
        described = {"type": "object", "properties": properties, "required": required}
        # A dataclass with no docstring is given its signature as one.
        if record.__doc__ and not record.__doc__.startswith(f"{record.__name__}("):
            described["description"] = cleandoc(record.__doc__)
        return described

    def describe_unchecked(self, body: object) -> None:
        """Add to FastAPI's description of a request body the parts that are `DescribedAs`."""
        for part in get_args(body):
            self.describe_unchecked(part)
        if not (isinstance(body, type) and issubclass(body, BaseModel)):
            return
        for key, field in body.model_fields.items():
            self.describe_unchecked(field.annotation)
            for note in field.metadata:
                if isinstance(note, DescribedAs):
                    properties = self._components[body.__name__]["properties"]
                    properties[key] = self.describe(note.annotation)


def _is_a(base: object, kind: type) -> bool:
    return isinstance(base, type) and issubclass(base, kind)


def _always_there(sheet: type) -> list[str]:
    """List a sheet's required keys, less those that a request may omit or a seat may not see."""
    declared = declarations(sheet)
    shown_to_enemies = any(each.key.seen_by == "all" for each in declared.values())
    audience = "all" if shown_to_enemies else "owner"
    is_order = any(sheet is rules.schema.order for rules in GAMES.values())
    return [
        name
        for name, (key, _, required) in declared.items()
        # An order with no turn is for the next.
        if required and key.seen_by == audience and not (is_order and name == "turn")
    ]


def _notes(hint: Hint) -> Json:
    notes: Json = {}
    if key := hint.note(Key):
        rule = f" ({key.rule})" if key.rule else ""
        notes |= {"title": key.label, "description": key.help + rule}
    if bounds := hint.note(Range):
        notes["exclusiveMinimum" if bounds.above else "minimum"] = bounds.low
        notes["maximum"] = bounds.high
    if (size := hint.note(Size)) and hint.base is list:
        notes["maxItems"] = size.most
    return {name: value for name, value in notes.items() if value != ""}


class DescribedApp(FastAPI):
    def openapi(self) -> Json:
        if not self.openapi_schema:
            self.openapi_schema = _with_answers(self, super().openapi())
        return self.openapi_schema


def _with_answers(app: FastAPI, document: Json) -> Json:
    describer = Describer(document["components"]["schemas"])
    for route in iter_route_contexts(app.routes):
        for method, call in document["paths"].get(route.path_format, {}).items():
            if method.upper() not in (route.methods or ()):
                continue
            hints = get_type_hints(route.endpoint, include_extras=True)
            for status, response in call["responses"].items():
                if status == "4XX":
                    response["content"] = {JSON: {"schema": describer.describe(Refusal)}}
                elif JSON in response.get("content", {}):
                    response["content"][JSON]["schema"] = describer.describe(hints["return"])
            for parameter in hints.values():
                describer.describe_unchecked(parameter)
    return document
