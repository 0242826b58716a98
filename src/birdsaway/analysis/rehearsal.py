"""Foreseeing an order by playing it in the real engine, on a table built from one side's view."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from birdsaway.core.data import XY
from birdsaway.core.dice import Dice, Why
from birdsaway.core.events import Log
from birdsaway.core.fight import Fight
from birdsaway.core.pieces import Piece
from birdsaway.core.scenario import Scenario
from birdsaway.core.sheets import Launch, Order, Tables
from birdsaway.core.views import Position, ShipView
from birdsaway.ruleset.interface import RuleSet

HORIZON = 40
_ATTACKED = ("hit", "missed")


class _LoadedDice(Dice):
    def __init__(self, face: int) -> None:
        self._face = face

    def begin(self, turn: int) -> None:
        pass

    def face(self, why: Why, who: Piece, against: Piece, nth: int, die: int) -> int:
        return min(self._face, why.sides)


@dataclass(frozen=True)
class Flight:
    """Where a missile starts and ends each turn. If it attacks: whom, and in which turn."""

    path: list[XY]
    target: str | None = None
    turn: int | None = None
    # Where the target is now, and where it will have coasted to.
    course: Sequence[XY] = ()
    hindrances: dict[str, str] = field(default_factory=dict)
    # It was still flying when the rehearsal stopped.
    endless: bool = False


def _stage(rules: RuleSet, tables: Tables, view: Position, order: Order) -> tuple[Fight, Dice]:
    staged = rules.preview.rehearsal(view, order)
    designs = dict(view["designs"])
    scenario = Scenario("", rules.name, HORIZON, tables, designs, staged.ships, [staged.order])
    return rules.prepare(scenario).start(), _LoadedDice(staged.face)


def ends_at(rules: RuleSet, tables: Tables, view: Position, ship: ShipView, order: Order) -> XY:
    """Where the order leaves its ship."""
    fight, dice = _stage(rules, tables, view, {**order, "launch": []})
    fight.play(dice, None, None)
    return _place(fight.view(ship["side"]), ship["name"])


def _place(view: Position, name: str) -> XY:
    return next(ship["xy"] for ship in view["ships"] if ship["name"] == name)


def fly(
    rules: RuleSet, tables: Tables, view: Position, ship: ShipView, order: Order, launch: Launch
) -> Flight:
    """One missile of a launch, if every other ship coasts. With no path, it cannot be launched."""
    fight, dice = _stage(rules, tables, view, {**order, "launch": [{**launch, "count": 1}]})
    path = [ship["xy"]]
    while fight.turn < HORIZON:
        log = Log()
        fight.play(dice, log, None)
        seen = fight.missiles_seen(ship["side"])
        if not seen:
            return Flight([])
        missile = seen[0]
        path.append(missile["xy"])
        if missile["fate"] in _ATTACKED and (target := missile["sheet"].get("target")):
            turn = view["turn"] + fight.turn
            course = _place(view, target), _place(fight.view(ship["side"]), target)
            return Flight(path, target, turn, course, rules.preview.hindrances(log.events))
        if missile["fate"]:
            return Flight(path)
    return Flight(path, endless=True)
