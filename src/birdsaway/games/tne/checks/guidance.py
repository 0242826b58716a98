"""T32: launching and guiding controlled missiles."""

from collections.abc import Collection

from birdsaway.core.data import KeyPath
from birdsaway.core.names import fold
from birdsaway.core.schema import declarations
from birdsaway.games.tne.checks.ships import Context, is_guided
from birdsaway.games.tne.model.fittings import channels
from birdsaway.games.tne.model.tables import guidance_of
from birdsaway.games.tne.schema.order import OrderSheet, Targeting
from birdsaway.games.tne.schema.ship import ShipSheet
from birdsaway.validation.checker import Checker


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
