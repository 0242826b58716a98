"""Y22: what a contact may be, found by flying each launch that could have made its track."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise, product
from math import dist
from typing import Any, get_args

from birdsaway.core.data import Json
from birdsaway.games.yags import designer
from birdsaway.games.yags.engine.flight import choose_boost, fly
from birdsaway.games.yags.engine.launch import arm
from birdsaway.games.yags.fight import battle_of
from birdsaway.games.yags.model.design import Design
from birdsaway.games.yags.model.missiles import Missile
from birdsaway.games.yags.model.movement import Booster
from birdsaway.games.yags.model.orders import Launch
from birdsaway.games.yags.model.ships import Ship
from birdsaway.games.yags.sampler import YagsSampler
from birdsaway.games.yags.saving import MISSILE
from birdsaway.games.yags.schema.design import DesignSpec, MissileClass
from birdsaway.games.yags.schema.order import LaunchSheet
from birdsaway.games.yags.schema.tables import Tables
from birdsaway.games.yags.schema.view import MissileView, PieceView, Position, ShipView
from birdsaway.ruleset.lookahead.guesswork import (
    BogeyGuess,
    ContactGuess,
    Endurance,
    MagazineGuess,
    design_name,
    design_weights,
    magazine_guesses,
    nearest_pass,
    tracks,
)
from birdsaway.ruleset.lookahead.sample import Knowledge

# So many of the ships that a contact would pass nearest are tried as its target.
_TARGETS = 4
# A salvo may have been timed to arrive so many turns after its launch.
_LONGEST_WAIT = 8
# So many contacts are tried against every design. The rest first try those that have fitted one.
_IN_FULL = 8
# Inches by which a flown path may differ from the one seen.
_SLACK = 1e-3
# How much likelier a design is for its launcher's tech level, or a warhead that its side has used.
_CLUE = 4.0
# How often a missile is timed, dodges, has a booster, or has a warhead that does no damage.
_TIMED, _DODGING, _BOOSTED, _HARMLESS = 0.3, 0.95, 0.3, 0.1
# A pumped laser is never taken to do harm beyond so many of its short ranges.
_MOST_RANGES = 50


class YagsGuesswork:
    def __init__(self, known: Knowledge[Tables, Position], samples: Json) -> None:
        tables, views = known.tables, [*known.earlier, known.view]
        self._known, self._tracks = known, tracks(views)
        self._battle = battle_of(
            YagsSampler(known.seeing({**known.view, "missiles": []})).believed([])
        )
        typed = ({"booster": False, **design} for design in samples["missiles"].values())
        legal = list(_legal_designs(tables))
        self._samples = [design for design in typed if any(design == each for each, _ in legal)]
        self._designs = [
            (Design(tables, design_name(sheet), sheet), weight)
            for sheet, weight in design_weights(
                known.view["designs"].values(), self._samples, legal
            )
        ]
        shown = (missile for view in views for missile in view["missiles"])
        self._used = {(m["side"], m["sheet"].get("warhead")) for m in shown}
        self._harmful_range = cache(_harmful_range)
        self._asked = 0
        self._fitted: list[object] = []

    def contact(self, contact: MissileView) -> list[ContactGuess]:
        known = self._known
        prey = [
            ship
            for ship in known.view["ships"]
            if ship["name"] in self._battle.ships
            and contact["sheet"].get("target") in (None, ship["name"])
            and not known.alliances.allied(contact["side"], ship["side"])
        ]
        prey = sorted(prey, key=lambda ship: nearest_pass(contact, ship))[:_TARGETS]
        designs = [(d, weight * self._clues(contact, d)) for d, weight in self._possible(contact)]
        self._asked += 1
        usual = [each for each in designs if each[0].sheet in self._fitted]
        for tried in (usual, designs) if self._asked > _IN_FULL else (designs,):
            traced = [
                guess
                for (design, weight), ship in product(tried if self._sender(contact) else (), prey)
                for guess in self._traced(contact, design, ship, weight)
            ]
            if traced:
                self._fitted += [g.design for g in traced if g.design not in self._fitted]
                return traced
        # It was steered by hand or edited, or its launch is not in the views that are known.
        prey.sort(key=lambda ship: ship["disabled"])
        return [
            guess
            for (design, weight), ship in product(designs, prey[:1])
            for guess in self._untraced(contact, design, ship, weight)
        ] or [ContactGuess(1.0)]

    def unseen(self, contact: MissileView) -> float:
        """Return 0, since every missile is seen from its launch (Y22)."""
        return 0.0

    def reach(self, contact: MissileView) -> list[Endurance]:
        spent, found = sum(self._burns(contact)), []
        for design, _ in self._possible(contact):
            thrust, fuel = design.thrust, _fuel_left(design, spent)
            if design.boosted and contact["sheet"]["size"] == self._battle.rules.booster_size:
                thrust, fuel = thrust + design.booster_thrust, fuel + design.booster_delta_v
            found.append(Endurance(thrust, fuel, self._harmful_range(design)))
        return found

    def bogey(self, bogey: PieceView) -> list[BogeyGuess]:
        """Return no guesses, since a ship is either unseen or identified (Y23)."""
        return []

    def magazines(self, ship: ShipView) -> list[MagazineGuess]:
        """Guess how a ship was loaded when first seen, and take off what it has since used up."""
        known, course = self._known, self._tracks[ship["name"]]
        first = next(view for view in (*known.earlier, known.view) if view["turn"] in course)
        designs = [*known.view["designs"].values(), *self._samples]
        guesses = magazine_guesses(first, known.side, course[first["turn"]], _launch_rate, designs)
        for track in self._tracks.values():
            launched, last = track[min(track)]["sheet"], track[max(track)]
            if last.get("fate") and launched["ship"] == ship["name"] and max(track) > first["turn"]:
                looks = {**last["sheet"], "size": launched["size"]}
                alike = [design.sheet for design, _ in self._alike(looks)]
                guesses = [_less_one(guess, alike) for guess in guesses]
        return guesses

    def _alike(self, sheet: Any) -> list[tuple[Design, float]]:
        """Return the designs that fit all that a contact's sheet shows."""
        booster_size = self._battle.rules.booster_size
        return [
            (design, weight)
            for design, weight in self._designs
            if design.point_defence_only != sheet["engageable"]
            and sheet.get("warhead", design.warhead) == design.warhead
            and sheet.get("fuel", 0.0) <= design.delta_v
            and (sheet["size"] == design.size or (design.boosted and sheet["size"] == booster_size))
        ]

    def _possible(self, contact: MissileView) -> list[tuple[Design, float]]:
        """Return the designs that look like a contact, and that could have made its burns."""
        alike = self._alike(contact["sheet"])
        burns, (gained, turns) = self._burns(contact), self._speed_gained(contact)
        able = [each for each in alike if _can_burn(each[0], [gained / turns] * turns)]
        return [each for each in able if _can_burn(each[0], burns)] or alike

    def _clues(self, contact: MissileView, design: Design) -> float:
        sender = self._sender(contact)
        levels = [gun.get("tl") for gun in sender["sheet"]["guns"]] if sender else []
        clues = (design.sheet["tl"] in levels) + ((contact["side"], design.warhead) in self._used)
        return _CLUE**clues if design.damages else _HARMLESS

    def _sender(self, contact: MissileView) -> ShipView | None:
        """Return the ship that launched a contact, as it was just before, if that was seen."""
        sheet = contact["sheet"]
        sender: ShipView | None = self._tracks.get(sheet["ship"], {}).get(sheet["launched"] - 1)
        return sender

    def _burns(self, contact: MissileView) -> list[float]:
        sender, track = self._sender(contact), self._tracks[contact["name"]]
        seen = [*([sender] if sender else []), *track.values()]
        return [dist(before["vxy"], after["vxy"]) for before, after in pairwise(seen)]

    def _speed_gained(self, contact: MissileView) -> tuple[float, int]:
        """Return the least that a contact has burnt, from its launcher's speed, and in how long."""
        sheet, turn = contact["sheet"], self._known.turn
        sender, turns = self._tracks.get(sheet["ship"], {}).get(turn), turn - sheet["launched"] + 1
        if sender is None or turns < 1:
            return 0.0, 1
        return max(
            0.0, dist(contact["vxy"], sender["vxy"]) - turns * sender["sheet"]["thrust"]
        ), turns

    def _traced(
        self, contact: MissileView, design: Design, target: ShipView, weight: float
    ) -> Iterator[ContactGuess]:
        """Yield guesses for each setting with which the autopilot makes the contact's track."""
        launched, short = contact["sheet"]["launched"], design.effect.short_range
        standoffs = (short, 2 * short) if design.effect.stands_off else (short,)
        boosts = (True, False) if design.boosted else (False,)
        share = weight / len(standoffs) / len(boosts)
        for standoff, boost in product(standoffs, boosts):
            line: LaunchSheet = {"missile": design.name, "target": target["name"]}
            line |= {"standoff": standoff, "boost_at_launch": boost}
            for arrive in (0, *range(launched + 1, launched + _LONGEST_WAIT)):
                if missile := self._flown(contact, design, {**line, "arrive": arrive}):
                    chance = share * _TIMED if arrive else share
                    if missile.live():
                        flight = MISSILE.shown(missile, missile.side)
                        yield from _guesses(contact, design, chance, flight)
                    else:
                        yield ContactGuess(chance)
                    break

    def _untraced(
        self, contact: MissileView, design: Design, target: ShipView, weight: float
    ) -> Iterator[ContactGuess]:
        """Guess that a contact has spent no more than was seen, and now makes for a ship."""
        sheet, battle = contact["sheet"], self._battle
        spent = max(sum(self._burns(contact)), self._speed_gained(contact)[0])
        missile = Missile(contact["side"], 0, 0, design, "", 0)
        missile.place(*contact["xy"])
        missile.vx, missile.vy = contact["vxy"]
        missile.fuel = sheet.get("fuel", max(design.reserve, _fuel_left(design, spent)))
        ship = missile.target = battle.ships[target["name"]]
        _pose(ship, target, target)
        battle.turn = self._known.turn + 1
        if design.boosted and sheet["size"] == battle.rules.booster_size:
            boost = choose_boost(battle.rules, missile, ship, battle.turn, 0)
            missile.booster = Booster(*boost, max(0.0, design.booster_delta_v - spent), battle.turn)
        flight = MISSILE.shown(missile, missile.side)
        # The autopilot says when it is due, once it has been flown for a turn.
        ship.x, ship.y = ship.x + ship.vx, ship.y + ship.vy
        fly(battle, missile, None)
        return _guesses(contact, design, weight, {**flight, "due": missile.due})

    def _flown(self, contact: MissileView, design: Design, line: LaunchSheet) -> Missile | None:
        """Fly a launch up to now, and return its missile if it follows the contact's track."""
        battle, sender, launched = self._battle, self._sender(contact), contact["sheet"]["launched"]
        track, course = self._tracks[contact["name"]], self._tracks[line["target"]]
        turns = range(launched, self._known.turn + 1)
        if sender is None or launched - 1 not in course or launched not in track:
            return None
        target = battle.ships[line["target"]]
        missile = Missile(contact["side"], 0, 0, design, sender["name"], launched)
        missile.place(*sender["xy"])
        missile.vx, missile.vy = sender["vxy"]
        _pose(target, course[launched - 1], course[launched - 1])
        arm(battle, missile, target, Launch(line), launched)
        for turn in turns:
            if turn not in course or turn not in track:
                return None
            battle.turn = turn
            _pose(target, course[turn], course[turn - 1])
            fly(battle, missile, None)
            if missile.attacking or dist((missile.x, missile.y), track[turn]["xy"]) > _SLACK:
                return None
        return missile


