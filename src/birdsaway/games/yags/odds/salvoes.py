"""A salvo against one ship, described for the exact sum by the engine's rules over every face."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from functools import cache, partial

from birdsaway.core.faults import refuse
from birdsaway.core.views import named
from birdsaway.games.yags.labels import figure, signed
from birdsaway.games.yags.model.attack import (
    D20,
    MISS,
    QUALITIES,
    agility_used,
    attack_score,
    crowding,
    dodge,
    dodge_score,
    outcome,
    size_modifier,
    warhead_damage,
)
from birdsaway.games.yags.model.damage import armour_against, is_minor, levels, mark, multiple
from birdsaway.games.yags.model.design import Design
from birdsaway.games.yags.model.guns import Gun, can_stop, gun_damage, shot_target
from birdsaway.games.yags.model.ships import Hull, Ship
from birdsaway.games.yags.model.tables import Rules
from birdsaway.games.yags.schema.design import AttackOptions, DesignSpec
from birdsaway.games.yags.schema.order import OrderSheet
from birdsaway.games.yags.schema.ship import ShipSheet
from birdsaway.games.yags.schema.tables import Tables
from birdsaway.games.yags.schema.view import Position
from birdsaway.ruleset.charts import percent
from birdsaway.ruleset.odds import MISSED, OddsQuery, Salvo, Shots, Volley, die, gathered, lift

_D20 = die(D20)
YagsQuestion = OddsQuery[Tables, DesignSpec, ShipSheet]

_ASSUMED = (
    "The missiles come from one ship and attack in one turn, with fuel for their best Agility and "
    "any booster dropped. Only the target's own point defence fires at them."
)


@dataclass(frozen=True)
class DeclaredAttack:
    """A missile as it declares its attack on a ship, which no other ship is attacking."""

    rules: Rules
    design: Design
    agility: int
    dodging: bool
    distance: float
    ship: Ship

    def stopped_by(self, gun: Gun) -> float:
        """Y16 and Y17: return the chance that one shot destroys the missile."""
        rules, design, size = self.rules, self.design, self.design.size
        score = dodge_score(rules, design, self.agility) if self.dodging else None
        needed = lift(lambda d: shot_target(rules, gun, d, size, self.distance), self._dodge(score))
        gunnery = self.ship.gunnery() + gun.attack - design.effect.jamming
        hits = lift(partial(outcome, rules, gunnery), _D20, needed)
        if gun.is_damper:
            return _some(hits)
        damage = gun_damage(gun, self.distance)
        return _some(hits) * _some(self._levels(damage, design.soak, gun.attack_size - size))

    @property
    def score(self) -> int:
        return attack_score(self.rules, self.design, self.agility, self.dodging, self.distance)

    @property
    def gap(self) -> int:
        return self.design.attack_size - self.ship.hull.size

    def hits(self) -> dict[int, float]:
        """Y10: return the chance of a miss, and of each quality of hit."""
        rules, evasion = self.rules, self.ship.evasion()
        defence = self._dodge(None if evasion is None else evasion + crowding(rules, 1))
        sized = size_modifier(rules, self.design.aims_as, self.ship.hull.size)
        return lift(lambda face, d: outcome(rules, self.score, face, d + sized), _D20, defence)

    def blows(self, hit: int, sand: int) -> Mapping[int | str, float]:
        """Y14 and Y18: return the chances of a hit's levels, or of the systems it shuts down.

        `sand` is the armour that a sandcaster adds against it.
        """
        rules, design, hull = self.rules, self.design, self.ship.hull
        if hit == MISS:
            return {MISSED: 1.0}
        if not design.effect.damages:
            return {design.effect.systems(hit): 1.0}
        armour = armour_against(rules, hull.armour + sand, design.piercing, hull.heavy_armour)
        damage = warhead_damage(design, hit, self.distance)
        return gathered(self._levels(damage, hull.soak + armour, self.gap).items())

    def _dodge(self, score: int | None) -> dict[int, float]:
        if score is None:
            return {self.rules.base_target: 1.0}
        return lift(partial(dodge, self.rules, score), _D20)

    def _levels(self, damage: int, soak: int, gap: int) -> dict[int, float]:
        return lift(lambda d, s: levels(self.rules, damage + d, soak + s, gap), _D20, _D20)


def _some(chances: Mapping[int, float]) -> float:
    """Return the chance of anything but a miss, or of any level at all."""
    return sum(chance for result, chance in chances.items() if result)


def describe_launch(
    question: YagsQuestion, options: AttackOptions, view: Position, order: OrderSheet
) -> Salvo:
    """Describe a launch against its target as it now stands, with any systems shut down."""
    (launch,) = order["launch"]
    seen = named(view["ships"], question.target["name"])
    dodging = launch.get("dodge") or options["dodge"]
    standoff = options.get("range", launch.get("standoff"))
    return describe(question, dodging, standoff, seen["now"]["shut_down"])


def describe(
    question: YagsQuestion, dodging: bool, standoff: float | None, shut_down: Collection[str]
) -> Salvo:
    rules = Rules(question.tables)
    design = Design(question.tables, question.missile, question.design)
    if standoff is not None and not design.effect.stands_off:
        message = f"{design.name} is no pumped laser, so it must reach its target."
        raise refuse(message, "range", rule="Y13")
    ship = _target(question, rules, shut_down)
    distance = design.effect.short_range if standoff is None else float(standoff)
    attack = DeclaredAttack(
        rules, design, agility_used(design, design.delta_v), dodging, distance, ship
    )
    if attack.agility == 0:
        raise refuse(
            f"{design.name} has no Agility to use, so it cannot attack.", "missile", rule="Y9"
        )

    hits = attack.hits()

    @cache
    def outcomes(sand: int) -> dict[int | str, float]:
        blows = ((hit, *each) for hit in hits for each in attack.blows(hit, sand).items())
        return gathered((blow, hits[hit] * chance) for hit, blow, chance in blows)

    working = [system for system in range(ship.hull.systems) if ship.working(system, 1)]
    salvo = Salvo(
        [Volley(question.count, outcomes(0), sanded=[*map(outcomes, _sand(attack))])],
        _shots(attack, working),
        max(0, ship.hull.boxes - ship.damage),
        working=_working(attack, hits),
        notes=[_ASSUMED],
    )
    if not design.effect.damages:
        # Y2: a ship that is moved by hand may have any number of systems that it does not list.
        stops = max(design.effect.systems(hit) for hit in hits) * question.count
        return replace(
            salvo, most=stops if ship.hull.by_hand else len(working), effect="systems shut down"
        )
    if not ship.hull.boxes:
        return salvo.counting_hits()
    return replace(salvo, strike=_minor(rules, ship)) if is_minor(rules, attack.gap) else salvo


def _target(question: YagsQuestion, rules: Rules, shut_down: Collection[str]) -> Ship:
    hull = Hull(question.tables, rules, {**question.target, "magazine": {}})
    ship = Ship(hull, rules)
    ship.down = [int(hull.system_names[system] in shut_down) for system in range(hull.systems)]
    ship.take_stock(rules, 1)
    return ship


def _sand(attack: DeclaredAttack) -> list[int]:
    """Y26: list the armour that the target's sandcasters add to each hit in turn."""
    ship = attack.ship
    ready = reversed(ship.ready_casters) if attack.design.effect.is_laser else ()
    return [ship.hull.casters[caster]["armour"] for caster in ready]


