"""Matching names as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache

from birdsaway.core import limits

_GAPS = re.compile(r"[\s_\-\u2010-\u2015]+")
# "Mk 1 1" is not "Mk 11".
_IDLE_GAPS = re.compile(r"(?<!\d) | (?!\d)")
_STRAIGHT = str.maketrans("‘’ʼ´`“”", "'''''\"\"")
_AMERICAN = {"armor": "armour", "heavy armor": "heavy armour", "defense": "defence"}
# What the games' own pages call things. These count only where nothing has the name itself.
_ALSO_CALLED = dict.fromkeys(("pumpedlaser", "nuclearpumped", "nuclearpumpedlaser"), "laser")
# Those that start a line, turn the text around, or are no character at all.
_UNSAFE = re.compile("[\u2028-\u202e\u2066-\u2069\ufffe\uffff]")
_MOST_LISTED = 8
_NEAR = 60


def tidy(name: str) -> str:
    """Return a name as it is shown: in composed Unicode, with stray spaces dropped."""
    return " ".join(unicodedata.normalize("NFC", name).split())


def fold(name: str) -> str:
    """Return a key for comparing names that ignores case, spacing, hyphens, quotes and dialect."""
    return _fold(name[: limits.TEXT_LENGTH])


# The same few names and keys are folded over and over.
@lru_cache(maxsize=4 * limits.MISSILES)
def _fold(name: str) -> str:
    plain = unicodedata.normalize("NFKC", name.translate(_STRAIGHT)).casefold()
    folded = _GAPS.sub(" ", plain).strip()
    return _AMERICAN.get(folded, folded)


def squeeze(name: str) -> str:
    """Return a name's `fold` with its words run together, so that `PulseLaser` matches."""
    folded = fold(name)
    return _IDLE_GAPS.sub("", folded) if " " in folded else folded


class Spellings(dict[str, str]):
    """Names by their folds. They do not change once made."""

    def find(self, typed: str) -> str | None:
        """Return the name that `typed` means, or None unless exactly one fits."""
        if found := self.get(fold(typed)):
            return found
        key = squeeze(typed)
        return self._squeezed.get(key) or self.get(_ALSO_CALLED.get(key, key))

    @cached_property
    def _squeezed(self) -> dict[str, str | None]:
        names: dict[str, str | None] = {}
        for name in self.values():
            names[squeeze(name)] = None if squeeze(name) in names else name
        return names


def by_fold(names: Iterable[str]) -> Spellings:
    return names if isinstance(names, Spellings) else Spellings((fold(n), n) for n in names)


def unknown(kind: str, typed: str, names: Iterable[str]) -> str:
    """Say that `typed` is no such thing, and offer the nearest of `names`."""
    from rapidfuzz import fuzz, process

    typed = typed[: limits.NAME_LENGTH]
    known = by_fold(names)
    refusal = f'Unknown {kind} "{typed}".'
    if not known:
        return f"{refusal} There are none to choose from here."
    nearest = process.extract(fold(typed), list(known), scorer=fuzz.ratio, limit=_MOST_LISTED)
    best, likeness, _ = nearest[0]
    if likeness >= _NEAR:
        return f'{refusal} Did you mean "{known[best]}"?'
    if len(known) <= _MOST_LISTED:
        return f"{refusal} Choose from: {', '.join(known.values())}."
    return f"{refusal} The nearest are: {', '.join(known[name] for name, _, _ in nearest)}."


def is_slip(typed: str, name: str) -> bool:
    """Say whether `typed` could be a typing slip for `name`."""
    from rapidfuzz import fuzz

    return fuzz.ratio(fold(typed), fold(name)) >= _NEAR


# For each kind of name, such as "ship", those that are known.
Names = Mapping[str, Spellings]


class UnknownName(ValueError):
    """Finding the nearest name takes time, so that is left until the fault is to be shown."""

    def __init__(self, kind: str, typed: str, names: Spellings) -> None:
        super().__init__(kind)
        self.kind, self.typed, self.names = kind, typed, names


def spell(kind: str, typed: str, names: Spellings) -> str:
    """Return the one of `names` that `typed` means, or raise `UnknownName`."""
    found = names.find(typed)
    if found is None:
        raise UnknownName(kind, printable(typed), names)
    return found


def checked_name(text: str) -> str:
    name = tidy(text)
    if not fold(name) or len(name) > limits.NAME_LENGTH:
        raise ValueError(f"A name needs 1 to {limits.NAME_LENGTH} characters")
    return printable(name)


def printable(text: str) -> str:
    """Refuse what would drive a terminal or break an SVG file."""
    for letter in text:
        control = unicodedata.category(letter) in ("Cc", "Cs") and letter not in "\n\t"
        if control or _UNSAFE.match(letter):
            raise ValueError(f"Holds the control character U+{ord(letter):04X}; take it out")
    return text
