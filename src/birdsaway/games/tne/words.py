"""Sentences about the referee's edits."""

from birdsaway.core.data import Json
from birdsaway.games.tne.events import phrases


def describe(kind: str, f: Json) -> str:
    if kind == "added":
        return f"The referee adds {f['name']} at {phrases.motion(f['at'], f['velocity'])}."
    return edited(f) if kind == "edited" else f"The referee removes {f['name']}."


def edited(f: Json) -> str:
    changes = "; ".join(f"{key.replace('_', ' ')} {_value(key, v)}" for key, v in f["set"].items())
    return f"The referee changes {f['name']}: {changes}."


def _value(key: str, value: object) -> str:
    if key == "at":
        return str(value)
    if isinstance(value, dict):
        if key == "velocity":
            return phrases.offset(value)
        return f"({', '.join(f'{name} {inner}' for name, inner in value.items())})"
    if isinstance(value, list):
        return ", ".join(_value(key, entry) for entry in value) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value)
