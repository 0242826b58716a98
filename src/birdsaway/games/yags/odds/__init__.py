"""What can be asked of the odds. The engine is loaded only when something is."""

from collections.abc import Sequence

from birdsaway.core.data import Json
from birdsaway.core.views import Position
from birdsaway.ruleset.forms import Field
from birdsaway.ruleset.odds import Question, Salvo

adviser = None
_FARTHEST = 1000.0


def fields(tables: Json, ships: Sequence[Json]) -> list[Field]:
    dodge = "The missiles dodge point defence, at a cost to their attack."
    standoff = "Inches from which a pumped laser fires; its short range if left out."
    return [
        Field("dodge", "Dodge", "switch", dodge, "Y11", default=False),
        Field("range", "Standoff", "number", standoff, "Y13", low=0, high=_FARTHEST),
    ]


def salvo(question: Question, ships: Sequence[Json]) -> Salvo:
    from birdsaway.games.yags.odds.salvoes import describe

    return describe(question, question.options["dodge"], question.options["range"], ())


def foreseen(question: Question, view: Position, ship: str, launch: Json) -> Salvo:
    from birdsaway.games.yags.odds.salvoes import describe_launch

    return describe_launch(question, view, launch)
