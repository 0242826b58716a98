"""Find the scenario that follows another, and put the last battle's ships into it."""

from collections.abc import Iterable
from itertools import chain
from pathlib import Path

from birdsaway.core.faults import BadInput
from birdsaway.core.names import by_fold, fold
from birdsaway.core.scenario import Scenario
from birdsaway.scenario.drafts.draft import Draft, Unchecked, draft_of
from birdsaway.scenario.drafts.fleets import bring_designs
from birdsaway.scenario.drafts.mentions import update_mentions
from birdsaway.scenario.files import read_text
from birdsaway.scenario.load import built_in, load_scenario
from birdsaway.scenario.statements import top_value

_COURSE = ("at", "velocity", "heading", "speed")
# A ship's part in a battle, which the sequel gives. The rest of the ship comes from the last one.
_PART = (*_COURSE, "hidden", "arrives", "brief")


def find_sequel(name: str, folders: Iterable[Path]) -> Scenario | None:
    """Load the scenario with that file name or title from the first folder that has one.

    The built-in scenarios come last.
    """
    wanted = fold(name.removesuffix(".toml"))
    for files in (*(sorted(folder.glob("*.toml")) for folder in folders), built_in().values()):
        named = (file for file in files if fold(file.stem) == wanted)
        titled = (file for file in files if fold(_title(file)) == wanted)
        if found := next(chain(named, titled), None):
            return load_scenario(found)
    return None


def _title(file: Path) -> str:
    try:
        return str(top_value(read_text(file), "title") or "")
    except BadInput:
        return ""


def with_ships(sequel: Scenario, source: Draft) -> Draft:
    """Return the sequel with the source's ships, and the designs and house rules that they use.

    Each takes the part of the sequel's ship of its name. Any other starts beside the first ship
    of its side, or where it is if the sequel has none.
    """
    written = draft_of(sequel)
    # The battle's designs have every default filled in, so these are compared in the same form.
    draft = written.having(missiles=sequel.missiles)
    draft, source = bring_designs(draft, source, source.names["ship"])
    names = by_fold(written.names["ship"])
    ships = {ship["name"]: ship for ship in written.ships}
    for ship in source.ships:
        if name := names.find(ship["name"]):
            ships[name] = _recast(ship, ships[name], _PART) | {"name": name}
        else:
            leader = next((each for each in written.ships if each["side"] == ship["side"]), ship)
            ships[ship["name"]] = _recast(ship, leader, _COURSE)
    cast = written.having(
        ships=list(ships.values()),
        missiles=draft.missiles | written.missiles,
        house_rules=_laid_over(source.house_rules, written.house_rules),
        system_damage=sequel.system_damage or source.system_damage,
    )
    return update_mentions(written, cast)


def _recast(ship: Unchecked, model: Unchecked, keys: Iterable[str]) -> Unchecked:
    """Return the ship with no part of its own, and with those keys of the model's."""
    rest = {key: value for key, value in ship.items() if key not in _PART}
    return rest | {key: model[key] for key in keys if key in model}


def _laid_over(under: Unchecked, over: Unchecked) -> Unchecked:
    joined = under | over
    for key in under.keys() & over.keys():
        if isinstance(under[key], dict) and isinstance(over[key], dict):
            joined[key] = _laid_over(under[key], over[key])
    return joined
