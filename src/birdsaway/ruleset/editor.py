"""The referee's edits. Each seat is told only what has changed in its own view."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, count
from typing import Generic

from birdsaway.core.board import Board
from birdsaway.core.data import Json
from birdsaway.core.edits import ChangesT, Edit, NewMissileT
from birdsaway.core.events import Event, Log
from birdsaway.core.pieces import Piece, VesselT
from birdsaway.core.schema import declarations
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.core.sheets import ShipT
from birdsaway.core.words import spelled
from birdsaway.ruleset.battlefield import Battlefield, MissilePieceT
from birdsaway.ruleset.saving import ShipSaver, attributes
from birdsaway.ruleset.systems import Breakage, after_edit

# What one seat sees of a ship or missile, by key. It always has `at` and `velocity`.
Seen = Mapping[str, object]


class _EditEvent(Event):
    def __init__(self, rule: str, board: Board, seat: str, name: str) -> None:
        self.rule, self.seats, self._board = rule, (seat,), board
        self.name = name

    @property
    def facts(self) -> dict[str, object]:
        return {name: fact for name, fact in super().facts.items() if name != "_board"}

    def _spell(self, key: str, value: object) -> str:
        if key not in ("at", "velocity"):
            return spelled(value)
        words = self._board.place_words if key == "at" else self._board.offset_words
        return words(value).replace("-", "−")


class Added(_EditEvent):
    verb = "puts"

    def __init__(self, rule: str, board: Board, seat: str, name: str, seen: Seen) -> None:
        super().__init__(rule, board, seat, name)
        self.at, self.velocity = seen["at"], seen["velocity"]

    def text(self) -> str:
        at, velocity = self._spell("at", self.at), self._spell("velocity", self.velocity)
        return f"The referee {self.verb} {self.name} at {at}, velocity {velocity}."


class Revealed(Added):
    verb = "reveals"


class RevealedTo(Event):
    """The referee's own record of revealing a ship to some sides."""

    def __init__(self, rule: str, name: str, told: list[str]) -> None:
        self.rule, self.seats = rule, (REFEREE,)
        self.name, self.told = name, told

    def text(self) -> str:
        return f"The referee reveals {self.name} to {', '.join(self.told)}."


class Captured(Event):
    def __init__(self, rule: str, seats: Sequence[str], ship: str, was: str, side: str) -> None:
        self.rule, self.seats = rule, seats
        self.ship, self.was, self.side = ship, was, side

    def text(self) -> str:
        return f"{self.ship} passes from {self.was} to {self.side}."


class Removed(_EditEvent):
    def text(self) -> str:
        return f"The referee takes {self.name} off the table."


class Edited(_EditEvent):
    def __init__(self, rule: str, board: Board, seat: str, name: str, changes: Seen) -> None:
        super().__init__(rule, board, seat, name)
        self.set = changes

    def text(self) -> str:
        changes = (
            f"{key.replace('_', ' ')} = {self._spell(key, value)}"
            for key, value in self.set.items()
        )
        return f"The referee changes {self.name}: {'; '.join(changes)}."


