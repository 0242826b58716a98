"""Bring the records of a format-2 battle up to date, inside the caller's transaction.

Most additions need no code here. A new attribute keeps its starting value, a new key takes its
declared default, and a new entry in a rule table takes the standard figure. Anything else, such as
an attribute that is renamed or reshaped, needs a function like `_keep_removed_ships`.
"""

from typing import Any

from birdsaway.core.data import Json
from birdsaway.core.fight import Fight
from birdsaway.core.scenario import Scenario
from birdsaway.core.schema import Hint, declarations, parse_hint
from birdsaway.games import game
from birdsaway.play.storage.records import Records
from birdsaway.play.storage.store import Store
from birdsaway.play.storage.stored import Roster
from birdsaway.play.turns.readiness import review_of
from birdsaway.scenario.house_rules import laid_over


def _keep_removed_ships(state: Json, before: Json | None) -> None:
    """Put back ships that format 2 dropped on removal, unless a later namesake took their place."""
    now = {ship["sheet"]["name"]: ship for ship in state["ships"]}
    earlier = []
    for ship in before["ships"] if before else ():
        name = ship["sheet"]["name"]
        if name not in now:
            earlier.append({**ship, "presence": "removed"})
        elif ship["presence"] != "removed":
            earlier.append(now.pop(name))
    state["ships"] = [*earlier, *now.values()]


def upgrade(store: Store) -> None:
    """Update the scenario and every step's state, and work out again what follows from them."""
    records = Records(store)
    scenario = _upgraded_scenario(store.get("scenario"))
    records.put_scenario(scenario)
    rules = game(scenario.rules)
    setup, before, roster = rules.prepare(scenario), None, Roster()
    for step in range(records.step + 1):
        state = store.get(f"state {step}")
        _keep_removed_ships(state, before)
        for ship in state["ships"]:
            _add_defaults(parse_hint(rules.schema.ship), ship["sheet"])
        fight = setup.resume(state)
        _mark_old_wrecks(fight, roster)
        before, roster = fight.dump(), Roster.of(fight)
        records.put_state(step, before, roster)
    faults = store.get("review", {}).get("faults", {})
    records.review = review_of(scenario, fight, roster, faults)


def _mark_old_wrecks(fight: Fight, before: Roster) -> None:
    """Work out which ships have been disabled ever since they came into the battle."""
    fought = {ship.id for ship in before.ships if not ship.began_disabled}
    for ship in fight.everyone():
        ship.began_disabled = ship.disabled and ship.id not in fought


def _upgraded_scenario(stored: Json) -> Scenario:
    rules = game(stored["rules"])
    schema = rules.schema
    stored["tables"] = laid_over(rules.tables, stored["tables"])
    for sheet, entries in (
        (schema.tables, [stored["tables"]]),
        (schema.design, stored["missiles"].values()),
        (schema.ship, stored["ships"]),
        (schema.landmark, stored.get("landmarks", [])),
    ):
        for entry in entries:
            _add_defaults(parse_hint(sheet), entry)
    return Scenario(**stored)


def _add_defaults(hint: Hint, value: Any) -> None:
    """Give each sheet in a checked value the defaults of the keys that it lacks."""
    if hint.base is list:
        # Some keys hold a lone entry without its list.
        for entry in value if isinstance(value, list) else [value]:
            _add_defaults(parse_hint(hint.args[0]), entry)
    elif hint.base is dict:
        for entry in value.values():
            _add_defaults(parse_hint(hint.args[1]), entry)
    elif hint.is_sheet:
        for name, (key, inner, _) in declarations(hint.base).items():
            if name in value:
                _add_defaults(inner, value[name])
            elif hint.base.__total__ and key.default is not None:
                value[name] = key.default(value) if callable(key.default) else key.default
