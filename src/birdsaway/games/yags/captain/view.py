"""What a YAGS captain reads, beyond what any captain does."""

from typing import Final, NamedTuple

from birdsaway.captain.view import GameView, KnownShip, OwnShip, likeness
from birdsaway.games.yags.schema.design import DesignSpec
from birdsaway.games.yags.schema.ship import ShipSheet


class State(NamedTuple):
    """What damage, shutdowns and use have left of a ship. All can see it (Y22)."""

    gunnery: int
    evasion: int | None
    # The band of the next box to be marked.
    band: int
    shut_down: tuple[str, ...]
    broken: tuple[str, ...]
    # For each sandcaster, its armour, or 0 once it has no canister.
    sand: tuple[int, ...]


class SeenShip(KnownShip):
    """A ship as others see it, with only its public keys, and a state for each `condition`."""

    def __init__(self, index: int, sheet: ShipSheet, boxes: int, launchers: bool) -> None:
        super().__init__(index, sheet["name"], sheet["side"], boxes, launchers, bool(sheet["guns"]))
        self.sheet: Final = sheet
        self.likeness: Final = likeness(sheet)
        # Y6: as `launchers.salvoes` gives them; now, and with no launcher shut down.
        self.salvoes: tuple[int, ...] = (0,)
        self.best_salvoes: tuple[int, ...] = (0,)

    def state(self) -> State:
        return State(*self.conditions[self.condition])


class SeenMissile:
    """One of the side's own, which is to attack a ship in the turn that is `due`."""

    def __init__(self, design: str, target: SeenShip, due: int) -> None:
        self.design: Final = design
        self.target: Final = target
        self.due: Final = due


class YagsView(GameView[SeenShip, OwnShip, SeenMissile, DesignSpec]):
    pass
