"""Bring ships into a draft or a sequel from another scenario, and refit them."""

from collections.abc import Collection, Iterable
from itertools import chain
from pathlib import Path

from birdsaway.core.faults import BadInput, pick, refuse
from birdsaway.core.names import by_fold, fold
from birdsaway.core.scenario import Scenario
from birdsaway.core.schema import declarations, lasting
from birdsaway.core.sheets import Tables
from birdsaway.scenario.drafts import changes
from birdsaway.scenario.drafts.draft import Draft, Unchecked, draft_of
from birdsaway.scenario.drafts.mentions import update_mentions
from birdsaway.scenario.files import read_text
from birdsaway.scenario.house_rules import laid_over
from birdsaway.scenario.load import built_in, load_scenario
from birdsaway.scenario.raw import moved_by_hand
from birdsaway.scenario.statements import top_value

_OF_ONE_BATTLE = ("brief", "hidden")
_HARM = ("damage", "blocked")
# Each store, and the key that says what it holds when it is full.
_STORES = {"fuel": "full_fuel", "magazine": "full_magazine"}
_COURSE = ("at", "velocity", "heading", "speed")
# A ship's part in a battle, which the sequel gives. The rest of the ship comes from the last one.
_PART = (*_COURSE, "hidden", "arrives", "brief")


def needs_refit(ship: Unchecked) -> bool:
    return _refitted(ship) != ship


def refit(draft: Draft, names: Collection[str]) -> Draft:
    """Repair and rearm these ships."""
    chosen = {pick("ship", name, draft.names["ship"], "ships") for name in names}
    ships = [_refitted(ship) if ship["name"] in chosen else ship for ship in draft.ships]
    return draft.having(ships=ships)


def _refitted(ship: Unchecked) -> Unchecked:
    whole = {key: value for key, value in ship.items() if key not in ("broken", *_STORES.values())}
    whole |= {key: 0 for key in _HARM if ship.get(key)}
    if casters := ship.get("sandcasters"):
        whole["sandcasters"] = _refilled(casters)
    return whole | {
        key: _fuller(ship.get(key), ship[full]) for key, full in _STORES.items() if full in ship
    }


def _refilled(casters: object) -> object:
    """Return a ship's sandcasters, one table or a list of them, with all their canisters."""
    if isinstance(casters, list):
        return [_refilled(each) for each in casters]
    if not isinstance(casters, dict) or "full_canisters" not in casters:
        return casters
    refilled = casters | {"canisters": _fuller(casters.get("canisters"), casters["full_canisters"])}
    del refilled["full_canisters"]
    return refilled


def _fuller(aboard: object, full: object) -> object:
    """Return the full load, or what is aboard where more has been added since the battle."""
    if isinstance(aboard, dict) and isinstance(full, dict):
        return aboard | {name: _fuller(aboard.get(name), count) for name, count in full.items()}
    if isinstance(aboard, int | float) and isinstance(full, int | float):
        return max(aboard, full)
    return full


def take_ships(draft: Draft, source: Draft, names: Iterable[str], side: str) -> Draft:
    """Add ships of the source to a side of the draft, with their designs."""
    if source.game is not draft.game:
        raise refuse(f"Those ships are for {source.game.title}.", "source")
    source = draft_of(source.check_fleets())
    chosen = [pick("ship", name, source.names["ship"], "ships") for name in names]
    draft, source = _bring_designs(draft, source, chosen)
    ships = {ship["name"]: ship for ship in source.ships}
    for name in chosen:
        ship = {key: value for key, value in ships[name].items() if key not in _OF_ONE_BATTLE}
        ship = lasting(draft.game.schema.ship, ship)
        draft = changes.add_ship(draft, moved_by_hand(ship) if source.companion else ship, side)
    return draft


def _bring_designs(draft: Draft, source: Draft, chosen: Collection[str]) -> tuple[Draft, Draft]:
    """Give the draft those ships' designs, and any part that the source's house rules add.

    A design whose name is taken by a different one gets a number, in the source too. Return both.
    """
    keys = declarations(draft.game.schema.design).items()
    usual = {name: each.key.default for name, each in keys}
    for design in _carried(ship for ship in source.ships if ship["name"] in chosen):
        here = by_fold(draft.missiles).find(design)
        if here and usual | draft.missiles[here] != usual | source.missiles[design]:
            name = changes.with_number(design, [*draft.missiles, *source.missiles])
        else:
            name = here or design
        source = changes.rename(source, "missile design", design, name)
        draft = draft.having(missiles=draft.missiles | {name: source.missiles[name]})
    house_rules = _with_additions(draft.house_rules, source.house_rules, draft.game.tables)
    return draft.having(house_rules=house_rules), source


def _carried(ships: Iterable[Unchecked]) -> list[str]:
    stores = (ship.get(key, {}) for ship in ships for key in ("magazine", _STORES["magazine"]))
    return list(dict.fromkeys(name for store in stores for name in store))


def _with_additions(own: Unchecked, theirs: Unchecked, standard: Tables) -> Unchecked:
    """Return our house rules with the entries that theirs add.

    Figures they only change are ignored.
    """
    joined = dict(own)
    for key, value in theirs.items():
        usual, here = standard.get(key), own.get(key, {})
        if usual is None:
            joined.setdefault(key, value)
        elif isinstance(usual, dict) and isinstance(here, dict):
            joined[key] = _with_additions(here, value, usual)
    return {key: value for key, value in joined.items() if value != {}}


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
    draft, source = _bring_designs(draft, source, source.names["ship"])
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
        house_rules=laid_over(source.house_rules, written.house_rules),
        system_damage=sequel.system_damage or source.system_damage,
    )
    return update_mentions(written, cast)


def _recast(ship: Unchecked, model: Unchecked, keys: Iterable[str]) -> Unchecked:
    """Return the ship with no part of its own, and with those keys of the model's."""
    rest = {key: value for key, value in ship.items() if key not in _PART}
    return rest | {key: model[key] for key in keys if key in model}