class Editor(ABC, Generic[VesselT, MissilePieceT, ShipT, ChangesT, NewMissileT]):
    """Makes one edit. A ship is changed by saving it, and making it again from its new sheet."""

    # The rule that edits are logged under.
    rule: str
    saver: ShipSaver[VesselT, ShipT]
    # The keys of an edit that go to `reveal`, and not into the ship's sheet.
    reveal_keys: tuple[str, ...] = ("reveal_to", "hidden")

    def __init__(self, battle: Battlefield[VesselT, MissilePieceT], log: Log) -> None:
        self.battle, self._board = battle, battle.setting.board
        battle.write_to(log)
        # Those that an edit can name.
        self.ships = {ship.name: ship for ship in battle.everyone if ship.presence != "removed"}
        self._missiles = {missile.known_as(REFEREE): missile for missile in battle.missiles}
        sides = dict.fromkeys([*battle.sides, *(ship.side for ship in battle.everyone)])
        self.seats = [REFEREE, *sides, SPECTATOR]

    def apply(self, edit: Edit[ShipT, ChangesT, NewMissileT]) -> None:
        if "ship" in edit:
            changes = dict(edit["set"])
            reveals = {key: changes.pop(key) for key in self.reveal_keys if key in changes}
            ship = self.ships[edit["ship"]]
            if (side := str(changes.pop("side", ship.side))) != ship.side:
                ship = self._capture(ship, side)
            ship = self._change_ship(ship, changes)
            for key, sides in reveals.items():
                self.show(ship, sides if isinstance(sides, list) else self.seats, key)
        elif "add_ship" in edit:
            if (side := edit["add_ship"]["side"]) not in self.seats:
                self.seats.append(side)
                self.battle.add_side(side)
            ship = self.make_ship({"sheet": edit["add_ship"]})
            ship.id = self._unused_id(ship.name)
            self.battle.muster([*self.battle.everyone, ship])
            self.tell(ship, {}, self._ship_by_seat(ship))
        elif "remove_ship" in edit:
            gone = self.ships.pop(edit["remove_ship"])
            self.tell(gone, self._ship_by_seat(gone), {})
            gone.presence = "removed"
            self.battle.muster(self.battle.everyone)
            self.lose_target(gone)
        elif "missile" in edit:
            missile = self._missiles[edit["missile"]]
            before = self.missile_by_seat(missile)
            self.change_missile(missile, edit["set"])
            self.tell(missile, before, self.missile_by_seat(missile))
        elif "add_missile" in edit:
            self.add_missile(edit["add_missile"])
        else:
            missile = self._missiles[edit["remove_missile"]]
            self.tell(missile, self.missile_by_seat(missile), {})
            self.remove_missile(missile)

    def _unused_id(self, name: str) -> str:
        used = {ship.id for ship in self.battle.everyone}
        ids = chain([name], (f"{name} #{number}" for number in count(2)))
        return next(each for each in ids if each not in used)

    def _change_ship(self, old: VesselT, changes: Mapping[str, object]) -> VesselT:
        before = self._ship_by_seat(old)
        new = self._replace(old, self.changed(self.saver.dump(old), changes))
        self.tell(new, before, self._ship_by_seat(new))
        return new

    def _capture(self, old: VesselT, side: str) -> VesselT:
        """Hand a ship to another side, in sight of all. Its new crew have no brief."""
        self.show(old, self.seats, "hidden")
        stored = self.saver.dump(old)
        stored["sheet"].pop("brief", None)
        stored["sheet"]["side"] = side
        new = self._replace(old, stored | {"surrendered": False})
        new.former_sides = [*old.former_sides, old.side]
        new.captured = not self.battle.setting.alliances.allied(side, new.former_sides[0])
        self.battle.log.add(Captured(self.rule, self.seats, new.name, old.side, side))
        return new

    def _replace(self, old: VesselT, stored: Json) -> VesselT:
        """Make a ship again from what is stored, and put it wherever the old one was."""
        new = self.ships[old.name] = self.make_ship(stored)
        new.began_disabled = old.began_disabled and new.disabled
        self.battle.muster([new if ship is old else ship for ship in self.battle.everyone])
        for piece in (*self.ships.values(), *self._missiles.values()):
            for name, value in attributes(piece).items():
                if value is old:
                    setattr(piece, name, new)
        return new

    def show(self, ship: VesselT, seats: Iterable[str], key: str = "reveal_to") -> None:
        """Reveal a ship, and tell the seats to which that is news."""
        knew = {(seat, ship.known_as(seat)) for seat in self._ship_by_seat(ship)}
        self.reveal(ship, [seat for seat in seats if seat != REFEREE], key)
        news = {
            seat: seen
            for seat, seen in self._ship_by_seat(ship).items()
            if (seat, ship.known_as(seat)) not in knew
        }
        if news:
            self.battle.log.add(RevealedTo(self.rule, ship.known_as(REFEREE), list(news)))
        for seat, seen in news.items():
            self.battle.log.add(Revealed(self.rule, self._board, seat, ship.known_as(seat), seen))

    def changed(self, stored: Json, changes: Mapping[str, object]) -> Json:
        """Return a saved ship with `changes` applied.

        Designs not named there stay in its magazine.
        """
        sheet = stored["sheet"]
        magazine = sheet["magazine"] | changes.get("magazine", {})
        new = {**sheet, **changes, "magazine": magazine}
        new = {key: value for key, value in new.items() if key not in declarations(Breakage)}
        if changes.keys() & declarations(Breakage):
            new["broken"] = after_edit(sheet.get("broken", ()), changes)
        return {**stored, "sheet": new, "stirred": stored["stirred"] and "brief" not in changes}

    def _ship_by_seat(self, ship: VesselT) -> dict[str, Seen]:
        return {seat: seen for seat in self.seats if (seen := self.ship_seen(ship, seat))}

    def missile_by_seat(self, missile: MissilePieceT) -> dict[str, Seen]:
        return {seat: seen for seat in self.seats if (seen := self.missile_seen(missile, seat))}

    def tell(self, piece: Piece, before: Mapping[str, Seen], after: Mapping[str, Seen]) -> None:
        """Tell each seat how an edit changed a piece.

        `before` and `after` hold what is seen of the piece by each seat that has it on the map.
        """
        for seat in {**before, **after}:
            about = self.rule, self._board, seat, piece.known_as(seat)
            was, now = before.get(seat), after.get(seat)
            if now is None:
                self.battle.log.add(Removed(*about))
            elif was is None:
                self.battle.log.add(Added(*about, now))
            elif changes := {k: now.get(k) for k in {**was, **now} if was.get(k) != now.get(k)}:
                self.battle.log.add(Edited(*about, changes))

    @abstractmethod
    def reveal(self, ship: VesselT, seats: list[str], key: str) -> None:
        """Let those seats and their allies know of the ship, as one of `reveal_keys` asks."""

    @abstractmethod
    def make_ship(self, stored: Json) -> VesselT:
        """Make a ship from what `saver` stores, or from a sheet alone."""

    @abstractmethod
    def lose_target(self, gone: VesselT) -> None:
        """Deal with the missiles that were after a ship that has left the table."""

    @abstractmethod
    def add_missile(self, values: NewMissileT) -> None:
        """Put a new missile on the table, and `tell` of it before any event that it causes."""

    @abstractmethod
    def change_missile(self, missile: MissilePieceT, changes: ChangesT) -> None: ...

    @abstractmethod
    def remove_missile(self, missile: MissilePieceT) -> None: ...

    @abstractmethod
    def ship_seen(self, ship: VesselT, seat: str) -> Seen | None:
        """Return what a seat sees of a ship, or None if the ship is not on the seat's map."""

    @abstractmethod
    def missile_seen(self, missile: MissilePieceT, seat: str) -> Seen | None:
        """Return what a seat sees of a missile, or None if the missile is not on the seat's map."""
