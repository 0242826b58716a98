"""The part of a battle's state that is the same in every game."""

from typing import Final, Generic, TypeVar

from birdsaway.core.choices import AUTOPILOT, Answer, ChoiceKind, Chooser, Item
from birdsaway.core.dice import Dice
from birdsaway.core.events import Log
from birdsaway.core.pieces import IDENTIFIED, Piece, VesselT
from birdsaway.core.scenario import Setting
from birdsaway.core.seats import REFEREE, SPECTATOR

MissilePieceT = TypeVar("MissilePieceT", bound=Piece)
_NO_DICE: Final = Dice()
_NO_LOG: Final = Log()


class Battlefield(Generic[VesselT, MissilePieceT]):
    """The base of each game's `BattleState`, which every step of its turn works on."""

    def __init__(self, setting: Setting, sides: list[str], ships: list[VesselT]) -> None:
        self.setting: Final = setting
        # The turn being played, or else the last one played.
        self.turn = 0
        # The scenario's, and any that the referee has brought in.
        self.sides = sides
        # Every ship, on the table or not, as the scenario lists them.
        self.everyone = ships
        # One that ends stays until the next turn begins, to be shown.
        self.missiles: list[MissilePieceT] = []
        self.launched: list[MissilePieceT] = []

        # The rest lasts for one turn.
        self.chooser: Chooser = AUTOPILOT
        self.dice: Dice = _NO_DICE
        self.log: Log = _NO_LOG
        self.logging = False

    def begin(self, dice: Dice, log: Log | None) -> None:
        self.turn += 1
        dice.begin(self.turn)
        self.dice = dice
        self.write_to(log)

    def write_to(self, log: Log | None) -> None:
        self.logging = log is not None
        self.log = _NO_LOG if log is None else log

    def muster(self, ships: list[VesselT]) -> None:
        """Set `everyone`, and work out again which of them are on the table."""
        raise NotImplementedError

    def add_side(self, side: str) -> None:
        self.sides = [*self.sides, side]

    def seats(self) -> list[str]:
        return [REFEREE, *self.sides, SPECTATOR]

    def others(self, side: str) -> list[str]:
        """Return the seats that are not told a side's secrets."""
        return [seat for seat in self.seats() if seat not in (side, REFEREE)]

    def sides_known(self, seat: str) -> list[str]:
        """Return the sides that a seat knows of: from the start, or by a ship it has identified."""
        known = {*self.setting.open_sides, seat}
        for ship in self.everyone:
            if ship.step(seat) == IDENTIFIED:
                known.update([*ship.former_sides, ship.side])
        return [side for side in self.sides if seat == REFEREE or side in known]

    def ask(self, side: str, rule: str, kind: ChoiceKind, words: str, items: list[Item]) -> Answer:
        """Put a mid-turn question to a side, unless it has no items."""
        if not items:
            return {}
        return self.chooser.choose(
            {"side": side, "rule": rule, "kind": kind, "words": words, "items": items}
        )
