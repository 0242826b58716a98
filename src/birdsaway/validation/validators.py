"""From a declared TypedDict to a pydantic validator.

It is built on pydantic's core, which loads in a third of the time that its models take.
"""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from pydantic_core import CoreSchema, PydanticKnownError, SchemaValidator, core_schema

from birdsaway.core import limits
from birdsaway.core.data import Json
from birdsaway.core.names import Names, Spellings, by_fold, fold, spell
from birdsaway.core.schema import (
    After,
    Before,
    Hint,
    Named,
    OrAlone,
    Range,
    Read,
    Size,
    cached,
    declarations,
    parse_hint,
)
from birdsaway.validation.numbers import large, real

# A figure that may be this large is likelier to have thousands than thousandths.
_LARGE = 10_000_000

_before = core_schema.no_info_before_validator_function
_after = core_schema.no_info_after_validator_function
_SWITCH = SchemaValidator(core_schema.bool_schema())


@dataclass(frozen=True)
class StrayKey:
    """Stands in for the value of a key that a sheet lacks, to carry the keys that it has."""

    keys: Spellings


@cached
def validator(sheet: Any) -> SchemaValidator:
    return SchemaValidator(_schema(parse_hint(sheet)))


@cached
def key_spellings(sheet: Any) -> Spellings:
    return by_fold(declarations(sheet))


def at_most(entries: int, table: Any) -> Any:
    """Refuse a table with too many entries, before pydantic spends time checking each one."""
    if isinstance(table, dict) and len(table) > entries:
        counts = {"max_length": entries, "actual_length": len(table)}
        raise PydanticKnownError("too_long", {"field_type": "Table", **counts})
    return table


def _schema(hint: Hint) -> CoreSchema:
    if read := hint.note(Read):
        return core_schema.with_info_plain_validator_function(_with_names(read.read))
    schema = _plain(hint)
    for note in hint.notes:
        if isinstance(note, Before):
            schema = _before(note.rewrite, schema)
        elif isinstance(note, After):
            schema = _after(note.check, schema)
        elif isinstance(note, Named):
            schema = core_schema.with_info_after_validator_function(_speller(note, hint), schema)
    return schema


def _plain(hint: Hint) -> CoreSchema:
    size = hint.note(Size)
    if hint.is_sheet:
        return _sheet(hint.base)
    if hint.base in (int, float):
        return _number(hint)
    if hint.base is bool:
        return core_schema.bool_schema()
    if hint.base in (str, Literal):
        return core_schema.str_schema(max_length=size.most if size else limits.TEXT_LENGTH)
    if hint.base is object:
        return core_schema.any_schema()
    assert size, f"{hint} needs a Size"
    inner = [_schema(parse_hint(argument)) for argument in hint.args]
    if hint.base is list:
        several = core_schema.list_schema(*inner, min_length=size.least, max_length=size.most)
        return _or_alone(inner[0], several) if hint.note(OrAlone) else _before(_listed, several)
    return _before(partial(_distinct, size.most), core_schema.dict_schema(*inner))


def _number(hint: Hint) -> CoreSchema:
    span = hint.note(Range)
    assert span, f"{hint} needs a Range"
    bounds: Json = {"gt" if span.above else "ge": span.low, "le": span.high}
    if hint.base is int:
        return _before(large, core_schema.int_schema(**bounds))
    read = large if span.high >= _LARGE else real
    return _before(read, core_schema.float_schema(allow_inf_nan=False, **bounds))


def _with_names(read: Callable[[Any, Names], Any]) -> core_schema.WithInfoValidatorFunction:
    return lambda typed, info: read(typed, info.context or {})


def _speller(named: Named, hint: Hint) -> core_schema.WithInfoValidatorFunction:
    fixed = by_fold(hint.args) if hint.base is Literal else None

    def spelled(typed: str, names: Names) -> str:
        known = fixed or names.get(named.kind, Spellings())
        return (known.get(fold(typed), typed)) if named.open else spell(named.kind, typed, known)

    return _with_names(spelled)


def _listed(typed: Any) -> Any:
    """Wrap a lone name or table in a list, so that it needs no brackets."""
    return [typed] if isinstance(typed, str | dict) else typed


def _or_alone(entry: CoreSchema, several: CoreSchema) -> CoreSchema:
    alone = SchemaValidator(entry)

    def check(typed: Any, as_list: Callable[[Any], Any], info: core_schema.ValidationInfo) -> Any:
        if isinstance(typed, list | tuple):
            return as_list(typed)
        return alone.validate_python(typed, context=info.context)

    return core_schema.with_info_wrap_validator_function(check, several)


def _distinct(most: int, table: Any) -> Any:
    """Refuse a table with too many entries, or with two spellings of one name."""
    seen: dict[str, object] = {}
    for key in at_most(most, table) if isinstance(table, dict) else ():
        if (first := seen.setdefault(fold(str(key)), key)) is not key:
            raise ValueError(f'"{first}" and "{key}" are the same name; keep one')
    return table


def _sheet(sheet: Any) -> CoreSchema:
    fields = {
        name: core_schema.typed_dict_field(
            core_schema.nullable_schema(_schema(each.hint)), required=each.required
        )
        for name, each in declarations(sheet).items()
    }
    keyed = core_schema.typed_dict_schema(fields, extra_behavior="forbid")
    finish = _with_defaults if sheet.__total__ else _without_defaults
    return _after(partial(finish, sheet), _before(partial(_spell_keys, sheet), keyed))


def _spell_keys(sheet: Any, data: Any) -> Any:
    """Return a table with its keys spelled as declared. A value of None counts as not given."""
    if not isinstance(data, dict):
        return data
    keys = key_spellings(sheet)
    spelled: Json = {}
    for typed, value in at_most(limits.KEYS, data).items():
        key = keys.find(str(typed))
        if key in spelled:
            raise ValueError(f'"{key}" is given twice; keep one')
        if key is None:
            spelled[str(typed)[: limits.NAME_LENGTH]] = StrayKey(keys)
        elif value is not None:
            spelled[key] = value
    for name, switch in _waivers(sheet):
        if _SWITCH.isinstance_python(on := spelled.get(switch)) and _SWITCH.validate_python(on):
            spelled.setdefault(name, None)
    return spelled


@cached
def _waivers(sheet: Any) -> list[tuple[str, str]]:
    declared = declarations(sheet).items()
    return [(name, each.key.waived_by) for name, each in declared if each.key.waived_by]


def _with_defaults(sheet: Any, given: Json) -> Json:
    """Return a sheet with its defaults filled in.

    A callable default gets the keys declared above it.
    """
    whole = {}
    for name, (key, _, _) in declarations(sheet).items():
        if given.get(name) is not None:
            whole[name] = given[name]
        elif key.default is not None:
            whole[name] = key.default(whole) if callable(key.default) else copy(key.default)
    return whole


def _without_defaults(sheet: Any, given: Json) -> Json:
    declared = declarations(sheet)
    return {name: value for name, value in given.items() if value != declared[name].key.default}
