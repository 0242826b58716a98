"""Checking the options of an odds question against the fields that its game asks for."""

from collections.abc import Mapping, Sequence

from birdsaway.core.console import Field
from birdsaway.core.data import Json
from birdsaway.core.faults import BadInput, Fault, pick, refusal, refuse, within
from birdsaway.core.names import by_fold, fold


def spell_options(fields: Sequence[Field], typed: Mapping[str, object], game: str) -> Json:
    """Every option, properly spelled or at its default; or every fault at once."""
    keys = by_fold(field.key for field in fields)
    given = {
        keys.get(fold(key), key): value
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
        if field.needed:
            raise refuse("This is needed, and is missing.", field.key)
        return field.default
    if field.kind == "switch":
        if value is not True:
            raise refuse("Must be true or false.", field.key)
        return value
    if field.kind == "number":
        assert field.low is not None and field.high is not None
        return number(value, field.low, field.high, field.key)
    names = {str(option): option for option, _ in field.options}
    return names[pick(field.label.lower(), str(value), names, field.key)]


def number(value: object, low: float, high: float, key: str) -> float:
    """A number within its range, and whole if `high` is."""
    whole = isinstance(high, int)
    if isinstance(value, bool) or not isinstance(value, int if whole else int | float):
        raise refuse("Must be a whole number." if whole else "Must be a number.", key)
    within(low, high, value, key)
    return value
