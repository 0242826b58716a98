"""The next battle: a scenario made from this one's ships, and a list of what goes on."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from typing_extensions import TypedDict

from birdsaway.analysis.after_action import ShipFate, fate_of
from birdsaway.core.faults import pick, refuse
from birdsaway.core.goals import in_words, ships_named
from birdsaway.core.names import by_fold, fold
from birdsaway.core.scenario import Scenario
from birdsaway.core.schema import declarations, lasting
from birdsaway.core.words import broken_words
from birdsaway.play.battle import Battle
from birdsaway.play.reports.survivors import Survivor, survivors
from birdsaway.scenario.defaults import with_implied_defaults
from birdsaway.scenario.drafts.changes import with_number
from birdsaway.scenario.drafts.draft import Draft, Unchecked, draft_of
from birdsaway.scenario.drafts.fleets import find_sequel, with_ships
from birdsaway.scenario.drafts.mentions import update_mentions
from birdsaway.scenario.write import scenario_toml

Kind = Literal["ship", "missiles", "goal", "programming", "orders", "sequel"]

_CUT_BACK = {
    "at": "It is farther off than a scenario allows, and is brought nearer.",
    "velocity": "It is faster than a scenario allows, and is slowed.",
}
_FATES: dict[ShipFate, str] = {
    "disabled": "It is disabled.",
    "surrendered": "It surrendered but was not captured, so it is free to fight again.",
    "left": "It left the battle.",
    "removed": "The referee had taken it off the table.",
    "due": "It had not yet arrived.",
}


class Carried(TypedDict):
    """Something of the last battle. `text` says how it goes on, or why it is left behind."""

    kind: Kind
    name: str
    text: str


class CarryOver(TypedDict):
    """The next scenario, in `toml`, with what goes on into it and what is left behind.

    `sequel` is the title of any sequel. `offered` names the ships that go on only if brought.
    """

    title: str
    sequel: str | None
    goes_on: list[Carried]
    left_behind: list[Carried]
    offered: list[str]
    toml: str


def next_scenario(battle: Battle, *, bring: Collection[str] = (), sequel: bool = True) -> Scenario:
    """Return the next battle: the scenario's sequel if it names one, or else the same table.

    Ships keep their sides, damage, broken systems and stores. `carry_over` lists what is left
    behind, and `bring` names any of the ships that it offers. This holds every side's secrets.
    """
    return _NextBattle.after(battle, bring, sequel, None).scenario()[0]


def carry_over(
    battle: Battle,
    *,
    bring: Collection[str] = (),
    sequel: bool = True,
    folders: Sequence[Path] | None = None,
) -> CarryOver:
    """List what goes on into `next_scenario`, what is left behind, and why.

    A sequel is looked for in `folders`, by default the battle's and the current one, and then
    among the built-in scenarios.
    """
    following = _NextBattle.after(battle, bring, sequel, folders)
    scenario, dropped = following.scenario()
    return {
        "title": scenario.title,
        "sequel": following.found.title if following.found else None,
        "goes_on": [*following.ships_going(), *_goals_kept(following, scenario)],
        "left_behind": [*following.ships_staying(), *dropped, *_spent_with_the_battle(following)],
        "offered": list(following.offered),
        "toml": scenario_toml(scenario),
    }


@dataclass(frozen=True)
class _NextBattle:
    """Works out the next battle from this one's ships.

    `found` is the scenario's sequel, and `sequel` is the same if it is to be played next.
    """

    battle: Battle
    found: Scenario | None
    sequel: Scenario | None
    ships: list[Survivor]
    brought: Collection[str] = ()

    @classmethod
    def after(
        cls, battle: Battle, bring: Collection[str], sequel: bool, folders: Sequence[Path] | None
    ) -> "_NextBattle":
        name, places = battle.scenario.sequel, (battle.path.parent, Path.cwd())
        found = find_sequel(name, places if folders is None else folders) if name else None
        if found and found.rules != battle.scenario.rules:
            found = None
        made = cls(battle, found, found if sequel else None, survivors(battle))
        names = [ship.name for ship in made.ships]
        return replace(made, brought={pick("ship", each, names, "bring") for each in bring})

    def has_part(self, ship: Survivor) -> bool:
        return bool(self.sequel and by_fold(self.sequel.side_of).find(ship.name))

    @cached_property
    def offered(self) -> dict[str, str]:
        """The ships that stay behind unless they are asked for, each with the reason."""
        sides = {ship.status.side for ship in self.ships if self.has_part(ship)}
        offered = {}
        for ship in self.ships:
            if ship.status.presence == "removed":
                instead = ", so the sequel has its own" if self.has_part(ship) else ""
                offered[ship.name] = f"The referee took it off the table{instead}."
            elif self.sequel and ship.status.side not in sides:
                offered[ship.name] = f"No ship of {ship.status.side} goes on into the sequel."
            elif self.sequel and ship.status.disabled and not self.has_part(ship):
                offered[ship.name] = "It is disabled, and has no part in the sequel."
        return offered

    @cached_property
    def going(self) -> list[Survivor]:
        """The ships that go on, in the order of the sides, which gives each its colour."""
        going = [s for s in self.ships if s.name in self.brought or s.name not in self.offered]
        sides = self.battle.sides
        return sorted(going, key=lambda ship: sides.index(ship.status.side))

    def scenario(self) -> tuple[Scenario, list[Carried]]:
        """Return the next scenario, and the goals and orders that had to be taken out of it."""
        carried = self._carried()
        if self.sequel:
            draft = with_ships(self.sequel, carried)
            written, captains = self.sequel, self._captains(draft.sides, self.sequel.captains)
            draft = draft.having(captains=captains)
        elif carried.ships:
            draft, written = carried, self.battle.scenario
        else:
            offered = ", ".join(self.offered)
            raise refuse(f"No ship is left on the table. Bring back any of these: {offered}.")
        dropped: list[Carried] = []
        goals = []
        for goal in written.victory:
            if why := self._why_void(goal, draft):
                dropped.append({**_goal(goal), "text": why})
            else:
                goals.append(goal)
        draft = draft.having(victory=goals)
        spoiled = {f.path[1]: f.message for f in draft.faults() if f.path[:1] == ("orders",)}
        for index, order in enumerate(draft.orders):
            if index in spoiled:
                name = f"The sequel's orders for {order['ship']} in turn {order['turn']}"
                dropped.append({"kind": "orders", "name": name, "text": spoiled[index]})
        orders = [order for index, order in enumerate(draft.orders) if index not in spoiled]
        return with_implied_defaults(draft.having(orders=orders).check()), dropped

    def _carried(self) -> Draft:
        """Return the same table with the ships that go on, and no goals or orders."""
        scenario = self.battle.scenario
        old = draft_of(scenario).having(briefing=None, victory=[], orders=[])
        # The scenario's own ships name the sides that have since lost theirs as prizes.
        every = old.having(ships=[*old.ships, *(ship.sheet for ship in self.ships)])
        kept = every.having(
            title=with_number(scenario.title, [scenario.title]),
            ships=[self._sheet(ship) for ship in self.going],
            captains=self._captains(every.sides, {}),
        )
        return update_mentions(every, kept)

    def _sheet(self, ship: Survivor) -> Unchecked:
        sheet = lasting(self.battle.rules.schema.ship, ship.sheet)
        if "arrives" in ship.sheet:
            sheet["arrives"] = ship.sheet["arrives"]
        if self._is_patched_up(ship):
            sheet["damage"] = _most_damage(ship)
        return sheet

    def _is_patched_up(self, ship: Survivor) -> bool:
        """Say whether a ship has a part in the sequel, but is too damaged to begin it."""
        return self.has_part(ship) and ship.sheet["damage"] > _most_damage(ship)

    def _captains(self, sides: Collection[str], written: Mapping[str, str]) -> dict[str, str]:
        """Keep each side with whoever now commands it. A new side has the captain written."""
        now = {side["name"]: side["captain"] for side in self.battle.status()["sides"]}
        return {side: kind for side, kind in {**written, **now}.items() if kind and side in sides}

    def _why_void(self, goal: Mapping[str, Any], draft: Draft) -> str | None:
        written = self.sequel or self.battle.scenario
        if goal["side"] not in draft.sides:
            return f"No ship of {goal['side']} goes on."
        # A sequel's goals name ships by their names, and this battle's by their ids.
        going = {fold(s.name) if self.sequel else s.status.id: s for s in self.going}
        for name in sorted(ships_named(goal)):
            ship = going.get(fold(name) if self.sequel else name)
            if ship is None and not self.sequel:
                return f"{name} is left behind."
            if ship and fold(ship.name) != fold(name):
                return f"Another ship now has the name {name}."
            if ship and ship.status.side != written.side_of[name]:
                return f"{name} now belongs to {ship.status.side}."
            if ship and ship.status.disabled and not self.sequel:
                return f"{name} is disabled."
        return None

    def ships_going(self) -> Iterator[Carried]:
        for ship in self.going:
            status, sheet = ship.status, self._sheet(ship)
            notes = [_FATES.get(fate_of(status), "")]
            if self._is_patched_up(ship):
                was = "was disabled" if status.disabled else f"had {ship.sheet['damage']:,} damage"
                patched = f"It {was}, and has been patched up enough to go on."
                notes = [patched] if status.disabled else [*notes, patched]
            if status.former_sides:
                notes.append(f"It was taken from {status.former_sides[-1]}.")
            if ship.name != status.name:
                notes.append(f"It is renamed, as another ship is now called {status.name}.")
            if not self.sequel:
                notes += [_CUT_BACK[key] for key in ship.cut_back]
            words = [f"{status.side}; {_condition(sheet, ship.hull)}.", *filter(None, notes)]
            yield {"kind": "ship", "name": ship.name, "text": " ".join(words)}

    def ships_staying(self) -> Iterator[Carried]:
        for name, why in self.offered.items():
            if name not in self.brought:
                yield {"kind": "ship", "name": name, "text": why}


def _most_damage(ship: Survivor) -> int:
    """Return the most damage with which a ship that has a part in a sequel begins it."""
    return ship.hull * 3 // 4


def _condition(sheet: Unchecked, hull: int) -> str:
    damage = sheet.get("damage", 0)
    unhurt = "no damage" if hull else "damage not kept"
    words = [f"damage {damage:,}" + f" of {hull:,}" * bool(hull) if damage else unhurt]
    if broken := sheet.get("broken"):
        words.append(f"broken: {broken_words(broken)}")
    if "fuel" in sheet:
        words.append(f"fuel {sheet['fuel']:,}")
    aboard = [f"{count:,} {design}" for design, count in sheet["magazine"].items() if count]
    return "; ".join([*words, ", ".join(aboard) or "no missiles"])


def _goal(goal: Mapping[str, Any]) -> Carried:
    return {"kind": "goal", "name": f"The goal of {goal['side']} to {in_words(goal)}", "text": ""}


def _goals_kept(following: _NextBattle, scenario: Scenario) -> Iterable[Carried]:
    kept = () if following.sequel else scenario.victory
    return ({**_goal(goal), "text": "It starts afresh."} for goal in kept)


def _spent_with_the_battle(following: _NextBattle) -> Iterator[Carried]:
    """List what never goes on: missiles in flight, programming, and the scenario's own script."""
    battle, scenario = following.battle, following.battle.scenario
    for side, count in battle.missiles_flying().items():
        name = f"{count:,} missile{'s' * (count > 1)} of {side}"
        yield {"kind": "missiles", "name": name, "text": "Missiles in flight never go on."}
    keys = declarations(battle.rules.schema.ship)
    for ship in following.going:
        for key in sorted(ship.sheet.keys() - lasting(battle.rules.schema.ship, ship.sheet).keys()):
            # A mere setting, such as a switch or the turn of arrival, is no loss.
            if ship.sheet[key] and not isinstance(ship.sheet[key], int):
                name = f"{ship.name}: {keys[key].key.label.lower()}"
                yield {"kind": "programming", "name": name, "text": "This lasts for one battle."}
    if following.sequel:
        for goal in scenario.victory:
            yield {**_goal(goal), "text": "The sequel has its own goals."}
    elif scenario.orders:
        yield {"kind": "orders", "name": "The written orders", "text": "They were for this battle."}
    if scenario.sequel and not following.found:
        why = "No scenario of that name was found for this game, so the same table is carried on."
        yield {"kind": "sequel", "name": f"The sequel {scenario.sequel}", "text": why}
