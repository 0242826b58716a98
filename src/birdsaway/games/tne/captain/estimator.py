"""What each weapon would do to each ship, and how best to program a missile, by the exact odds."""

from birdsaway.captain.estimates import Memo, lethality, per_tables
from birdsaway.captain.lethality import Gunnery, Lethality, through_sand
from birdsaway.games.tne.captain.view import SeenShip
from birdsaway.games.tne.engine.damage import hit_points
from birdsaway.games.tne.engine.defence import fire_level
from birdsaway.games.tne.engine.movement import piloted
from birdsaway.games.tne.model.autopilot import Autopilot
from birdsaway.games.tne.model.fittings import best_first
from birdsaway.games.tne.model.ships import Gun
from birdsaway.games.tne.model.tables import Design, Rules
from birdsaway.games.tne.model.tasks import IMPOSSIBLE, hexes_within
from birdsaway.games.tne.odds.advice import advise
from birdsaway.games.tne.odds.salvoes import describe
from birdsaway.games.tne.schema.design import AdviceOptions, AttackOptions, DesignSpec
from birdsaway.games.tne.schema.ship import LaserSheet, Robotics, ShipSheet
from birdsaway.games.tne.schema.tables import Tables
from birdsaway.games.tne.schema.values import DIFFICULTIES, DifficultyName
from birdsaway.ruleset.odds import OddsQuery


class Estimator:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.rules = Rules(tables)
        self.autopilot = Autopilot()
        self._designs: Memo[Design] = Memo()
        self._odds: Memo[Lethality] = Memo()
        self._gunnery: Memo[Gunnery | None] = Memo()
        self._difficulties: Memo[DifficultyName | None] = Memo()

    def design(self, sheet: DesignSpec) -> Design:
        return self._designs.recall(sheet, lambda: Design("", sheet, self.tables))

    def odds(self, design: Design, target: SeenShip, operator: int) -> Lethality:
        """Return a design's odds against an undamaged ship that evades for one level.

        If that leaves no chance, the ship is taken not to evade. `operator` is the asset that a
        controlled missile would attack on.
        """
        operator = 0 if design.has_seeker else operator

        def evading(evade: int) -> Lethality:
            whole: ShipSheet = {**target.sheet, "damage": 0, "structure": target.hull}
            question = OddsQuery(self.tables, "", design.sheet, 1, whole)
            options = AttackOptions(evade=evade, twin=False)
            if operator:
                options["operator"] = operator
            odds = lethality(describe(question, options, ()))
            return evading(0) if evade and not odds.lands else odds

        evade = min(target.sheet["thrust"], self.rules.evade_per_level)
        return self._odds.recall((design.sheet, target.likeness, operator), lambda: evading(evade))

    def gunnery(self, battery: LaserSheet, target: SeenShip) -> Gunnery | None:
        """Return how well a battery does against a ship, or None if it can never hurt it."""
        question = battery, target.likeness
        return self._gunnery.recall(question, lambda: self._lay(battery, target.sheet))

    def _lay(self, battery: LaserSheet, target: ShipSheet) -> Gunnery | None:
        gun, bands = Gun(battery, 0, 0), self.tables["bands"]
        edges = (bands["average"], bands["difficult"], bands["formidable"], bands["impossible"])
        harm: dict[int, float] = {}
        near = 0
        for distance in sorted({hexes_within(gun.range, edge) for edge in edges}):
            level = fire_level(self.rules, gun, distance, 0, target["size_levels"])
            if each := self._harm(gun, battery["count"], distance, target):
                harm[distance] = each
                near = distance if level < IMPOSSIBLE or len(harm) == 1 else near
        if not harm:
            return None
        best = max(harm, key=harm.__getitem__)
        station = min(best, 1) if best == min(harm) else best
        return Gunnery(harm[best], float(station), float(near), float(max(harm)))

    def _harm(self, gun: Gun, count: int, distance: int, target: ShipSheet) -> float:
        """Return the points that so many of a gun do in a turn, on average."""
        rules, tasks, die = self.rules, self.rules.tasks, int(self.rules.tasks.die)
        rating, armour = gun.rating_at(tasks.band(distance, gun.range)), target["armour"]
        points, evasions = int(hit_points(rating, armour)), self._evasions(target)
        levels = [fire_level(rules, gun, distance, n, target["size_levels"]) for n in evasions]
        faces = sum([int(tasks.chances(gun.asset, level)) for level in levels])
        sanded: list[float] = []
        for caster in best_first(target.get("sandcasters", [])):
            thrown = int(tasks.chances(caster.asset, rules.sand)) / die
            left = int(hit_points(rating, armour + caster.armour))
            sanded.append(thrown * left + (1.0 - thrown) * points)
        if not sanded:
            return count * points * faces / (die * len(levels))
        return through_sand(count, faces / (die * len(levels)), float(points), sanded)

    def _evasions(self, target: ShipSheet) -> list[int]:
        """List equally likely levels of evasion. A pilot is taken to buy one in half the turns."""
        rules, pilot = self.rules, target.get("pilot", 0)
        if not pilot or target["thrust"] < rules.evade_per_level:
            return [0]
        rolls = range(1, int(rules.tasks.die) + 1)
        return [int(piloted(rules, 1, pilot, roll)) for roll in rolls] + [0] * len(rolls)

    def difficulty(self, design: Design, robotics: Robotics, keep: int) -> DifficultyName | None:
        """Return the adviser's difficulty, or None if the missile is better left alone."""
        options = AdviceOptions(
            tl=design.sheet["tl"],
            keep=keep,
            skill=robotics["skill"],
            education=robotics["education"],
        )
        return self._difficulties.recall(options, lambda: self._advise(options))

    def _advise(self, options: AdviceOptions) -> DifficultyName | None:
        advice = advise(self.tables, options)
        return DIFFICULTIES[DIFFICULTIES.index(advice["best"])] if advice["worthwhile"] else None


estimator = per_tables(Estimator)
