"""Dice that show what a test tells them to."""

from birdsaway.core.dice import Dice, SeededDice


class LoadedDice(Dice):
    """`faces` maps a roll's name to one face, or to a list that is used up in order.

    Any other roll comes from the seed. `asked` keeps each die asked for, as (turn, name, face).
    """

    def __init__(self, faces=None, seed=0):
        self.faces = {k: list(v) if isinstance(v, list) else v for k, v in (faces or {}).items()}
        self.rest = SeededDice(seed)
        self.turn = 0
        self.asked = []
        self.seen = set()

    def begin(self, turn):
        self.turn = turn
        self.seen = set()
        self.rest.begin(turn)

    def face(self, why, who, against, nth, die):
        key = (why.key, who.key, against.key, nth, die)
        assert key not in self.seen, f"{why.name} was asked for twice in a turn"
        self.seen.add(key)
        loaded = self.faces.get(why.name)
        if isinstance(loaded, list):
            loaded = loaded.pop(0) if loaded else None
        face = loaded or self.rest.face(why, who, against, nth, die)
        self.asked.append((self.turn, why.name, face))
        return face