def _shots(attack: DeclaredAttack, working: list[int]) -> list[Shots]:
    rules, design, ship = attack.rules, attack.design, attack.ship
    weapons = ship.hull.weapons
    return [
        Shots("dampers" if gun.is_damper else "guns", number, attack.stopped_by(gun))
        for gun, number in Counter(weapons[n] for n in working if n < len(weapons)).items()
        if can_stop(rules, gun, ship.gunnery(), design, design.size, attack.distance)
    ]


def _minor(rules: Rules, ship: Ship) -> Callable[[int, int], int]:
    """Y19: return a function for the boxes that minor levels mark, which depend on their band."""
    boxes, marked = ship.hull.boxes, ship.damage
    return lambda taken, levels: mark(rules, boxes, marked + taken, levels, True) - marked


def _working(attack: DeclaredAttack, hits: dict[int, float]) -> list[tuple[str, str]]:
    design, times = attack.design, multiple(attack.rules, attack.gap)
    how = f"score {figure(attack.score)} at Agility {attack.agility}"
    how += ", dodging" if attack.dodging else ""
    how += f', from {figure(attack.distance)}"' if design.effect.stands_off else ""
    chances = (
        f"{words} {percent(hits[hit])}" for hit, words in enumerate(QUALITIES) if hit in hits
    )
    lines = [("Attack", f"{how} (Y10)"), ("Result", ", ".join(chances))]
    if not design.effect.damages:
        return lines
    if times == 1:
        effect = "minor levels" if is_minor(attack.rules, attack.gap) else "normal levels"
    else:
        effect = f"levels × {times}" if times else "too small to do damage"
    sizes = f"{design.attack_size} against {attack.ship.hull.size}"
    lines.append(("Size", f"{sizes}: {effect} (Y18)"))
    if sand := _sand(attack):
        first = "hit" if len(sand) == 1 else f"{len(sand)} hits"
        lines.append(("Sand", f"{', '.join(map(signed, sand))} armour on the first {first} (Y26)"))
    return lines
