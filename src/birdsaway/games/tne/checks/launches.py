"""Launches, guidance and programming: launchers, magazines, channels, targeting and memory."""

from collections import Counter
from collections.abc import Collection, Sequence

from birdsaway.core.data import KeyPath
from birdsaway.core.names import fold, unknown
from birdsaway.core.schema import declarations, each_of
from birdsaway.games.tne.checks.ships import UNPROGRAMMABLE, Context, is_guided
from birdsaway.games.tne.model import orders
from birdsaway.games.tne.model.fittings import assigned, channels, programmers
from birdsaway.games.tne.model.ships import class_key
from birdsaway.games.tne.model.tables import Design, Slots, guidance_of
from birdsaway.games.tne.schema.order import LaunchSheet, OrderSheet, Program, Targeting
from birdsaway.games.tne.schema.ship import ProgrammedSheet, ShipSheet
from birdsaway.ruleset.checks import launched
from birdsaway.validation.checker import Checker

_MODES = {"target": "a target", "seek": "classes to seek", "iff": "IFF codes", "any": "any ship"}
_LOADS = {
    orders.CLASS: "class profile",
    orders.EXTENDED: "extended profile",
    orders.IFF: "IFF list",
    orders.DESCRIPTION: "general description",
}


def check_launches(
    checker: Checker, path: KeyPath, order: OrderSheet, ship: ShipSheet, known: Context
) -> None:
    launches, name = order.get("launch", ()), ship["name"]
    wanted = launched(launches)
    most = ship["launchers"] * known.tables["launchers"]["rate"]
    ready = _programmed(order, ship, known)
    for index, launch in enumerate(launches):
        design = launch["missile"]
        taken = [each for each in ready if each["missile"] == design][: launch.get("count", 1)]
        for each in taken:
            ready.remove(each)
        kept = (each.get("keep", known.tables["memory"]["keep"]) for each in taken)
        keep = min(kept, default=None)
        check_targeting(checker, (*path, "launch", index), launch, design, name, known, keep)
        _check_search(checker, (*path, "launch", index), launch, order["turn"], ship, known)
        if known.missiles is None:
            _check_codes(checker, (*path, "launch", index, "iff"), launch.get("iff", ()), known)
    if wanted.total() > most:
        message = f"Missiles ordered: {wanted.total()}, but {name} can launch {most} in a turn."
        checker.fault((*path, "launch"), message, "T8")
    for design, count in wanted.items():
        if count > (stock := ship["magazine"].get(design, 0)):
            message = f"{design} missiles ordered: {count}, but {name} carries {stock}."
            checker.fault((*path, "launch"), message, "T8")


def _check_search(
    checker: Checker, path: KeyPath, launch: LaunchSheet, turn: int, ship: ShipSheet, known: Context
) -> None:
    """T25: check a launch with no target. A bogey in `toward` is replaced by its hex."""
    toward = launch.get("toward")
    if isinstance(toward, str) and toward in known.bogeys:
        place = known.bogeys[toward]
        launch["toward"] = place if isinstance(place, str) else [int(part) for part in place]
    # A ship with faults of its own is not in `known`, and may be the one that is meant.
    aimed = "target" in launch or is_guided(launch["missile"], known)
    if aimed or any(fault.path[:1] == ("ships",) for fault in checker.faults):
        return
    # Only a scenario's first turn tells for certain which ships will still be hidden.
    met, any_enemy = known.once(_met, ship["side"], known.missiles is None and turn == 1)
    for index, name in enumerate(launch.get("seek", ())):
        if fold(name) not in met and fold(name) not in map(fold, ship.get("profiles", ())):
            message = f"{ship['name']} has no profile of {name}. Add the class to its `profiles`."
            checker.fault((*path, "seek", index), message, "T25")
    if not (any_enemy or known.bogeys or toward or "silent_until" in launch):
        message = "No enemy is known, so give a hex to search toward."
        checker.fault((*path, "toward"), message, "T25")


def _met(known: Context, side: str, at_start: bool) -> tuple[set[str], bool]:
    """Return the folded names and classes that a side has met, and whether any is an enemy."""
    met = [
        other
        for other in known.ships.values()
        if not (at_start and other.get("hidden")) or known.alliances.allied(other["side"], side)
    ]
    keys = {key for other in met for key in (class_key(other), fold(other["name"]))}
    return keys, any(known.alliances.hostile(other["side"], side) for other in met)


