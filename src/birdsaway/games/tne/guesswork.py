"""T24: what a side's view leaves out, drawn afresh for each trial from what the view does show."""

from typing import Final

from mypy_extensions import i64

from birdsaway.core.dice import Dice, Lots, SeededDice
from birdsaway.core.hexes import length, read_hex, read_offset
from birdsaway.core.pieces import Piece, launch_key, name_key
from birdsaway.games.tne.engine import misguided
from birdsaway.games.tne.model import misguided as faults
from birdsaway.games.tne.model.battle import BattleState, Game
from birdsaway.games.tne.model.memory import Mission, profiles
from birdsaway.games.tne.model.missiles import Missile
from birdsaway.games.tne.model.ships import Hull, Ship
from birdsaway.games.tne.odds.chances import truths
from birdsaway.games.tne.saving import MISSILE
from birdsaway.games.tne.schema.order import LaunchSheet
from birdsaway.games.tne.schema.ship import OwnRoll
from birdsaway.games.tne.schema.view import MissileView
from birdsaway.ruleset.rehearsal import number_of

_TRUTH: Final = Lots("T16", "truth")
_SEEN: Final = Lots("T18", "seen")
_LOTS: Final = float(1 << 30)
# A fault that would have shown itself by now is drawn again, up to so many times.
_ATTEMPTS: Final = 30

# Sides that share their sightings, a piece that stands for them, and the chance of one.
_Exposure = tuple[list[int], Piece, float]


class _Truths:
    """Each true asset and fault that a programmed missile may have."""

    def __init__(self, game: Game, design: str, believed: int, roll: OwnRoll) -> None:
        chances = truths(game.rules, game.designs[design].asset, believed, roll)
        self._cases: Final[list[tuple[float, i64, i64]]] = [
            (chance, asset, fault) for (asset, fault), chance in chances.items()
        ]

    def draw(self, dice: Dice, who: Piece) -> tuple[i64, i64]:
        left = float(dice.draw(_TRUTH, who, who)) / _LOTS
        for chance, asset, fault in self._cases:
            left -= chance
            if left <= 0.0:
                return asset, fault
        return self._cases[-1][1], self._cases[-1][2]


def _exposure(game: Game, unseen: dict[str, float]) -> list[_Exposure]:
    found: list[_Exposure] = []
    for at, team in enumerate(game.teams):
        chance = 1.0 - min([unseen.get(game.sides[side], 1.0) for side in team])
        if chance > 0.0 and at == team[0]:
            found.append((team, Piece(game.sides[at], name_key(game.sides[at])), chance))
    return found


class KnownMissile:
    """A missile in flight, read once from the view of `seat`. Each trial copies `first`."""

    def __init__(self, game: Game, classes: dict[str, str], view: MissileView, seat: str) -> None:
        sheet = view["sheet"]
        flight, design = sheet.get("flight", {}), game.designs[sheet["design"]]
        order: LaunchSheet = sheet.get("order") or {"missile": design.name}
        first = Missile(
            game.seats,
            game.sides.index(view["side"]),
            name_key(view["name"]),
            design,
            number_of(view),
            sheet.get("ship", ""),
            Mission(order, profiles(order, classes)),
        )
        first.q, first.r = read_hex(view["at"])
        first.vq, first.vr = read_offset(view["velocity"])
        MISSILE.restore(first, flight, {})
        first.asset = first.believed
        first.fault = sheet.get("fault", 0)
        first.fault_shown = first.fault != 0
        self.flight: Final = flight
        self.first: Final = first
        self.target: Final[str] = sheet.get("target") or ""
        self.truths: _Truths | None = None
        if first.fault and first.own_roll:
            first.asset = design.asset
        elif first.own_roll:
            self.truths = _Truths(game, design.name, first.believed, first.own_roll)
        # The seat whose contact it is, and each alliance that may have seen it, with the chance.
        self.watcher: Final[i64] = -1 if view["side"] == seat else game.sides.index(seat)
        self.exposure: Final = _exposure(game, flight.get("unseen", {}))

    def copy(self, battle: BattleState) -> Missile:
        first = self.first
        made = Missile(
            first.seats,
            first.side_index,
            first.key,
            first.design,
            first.number,
            first.launcher,
            first.mission,
        )
        made.q, made.r, made.vq, made.vr = first.q, first.r, first.vq, first.vr
        made.from_q, made.from_r = first.q, first.r
        MISSILE.restore(made, self.flight, {ship.name: ship for ship in battle.ships})
        made.asset, made.fault, made.fault_shown = first.asset, first.fault, first.fault_shown
        return made


