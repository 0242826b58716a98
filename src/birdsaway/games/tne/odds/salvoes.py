"""A salvo against one ship, described for the exact sum."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from birdsaway.core.faults import BadInput, Fault, refuse
from birdsaway.core.hexes import length, read_hex
from birdsaway.core.schema import each_of
from birdsaway.core.views import named
from birdsaway.core.words import counted
from birdsaway.games.tne.engine.attack import attack_level
from birdsaway.games.tne.engine.damage import hit_points
from birdsaway.games.tne.engine.defence import defence_level
from birdsaway.games.tne.engine.movement import piloted
from birdsaway.games.tne.events.tasks import capitalised, difficulty
from birdsaway.games.tne.model.fittings import (
    best_first,
    controlled_missiles,
    directors_of,
    free_channels,
    programmers,
)
from birdsaway.games.tne.model.missiles import NEVER_ARMS, WILL_NOT_LAUNCH, hits_scored
from birdsaway.games.tne.model.orders import Mission, profiles
from birdsaway.games.tne.model.ships import Gun, class_key
from birdsaway.games.tne.model.systems import working_sheet
from birdsaway.games.tne.model.tables import Design, Rules
from birdsaway.games.tne.model.tasks import level_of
from birdsaway.games.tne.odds.chances import (
    FLIES_TRUE,
    ProgrammerAtWork,
    Readied,
    slots_kept,
    success,
    total,
    truths,
)
from birdsaway.games.tne.schema.design import AttackOptions, DesignSpec
from birdsaway.games.tne.schema.order import OrderSheet
from birdsaway.games.tne.schema.ship import ShipSheet
from birdsaway.games.tne.schema.tables import Tables
from birdsaway.games.tne.schema.view import Position
from birdsaway.ruleset.charts import percent
from birdsaway.ruleset.odds import MISSED, OddsQuery, Salvo, Shots, Volley, die, gathered, lift

TneQuestion = OddsQuery[Tables, DesignSpec, ShipSheet]

_ASSUMED = (
    "The missiles arrive in one turn, seen and tracking, with {} twin of the target in their "
    "cones. Only the target's own dampers and lasers fire at them."
)
_CONTROLLED = (
    "The missiles arrive in one turn, seen, and within their directors' range (T32). Only the "
    "target's own dampers and lasers fire at them."
)
_HANDED_OVER = "Each is taken to have gained its own track, so it attacks on its own asset (T32)."
_MISGUIDED = (
    "Misguided missiles (T17): result 1 never launches, 2 draws fire and never arms, and 6 scores "
    "fewer hits. What 3, 4, 5, 7 and 8 do depends on the flight or on a spare profile. These, {} "
    "of the programmed missiles, are counted as never arriving and drawing no fire. The chance "
    '"at best" counts them all as attacking.'
)


@dataclass(frozen=True)
class _Attack:
    rules: Rules
    design: Design
    target: ShipSheet
    # The target's levels of evasion.
    evasion: int
    twin: bool

    @property
    def level(self) -> int:
        return attack_level(self.rules, self.evasion, self.target["size_levels"], self.twin)

    def points(self, sand: int = 0) -> int:
        return hit_points(self.design.rating, self.target["armour"] + sand)

    def volley(self, count: int, missiles: Mapping[Readied, float]) -> Volley:
        """Describe a volley. `missiles` holds the chance of each way that one may arrive."""
        arrives = sum(missiles.values())

        def outcomes(sand: Mapping[int, float]) -> dict[int | str, float]:
            return gathered(
                (blow, chance * often / arrives)
                for armour, often in sand.items()
                for blow, chance in self._cases(missiles, armour)
            )

        return Volley(count, outcomes({0: 1.0}), arrives, [outcomes(each) for each in self._sand()])

    def _sand(self) -> Iterator[dict[int, float]]:
        """T30: yield the chance of each armour that a sandcaster adds, for each in its turn."""
        for caster in best_first(self.target.get("sandcasters", [])):
            chance = success(self.rules, caster.asset, self.rules.sand)
            yield {caster.armour: chance, 0: 1 - chance}

    def _cases(
        self, missiles: Mapping[Readied, float], sand: int
    ) -> Iterator[tuple[int | str, float]]:
        rules, points = self.rules, self.points(sand)
        rolls = total(self.design.hits_dice, rules.rolls.hits.sides)
        for (asset, fault), chance in missiles.items():
            if fault == NEVER_ARMS:
                yield "never armed", chance
                continue
            hit = success(rules, asset, self.level)
            yield MISSED, chance * (1 - hit)
            for rolled, often in rolls.items():
                yield hits_scored(rules, rolled, fault) * points, chance * hit * often

    def controlled(self, count: int, operators: Sequence[int]) -> Salvo:
        """T32: describe missiles that take these channels in turn, each given by its asset."""
        assets = [*operators[:count], *[operators[-1]] * (count - len(operators))]
        alike = Counter(assets).items()
        volleys = [self.volley(many, {Readied(asset): 1.0}) for asset, many in alike]
        working = [("Attack", f"{many:,} × {self.words(asset)}") for asset, many in alike]
        return replace(self.salvo(count, volleys, working), notes=[_CONTROLLED])

    def salvo(self, count: int, first: Sequence[Volley], working: list[tuple[str, str]]) -> Salvo:
        """Describe a salvo. `first` are those that do not attack on their package's own asset."""
        target, plain = self.target, count - sum(volley.count for volley in first)
        rest = [self.volley(plain, {Readied(self.design.asset): 1.0})] if plain else []
        if plain:
            working = [*working, ("Attack", self.words(self.design.asset))]
        dice = f"{self.design.hits_dice}D{self.rules.rolls.hits.sides}"
        each = f"{dice} hits of {self.points():,} points against armour {target['armour']:,} (T20)"
        notes = [_ASSUMED.format("a" if self.twin else "no")]
        notes += [_HANDED_OVER] if self.design.guided else []
        most = max(0, target["structure"] - target["damage"])
        keeps = target["structure"] > 0
        shots = self._shots() if most or not keeps else []
        working = [*working, ("Damage", each), *self._sand_lines()]
        salvo = Salvo([*first, *rest], shots, most, working=working, notes=notes)
        return salvo if keeps else salvo.counting_hits()

    @property
    def task(self) -> str:
        return capitalised(difficulty(self.level))

    def words(self, asset: int) -> str:
        hit = percent(success(self.rules, asset, self.level))
        return f"{self.task} on asset {asset}: {hit} to hit (T14)"

    def _sand_lines(self) -> list[tuple[str, str]]:
        alike = Counter(
            f"{percent(chance)} to cut one attack's hits to {self.points(armour):,} points (T30)"
            for sand in self._sand()
            for armour, chance in sand.items()
            if armour
        )
        return [("Sandcasters", f"{count} × {words}") for words, count in alike.items()]

    def _shots(self) -> list[Shots]:
        shots = []
        for kind, batteries in (
            ("dampers", self.target["dampers"]),
            ("lasers", self.target["lasers"]),
        ):
            for battery in batteries:
                gun = Gun(battery, 0, 0)
                chance = success(self.rules, gun.asset, defence_level(self.rules, gun, 0))
                shots.append(Shots(kind, battery["count"], chance))
        return shots


