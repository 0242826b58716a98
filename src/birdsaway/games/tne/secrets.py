"""T24: what a side's view leaves out, drawn afresh for each trial from what the view does show."""

from typing import Final

from mypy_extensions import i64

from birdsaway.core.dice import Dice, Lots, SeededDice
from birdsaway.core.hexes import length
from birdsaway.core.pieces import Piece, launch_key, name_key
from birdsaway.games.tne.engine import misguided
from birdsaway.games.tne.engine.sighting import look_for_ships
from birdsaway.games.tne.model.battle import BattleState, Game
from birdsaway.games.tne.model.missiles import (
    ERRATIC,
    LOSES_PROFILE,
    RUNS_AWAY,
    SHORT_FUSE,
    TURNS_ABOUT,
    WILL_NOT_LAUNCH,
    Missile,
)
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.odds.chances import truths
from birdsaway.games.tne.schema.ship import OwnRoll
from birdsaway.ruleset.lookahead.sample import TRACK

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


class Secrets:
    """What is in doubt on a table that is set out as a side believes it to be."""

    def __init__(self, battle: BattleState, hidden: list[str]) -> None:
        game = battle.game
        self._hidden: Final = hidden
        # For each ship with any, its programmed missiles in order; None where there is no doubt.
        self._waiting: Final[dict[str, list[_Truths | None]]] = {
            ship.name: [
                _Truths(game, ready["missile"], ready["asset"], ready["own_roll"])
                if "own_roll" in ready
                else None
                for ready in ship.readied
            ]
            for ship in battle.ships
            if ship.readied
        }
        self._exposures: Final = [_exposure(game, missile.unseen) for missile in battle.missiles]
        self._truths: Final = [_in_doubt(game, missile) for missile in battle.missiles]

    def draw(self, battle: BattleState, seed: int) -> None:
        """Draw every secret for a copy of the table, on the dice of a turn no battle reaches."""
        dice = battle.dice = SeededDice(seed)
        dice.begin(-1)
        for ship in battle.ships:
            if ship.readied:
                _draw_readied(dice, ship, self._waiting[ship.name])
        for at, exposure in enumerate(self._exposures):
            _draw_sightings(battle, battle.missiles[at], exposure)
        for at, cases in enumerate(self._truths):
            if cases is not None:
                _draw_truth(battle, battle.missiles[at], cases)
        if self._hidden:
            _draw_searches(battle, self._hidden)


def _in_doubt(game: Game, missile: Missile) -> _Truths | None:
    roll = missile.own_roll
    if roll is None or missile.fault:
        return None
    return _Truths(game, missile.design.name, missile.believed, roll)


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


def _draw_searches(battle: BattleState, hidden: list[str]) -> None:
    """T25: hide those ships, and roll the last turns' searches as if they had lain quiet here."""
    for ship in battle.everyone:
        if ship.name in hidden:
            ship.sightings = {}
            battle.welcome(ship)
    for back in range(min(battle.turn, TRACK)):
        battle.dice.begin(-1 - back)
        look_for_ships(battle)


def _draw_truth(battle: BattleState, missile: Missile, cases: _Truths) -> None:
    for attempt in range(_ATTEMPTS):
        battle.dice.begin(-2 - attempt)
        missile.profiles, missile.countdown = missile.mission.profiles, 0
        missile.asset, missile.fault = cases.draw(battle.dice, missile)
        misguided.at_launch(battle, missile)
        if missile.fault == SHORT_FUSE:
            # Most of a missile's speed comes from its first burn.
            missile.countdown -= missile.age * length(missile.vq, missile.vr)
        if not _would_have_shown(missile):
            return
    missile.profiles, missile.fault = missile.mission.profiles, 0


def _would_have_shown(missile: Missile) -> bool:
    """T17: say whether a missile's owner would have noticed its fault by now."""
    fault = missile.fault
    if fault in (RUNS_AWAY, TURNS_ABOUT):
        return missile.countdown <= missile.age
    if fault == SHORT_FUSE:
        return missile.countdown <= 0
    if fault == ERRATIC:
        return missile.fuel < missile.design.fuel
    if fault == LOSES_PROFILE:
        return not missile.profiles and missile.target is not None
    return fault == WILL_NOT_LAUNCH
