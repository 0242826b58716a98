"""Random battles that can be laid on the map in any way."""

import random

from birdsaway.core.hexes import column_row, write_offset
from birdsaway.games.tne.model.geometry import rotated
from tests.tne.table import EYES, LASER, gunship, order

MODES = [{"any": True}, {"seek": ["Trader", "Corsair"]}, {"iff": "CODE"}]


class Frame:
    """Mirror the map, turn it by hex sides, move it, and add one velocity to everything."""

    def __init__(self, sixths=0, mirrored=False, shift=(0, 0), drift=(0, 0)):
        self.sixths, self.mirrored, self.shift, self.drift = sixths, mirrored, shift, drift

    def turned(self, q, r):
        return rotated(*((-q, q + r) if self.mirrored else (q, r)), self.sixths)

    def place(self, offset):
        q, r = self.turned(*offset)
        return list(column_row((q + self.shift[0], r + self.shift[1])))

    def velocity(self, offset):
        q, r = self.turned(*offset)
        return write_offset((q + self.drift[0], r + self.drift[1]))

    def hour(self, hour):
        return ((-hour if self.mirrored else hour) + 2 * self.sixths - 1) % 12 + 1


def skirmish(seed, frame, homing=False, faults=range(9)):
    """Five ships that dodge and fire. Missiles that are `homing` fly at no fixed hex."""
    chance = random.Random(seed)

    def offset(most):
        return chance.randint(-most, most), chance.randint(-most, most)

    def launch(name):
        line = {"missile": chance.choice(["Dart", "Dart", "Mole"])}
        if homing or line["missile"] == "Mole" or chance.random() < 0.4:
            return line | {"target": chance.choice([other for other in "ABCDE" if other != name])}
        key = chance.choice(["toward", "silent_until", "face"])
        aim = frame.hour(chance.randint(1, 12)) if key == "face" else frame.place(offset(9))
        return line | chance.choice(MODES) | {key: aim}

    ships, orders = [], []
    for index, name in enumerate("ABCDE"):
        keys = {"name": name, "side": ("Red", "Blue")[index % 2], "transponder": "CODE"}
        keys |= {"class": "Trader" if index < 3 else "Corsair", "sensor": EYES, "lasers": [LASER]}
        keys["programmed"] = {"missile": "Dart", "keep": 4, "asset": 9}
        keys["programmed"]["fault"] = chance.choice(faults)
        ships.append(gunship(at=frame.place(offset(9)), velocity=frame.velocity(offset(2)), **keys))
        for turn in range(1, 5):
            burn = write_offset(frame.turned(*offset(2)))
            orders.append(order(turn, name, burn=burn, launch=[launch(name)] * (turn < 3)))
    chance.shuffle(ships)
    return ships, orders
