"""Next week's battle: a scenario that starts where this one stands."""

from collections import Counter
from collections.abc import Collection, Mapping

from birdsaway.core.faults import refuse
from birdsaway.core.scenario import Scenario
from birdsaway.core.schema import lasting
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.core.sheets import ShipSheet
from birdsaway.play.reader import Reader
from birdsaway.scenario.drafts.changes import with_number
from birdsaway.scenario.drafts.draft import Unchecked, draft_of
from birdsaway.scenario.drafts.mentions import update_mentions
from birdsaway.scenario.write import scenario_toml

# Finer than any tape measure, and short enough to read and retype.
_DECIMALS = 3


def next_scenario(battle: Reader) -> Scenario:
    """The ships as they stand, with their damage, fuel and magazines, and the same house rules.

    It is the referee's, and holds every side's secrets. The computer keeps the sides that it now
    commands. Missiles in flight, orders and the briefing are left behind, as is any goal that
    names a ship now disabled or gone.
    """
    old, now = draft_of(battle.scenario), battle.position()["ships"]
    if not now:
        raise refuse("No ship is left on the table, so there is nothing to carry on.")
    fresh = _first_seen(battle, {ship["name"] for ship in now})
    known = {ship["name"] for ship in battle.position(SPECTATOR)["ships"]}
    in_action = {ship["name"] for ship in now if not ship["disabled"]}
    ships = [_carried(ship["sheet"], fresh[ship["name"]], ship["name"] in known) for ship in now]
    carried = old.having(
        title=with_number(battle.scenario.title, [battle.scenario.title]),
        briefing=None,
        ships=[lasting(old.game.schema.ship, ship) for ship in ships],
        victory=[goal for goal in old.victory if in_action >= _ships_named(goal)],
        orders=[],
        captains={s["name"]: s["captain"] for s in battle.status()["sides"] if s["captain"]},
    )
    return update_mentions(old, carried).check()


def next_toml(battle: Reader, seat: str = REFEREE) -> str:
    """The same as a scenario file. Any seat but the referee's is refused."""
    if battle.seat(seat) != REFEREE:
        message = "The next scenario holds every side's secrets, so only the referee may have it."
        raise refuse(message, "side")
    return scenario_toml(next_scenario(battle))


def _first_seen(battle: Reader, names: Collection[str]) -> dict[str, ShipSheet]:
    """Each ship as it came into the battle."""
    first: dict[str, ShipSheet] = {}
    for step in battle.steps():
        first = {ship["name"]: ship["sheet"] for ship in step["ships"]} | first
        if first.keys() >= set(names):
            break
    return first


def _carried(ship: ShipSheet, fresh: ShipSheet, known_to_all: bool) -> Unchecked:
    """A store that has run down remembers its full load, for the editor to restore."""
    now: Unchecked = dict(ship)
    first: Unchecked = dict(fresh)
    aboard = Counter(ship["magazine"])
    if (full := Counter(first.get("full_magazine", first["magazine"])) | aboard) != aboard:
        now["full_magazine"] = dict(full)
    if "fuel" in now and (fuel := first.get("full_fuel", first["fuel"])) > now["fuel"]:
        now["full_fuel"] = fuel
    for key in ("at", "velocity"):
        if isinstance(now[key], list):
            # Adding zero turns -0.0 into 0.0, and leaves a hex's numbers whole.
            now[key] = [round(part, _DECIMALS) + 0 for part in now[key]]
    if known_to_all:
        now.pop("hidden", None)
    return now


def _ships_named(goal: Mapping[str, object]) -> set[str]:
    return {name for listed in goal.values() if isinstance(listed, list) for name in listed}
