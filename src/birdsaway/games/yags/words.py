"""Events as sentences that show their working, so that a player can check them by hand."""

from collections.abc import Callable

from birdsaway.core.data import Json
from birdsaway.games.yags.labels import figure, vector


def _value(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{count} {name}" for name, count in value.items()) or "nothing"
    if isinstance(value, list):
        return vector(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return figure(value) if isinstance(value, int | float) else str(value)


def _edited(f: Json) -> str:
    changes = (f"{key.replace('_', ' ')} = {_value(value)}" for key, value in f["set"].items())
    return f"The referee changes {f.get('missile') or f['ship']}: {'; '.join(changes)}."


_SENTENCES: dict[str, Callable[[Json], str]] = {
    "edited": _edited,
    "added": lambda f: f"The referee puts {f.get('missile') or f['ship']} at {vector(f['at'])}.",
    "removed": lambda f: f"The referee takes {f.get('missile') or f['ship']} off the table.",
}


def describe(kind: str, facts: Json) -> str:
    return _SENTENCES[kind](facts)
