"""What can be asked of the odds. The engine is loaded only when something is."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from birdsaway.games.tne.schema.design import AdviceOptions, AttackOptions
from birdsaway.ruleset.forms import Field, Live, fields_of

if TYPE_CHECKING:
    from birdsaway.games.tne.odds.salvoes import TneQuestion
    from birdsaway.games.tne.schema.order import OrderSheet
    from birdsaway.games.tne.schema.ship import ShipSheet
    from birdsaway.games.tne.schema.tables import Tables
    from birdsaway.games.tne.schema.view import Position
    from birdsaway.ruleset.odds import Advice, Salvo

option_keys = AttackOptions


def _keep_hint(tables: Tables) -> str:
    return f"Memory slots held back for targeting; {tables['memory']['keep']} if left out."


def fields(tables: Tables, ships: Sequence[ShipSheet]) -> list[Field]:
    names = {"ship": [ship["name"] for ship in ships]}
    live: dict[str, Live | None] = {"keep": {"hint": _keep_hint(tables)}}
    if ships and not any(ship.get("directors") for ship in ships):
        live["operator"] = None
    return fields_of(AttackOptions, names, live)


def salvo(question: TneQuestion, options: AttackOptions, ships: Sequence[ShipSheet]) -> Salvo:
    from birdsaway.games.tne.odds.salvoes import describe

    return describe(question, options, ships)


def launched(
    question: TneQuestion, options: AttackOptions, view: Position, order: OrderSheet
) -> Salvo:
    from birdsaway.games.tne.odds.salvoes import describe_launch

    return describe_launch(question, options, view, order)


class _Adviser:
    option_keys = AdviceOptions

    def fields(self, tables: Tables) -> list[Field]:
        levels = [int(tl) for tl in tables["packages"]]
        return fields_of(
            AdviceOptions,
            {},
            {"tl": {"low": min(levels), "high": max(levels)}, "keep": {"hint": _keep_hint(tables)}},
        )

    def advise(self, tables: Tables, options: AdviceOptions) -> Advice:
        from birdsaway.games.tne.odds.advice import advise

        return advise(tables, options)


adviser = _Adviser()