def _legal_designs(tables: Tables) -> Iterator[tuple[DesignSpec, float]]:
    parts = tables["missiles"], get_args(MissileClass), tables["drives"], tables["warheads"]
    for tl, body, drive, warhead, booster in product(*parts, (False, True)):
        sheet: DesignSpec = {
            "tl": int(tl),
            "class": body,
            "drive": drive,
            "warhead": warhead,
            "booster": booster,
        }
        if not designer.faults(tables, sheet):
            yield sheet, _BOOSTED if booster else 1.0


def _launch_rate(ship: ShipView) -> int:
    return ship["now"]["salvoes"][0]


def _less_one(guess: MagazineGuess, designs: list[DesignSpec]) -> MagazineGuess:
    """Return a magazine with one fewer of the first of these designs that it holds, if any."""
    used = next((design for design, count in guess.held if count and design in designs), None)
    return guess._replace(held=[(d, count - (d is used)) for d, count in guess.held])


def _pose(ship: Ship, seen: ShipView, before: ShipView) -> None:
    """Put a ship where it was once it had moved in a turn, with the thrust that it began with."""
    (ship.x, ship.y), (ship.vx, ship.vy) = seen["xy"], seen["vxy"]
    ship.thrust, ship.disabled = before["now"]["thrust"], before["disabled"]