def _check_codes(checker: Checker, path: KeyPath, listed: Sequence[str], known: Context) -> None:
    """Check transponder codes against a scenario's. In play one may be secret, so any will do."""
    for index, code in enumerate(listed):
        if fold(code) in (codes := known.once(_codes)):
            continue
        # A ship with faults of its own is not in `known`, and the code may be that ship's.
        if not any(fault.path[:1] == ("ships",) for fault in checker.faults):
            checker.fault((*path, index), unknown("transponder code", code, list(codes.values())))


def _codes(known: Context) -> dict[str, str]:
    """Return every transponder code in the ships and orders, keyed by its folded form."""
    sheets: list[ShipSheet | OrderSheet] = [*known.ships.values(), *known.orders.values()]
    codes = (sheet.get("transponder") for sheet in sheets)
    return {fold(code): code for code in codes if isinstance(code, str)}


def _classes(known: Context) -> dict[str, str]:
    return {name: class_key(ship) for name, ship in known.ships.items()}


def _programmed(
    order: OrderSheet, ship: ShipSheet, known: Context
) -> list[ProgrammedSheet | Program]:
    """List the missiles programmed in the turn before this order's."""
    if known.missiles is not None or order["turn"] == 1:
        return [*each_of(ship.get("programmed"))]
    before = known.orders.get((ship["name"], order["turn"] - 1))
    return [*each_of(before.get("program"))] if before else []


def memory_load(launch: Targeting, known: Context) -> list[tuple[str, int]]:
    """T7: list each thing that a launch loads into memory, with its slots."""
    slots = Slots(known.tables["memory"])
    classes = known.once(_classes)
    load = [(_LOADS[p.kind], p.slots(slots)) for p in orders.profiles(launch, classes)]
    return [*load, ("silent run", slots.silent_run)] if "silent_until" in launch else load


def check_targeting(
    checker: Checker,
    path: KeyPath,
    launch: Targeting,
    missile: str,
    launcher: str,
    known: Context,
    keep: int | None = None,
) -> None:
    if launch.get("target") == launcher:
        checker.fault((*path, "target"), "A missile never attacks its own launcher.", "T9")
    if is_guided(missile, known):
        faults = len(checker.faults)
        check_guided_targeting(checker, path, launch, missile, known)
        if len(checker.faults) > faults or guidance_of(known.designs[missile]) == "controlled":
            return
    elif launch.get("target") in known.bogeys:
        message = f"{launch['target']} is a bogey, and this needs a ship that has been identified."
        message += " Send the missile to search toward it."
        checker.fault((*path, "target"), message, "T25")
    modes = [mode for mode in _MODES if launch.get(mode)]
    if len(modes) != 1:
        ways = [_MODES[mode] for mode in modes or _MODES]
        message = (
            f"A missile looks for one thing only, and this has {' and '.join(ways)}."
            if modes
            else f"Say what it looks for: {', '.join(ways[:-1])} or {ways[-1]}."
        )
        checker.fault(path, message, "T9")
        return
    for key, what, mode in (
        ("extended", "An extended profile", "target"),
        ("min_tons", "A least tonnage", "any"),
    ):
        if launch.get(key) and mode not in modes:
            checker.fault((*path, key), f"{what} goes only with looking for {_MODES[mode]}.", "T9")
    if missile not in known.designs:
        return
    if "iff" in modes and not Design(missile, known.designs[missile], known.tables).active:
        message = f"IFF needs an active sensor, and a {missile} has none."
        checker.fault((*path, "iff"), message, "T9")
    load = memory_load(launch, known)
    total, room = sum(slots for _, slots in load), _memory(missile, known)
    shown = f"{' + '.join(f'{what} {slots}' for what, slots in load)} = {total} slots"
    if total > room:
        checker.fault(path, f"The load is {shown}, but a {missile} has {room}.", "T7")
    elif keep is not None and total > keep:
        message = f"The load is {shown}, but programming this {missile} kept only {keep}."
        checker.fault(path, message, "T16")


def _memory(missile: str, known: Context) -> int:
    return known.tables["packages"][str(known.designs[missile]["tl"])]["memory"]


