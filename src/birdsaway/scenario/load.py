"""From a file, a built-in name or plain data to a checked `Scenario`."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain
from os.path import isfile
from pathlib import Path

from typing_extensions import TypedDict

from birdsaway.core import limits
from birdsaway.core.data import Json
from birdsaway.core.faults import pick, refusal, refuse
from birdsaway.core.names import by_fold, fold, tidy, unknown
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import Alliances
from birdsaway.core.sheets import DesignSpec, Landmark, ShipSheet, Tables
from birdsaway.games import GAMES
from birdsaway.ruleset import captains
from birdsaway.ruleset.checks import Context
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.keys import Name
from birdsaway.ruleset.tables import changes
from birdsaway.scenario.context import check_side, know_names
from birdsaway.scenario.defaults import defaults_in
from birdsaway.scenario.files import built_in, parse_toml, read_text
from birdsaway.scenario.house_rules import resolve
from birdsaway.scenario.orders import MOST_ORDERS, check_joined, read_orders
from birdsaway.scenario.outline import Outline
from birdsaway.scenario.raw import check_count, moved_by_hand, peek, rows, texts
from birdsaway.scenario.statements import placed
from birdsaway.validation.checker import Checker

__all__ = ["built_in", "check_scenario", "load_scenario", "parse_scenario", "with_captains"]

Source = str | Path | Scenario


class NameAlone(TypedDict):
    name: Name


def load_scenario(source: Source) -> Scenario:
    """Load a scenario from the file of that name if there is one, or else a built-in scenario."""
    if isinstance(source, Scenario):
        return source
    path = find_scenario(source)
    return parse_scenario(read_text(path), file=str(path), folder=path.parent)


def find_scenario(source: str | Path) -> Path:
    path, library = Path(source), built_in()
    # Unlike Path.is_file, isfile does not raise on a name that is too long.
    if isinstance(source, Path) or path.name != source or isfile(source):  # noqa: PTH113
        return path
    if name := by_fold(library).find(source):
        return library[name]
    raise refuse(
        f"There is no such file. {unknown('built-in scenario', source, library)}", file=source
    )


def parse_scenario(
    text: str, *, file: str = "", folder: Path | None = None, house_rules: str | None = None
) -> Scenario:
    """Parse and check a scenario's text.

    A house-rules file that it names is read from `folder`, unless `house_rules` gives its text.
    """
    with placed(file, text):
        return _check(parse_toml(text, file), folder, house_rules)


def check_scenario(data: Json) -> Scenario:
    with placed(""):
        return _check(data, None)


def with_captains(scenario: Scenario, wanted: Iterable[str]) -> Scenario:
    """Hand sides to the computer. Each is `SIDE` or `SIDE=KIND`."""
    return replace(scenario, captains=scenario.captains | captains_of(wanted, scenario.sides))


def captains_of(wanted: Iterable[str], sides: list[str]) -> dict[str, str]:
    return {
        side: captains.COMPUTER if kind is None else captains.pick_captain(kind)
        for side, kind in (side_and_kind(text, sides, "captain") for text in wanted)
    }


def side_and_kind(text: str, sides: list[str], option: str) -> tuple[str, str | None]:
    """Parse `SIDE` or `SIDE=KIND`. A side's own name may hold an equals sign."""
    side, equals, kind = text.rpartition("=")
    if not equals or fold(text) in by_fold(sides):
        return pick("side", text, sides, option), None
    return pick("side", side, sides, option), kind


