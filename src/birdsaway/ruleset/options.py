"""Checking a design's parts or an odds question's options against the fields that its game asks."""

from collections.abc import Mapping, Sequence

from birdsaway.core.data import Json
from birdsaway.core.faults import BadInput, Fault, pick, refusal, refuse, within
from birdsaway.core.names import by_fold, unknown
from birdsaway.ruleset.design import DesignSheet
from birdsaway.ruleset.forms import Field
from birdsaway.ruleset.interface import RuleSet
from birdsaway.validation.numbers import NO_COMMA

_MOST_PICKED = 20


def design_sheet(rules: RuleSet, tables: Json, typed: Mapping[str, object]) -> DesignSheet:
    """The sheet for a design as someone typed it."""
    wanted = spell_options(rules.designer.fields(tables), typed, rules.title)
    return rules.designer.design(tables, wanted)


def spell_options(fields: Sequence[Field], typed: Mapping[str, object], game: str) -> Json:
    """Every option, properly spelled or at its default; or every fault at once."""
    keys = by_fold(field.key for field in fields)
    given = {
        keys.find(key) or key: value
        for key, value in typed.items()
        if value is not None and value is not False
    }
    lacking = f"{game} has no such option. It takes: {', '.join(keys.values())}."
    faults = [Fault(lacking, (key[:80],)) for key in given if key not in keys.values()]
    options: Json = {}
    for field in fields:
        try:
            options[field.key] = _spell(field, given.get(field.key))
        except BadInput as refused:
            faults += refused.faults
    if faults:
        raise refusal(faults)
    return options


def _spell(field: Field, value: object) -> object:
    if value is None:
        if field.needed and field.default is None:
            listed = ", ".join(label for _, label in field.options)
            choose = f" Choose from: {listed}." if listed else ""
            raise refuse(f"This is needed, and is missing.{choose}", field.key)
        return field.default
    if field.kind == "switch":
        if value is not True:
            raise refuse("Must be true or false.", field.key)
        return value
    if field.kind == "number":
        assert field.low is not None and field.high is not None
        return number(value, field.low, field.high, field.key)
    if field.kind == "many":
        several = value if isinstance(value, list | tuple) else [value]
        within(0, _MOST_PICKED, len(several), field.key)
        return [_one(field, each) for each in several]
    return _one(field, value)


def _one(field: Field, value: object) -> object:
    names = {str(option): option for option, _ in field.options}
    kind = field.label.lower().removesuffix("s" if field.kind == "many" else "")
    if isinstance(value, int) and str(value) not in names:
        # A number that is off the rule's table is understood, but illegal.
        raise refuse(unknown(kind, str(value), names), field.key, rule=field.rule)
    return names[pick(kind, str(value), names, field.key)]


def number(value: object, low: float, high: float, key: str) -> float:
    """A number within its range, and whole if `high` is."""
    whole = isinstance(high, int)
    if isinstance(value, str) and "," in value:
        raise refuse(f"{NO_COMMA}.", key)
    if isinstance(value, bool) or not isinstance(value, int if whole else int | float):
        raise refuse("Must be a whole number." if whole else "Must be a number.", key)
    within(low, high, value, key)
    return value