class Guesses:
    """The draws are those of a turn that no battle reaches, so they never repeat its dice."""

    def __init__(self, game: Game, hulls: list[Hull]) -> None:
        # For each ship with any, its programmed missiles in order; None where there is no doubt.
        self._waiting: Final[dict[str, list[_Truths | None]]] = {
            hull.name: [
                _Truths(game, ready["missile"], ready["asset"], ready["own_roll"])
                if "own_roll" in ready
                else None
                for ready in hull.readied
            ]
            for hull in hulls
            if hull.readied
        }

    def fill_in(self, battle: BattleState, missiles: list[KnownMissile], seed: int | None) -> None:
        """Put the missiles on the table. With no seed, nothing is drawn."""
        for known in missiles:
            _add(battle, known.copy(battle), known.watcher)
        if seed is None or not (missiles or self._waiting):
            return
        dice = battle.dice = SeededDice(seed)
        dice.begin(-1)
        for ship in battle.ships:
            if ship.readied:
                _draw_readied(dice, ship, self._waiting[ship.name])
        for at, known in enumerate(missiles):
            _draw_sightings(battle, battle.missiles[at], known.exposure)
        for at, known in enumerate(missiles):
            if known.truths is not None:
                _draw_truth(battle, battle.missiles[at], known.truths)


def _add(battle: BattleState, missile: Missile, watcher: i64) -> None:
    battle.missiles.append(missile)
    battle.launched.append(missile)
    if watcher >= 0:
        missile.contacts[watcher] = missile.number
        battle.contacts[watcher] = max(battle.contacts[watcher], missile.number)
    else:
        numbers, design = battle.numbers[missile.side_index], missile.design.name
        numbers[design] = max(numbers.get(design, 0), missile.number)


def _draw_readied(dice: Dice, ship: Ship, waiting: list[_Truths | None]) -> None:
    ship.readied = ship.readied.copy()
    for nth, cases in enumerate(waiting):
        if cases is not None:
            asset, fault = cases.draw(dice, Piece(ship.side, launch_key(ship.key, 0, nth)))
            ship.readied[nth] = {**ship.readied[nth], "true_asset": asset, "fault": fault}


def _draw_sightings(battle: BattleState, missile: Missile, exposure: list[_Exposure]) -> None:
    for team, lookout, chance in exposure:
        if float(battle.dice.draw(_SEEN, lookout, missile)) <= chance * _LOTS:
            for side in team:
                battle.contacts[side] += 1
                missile.contacts[side] = battle.contacts[side]


def _draw_truth(battle: BattleState, missile: Missile, cases: _Truths) -> None:
    for attempt in range(_ATTEMPTS):
        battle.dice.begin(-2 - attempt)
        missile.profiles, missile.countdown = missile.mission.profiles, 0
        missile.asset, missile.fault = cases.draw(battle.dice, missile)
        misguided.at_launch(battle, missile)
        if missile.fault == faults.SHORT_FUSE:
            # Most of a missile's speed comes from its first burn.
            missile.countdown -= missile.age * length(missile.vq, missile.vr)
        if not _would_have_shown(missile):
            return
    missile.profiles, missile.fault = missile.mission.profiles, 0


def _would_have_shown(missile: Missile) -> bool:
    """T17."""
    fault = missile.fault
    if fault in (faults.RUNS_AWAY, faults.TURNS_ABOUT):
        return missile.countdown <= missile.age
    if fault == faults.SHORT_FUSE:
        return missile.countdown <= 0
    if fault == faults.ERRATIC:
        return missile.fuel < missile.design.fuel
    if fault == faults.LOSES_PROFILE:
        return not missile.profiles and missile.target is not None
    return fault == faults.WILL_NOT_LAUNCH
