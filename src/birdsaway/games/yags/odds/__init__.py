"""What can be asked of the odds. The engine is loaded only when something is."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from birdsaway.games.yags.schema.design import AttackOptions
from birdsaway.ruleset.forms import Field, fields_of

if TYPE_CHECKING:
    from birdsaway.games.yags.odds.salvoes import YagsQuestion
    from birdsaway.games.yags.schema.order import OrderSheet
    from birdsaway.games.yags.schema.ship import ShipSheet
    from birdsaway.games.yags.schema.tables import Tables
    from birdsaway.games.yags.schema.view import Position
    from birdsaway.ruleset.odds import Salvo

option_keys = AttackOptions
adviser = None


def fields(tables: Tables, ships: Sequence[ShipSheet]) -> list[Field]:
    return fields_of(AttackOptions)


def salvo(question: YagsQuestion, options: AttackOptions, ships: Sequence[ShipSheet]) -> Salvo:
    from birdsaway.games.yags.odds.salvoes import describe

    return describe(question, options["dodge"], options.get("range"), ())


def launched(
    question: YagsQuestion, options: AttackOptions, view: Position, order: OrderSheet
) -> Salvo:
    from birdsaway.games.yags.odds.salvoes import describe_launch

    return describe_launch(question, options, view, order)
