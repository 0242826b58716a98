"""T24 and T25: what a contact or a bogey may be, from how it has been seen to move."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import pairwise, product
from math import dist
from statistics import median
from typing import Any, NamedTuple, cast

from birdsaway.core.data import Json
from birdsaway.core.hexes import length, read_hex, read_offset
from birdsaway.core.schema import visible
from birdsaway.core.views import takes_orders
from birdsaway.games.tne import designer
from birdsaway.games.tne.engine.sighting import lookouts_of, missile_levels
from birdsaway.games.tne.fight import battle_of
from birdsaway.games.tne.model.autopilot import Autopilot
from birdsaway.games.tne.model.fittings import channels, directors_of, free_channels
from birdsaway.games.tne.model.geometry import nose_on
from birdsaway.games.tne.model.knowledge import best_look
from birdsaway.games.tne.model.tables import Design
from birdsaway.games.tne.sampler import TneSampler
from birdsaway.games.tne.schema.design import DesignSpec
from birdsaway.games.tne.schema.ship import DamperSheet, LaserSheet, ShipSheet
from birdsaway.games.tne.schema.tables import Tables
from birdsaway.games.tne.schema.view import MissileView, PieceView, Position, ShipView
from birdsaway.games.tne.tracing import Engine, Tracer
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
from birdsaway.ruleset.lookahead.sample import Knowledge, is_contact, with_defaults

# So many of the ships that a contact would pass nearest are tried as its target.
_TARGETS = 4
# The weight of the guess that a contact is adrift, and how much less it is if it has just burnt.
_ADRIFT, _BURNT = 0.005, 0.1
# T16: how often a contact has been programmed, and the asset that this usually adds.
_PROGRAMMED, _PROGRAMMING_GAIN = 0.15, 4
# How often a contact's seeker is active, which makes it easier to see.
_ACTIVE = 0.65
# At most this share of a salvo is taken to have gone unseen.
_MOST_MISSED = 0.5
# How much less likely it is to be after a ship that it is leaving behind.
_PASSED = 0.05
# A path through a hex may miss its centre by nearly a hex.
_HEX = 1.0
# T32: how often a contact that a director could be guiding is indeed controlled.
_CONTROLLED = 0.5


class _Control(NamedTuple):
    """The ship and the director that may be guiding a contact."""

    ship: str
    director: int
    operator: int


class TneGuesswork:
    def __init__(self, known: Knowledge[Tables, Position], samples: Json) -> None:
        tables = known.tables
        self._known, self._tracks = known, tracks([*known.earlier, known.view])
        self._samples: dict[str, Any] = samples["ships"]
        self._autopilot = Autopilot()
        self._tracer = Tracer(known.view, self._tracks)
        cleared = known.seeing({**known.view, "missiles": []})
        self._battle = battle_of(TneSampler(cleared).believed([]))
        typed = (with_defaults(DesignSpec, design) for design in samples["missiles"].values())
        self._sample_designs = [design for design in typed if _can_be_built(tables, design)]
        self._designs = self._weighed(_plain_designs(tables))

    @cached_property
    def _guided_designs(self) -> list[tuple[Design, float]]:
        plain = _plain_designs(self._known.tables)
        weighed = self._weighed({**each, "guidance": "controlled", "sensors": []} for each in plain)
        return [(design, weight) for design, weight in weighed if design.guided]

    def _weighed(self, plain: Iterable[DesignSpec]) -> list[tuple[Design, float]]:
        """Return the side's own designs, the samples and the legal `plain` ones, with weights."""
        tables, own = self._known.tables, self._known.view["designs"].values()
        legal = [(each, _appeal(tables, each)) for each in plain if _can_be_built(tables, each)]
        return [
            (Design(design_name(sheet), sheet, tables), weight)
            for sheet, weight in design_weights(own, self._sample_designs, legal)
        ]

    def contact(self, contact: MissileView) -> list[ContactGuess]:
        known, lost = self._known, contact["sheet"].get("target")
        prey = [
            ship
            for ship in known.view["ships"]
            if lost in (None, ship["name"])
            and "presence" not in ship
            and not known.alliances.allied(contact["side"], ship["side"])
        ]
        prey = sorted(prey, key=lambda ship: nearest_pass(contact, ship))[:_TARGETS]
        burns = self._burns(contact)
        spent = max(sum(burns), self._speed_gained(contact))
        designs = [(d, w) for d, w in self._designs if not d.guided]
        if control := self._control(contact):
            designs = _shared(designs, 1 - _CONTROLLED) + _shared(self._guided_designs, _CONTROLLED)
        able = [(d, w) for d, w in designs if max(burns, default=0) <= d.thrust and spent <= d.fuel]
        designs = able or designs
        engines = {_engine(design) for design, _ in designs}
        fits = {
            (engine, ship["name"]): self._tracer.fit(contact, engine, ship["name"])
            for engine, ship in product(engines, prey)
        }
        best = max((fit.weight for fit in fits.values()), default=1.0)
        adrift = _ADRIFT * (_BURNT if burns and burns[-1] else 1.0)
        guesses = [ContactGuess(adrift * sum(weight for _, weight in designs))]
        for (design, weight), ship in product(designs, prey):
            fit = fits[_engine(design), ship["name"]]
            fuel = max(0, design.fuel - spent) if fit.fuel is None else fit.fuel
            guide = control if design.guided else None
            guesses += self._after(contact, design, fuel, ship, weight * fit.weight / best, guide)
        return guesses

    def _control(self, contact: MissileView) -> _Control | None:
        """Return the nearest director that could be guiding a contact and those beside it."""
        if "target" in contact["sheet"]:
            return None
        view, (q, r) = self._known.view, read_hex(contact["at"])
        course = contact["side"], contact["at"], contact["velocity"]
        stacked = sum(
            is_contact(m) and (m["side"], m["at"], m["velocity"]) == course
            for m in view["missiles"]
        )
        ships = [s for s in view["ships"] if s["side"] == contact["side"] and takes_orders(s)]
        for ship in sorted(ships, key=lambda ship: dist(ship["xy"], contact["xy"])):
            if channels(ship["sheet"]) >= stacked:
                ship_q, ship_r = read_hex(ship["at"])
                away = length(q - ship_q, r - ship_r)
                director = free_channels(directors_of(ship["sheet"]), [], away)[0]
                if float(away) <= director.range:
                    return _Control(ship["name"], director.number, director.asset)
        return None

    def unseen(self, contact: MissileView) -> float:
        """T18: estimate how many unseen missiles fly with a contact. Each is sighted alone."""
        battle, rules = self._battle, self._battle.rules
        lookouts = lookouts_of(battle, battle.game.sides.index(self._known.side))
        if any(ship.hull.sees_all for ship in lookouts):
            return 0.0
        (q, r), turns, unseen = read_hex(contact["at"]), len(self._tracks[contact["name"]]), 0.0
        for active, share in ((True, _ACTIVE), (False, 1 - _ACTIVE)):
            look = best_look(rules, lookouts, q, r, missile_levels(rules, active))
            faces = 0 if look is None else int(rules.tasks.chances(look.asset, look.level))
            missed = min((1.0 - faces / int(rules.tasks.die)) ** turns, _MOST_MISSED)
            unseen += share * missed / (1.0 - missed)
        return unseen

    def reach(self, contact: MissileView) -> list[Endurance]:
        burns = self._burns(contact)
        hardest, spent = max(burns, default=0), sum(burns)
        engines = {(int(design.thrust), int(design.fuel)) for design, _ in self._designs}
        able = [(g, fuel - spent) for g, fuel in engines if hardest <= g and spent <= fuel]
        # One that has outdone every known design is taken to be as good as the best of each kind.
        best = [(max(hardest, *(g for g, _ in engines)), max(fuel for _, fuel in engines))]
        return [Endurance(thrust, fuel, _HEX) for thrust, fuel in able or best]

    def bogey(self, bogey: PieceView) -> list[BogeyGuess]:
        """Return the sample ships that could have made its burns, weighted by their size."""
        hardest = max(self._burns(bogey), default=0)
        usual = median([ship["sheet"]["tons"] for ship in self._known.view["ships"]] or [100])
        kinds = {kind: s for kind, s in self._samples.items() if s["thrust"] >= hardest}
        return [
            BogeyGuess(
                min(sheet["tons"], usual) / max(sheet["tons"], usual),
                kind,
                self._as_ship(bogey, {**sheet, "thrust": max(hardest, sheet["thrust"])}),
            )
            for kind, sheet in (kinds or self._samples).items()
        ]

    def magazines(self, ship: ShipView) -> list[MagazineGuess]:
        """T32: leave out the designs that need a director, unless the ship has one."""
        known, guides = self._known, channels(ship["sheet"]) > 0
        designs = [*known.view["designs"].values(), *self._sample_designs]
        usable = [each for each in designs if guides or not Design("", each, known.tables).guided]
        return magazine_guesses(known.view, known.side, ship, _launch_rate, usable)

    def _as_ship(self, bogey: PieceView, sample: Json) -> ShipView:
        keys = {"name": bogey["name"], "side": bogey["side"], "at": bogey["at"]}
        typed: Any = {**sample, **keys, "velocity": bogey["velocity"]}
        typed["lasers"] = [with_defaults(LaserSheet, each) for each in sample.get("lasers", ())]
        typed["dampers"] = [with_defaults(DamperSheet, each) for each in sample.get("dampers", ())]
        if sought := self._classes_sought():
            typed["class"] = sought[0]
        sheet = visible(ShipSheet, with_defaults(ShipSheet, typed), "all")
        sound = {"damage": 0, "hull": sample["structure"], "disabled": False}
        return cast(ShipView, {**bogey, **sound, "sheet": sheet})

    def _classes_sought(self) -> list[str]:
        """Return the classes that the side has on file and has not met, as a bogey may be one."""
        sheets = [ship["sheet"] for ship in self._known.view["ships"]]
        met = {sheet.get("class") for sheet in sheets}
        return [name for sheet in sheets for name in sheet.get("profiles", ()) if name not in met]

    def _burns(self, piece: MissileView | PieceView) -> list[int]:
        seen = [read_offset(each["velocity"]) for each in self._tracks[piece["name"]].values()]
        return [length(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(seen)]

    def _speed_gained(self, contact: MissileView) -> int:
        """Return the least that it has burnt, from any speed that its launcher may have had."""
        view = self._known.view
        pieces = [*(s for s in view["ships"] if s["side"] == contact["side"]), *view["bogeys"]]
        seen = {
            str(each["velocity"]): each for p in pieces for each in self._tracks[p["name"]].values()
        }
        starts = [read_offset(each["velocity"]) for each in seen.values()] or [(0, 0)]
        vq, vr = read_offset(contact["velocity"])
        return min(length(vq - q, vr - r) for q, r in starts)

    def _after(
        self,
        contact: MissileView,
        design: Design,
        fuel: int,
        ship: ShipView,
        weight: float,
        control: _Control | None,
    ) -> Iterator[ContactGuess]:
        """Yield guesses that a contact is after this ship, if it could then reach it."""
        (q, r), (vq, vr) = read_hex(contact["at"]), read_offset(contact["velocity"])
        (to_q, to_r), (to_vq, to_vr) = read_hex(ship["at"]), read_offset(ship["velocity"])
        course = q - to_q, r - to_r, vq - to_vq, vr - to_vr
        turns = self._autopilot.course(*course, design.thrust, fuel, design.reserve)[0]
        lost, name = "target" in contact["sheet"], ship["name"]
        if not (turns or lost):
            return
        flight: Json = {
            "nose": nose_on(to_q - q, to_r - r, 12),
            "fuel": fuel,
            "active": design.active,
        }
        if control:
            flight |= {"state": "controlled", "target": name}
            flight |= {"director": control.director, "operator": control.operator}
        elif lost or length(to_q - q, to_r - r) <= design.sensor_range:
            flight |= {"state": "lost" if lost else "tracking", "target": name}
        else:
            flight |= {"state": "searching", "aim": "ship", "aim_q": to_q, "aim_r": to_r}
            flight |= {"aim_vq": to_vq, "aim_vr": to_vr}
        order = {"missile": design.name, "target": name, "extended": True}
        sheet = {"design": design.name, "order": order, "flight": flight}
        miss = 0.0 if lost else nearest_pass(contact, ship)
        closing = miss < dist(contact["xy"], ship["xy"]) - 1e-9 or lost
        weight *= (1.0 if closing else _PASSED) / (1.0 + miss)
        warhead = design.sheet.get("warhead", design.damage)
        due = self._known.turn + turns if turns else 0
        if control:
            sheet["ship"] = control.ship
            yield ContactGuess(weight, warhead, design.sheet, sheet, name, due)
            return
        yield ContactGuess(weight * (1 - _PROGRAMMED), warhead, design.sheet, sheet, name, due)
        better = {**sheet, "flight": {**flight, "believed": design.asset + _PROGRAMMING_GAIN}}
        yield ContactGuess(weight * _PROGRAMMED, warhead, design.sheet, better, name, due)


def _shared(designs: list[tuple[Design, float]], share: float) -> list[tuple[Design, float]]:
    """Scale the designs' weights so that they come to `share`."""
    total = sum(weight for _, weight in designs)
    return [(design, share * weight / total) for design, weight in designs]


def _launch_rate(ship: ShipView) -> int:
    return ship["sheet"]["launchers"]


def _engine(design: Design) -> Engine:
    return Engine(design.thrust, design.fuel, design.reserve)


def _plain_designs(tables: Tables) -> Iterator[DesignSpec]:
    """Yield each package, airframe and warhead, with the first and the last of the sensors."""
    sensors = list(tables["sensors"])
    for tl, airframe, warhead in product(
        tables["packages"], tables["airframes"], tables["warheads"]
    ):
        typed: Any = {"tl": int(tl), "airframe": airframe, "warhead": warhead}
        typed["sensors"] = list(dict.fromkeys([sensors[0], sensors[-1]]))
        yield with_defaults(DesignSpec, typed)


def _appeal(tables: Tables, design: DesignSpec) -> float:
    """Return a design's weight among the plain ones. A builder tends to fit the best warhead."""
    return 1.0 + list(tables["warheads"]).index(design["warhead"])


def _can_be_built(tables: Tables, design: DesignSpec) -> bool:
    return not designer.faults(tables, design)
