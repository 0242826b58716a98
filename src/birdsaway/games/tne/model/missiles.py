"""A missile on the table: what it is doing, its faults and fates, and what each seat calls it."""

from typing import Final, get_args

from mypy_extensions import i64

from birdsaway.core.hexes import Hex, write_hex, write_offset
from birdsaway.core.pieces import CONTACT, Piece
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.games.tne.model.geometry import scaled
from birdsaway.games.tne.model.orders import Mission, Profile
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.model.tables import Design, Rules
from birdsaway.games.tne.schema.order import SteerSheet
from birdsaway.games.tne.schema.ship import OwnRoll
from birdsaway.games.tne.schema.values import Offset, Place
from birdsaway.games.tne.schema.view import State

STATES: Final[tuple[State, ...]] = get_args(State)
SILENT: Final = 0
SEARCHING: Final = 1
TRACKING: Final = 2
LOST_TRACK: Final = 3
RUNAWAY: Final = 4
ROGUE: Final = 5
ADRIFT: Final = 6
CONTROLLED: Final = 7

FATES: Final = (
    "in flight", "hit", "missed", "shot down", "lost", "dud",
    "jammed", "exploded", "refused", "removed",
)  # fmt: skip
FLYING: Final = 0
HIT: Final = 1
MISSED: Final = 2
SHOT_DOWN: Final = 3
LOST: Final = 4
DUD: Final = 5
JAMMED: Final = 6
EXPLODED: Final = 7
REFUSED: Final = 8
REMOVED: Final = 9

# What a searching missile flies at.
AIMS: Final = ("onward", "hex", "ship")
ONWARD: Final = 0
AT_HEX: Final = 1
AT_SHIP: Final = 2

NOT_ROLLED: Final = -1

# T17: the lines of the table of misguided missiles.
WILL_NOT_LAUNCH: Final = 1
NEVER_ARMS: Final = 2
RUNS_AWAY: Final = 3
LOSES_PROFILE: Final = 4
ERRATIC: Final = 5
EXPLODES_EARLY: Final = 6
SHORT_FUSE: Final = 7
TURNS_ABOUT: Final = 8


class Missile(Piece):
    def __init__(
        self,
        seats: list[str],
        side_index: i64,
        key: i64,
        design: Design,
        number: i64,
        launcher: str,
        mission: Mission,
    ) -> None:
        super().__init__(seats[side_index], key)
        self.seats = seats
        self.side_index: Final = side_index
        self.design: Final = design
        self.number: Final = number
        self.launcher: Final = launcher
        self.mission = mission
        # T24: its number as a contact for each side and then the spectator; 0 while unseen.
        self.contacts: list[int] = [0] * len(seats)
        # By its owner's reckoning, the chance that a side has yet to see it; 1 if left out.
        self.unseen: dict[str, float] = {}
        self.q: i64 = 0
        self.r: i64 = 0
        self.vq: i64 = 0
        self.vr: i64 = 0
        self.from_q: i64 = 0
        self.from_r: i64 = 0
        self.nose: i64 = 12
        self.fuel: i64 = design.fuel
        self.budget: i64 = design.budget if mission.budget < 0 else mission.budget
        self.age: i64 = 0
        self.state: i64 = SILENT if mission.silent else SEARCHING
        self.active: bool = design.active and not mission.silent
        self.aim: i64 = ONWARD
        self.aim_q: i64 = 0
        self.aim_r: i64 = 0
        self.aim_vq: i64 = 0
        self.aim_vr: i64 = 0
        self.aim_swing_q: i64 = 0
        self.aim_swing_r: i64 = 0
        self.target: Ship | None = None
        self.by_class = False
        self.confusable: bool = mission.confusable
        self.tries: i64 = 0
        # T32: while it is controlled, the number of its ship's director and the operator's asset.
        self.director: int = 0
        self.operator: i64 = 0
        # T16 and T17: what its owner believes, and the truth.
        self.programmed = False
        self.own_roll: OwnRoll | None = None
        self.believed: i64 = design.asset
        self.asset: i64 = design.asset
        self.profiles: list[Profile] = mission.profiles
        self.fault: i64 = 0
        self.fault_shown = False
        self.countdown: i64 = 0
        # A missile adrift has met its `fate`, yet is on the table until its `end` (T23).
        self.fate: i64 = FLYING
        self.fate_turn: i64 = 0
        self.end: i64 = FLYING
        self.ended_by = ""
        # The rest lasts for one turn.
        self.from_nose: i64 = 12
        self.regain_roll: i64 = NOT_ROLLED
        self.attacking: Ship | None = None
        self.owners_move: SteerSheet | None = None
        self.defenders_move: SteerSheet | None = None

    @property
    def at(self) -> Place:
        return write_hex((self.q, self.r))

    @property
    def velocity(self) -> Offset:
        return write_offset((self.vq, self.vr))

    def known_as(self, seat: str) -> str:
        if seat == self.side:
            return f"{self.design.name} {self.number}"
        if seat == REFEREE:
            return f"{self.design.name} {self.number} ({self.side})"
        number = self.contacts[self.seats.index(seat)]
        if not number:
            return "An unseen missile"
        return f"Missile {number}" if seat == SPECTATOR else f"{CONTACT} {number}"

    def seen_by(self, side_index: i64) -> bool:
        return side_index == self.side_index or self.contacts[side_index] != 0

    def watchers(self) -> list[str]:
        """List the seats that have the missile as a contact."""
        return [seat for seat, number in zip(self.seats, self.contacts, strict=True) if number]

    def defender(self) -> str:
        """T13: return the other side that may steer the missile, or "" unless it has seen it."""
        target = self.target
        if self.state != LOST_TRACK or self.fate or target is None:
            return ""
        return target.side if self.contacts[target.side_index] else ""

    def controlled(self) -> bool:
        """T32: say whether the missile holds a channel."""
        return self.state == CONTROLLED and self.fate == FLYING

    def attack_asset(self) -> i64:
        return self.operator if self.state == CONTROLLED else self.asset

    def lose_target(self) -> None:
        """Go on without a target that has left the table. An operator may give it another."""
        self.target = None
        if self.state != CONTROLLED:
            self.state, self.aim = SEARCHING, ONWARD

    def most_burn(self) -> i64:
        return min(self.design.thrust, self.fuel)

    def spot(self) -> tuple[i64, i64]:
        """T14, T18: return where ships see the missile. An attacker is in its target's hex."""
        target = self.attacking
        return (self.q, self.r) if target is None else (target.q, target.r)

    def finish(self, fate: i64, turn: i64, by: str) -> None:
        """Take the missile off the table."""
        if self.fate == FLYING:
            self.fate, self.fate_turn = fate, turn
        self.end, self.ended_by = fate, by
        self.q, self.r = self.spot()

    def drop(self, fate: i64, turn: i64) -> None:
        """T23: take the missile off its owner's map. It coasts on for any who have seen it."""
        self.fate, self.fate_turn = fate, turn
        self.state, self.active, self.target = ADRIFT, False, None
        if not any(self.contacts[:-1]):
            self.end = fate


def hits_scored(rules: Rules, rolled: i64, fault: i64) -> i64:
    """Return the number of laser hits (T14), less those lost to result 6."""
    return max(0, rolled - rules.hits_lost) if fault == EXPLODES_EARLY else rolled


def erratic_burn(meant: Hex, rolled: i64, thrust: i64, fuel: i64) -> Hex:
    """Result 5: return a burn of the dice's thrust, in the direction that was meant."""
    return scaled(meant[0], meant[1], min(rolled, min(thrust, fuel)))
