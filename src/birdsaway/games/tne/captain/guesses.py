"""A side's view, with a guess at each enemy magazine and at what each contact is."""

from collections import Counter

from birdsaway.captain.guesses import SAMPLE, Facts, Guess, magazine
from birdsaway.core.hexes import length, read_hex, read_offset
from birdsaway.core.seats import Alliances
from birdsaway.games.tne.captain.arms import flight
from birdsaway.games.tne.captain.estimator import Estimator
from birdsaway.games.tne.captain.view import Vector
from birdsaway.games.tne.model.geometry import nose_on
from birdsaway.games.tne.model.tables import Design
from birdsaway.games.tne.schema.design import DesignSpec
from birdsaway.games.tne.schema.view import MissileSheet, MissileView, Position, ShipView

_SAMPLES: list[DesignSpec] = [
    {"tl": 12, "airframe": "standard", "warhead": "medium", "sensors": ["passive", "active"]},
    {"tl": 11, "airframe": "cruise", "warhead": "medium", "sensors": ["active"]},
    {"tl": 10, "airframe": "cruise", "warhead": "light", "sensors": ["active"]},
]
# No contact is taken to be after a ship that is more turns away.
_LONGEST = 8


def suppose(view: Position, facts: Facts, guess: Guess, estimates: Estimator) -> Position:
    side, briefs, attacks, _ = facts
    own = [ship["sheet"] for ship in view["ships"] if ship["side"] == side]
    held = sum((Counter(sheet["magazine"]) for sheet in own), Counter[str]())
    launchers = sum(sheet["launchers"] for sheet in own)
    designs = {**view["designs"], SAMPLE: _SAMPLES[guess.number]}

    independent = {
        name: n for name, n in held.items() if not estimates.design(designs[name]).guided
    }

    def armed(ship: ShipView) -> ShipView:
        sheet = ship["sheet"].copy()
        if ship["side"] == side:
            # A ship that is yet to arrive has no commander, and so no brief in force.
            sheet["brief"] = briefs.get(ship["name"], {})
        elif sheet["launchers"]:
            usable = held if sheet.get("directors") or not held else independent
            # T32: a ship with no director is not armed with missiles that need one.
            rate = launchers if usable or not held else 0
            sheet["magazine"] = magazine(guess, sheet["launchers"], usable, rate)
        return {**ship, "sheet": sheet}

    # A contact is flown on by its own seeker, as nothing shows whether it has a director.
    known = [name for name, each in view["designs"].items() if estimates.design(each).has_seeker]
    name = known[guess.number % len(known)] if guess.like_us and known else SAMPLE
    design, alliances = estimates.design(designs[name]), Alliances(view["allies"], view["neutral"])

    def flown(missile: MissileView) -> MissileView:
        if missile["side"] == side or missile["fate"]:
            return missile
        prey = [s for s in view["ships"] if alliances.hostile(missile["side"], s["side"])]
        senders = [s for s in view["ships"] if s["side"] == missile["side"]]
        attacked = [ship for ship in view["ships"] if ship["name"] == attacks.get(missile["name"])]
        return {
            **missile,
            "sheet": _sheet(missile, name, design, senders, prey, attacked, estimates),
        }

    ships, missiles = [*map(armed, view["ships"])], [*map(flown, view["missiles"])]
    return {**view, "ships": ships, "missiles": missiles, "designs": designs}


def _vector(piece: ShipView | MissileView) -> Vector:
    return (*read_hex(piece["at"]), *read_offset(piece["velocity"]))


def _sheet(
    missile: MissileView,
    name: str,
    design: Design,
    senders: list[ShipView],
    prey: list[ShipView],
    attacked: list[ShipView],
    estimates: Estimator,
) -> MissileSheet:
    """Guess a contact's sheet: the fuel its speed cost, and the ship that it can reach first."""
    q, r, vq, vr = here = _vector(missile)
    spent = [length(vq - v[2], vr - v[3]) for v in map(_vector, senders)]
    fuel = max(design.reserve, design.fuel - min(spent, default=0))
    lost = missile["sheet"].get("target")
    flights = [
        (flight(estimates.autopilot, design, here, _vector(ship), fuel, _LONGEST), place)
        for place, ship in enumerate(prey)
        if not ship["disabled"] and lost in (None, ship["name"])
    ]
    targets = attacked or [prey[place] for turns, place in sorted(flights) if turns]
    if not (targets and senders):
        return {}
    target = targets[0]
    there = _vector(target)
    return {
        "design": name,
        "ship": senders[0]["name"],
        "order": {"missile": name, "target": target["name"], "extended": True},
        "target": target["name"],
        "flight": {
            "state": "lost" if lost else "tracking",
            "target": target["name"],
            "nose": nose_on(there[0] - q, there[1] - r, 12),
            "fuel": fuel,
            **missile["sheet"].get("flight", {}),
        },
    }
