"""Brute force: the real battle, played again for every face of every die."""

import json
from collections import Counter

from birdsaway.core.dice import Dice
from birdsaway.core.events import Log
from birdsaway.core.seats import REFEREE
from birdsaway.games import game


class Unrolled(Exception):
    pass


class Script(Dice):
    def __init__(self, faces, weighted):
        self.faces, self.weighted = iter(faces), weighted
        self.lots = {}

    def begin(self, turn):
        self.lots = {}

    def draw(self, lots, who, among):
        """A new lot falls in any gap between those drawn before, so every order is as likely."""
        if lots.name in self.weighted:
            return 0
        drawn = self.lots.setdefault(lots.name, {})
        key = f"{who.key} {among.key}"
        if key not in drawn:
            edges = [0, *sorted(drawn.values()), lots.sides]
            gap = next(self.faces, None) if drawn else 0
            if gap is None:
                raise Unrolled(dict.fromkeys(range(len(edges) - 1), 1), (lots.name, key))
            drawn[key] = (edges[gap] + edges[gap + 1]) // 2
        return drawn[key]

    def face(self, why, who, against, nth, die):
        weights = self.weighted.get(why.name) or dict.fromkeys(range(1, why.sides + 1), 1)
        face = next(iter(weights)) if len(weights) == 1 else next(self.faces, None)
        if face is None:
            raise Unrolled(weights, (why.name, who.key, against.key, nth, die))
        return face


def every_roll(scenario, measure=None, *, afresh=(), weighted=()):
    """The chance of each sum of damage done to the target, or each `measure(target's view)`.

    `weighted` gives a roll's faces and their weights, where the test knows the rest to be alike.
    Lots named there are not drawn.
    Before a roll named in `afresh`, earlier faces matter only through the battle's state and the
    quality of the hit in hand, so the ways that agree on those are followed once.
    """
    setup, known = game(scenario.rules).prepare(scenario), {}

    target = setup.start().view(REFEREE)["ships"][1]
    hull, graded = target["hull"], {"damage", "system"}.intersection(afresh)

    def damage(fight):
        return min(fight.standing()[1][2], hull)

    def value(fight):
        if measure:
            return measure(fight.view(REFEREE)["ships"][1])
        return damage(fight) - target["damage"]

    def follow(faces):
        fight, dice, log = setup.start(), Script(faces, dict(weighted)), Log() if graded else None
        try:
            for _ in range(scenario.turns):
                fight.play(dice, log, None)
        except Unrolled as stop:
            weights, roll = stop.args
        else:
            weights = None
        # The odds stop counting where the ship is disabled.
        if weights is None or damage(fight) == hull:
            return {value(fight): 1.0}
        key = faces
        if roll[0] in afresh and roll[-1] == 0:
            quality = log.events[-1].facts.get("quality") if roll[0] in graded else 0
            key = (roll, quality, json.dumps([fight.dump(), dice.lots]))
            if roll[0] == "system" and roll[3]:
                key = (*key, faces[-roll[3] :])
        if key not in known:
            known[key] = Counter()
            for face, weight in weights.items():
                for outcome, chance in follow((*faces, face)).items():
                    known[key][outcome] += chance * weight / sum(weights.values())
        return known[key]

    return dict(follow(()))
