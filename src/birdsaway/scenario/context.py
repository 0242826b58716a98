"""The names and facts that orders and edits are checked against."""

from collections.abc import Iterable, Mapping, Sequence

from birdsaway.core import limits
from birdsaway.core.data import KeyPath
from birdsaway.core.names import fold
from birdsaway.core.schema import declarations
from birdsaway.core.seats import REFEREE, SPECTATOR, Alliances
from birdsaway.core.sheets import ShipSheet, Tables
from birdsaway.core.views import Position
from birdsaway.ruleset.checks import Context
from birdsaway.ruleset.interface import RuleSet
from birdsaway.scenario.raw import check_count, texts
from birdsaway.validation.checker import Checker


def know_names(
    checker: Checker, rules: RuleSet, tables: Tables, ships: Sequence[Mapping[str, object]]
) -> None:
    """Give the checker every name that the tables and the ships bring."""
    checker.know("ship", texts(ships, "name"))
    checker.know("side", texts(ships, "side"))
    keys = set(declarations(rules.schema.order)) - {"turn", "ship", "cancel"}
    checker.know("order key", sorted(keys))
    for kind, names in rules.checks.names(tables, ships).items():
        checker.know(kind, names)


def check_side(checker: Checker, path: KeyPath, side: str, others: Iterable[str] = ()) -> None:
    if fold(side) in (REFEREE, SPECTATOR):
        checker.fault((*path, "side"), f'No side may be called "{side}".')
    check_count(checker, path, len({side, *others}), limits.SIDES, "sides")


def from_view(
    rules: RuleSet,
    tables: Tables,
    view: Position,
    referee: bool,
    newcomer: Mapping[str, object] | None = None,
) -> tuple[Checker, Context]:
    """Return a checker and context that know only a view, so that no refusal can tell a secret."""
    ships: dict[str, ShipSheet] = {
        s["name"]: {**s["sheet"], "name": s["name"], "side": s["side"]} for s in view["ships"]
    }
    flying = {
        missile["name"]: {**missile["sheet"], "side": missile["side"]}
        for missile in view["missiles"]
        if missile["fate"] is None or missile.get("adrift")
    }
    checker = Checker(limits.ORDER_VALUES)
    know_names(checker, rules, tables, [*ships.values(), *([newcomer] if newcomer else [])])
    checker.know("missile design", view["designs"])
    checker.know("missile", flying)
    bogeys = {bogey["name"]: bogey["at"] for bogey in view["bogeys"]}
    checker.know("bogey", bogeys)
    checker.know("removed ship", view.get("removed", ()))
    checker.know("landmark", (landmark["name"] for landmark in view["landmarks"]))
    alliances = Alliances(view["allies"], view["neutral"])
    return checker, Context(
        tables,
        view["designs"],
        ships,
        flying,
        referee,
        bogeys=bogeys,
        alliances=alliances,
        has_exit=any(landmark.get("exit") for landmark in view["landmarks"]),
        left={ship["name"] for ship in view["ships"] if ship.get("presence") == "left"},
    )