def _check(data: Json, folder: Path | None, house_rules: str | None = None) -> Scenario:
    checker = Checker()
    typed_ships = rows(checker, ("ships",), peek(data, "ships"), limits.SHIPS)
    typed_orders = rows(checker, ("orders",), peek(data, "orders"), MOST_ORDERS)
    typed_landmarks = rows(checker, ("landmarks",), peek(data, "landmarks"), limits.LANDMARKS)
    checker.know("landmark", texts(typed_landmarks, "name"))
    checker.know("ship", texts(typed_ships, "name"))
    checker.know("side", texts(typed_ships, "side"))
    outline = checker.read(Outline, data)
    if not peek(data, "ships"):
        checker.fault(("ships",), "A scenario needs at least one ship, under [[ships]].")
    rules = _rule_set(checker, peek(data, "rules"))

    tables, sound = resolve(checker, rules, peek(data, "house_rules"), folder, house_rules)
    know_names(checker, rules, tables, typed_ships)
    designs = _designs(checker, rules, peek(data, "missiles"), tables if sound else None)
    companion = outline and outline["companion"]
    ships = _ships(checker, rules, [moved_by_hand(s) if companion else s for s in typed_ships])
    by_name = {ship["name"]: ship for ship in ships.values()} if sound else {}
    alliances = Alliances(outline["allies"], outline["neutral"]) if outline else Alliances()
    landmarks = _landmarks(checker, rules, typed_landmarks)
    # A landmark with a fault of its own may be the exit.
    has_exit = len(landmarks) < len(typed_landmarks) or any(each.get("exit") for each in landmarks)
    known: Context = Context(
        tables, designs, by_name, None, True, alliances=alliances, has_exit=has_exit
    )
    for index, ship in ships.items() if sound else ():
        rules.checks.check_ship(checker, ("ships", index), ship, known)
    orders = check_joined(checker, rules, read_orders(checker, rules, typed_orders), known)
    if outline:
        _check_alliances(checker, outline)
    checker.finish()
    assert outline is not None
    defaults = defaults_in(Outline, data, outline)
    for index, typed in enumerate(typed_ships):
        defaults |= defaults_in(rules.schema.ship, typed, ships[index], "ships", index)
    for index, typed in enumerate(typed_landmarks):
        defaults |= defaults_in(rules.schema.landmark, typed, landmarks[index], "landmarks", index)
    for name, typed in (peek(data, "missiles") or {}).items():
        name = tidy(name)
        defaults |= defaults_in(rules.schema.design, typed, designs[name], "missiles", name)
    return Scenario(
        title=outline["title"],
        briefing=outline["briefing"].strip(),
        rules=rules.name,
        turns=outline["turns"],
        captains={**outline["captains"]},
        victory=outline["victory"],
        landmarks=landmarks,
        allies=outline["allies"],
        neutral=outline["neutral"],
        companion=outline["companion"],
        system_damage=outline["system_damage"],
        sequel=outline["sequel"].strip(),
        tables=tables,
        house_rules=changes(rules.tables, tables),
        missiles=designs,
        ships=list(ships.values()),
        orders=orders,
        defaults=defaults,
    )


def _landmarks(checker: Checker, rules: RuleSet, typed: list[Json]) -> list[Landmark]:
    landmarks: dict[str, Landmark] = {}
    for index, row in enumerate(typed):
        if landmark := checker.read(rules.schema.landmark, row, ("landmarks", index)):
            name = landmark["name"]
            if landmarks.setdefault(fold(name), landmark) is not landmark:
                checker.fault(("landmarks", index, "name"), f"Another landmark is called {name}.")
    return list(landmarks.values())


def _check_alliances(checker: Checker, outline: Outline) -> None:
    named = Counter(chain(*outline["allies"], outline["neutral"]))
    for side in (side for side, count in named.items() if count > 1):
        key = "neutral" if side in outline["neutral"] else "allies"
        message = f"{side} is named twice. A side may be in one alliance, or else be neutral."
        checker.fault((key,), message)


def _rule_set(checker: Checker, name: object) -> RuleSet:
    """Return the named rule set, or raise: nothing more can be checked without one."""
    if isinstance(name, str):
        if found := by_fold(GAMES).find(name):
            return GAMES[found]
        checker.fault(("rules",), unknown("rule set", name, GAMES))
    raise refusal(checker.faults)


def _designs(
    checker: Checker, rules: RuleSet, given: object, tables: Tables | None
) -> dict[str, DesignSpec]:
    given = {} if given is None else given
    if not isinstance(given, dict):
        checker.fault(("missiles",), "Head each design with its name, as in [missiles.Dart].")
        return {}
    check_count(checker, ("missiles",), len(given), limits.DESIGNS, "designs")
    checker.know("missile design", map(tidy, given))
    designs = {}
    seen = set()
    for typed, design in given.items():
        path = ("missiles", typed)
        if fold(typed) in seen:
            checker.fault(path, "Another design has this name. Give each its own.")
        seen.add(fold(typed))
        faults = len(checker.faults)
        checker.read(NameAlone, {"name": typed}, path)
        spec = checker.read(rules.schema.design, design, path)
        if spec and tables:
            rules.checks.check_design(checker, path, spec, tables)
            if len(checker.faults) == faults:
                designs[tidy(typed)] = spec
    return designs


def _ships(checker: Checker, rules: RuleSet, typed_ships: list[Json]) -> dict[int, ShipSheet]:
    """Return the well-formed ships, by their index in the file."""
    ships = {}
    names = set()
    check_count(checker, ("ships",), len(texts(typed_ships, "side")), limits.SIDES, "sides")
    for index, typed in enumerate(typed_ships):
        ship = checker.read(rules.schema.ship, typed, ("ships", index))
        if ship is None:
            continue
        if fold(ship["name"]) in names:
            checker.fault(("ships", index, "name"), f"Another ship is called {ship['name']}.")
        check_side(checker, ("ships", index), ship["side"])
        names.add(fold(ship["name"]))
        ships[index] = ship
    stowed = sum(sum(ship["magazine"].values()) for ship in ships.values())
    check_count(checker, ("ships",), stowed, limits.MISSILES, "missiles in the magazines")
    return ships
