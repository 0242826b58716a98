"""A salvo against one ship, described for the exact sum."""

from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import cast

from birdsaway.core.data import Json
from birdsaway.core.faults import refuse
from birdsaway.core.views import Position
from birdsaway.games.yags.labels import figure, system_name
from birdsaway.games.yags.model.attack import agility_used
from birdsaway.games.yags.model.damage import is_minor, multiple
from birdsaway.games.yags.model.design import ECM, LASER, Design
from birdsaway.games.yags.model.guns import can_stop
from birdsaway.games.yags.model.hull import mark
from birdsaway.games.yags.model.ships import Hull, Ship
from birdsaway.games.yags.model.tables import Rules
from birdsaway.games.yags.model.tasks import EXCELLENT, GOOD, MISS, STANDARD
from birdsaway.games.yags.odds.chances import Attack
from birdsaway.ruleset.charts import percent
from birdsaway.ruleset.odds import Volley, Question, Salvo, Shots, gathered

_QUALITIES = {MISS: "miss", STANDARD: "standard", GOOD: "good", EXCELLENT: "excellent"}
_ASSUMED = (
    "The missiles come from one ship and attack in one turn, with fuel for their best Agility and "
    "any booster dropped. Only the target's own point defence fires at them."
)


def describe_launch(question: Question, view: Position, launch: Json) -> Salvo:
    """Against the target as it now stands, ECM's work included."""
    seen = cast("Json", next(s for s in view["ships"] if s["name"] == question.target["name"]))
    dodging = launch.get("dodge") or question.options["dodge"]
    standoff = launch.get("standoff", question.options["range"])
    return describe(question, dodging, standoff, seen["now"]["shut_down"])


def describe(
    question: Question, dodging: bool, standoff: float | None, shut_down: Collection[str]
) -> Salvo:
    figures = Rules(question.tables)
    design = Design(question.tables, question.missile, question.design)
    if standoff is not None and design.effect != LASER:
        message = f"{design.name} is no pumped laser, so it must reach its target."
        raise refuse(message, "range", rule="Y13")
    ship = _target(question, figures, shut_down)
    distance = design.short_range if standoff is None else float(standoff)
    attack = Attack(figures, design, agility_used(design, design.delta_v), dodging, distance, ship)
    if attack.agility == 0:
        raise refuse(
            f"{design.name} has no Agility to use, so it cannot attack.", "missile", rule="Y9"
        )

    hits = attack.hits()
    outcomes = gathered(
        (blow, hits[hit] * chance) for hit in hits for blow, chance in attack.blows(hit).items()
    )
    working = [system for system in range(ship.build.systems) if ship.working(system, 1)]
    salvo = Salvo(
        [Volley(question.count, outcomes)],
        _shots(attack, working),
        max(0, ship.build.boxes - ship.damage),
        working=_working(attack, hits),
        notes=[_ASSUMED],
    )
    if design.effect == ECM:
        return replace(salvo, most=len(working), effect="systems shut down")
    return replace(salvo, strike=_minor(figures, ship)) if is_minor(figures, attack.gap) else salvo


def _target(question: Question, figures: Rules, shut_down: Collection[str]) -> Ship:
    build = Hull(question.tables, figures, {"magazine": {}, **question.target})
    ship = Ship(build, figures)
    ship.down = [int(system_name(build, system) in shut_down) for system in range(build.systems)]
    ship.take_stock(figures, 1)
    return ship


def _shots(attack: Attack, working: list[int]) -> list[Shots]:
    figures, design, ship = attack.figures, attack.design, attack.ship
    weapons = ship.build.weapons
    return [
        Shots("dampers" if gun.is_damper else "guns", number, attack.stopped_by(gun))
        for gun, number in Counter(weapons[n] for n in working if n < len(weapons)).items()
        if can_stop(figures, gun, ship.gunnery(), design, design.size, attack.distance)
    ]


def _minor(figures: Rules, ship: Ship) -> Callable[[int, int], int]:
    """Y19: what minor levels mark depends on the band that they fall in."""
    boxes, marked = ship.build.boxes, ship.damage
    return lambda taken, levels: mark(figures, boxes, marked + taken, levels, True) - marked


def _working(attack: Attack, hits: dict[int, float]) -> list[tuple[str, str]]:
    design, times = attack.design, multiple(attack.figures, attack.gap)
    how = f"score {figure(attack.score)} at Agility {attack.agility}"
    how += ", dodging" if attack.dodging else ""
    how += f', from {figure(attack.distance)}"' if design.effect == LASER else ""
    chances = (f"{words} {percent(hits[hit])}" for hit, words in _QUALITIES.items() if hit in hits)
    lines = [("Attack", f"{how} (Y10)"), ("Result", ", ".join(chances))]
    if design.effect == ECM:
        return lines
    if times == 1:
        effect = "minor levels" if is_minor(attack.figures, attack.gap) else "normal levels"
    else:
        effect = f"levels × {times}" if times else "too small to do damage"
    sizes = f"{design.attack_size} against {attack.ship.build.size}"
    return [*lines, ("Size", f"{sizes}: {effect} (Y18)")]
