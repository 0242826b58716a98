"""A side's view, with a guess at each enemy magazine and at what each contact is."""

from collections import Counter

from birdsaway.captain.guesses import SAMPLE, Facts, Guess, magazine
from birdsaway.core.seats import Alliances
from birdsaway.games.yags.captain.estimator import Estimator
from birdsaway.games.yags.model.design import Design
from birdsaway.games.yags.model.movement import length
from birdsaway.games.yags.schema.design import DesignSpec, MissileClass
from birdsaway.games.yags.schema.tables import Tables
from birdsaway.games.yags.schema.view import MissileSheet, MissileView, Position, ShipView

_SAMPLES: list[DesignSpec] = [
    {"tl": 11, "class": "light", "drive": "standard", "warhead": "nuclear", "booster": False},
    {"tl": 12, "class": "heavy", "drive": "long-range", "warhead": "laser", "booster": False},
    {"tl": 12, "class": "light", "drive": "standard", "warhead": "kinetic", "booster": False},
]
# The turns ahead in which a contact's nearest pass is looked for.
_AHEAD = 6


def suppose(view: Position, facts: Facts, guess: Guess, estimates: Estimator) -> Position:
    side, briefs, attacks, loads = facts
    own = [ship for ship in view["ships"] if ship["side"] == side]
    held = sum((Counter(ship["sheet"]["magazine"]) for ship in own), Counter[str]())
    rate = sum(ship["now"]["salvoes"][0] for ship in own)
    designs = {**view["designs"], SAMPLE: _SAMPLES[guess.number]}
    figures = {name: estimates.design(design) for name, design in designs.items()}
    alliances = Alliances(view["allies"], view["neutral"])

    def sister(ship: ShipView | None) -> ShipView | None:
        """Return our ship with the same launchers, as it is likely to be loaded alike."""
        mounts = ship["sheet"]["launchers"] if ship else None
        return next((each for each in own if each["sheet"]["launchers"] == mounts), None)

    def left_aboard(ship: ShipView, like: ShipView) -> dict[str, int]:
        now = like["sheet"]["magazine"]
        if guess.in_step:
            return dict(now)
        sent = (m["sheet"] for m in missiles if m["sheet"].get("ship") == ship["name"])
        left = Counter(loads.get(like["name"], now)) - Counter(m.get("design", "") for m in sent)
        return {name: count for name, count in left.items() if name in designs}

    def likely(missile: MissileView, sender: ShipView | None, gained: float) -> list[str]:
        """List our designs that look like a contact, narrowed by each clue that leaves any."""
        sheet, like = missile["sheet"], sister(sender)
        age = view["turn"] - sheet["launched"] + 1
        least = gained - (age * sender["sheet"]["thrust"] if sender else 0)
        load = loads.get(like["name"], {}) if like else {}
        boosting = sheet["size"] == estimates.rules.booster_size and "warhead" not in sheet
        names = [
            name
            for name in view["designs"]
            if _looks_like(figures[name], missile) or (boosting and figures[name].boosted)
        ]
        names = [name for name in names if _top_speed(figures[name], age) >= least] or names
        names = [name for name in names if name in load] or names
        return [name for name in names if figures[name].damages] or names

    def armed(ship: ShipView) -> ShipView:
        sheet = ship["sheet"].copy()
        if ship["side"] == side:
            # A ship that is yet to arrive has no commander, and so no brief in force.
            sheet["brief"] = briefs.get(ship["name"], {})
        elif theirs := ship["now"]["salvoes"][0]:
            like = sister(ship) if guess.like_us else None
            sheet["magazine"] = (
                left_aboard(ship, like) if like else magazine(guess, theirs, held, rate)
            )
        return {**ship, "sheet": sheet}

    def flown(missile: MissileView) -> MissileView:
        able = (ship for ship in view["ships"] if not ship["disabled"])
        prey = [ship for ship in able if alliances.hostile(missile["side"], ship["side"])]
        if missile["side"] == side or missile["fate"] or not prey:
            return missile
        sender = next((s for s in view["ships"] if s["name"] == missile["sheet"].get("ship")), None)
        (vx, vy), (from_x, from_y) = missile["vxy"], sender["vxy"] if sender else (0.0, 0.0)
        gained = length(vx - from_x, vy - from_y)
        alike = likely(missile, sender, gained)
        pick = guess.number + missile["sheet"]["number"]
        name = alike[pick % len(alike)] if guess.like_us and alike else SAMPLE
        if missile["name"] in attacks and not _looks_like(figures[name], missile):
            like = _as_declared(_SAMPLES[guess.number], missile["sheet"], estimates.tables)
            name = f"{SAMPLE} {like['class']} {like['warhead']}"
            designs[name], figures[name] = like, estimates.design(like)
        design = figures[name]
        burnt = max(0.0, gained - design.booster_delta_v) if design.boosted else gained
        fuel = max(design.reserve, design.delta_v - burnt)
        target = min(prey, key=lambda ship: _nearest_pass(missile, ship))["name"]
        seen = missile["sheet"]
        flight = {
            "target": seen.get("target", target),
            "fuel": seen.get("fuel", fuel),
            "dodge": seen.get("dodge", True),
            **seen.get("flight", {}),
        }
        return {**missile, "sheet": {**seen, "design": name, "flight": flight}}

    missiles = [*map(flown, view["missiles"])]
    ships = [*map(armed, view["ships"])]
    return {**view, "ships": ships, "missiles": missiles, "designs": designs}


def _top_speed(design: Design, turns: int) -> float:
    """Return the most speed that a design can gain in so many turns of flight."""
    boost = min(design.booster_delta_v, design.booster_thrust * turns) if design.boosted else 0.0
    return min(design.delta_v, design.thrust * turns) + boost


def _looks_like(design: Design, missile: MissileView) -> bool:
    sheet = missile["sheet"]
    if sheet.get("warhead", design.warhead) != design.warhead:
        return False
    return design.size == sheet["size"] and design.point_defence_only != sheet["engageable"]


def _as_declared(sample: DesignSpec, sheet: MissileSheet, tables: Tables) -> DesignSpec:
    """Y22: return the sample design with the warhead and size that an attack has shown."""
    warhead = tables["warheads"][sheet["warhead"]]
    small = sheet["size"] == tables["classes"]["light"]["size"]
    light = "heavy" not in warhead or (small and "light" in warhead)
    body: MissileClass = "light" if light else "heavy"
    tl = max(sample["tl"], warhead.get("min_tl", 0))
    return {**sample, "tl": tl, "class": body, "warhead": sheet["warhead"]}


def _nearest_pass(missile: MissileView, ship: ShipView) -> float:
    x, y = (ship["xy"][axis] - missile["xy"][axis] for axis in (0, 1))
    vx, vy = (ship["vxy"][axis] - missile["vxy"][axis] for axis in (0, 1))
    return min(length(x + vx * turn, y + vy * turn) for turn in range(1, _AHEAD + 1))
