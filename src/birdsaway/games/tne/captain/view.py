"""What a TNE captain reads, beyond what any captain does."""

from typing import Final, NamedTuple

from birdsaway.captain.view import GameView, KnownShip, OwnShip, likeness
from birdsaway.games.tne.model.fittings import channels, directors_of, programmers
from birdsaway.games.tne.model.ships import class_key
from birdsaway.games.tne.schema.design import DesignSpec
from birdsaway.games.tne.schema.fittings import SandcasterSheet
from birdsaway.games.tne.schema.ship import ShipSheet
from birdsaway.ruleset.keys import Brief

# A place and a velocity in hexes: q, r, and how each changes in a turn.
Vector = tuple[int, int, int, int]


class SeenShip(KnownShip):
    """A ship as others see it, with only its public keys.

    One that keeps no damage counts as frail.
    """

    def __init__(self, index: int, sheet: ShipSheet) -> None:
        hull, armed = max(1, sheet["structure"]), sheet["launchers"] > 0
        super().__init__(index, sheet["name"], sheet["side"], hull, armed, bool(sheet["lasers"]))
        self.sheet = sheet
        self.likeness = likeness(sheet)
        self.class_key: Final = class_key(sheet)
        self.tons: Final = float(sheet["tons"])
        self.thrust = float(sheet["thrust"])
        self.vector: Vector = (0, 0, 0, 0)
        # T9: the code that it answers with, if any.
        self.code = ""
        # A broken one counts as empty.
        self._most_loaded: Final = [min(c["canisters"], 1) for c in sheet.get("sandcasters", [])]

    def see_canisters(self, canisters: list[int]) -> None:
        """T30: note which sandcasters have any sand, which is all that one turn's odds need."""
        loaded = tuple([min(left, self._most_loaded[nth]) for nth, left in enumerate(canisters)])
        if self.conditions and self.conditions[self.condition] == loaded:
            return
        self.see_condition(loaded)
        casters: list[SandcasterSheet] = [
            {"canisters": loaded[nth], "armour": caster["armour"], "asset": caster["asset"]}
            for nth, caster in enumerate(self.sheet["sandcasters"])
        ]
        self.sheet = {**self.sheet, "sandcasters": casters}
        self.likeness = likeness(self.sheet)


class GuidedMissile(NamedTuple):
    """A missile that holds a channel."""

    name: str
    design: str
    # None if its target is gone, or is a bogey.
    target: SeenShip | None
    after_bogey: bool
    vector: Vector
    fuel: int
    # The range of its director.
    reach: float


class Own(OwnShip):
    """One of the side's own ships, with the secrets that the side may see."""

    def __init__(self, ship: SeenShip, thrust: float, sheet: ShipSheet, brief: Brief) -> None:
        super().__init__(ship, thrust, list(sheet["magazine"]), brief)
        self.known: Final = ship
        self.programmers: Final = programmers(sheet)
        # T25: the classes that its crew has on file.
        self.profiles: Final[list[str]] = sheet.get("profiles", [])
        # Its missiles in flight that were sent at no ship in particular.
        self.scouts = 0
        # T32: its directors' channels, their longest range and best operator; and what they guide.
        self.channels: Final = channels(sheet)
        self.ranges: Final = {each.number: each.range for each in directors_of(sheet)}
        self.control_range: Final = max(self.ranges.values(), default=0.0)
        self.operator: Final = max([each.asset for each in directors_of(sheet)], default=0)
        self.guided: Final[list[GuidedMissile]] = []
        # T34: whether it can make repairs, and the systems that need them.
        self.engineer: Final = "engineer" in sheet
        self.broken: Final[list[str]] = []
        self.fuel = 0
        self.blocked = 0
        self.sensors_active = False
        # Its transponder's code, even while that is off.
        self.code = ""
        # T16: the design of each missile that is programmed, and the slots kept in it.
        self.readied: Final[list[tuple[str, int]]] = []


class SeenMissile:
    """One of the side's own missiles, on its way to a ship."""

    def __init__(
        self, design: str, target: SeenShip, vector: Vector, fuel: int, operator: int
    ) -> None:
        self.operator: Final = operator
        self.design: Final = design
        self.target: Final = target
        self.vector: Final = vector
        self.fuel: Final = fuel


class TneView(GameView[SeenShip, Own, SeenMissile, DesignSpec]):
    pass