def check_programs(
    checker: Checker, path: KeyPath, given: Program | list[Program], ship: ShipSheet, known: Context
) -> None:
    programs, crew = each_of(given), programmers(ship)
    used: Counter[str] = Counter()
    for index, (program, member) in enumerate(zip(programs, assigned(programs, crew), strict=True)):
        place, name = (*path, index) if isinstance(given, list) else path, program["missile"]
        if member < 0:
            checker.fault(place, _why_nobody(program, ship), "T16")
        used[name] += 1
        if used[name] > (stock := ship["magazine"].get(name, 0)):
            message = f"{ship['name']} carries {f'only {stock}' if stock else 'no'} {name}."
            checker.fault((*place, "missile"), message, "T16")
        if is_guided(name, known):
            checker.fault((*place, "missile"), UNPROGRAMMABLE.format(name), "T32")
        elif name in known.designs and program.get("keep", 0) > _memory(name, known):
            message = f"It keeps {program['keep']} slots, but a {name} has {_memory(name, known)}."
            checker.fault((*place, "keep"), message, "T16")


def _why_nobody(program: Program, ship: ShipSheet) -> str:
    if not (crew := programmers(ship)):
        return f"No one aboard {ship['name']} has Robotics skill of 1 or more."
    names = [member["name"] for member in crew if "name" in member]
    if "by" in program and fold(program["by"]) not in map(fold, names):
        return unknown("programmer", program["by"], names)
    return f"A programmer does one missile a turn, and {ship['name']} has nobody free for this one."


def holders(ship: str, known: Context) -> list[str]:
    """Return the missiles that hold the ship's channels. In a scenario none has been launched."""
    flying = (known.missiles or {}).items()
    return [name for name, m in flying if m.get("state") == "controlled" and m["ship"] == ship]


def check_guided_targeting(
    checker: Checker, path: KeyPath, launch: Targeting, missile: str, known: Context
) -> None:
    """Refuse all but a target, and an extended profile for a missile that can load one."""
    guidance = guidance_of(known.designs[missile])
    loads = guidance != "controlled" and launch.get("target") not in known.bogeys
    allowed = ("target", "extended") if loads else ("target",)
    stray = [key for key in declarations(Targeting) if key in launch and key not in allowed]
    for key in stray:
        message = f"A {missile} is {guidance}: its operator takes it to a target, without `{key}`."
        checker.fault((*path, key), message, "T32")
    if "target" not in launch and not stray:
        checker.fault(path, f"A {missile} is {guidance}, so give it a target.", "T32")


def check_channels(
    checker: Checker,
    path: KeyPath,
    wanted: int,
    ship: ShipSheet,
    known: Context,
    dropped: Collection[str] = (),
) -> None:
    """Refuse more launches than there are free channels, and say what holds the rest."""
    name, held = ship["name"], [m for m in holders(ship["name"], known) if m not in dropped]
    free = max(0, channels(ship) - len(held))
    if wanted <= free:
        return
    if not channels(ship):
        message = f"{name} has no working director to guide these missiles."
    else:
        message = f"Channels needed: {wanted}, but {name} has {free} free of {channels(ship)}."
        message += f" The rest are held by {', '.join(held)}; drop one to free it." if held else ""
    checker.fault(path, message, "T32")


def check_guidance(
    checker: Checker, path: KeyPath, order: OrderSheet, ship: ShipSheet, known: Context
) -> None:
    guides, named = order.get("guide", []), set()
    for index, guide in enumerate(guides):
        place, name = (*path, "guide", index), guide["missile"]
        if ("target" in guide) == ("drop" in guide):
            checker.fault(place, "Give the missile a new target or drop it: one of the two.", "T32")
        elif guide.get("target") == ship["name"]:
            checker.fault((*place, "target"), "A missile never attacks its own launcher.", "T9")
        elif fold(name) in named:
            checker.fault(place, f"{name} is guided twice; keep one.", "T32")
        elif known.missiles is not None and name not in holders(ship["name"], known):
            checker.fault((*place, "missile"), f"{ship['name']} does not control {name}.", "T32")
        named.add(fold(name))
    lines = [line for line in order.get("launch", ()) if is_guided(line["missile"], known)]
    wanted = sum(line.get("count", 1) for line in lines)
    dropped = [guide["missile"] for guide in guides if "drop" in guide]
    check_channels(checker, (*path, "launch"), wanted, ship, known, dropped)