def _guesses(
    contact: MissileView, design: Design, weight: float, flight: Json
) -> Iterator[ContactGuess]:
    """Yield a guess that dodges and one that does not, since only an attack shows which it is."""
    for dodge, share in ((True, _DODGING), (False, 1 - _DODGING)):
        if contact["sheet"].get("dodge", dodge) == dodge:
            sheet = {"design": design.name, "flight": {**flight, "dodge": dodge}}
            aim = flight["target"], flight["due"]
            yield ContactGuess(weight * share, design.warhead, design.sheet, sheet, *aim)


def _can_burn(design: Design, burns: list[float]) -> bool:
    thrust = design.thrust + design.booster_thrust * design.boosted
    fuel = design.delta_v + design.booster_delta_v * design.boosted
    return max(burns, default=0) <= thrust + _SLACK and sum(burns) <= fuel + _SLACK


def _fuel_left(design: Design, spent: float) -> float:
    """Return the most fuel that a missile can have, once it has been seen to gain `spent`."""
    return max(0.0, design.delta_v - max(0.0, spent - design.booster_delta_v * design.boosted))


def _harmful_range(design: Design) -> float:
    effect = design.effect
    edges = (effect.short_range * n for n in range(1, _MOST_RANGES + 1) if effect.stands_off)
    return max((edge for edge in edges if effect.damage_loss(edge) < design.damage), default=0.0)
