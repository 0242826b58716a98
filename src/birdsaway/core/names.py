"""Matching names as people type them."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from functools import lru_cache

from birdsaway.core import limits

_GAPS = re.compile(r"[\s_\-\u2010-\u2015]+")
_AMERICAN = {"armor": "armour", "heavy armor": "heavy armour", "defense": "defence"}
_MOST_LISTED = 8


def tidy(name: str) -> str:
    """The name as it is shown: composed, with stray spaces dropped."""
    return " ".join(unicodedata.normalize("NFC", name).split())


def fold(name: str) -> str:
    """What two spellings of one name share: case, spacing, hyphens and dialect set aside."""
    # The same few names and keys are folded over and over. Longer text is not worth keeping.
    return _kept_fold(name) if len(name) <= limits.NAME_LENGTH else _fold(name)


def _fold(name: str) -> str:
    folded = _GAPS.sub(" ", unicodedata.normalize("NFKC", name).casefold()).strip()
    return _AMERICAN.get(folded, folded)


_kept_fold = lru_cache(maxsize=2 * limits.MISSILES)(_fold)


def by_fold(names: Iterable[str]) -> dict[str, str]:
    return {fold(name): name for name in names}


def unknown(kind: str, typed: str, names: Collection[str]) -> str:
    """Say that `typed` is no such thing, and offer the nearest of `names`."""
    typed = typed[: limits.NAME_LENGTH]
    known = by_fold(names)
    refusal = f'Unknown {kind} "{typed}".'
    if not known:
        return f"{refusal} There are none to choose from here."
    if near := get_close_matches(fold(typed), known, n=1):
        return f'{refusal} Did you mean "{known[near[0]]}"?'
    if len(known) <= _MOST_LISTED:
        return f"{refusal} Choose from: {', '.join(known.values())}."
    nearest = get_close_matches(fold(typed), known, n=_MOST_LISTED, cutoff=0)
    return f"{refusal} The nearest are: {', '.join(known[name] for name in nearest)}."
