"""What can be asked of the odds. The engine is loaded only when something is."""

from collections.abc import Sequence

from birdsaway.core import limits
from birdsaway.core.data import Json
from birdsaway.core.views import Position
from birdsaway.ruleset.forms import Field, options
from birdsaway.ruleset.odds import Advice, Question, Salvo


def _keep(tables: Json) -> Field:
    hint = f"Memory slots held back for targeting; {tables['memory']['keep']} if left out."
    return Field("keep", "Slots kept", "number", hint, "T16", low=1, high=100, folded=True)


def fields(tables: Json, ships: Sequence[Json]) -> list[Field]:
    evade = "G-turns that the target spends on evading, within its thrust and fuel."
    twin = "Another ship of its class is in the cone, and there is no extended profile."
    program = "One of the missiles is programmed, at this difficulty."
    crew = "The ship whose crew programs them; the one that carries them if left out."
    some = "How many are programmed; 1 if left out, since a ship programs one a turn."
    crews = options(ship["name"] for ship in ships)
    return [
        Field("evade", "Evasion", "number", evade, "T14", default=0, low=0, high=100),
        Field("twin", "Twin in the cone", "switch", twin, "T15", default=False, folded=True),
        Field("program", "Programming", "one", program, "T16", options(tables["programming"])),
        Field("crew", "Crew", "one", crew, "T16", crews, folded=True),
        _keep(tables),
        Field(
            "programmed", "Programmed", "number", some, "T16", low=1, high=limits.SALVO, folded=True
        ),
    ]


def salvo(question: Question, ships: Sequence[Json]) -> Salvo:
    from birdsaway.games.tne.odds.salvoes import describe

    return describe(question, ships)


def foreseen(question: Question, view: Position, ship: str, launch: Json) -> Salvo:
    from birdsaway.games.tne.odds.salvoes import describe_launch

    return describe_launch(question, view, ship, launch)


class _Adviser:
    def fields(self, tables: Json) -> list[Field]:
        tls = [int(tl) for tl in tables["packages"]]
        tl, skill = "The tech level of the control package.", "The programmer's Robotics skill."
        education = "The programmer's Education."
        return [
            Field("tl", "Tech level", "number", tl, "T5", low=min(tls), high=max(tls), needed=True),
            Field("skill", "Robotics", "number", skill, "T16", low=1, high=20, needed=True),
            Field(
                "education", "Education", "number", education, "T16", low=0, high=20, needed=True
            ),
            _keep(tables),
        ]

    def advise(self, tables: Json, options: Json) -> Advice:
        from birdsaway.games.tne.odds.advice import advise

        return advise(tables, options)


adviser = _Adviser()
