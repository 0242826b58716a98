"""Bringing ships into a draft from another scenario, and making them whole again."""

from collections.abc import Collection, Iterable

from birdsaway.core.faults import pick, refuse
from birdsaway.core.names import by_fold
from birdsaway.core.schema import declarations, lasting
from birdsaway.core.sheets import Tables
from birdsaway.scenario.drafts import changes
from birdsaway.scenario.drafts.draft import Draft, Unchecked, draft_of
from birdsaway.scenario.raw import moved_by_hand

_OF_ONE_BATTLE = ("brief", "hidden")
_HARM = ("damage", "blocked")
# Each store, and the key that says what it holds when it is full.
_STORES = {"fuel": "full_fuel", "magazine": "full_magazine"}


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
    draft, source = bring_designs(draft, source, chosen)
    ships = {ship["name"]: ship for ship in source.ships}
    for name in chosen:
        ship = {key: value for key, value in ships[name].items() if key not in _OF_ONE_BATTLE}
        ship = lasting(draft.game.schema.ship, ship)
        draft = changes.add_ship(draft, moved_by_hand(ship) if source.companion else ship, side)
    return draft


def bring_designs(draft: Draft, source: Draft, chosen: Collection[str]) -> tuple[Draft, Draft]:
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