def _attack(question: TneQuestion, options: AttackOptions) -> _Attack:
    design = Design(question.missile, question.design, question.tables)
    evade, twin = options["evade"], options["twin"]
    target = working_sheet(question.target)
    # A side does not know an enemy's fuel.
    for has, most in (("thrust", target["thrust"]), ("fuel for", target.get("fuel", evade))):
        if evade > most:
            message = f"{target['name']} has {has} {most}, so it cannot evade with {evade}."
            raise refuse(message, "evade", rule="T3")
    if design.guided and "program" in options:
        raise refuse("Only an independent missile can be programmed.", "program", rule="T32")
    if design.has_seeker and "operator" in options:
        raise refuse("Only a controlled missile has an operator.", "operator", rule="T32")
    rules, twin = Rules(question.tables), twin and design.has_seeker
    return _Attack(rules, design, target, evade // rules.evade_per_level, twin)


def _with_pilot(attack: _Attack, salvo_of: Callable[[_Attack], Salvo]) -> Salvo:
    """T29: describe the salvo once for each result of the pilot's roll, if there is one."""
    salvo, rules, asset = salvo_of(attack), attack.rules, attack.target.get("pilot")
    if not (asset and attack.evasion):
        return salvo
    levels = lift(partial(piloted, rules, attack.evasion, asset), die(rules.tasks.die))
    results = ", ".join(f"{counted(n, 'level')} {percent(p)}" for n, p in sorted(levels.items()))
    words = f"asset {asset}: {results} (T29). The attack shown is for {attack.evasion}"
    cases = [(chance, salvo_of(replace(attack, evasion=n))) for n, chance in levels.items()]
    return replace(salvo, working=[*salvo.working, ("Pilot", words)], cases=cases)


def describe(question: TneQuestion, options: AttackOptions, ships: Sequence[ShipSheet]) -> Salvo:
    attack = _attack(question, options)
    if "program" in options:
        crew = _crew(question, options, ships)
        return _with_pilot(attack, lambda each: _programmed(question, options, each, crew))
    if stray := [key for key in ("crew", "keep", "programmed") if key in options]:
        message = "This is for programmed missiles. Give a difficulty to program at, too."
        raise BadInput([Fault(message, (key,)) for key in stray])
    if attack.design.has_seeker:
        return _with_pilot(attack, lambda each: each.salvo(question.count, [], []))
    carriers = [working_sheet(ship) for ship in ships if ship["magazine"].get(question.missile)]
    carriers = [ship for ship in carriers if ship["side"] != question.target["side"]]
    channels = [d for ship in carriers for d in directors_of(ship) for _ in range(d.channels)]
    operators = sorted((director.asset for director in channels), reverse=True)
    if "operator" in options or not operators:
        operators = [options.get("operator", attack.design.asset)] * question.count
    salvo = _with_pilot(attack, lambda each: each.controlled(question.count, operators))
    if question.count <= len(operators):
        return salvo
    few = f"The ships that carry them can guide only {len(operators):,} at once (T32)."
    return replace(salvo, notes=[*salvo.notes, few])


def _programmed(
    question: TneQuestion, options: AttackOptions, attack: _Attack, crew: ShipSheet
) -> Salvo:
    rules, design = attack.rules, attack.design
    count = options.get("programmed", 1)
    if count > question.count:
        raise refuse(f"The salvo has only {question.count:,} to program.", "programmed")
    skill, education = programmers(crew)[0]["skill"], programmers(crew)[0]["education"]
    keep = slots_kept(rules, options.get("keep"), design.memory)
    programmer = ProgrammerAtWork(rules, skill, education, design.asset, design.memory, keep)
    results = programmer.results(rules.programs[level_of(options["program"])])

    launched = {missile: p for missile, p in results.items() if missile.fault != WILL_NOT_LAUNCH}
    volley = _flying_true(attack, count, results)
    working = [
        ("Programming", f"{count:,} at {options['program'].capitalize()}, keeping {keep} (T16)"),
        ("Crew", f"{crew['name']}: Robotics {skill}, Education {education}"),
        ("Programmed", _on_true_asset(attack, volley)),
    ]
    salvo = attack.salvo(question.count, [volley], working)
    if not any(missile.fault for missile in results):
        none = "No missile can be misguided (T17) at this difficulty."
        return replace(salvo, notes=[*salvo.notes, none])
    doubtful = sum(p for missile, p in launched.items() if missile.fault not in FLIES_TRUE)
    at_best = [attack.volley(count, launched), *salvo.volleys[1:]]
    return replace(
        salvo, at_best=at_best, notes=[*salvo.notes, _MISGUIDED.format(percent(doubtful))]
    )


def _flying_true(attack: _Attack, count: int, cases: Mapping[Readied, float]) -> Volley:
    sure = {missile: p for missile, p in cases.items() if missile.fault in FLIES_TRUE}
    volley = attack.volley(count, sure)
    return replace(volley, arrives=1.0) if len(sure) == len(cases) else volley


def _on_true_asset(attack: _Attack, volley: Volley) -> str:
    hit = sum(chance for blow, chance in volley.outcomes.items() if isinstance(blow, int))
    return f"{attack.task} on the true asset: {percent(hit)} to hit (T14)"


def _crew(question: TneQuestion, options: AttackOptions, ships: Sequence[ShipSheet]) -> ShipSheet:
    """Return the ship named, or else the likeliest to be firing of those that can program."""
    able = [ship for ship in ships if programmers(ship)]
    if name := options.get("crew"):
        able = [ship for ship in able if ship["name"] == name]
    if not able:
        whose = f"{name} has no one" if name else "No ship has anyone"
        raise refuse(f"{whose} with Robotics skill.", "crew" if name else "program", rule="T16")
    able = [ship for ship in able if ship["side"] != question.target["side"]] or able
    able = [ship for ship in able if ship["magazine"].get(question.missile)] or able
    if any(ship["robotics"] != able[0]["robotics"] for ship in able):
        names = ", ".join(ship["name"] for ship in able[:8])
        raise refuse(f"Say whose crew programs the missiles: {names}.", "crew")
    return able[0]


def describe_launch(
    question: TneQuestion, options: AttackOptions, view: Position, order: OrderSheet
) -> Salvo:
    attack = _attack(question, options)
    if attack.design.has_seeker:
        return _with_pilot(attack, partial(_launched, question, view, order))
    operators = _free_operators(view, order["ship"], question.target) or [attack.design.asset]
    return _with_pilot(attack, lambda each: each.controlled(question.count, operators))


def _free_operators(view: Position, name: str, target: ShipSheet) -> list[int]:
    """T32: return the asset of each of the ship's free channels, in the order they are taken."""
    sheet = named(view["ships"], name)["sheet"]
    held = list(controlled_missiles(view, name).values())
    (q, r), there = read_hex(sheet["at"]), read_hex(target["at"])
    distance = length(there[0] - q, there[1] - r)
    return [
        each.asset for each in free_channels(directors_of(working_sheet(sheet)), held, distance)
    ]


def _launched(question: TneQuestion, view: Position, order: OrderSheet, attack: _Attack) -> Salvo:
    """Describe an order's salvo. T24: a programmed missile counts as what its side knows of it."""
    sheets = {each["name"]: each["sheet"] for each in view["ships"]}
    (launch,) = order["launch"]
    waiting = each_of(sheets.pop(order["ship"]).get("programmed"))
    first: list[Volley] = []
    working = []
    load = Mission(launch, profiles(launch, {})).slots(attack.rules.slots)
    for ready in waiting:
        fits = ready["missile"] == question.missile and load <= ready["keep"]
        if fits and len(first) < question.count:
            cases = {Readied(ready["asset"]): 1.0}
            if "own_roll" in ready:
                cases = truths(attack.rules, attack.design.asset, ready["asset"], ready["own_roll"])
            first.append(_flying_true(attack, 1, cases))
            believed = f"believed asset {ready['asset']}"
            working.append(("Programmed", f"{believed}; {_on_true_asset(attack, first[-1])}"))
    salvo = attack.salvo(question.count, first, working)
    sheets.pop(question.target["name"], None)
    twins = [name for name in sheets if class_key(sheets[name]) == class_key(question.target)]
    if twins and not launch.get("extended") and not attack.twin:
        twin = f"With {twins[0]} in a missile's cone, its attack is harder (T15)."
        return replace(salvo, notes=[*salvo.notes, f"{twin} An extended profile prevents that."])
    return salvo
