"""Every ship of a saved battle, as a new scenario would write it."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from birdsaway.core.seats import SPECTATOR
from birdsaway.core.sheets import ShipSheet
from birdsaway.core.standing import ShipStatus
from birdsaway.core.views import ShipView
from birdsaway.play.reader import Reader
from birdsaway.play.reports.after_action import history
from birdsaway.play.storage.records import reading
from birdsaway.ruleset.interface import RuleSet
from birdsaway.scenario.drafts.changes import with_number
from birdsaway.scenario.drafts.draft import Unchecked
from birdsaway.validation.checker import Checker

# Finer than any tape measure, and short enough to read and retype.
_DECIMALS = 3
# A place or a velocity that is too great is cut back by steps of one part in this many.
_PARTS = 10_000


@dataclass(frozen=True)
class Survivor:
    """A ship as it last stood, wrecked or not. `name` is its own, unless a later ship took that.

    `cut_back` names the keys of its `sheet` that held more than a scenario allows.
    """

    name: str
    status: ShipStatus
    hull: int
    sheet: Unchecked
    cut_back: list[str]


def survivors(battle: Reader) -> list[Survivor]:
    """Return every ship that has been in the battle, or was due to be."""
    with reading(battle.path) as records:
        standing, turn = records.roster().ships, records.turn
    first, last = _first_and_last(battle, standing)
    known = {ship["name"] for ship in battle.position(SPECTATOR)["ships"]}
    taken = [status.name for status in standing if status.presence != "removed"]
    found = []
    for status in standing:
        name, removed = status.name, status.presence == "removed"
        if removed:
            taken.append(name := with_number(name, taken))
        sheet = _with_full_loads(last[status.id]["sheet"], first[status.id])
        sheet["name"] = name
        if name in known and not removed:
            sheet.pop("hidden", None)
        arrives = sheet.pop("arrives", 0)
        if arrives > turn + 1:
            sheet["arrives"] = arrives - turn
        course = {key: _writable(battle.rules, key, sheet[key]) for key in ("at", "velocity")}
        cut_back = [key for key, value in course.items() if value != _rounded(sheet[key])]
        found.append(Survivor(name, status, last[status.id]["hull"], sheet | course, cut_back))
    return found


def _first_and_last(
    battle: Reader, standing: list[ShipStatus]
) -> tuple[dict[str, ShipSheet], dict[str, ShipView]]:
    """Return each ship as it came into the battle and as it last stood, by id."""
    removed = {status.id for status in standing if status.presence == "removed"}
    first: dict[str, ShipSheet] = {}
    last: dict[str, ShipView] = {}
    for view, then in history(battle):
        ships = _by_id(view["ships"], then)
        first = {ship_id: ship["sheet"] for ship_id, ship in ships.items()} | first
        last |= ships
        if len(first) == len(standing) and removed.isdisjoint(ships):
            break
    return first, last | _by_id(battle.position()["ships"], standing)


def _by_id(ships: Sequence[ShipView], standing: list[ShipStatus]) -> dict[str, ShipView]:
    ids = {status.name: status.id for status in standing if status.presence != "removed"}
    return {ids[ship["name"]]: ship for ship in ships}


def _with_full_loads(ship: ShipSheet, fresh: ShipSheet) -> Unchecked:
    """Return a ship with the full load of each depleted store noted, for the editor to restore."""
    now: Unchecked = dict(ship)
    first: Unchecked = dict(fresh)
    aboard = Counter(ship["magazine"])
    if (full := Counter(first.get("full_magazine", first["magazine"])) | aboard) != aboard:
        now["full_magazine"] = dict(full)
    if "fuel" in now and (fuel := first.get("full_fuel", first["fuel"])) > now["fuel"]:
        now["full_fuel"] = fuel
    return now


def _rounded(value: object) -> object:
    # Adding zero turns -0.0 into 0.0, and leaves a hex's numbers whole.
    return [round(part, _DECIMALS) + 0 for part in value] if isinstance(value, list) else value


def _writable(rules: RuleSet, key: str, value: Any) -> object:
    """Return a ship's `at` or `velocity`, or as much of it as a scenario may hold."""

    def refused(typed: object) -> bool:
        return Checker().read(rules.schema.ship_edit, {key: typed}) is None

    if not refused(_rounded(value)):
        return _rounded(value)
    board = rules.board
    x, y = board.place_xy(value) if key == "at" else board.offset_xy(value)

    def part_of(parts: int) -> object:
        xy = x * parts / _PARTS, y * parts / _PARTS
        return _rounded(board.place(xy) if key == "at" else board.offset(xy))

    return part_of(bisect_left(range(1, _PARTS), True, key=lambda parts: refused(part_of(parts))))
