"""A game's rules in a few lines each, and its tables, with where each comes from."""

from dataclasses import dataclass
from typing import Literal, Protocol

Standing = Literal["text", "parent", "ruling"]

STANDINGS: dict[Standing, str] = {
    "text": "the missile rules say it",
    "parent": "from the parent game",
    "ruling": "our own ruling, not published",
}


@dataclass(frozen=True)
class Rule:
    """`parts` are the rule's statements, each with its standing. `gist` is one line of it."""

    number: str
    title: str
    gist: str
    parts: tuple[tuple[Standing, str], ...]


class Book(Protocol):
    RULES: tuple[Rule, ...]
    CREDIT: str
