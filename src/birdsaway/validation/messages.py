"""Pydantic's findings in our own words, which suit a file, a form on a screen and a request."""

from collections.abc import Mapping
from typing import Any

from birdsaway.core import limits
from birdsaway.validation.numbers import FILE_TOO_LARGE

_WHOLE = "Must be a whole number, not {input}"
_NUMBER = "Must be a number, not {input}"
_SWITCH = "Must be true or false, not {input}"
_LIST = "Must be a list, not {input}"
_TABLE = "Must be a table of keys and values, not {input}"
MISSING = "This is needed, and is missing"
_WORDS = {
    "missing": MISSING,
    "extra_forbidden": "There is no such key",
    "greater_than_equal": "Must be at least {ge:,}, not {input}",
    "greater_than": "Must be more than {gt:,}, not {input}",
    "less_than_equal": "Must be at most {le:,}, not {input}",
    "less_than": "Must be less than {lt:,}, not {input}",
    "finite_number": "Must be an ordinary number, not {input}",
    "int_type": _WHOLE,
    "int_parsing": _WHOLE,
    "int_from_float": _WHOLE,
    "int_parsing_size": "This number is too large",
    "float_type": _NUMBER,
    "float_parsing": _NUMBER,
    "bool_type": _SWITCH,
    "bool_parsing": _SWITCH,
    "string_type": "Must be text, not {input}",
    "string_unicode": "Holds a broken character; type it again",
    "string_too_long": "May be at most {max_length:,} characters long",
    "string_too_short": "This is too short",
    "list_type": _LIST,
    "tuple_type": _LIST,
    "dict_type": _TABLE,
    "model_type": _TABLE,
    "model_attributes_type": _TABLE,
    "too_long": "Holds too many: the most is {max_length:,}",
    "too_short": "Needs at least {min_length}",
    "literal_error": "Must be {expected}, not {input}",
    "union_tag_invalid": "{discriminator} must be one of {expected_tags}",
    "union_tag_not_found": "{discriminator} is needed, and is missing",
    "json_invalid": "This is not valid JSON",
    "value_error": "{error}",
}


def explain(error: Mapping[str, Any]) -> str:
    if error.get("ctx") == {"max_length": limits.FILE_BYTES}:
        return FILE_TOO_LARGE
    words = _WORDS.get(error["type"], "Cannot be {input}")
    try:
        message = words.format_map({**error.get("ctx", {}), "input": _shown(error.get("input"))})
    except KeyError:
        # A newer pydantic may rename a detail. Its own words still say what is wrong.
        message = str(error["msg"])
    return message if message.endswith((".", "?")) else f"{message}."


def _shown(value: object) -> str:
    if isinstance(value, dict | list | tuple):
        return "a table" if isinstance(value, dict) else "a list"
    if isinstance(value, int) and abs(value) > 10**30:
        return "a number that long"
    if isinstance(value, bytes):
        return "plain text"
    if value is None:
        return "nothing"
    return f'"{value[:40]}"' if isinstance(value, str) else str(value).lower()[:40]
