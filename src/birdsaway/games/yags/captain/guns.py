"""Y15 and Y18: what guns do to a ship, and from how far."""

from typing import Final

from birdsaway.captain.lethality import Gunnery, through_sand
from birdsaway.games.yags.captain.view import State
from birdsaway.games.yags.model.attack import D20, crowding, dodge, outcome
from birdsaway.games.yags.model.damage import armour_against, is_minor, levels
from birdsaway.games.yags.model.guns import Gun, gun_damage, shot_target
from birdsaway.games.yags.model.tables import Rules
from birdsaway.games.yags.schema.ship import ShipSheet

# A gun is worth firing if it would hurt with this roll against an average one.
_GOOD_ROLL: Final = D20 * 3 // 4
# The inches at which a ship stops closing, if its guns are as good there as from nearer.
_STATION: Final = 3.0
_FARTHEST: Final = 4096.0
_NEVER: Final = -1.0


def _soak(rules: Rules, gun: Gun, target: ShipSheet, sand: int) -> int:
    armour = armour_against(rules, target["armour"] + sand, gun.piercing, target["heavy_armour"])
    return target.get("soak", 0) + armour


class _Aim:
    def __init__(self, rules: Rules, gun: Gun, skill: int, target: ShipSheet, state: State) -> None:
        self._rules: Final = rules
        self._gun: Final = gun
        self._score: Final = skill + gun.attack
        self._size: Final = target["size"]
        self._evasion: Final = state.evasion
        self._gap: Final = gun.attack_size - target["size"]
        self._soak: Final = _soak(rules, gun, target, 0)
        # Y26: the same behind each loaded sandcaster, in the order that they fire.
        sand = sorted([each for each in state.sand if each and gun.is_laser], reverse=True)
        self._sanded: Final = [_soak(rules, gun, target, each) for each in sand]
        self._per_box: Final = rules.band_minor[state.band] if is_minor(rules, self._gap) else 1

    def _boxes(self, distance: float, face: int, soak_face: int) -> int:
        damage = gun_damage(self._gun, distance) + face
        return levels(self._rules, damage, self._soak + soak_face, self._gap) // self._per_box

    def _hits(self, distance: float, face: int, defence: int) -> bool:
        needed = shot_target(self._rules, self._gun, defence, self._size, distance)
        return outcome(self._rules, self._score, face, needed) > 0

    def harm(self, count: int) -> float:
        """Return the boxes that so many shots from close by mark on average."""
        rules, evasion = self._rules, self._evasion
        hits = boxes = 0
        for face in range(1, D20 + 1):
            for other in range(1, D20 + 1):
                defence = rules.base_target
                if evasion is not None:
                    defence = dodge(rules, evasion + crowding(rules, 1), other)
                hits += self._hits(0.0, face, defence)
                boxes += self._boxes(0.0, face, other)
        if not self._sanded:
            return hits * boxes / D20**4 * count
        sanded = [self._mean_boxes(soak - self._soak) for soak in self._sanded]
        return through_sand(count, hits / D20**2, boxes / D20**2, sanded)

    def _mean_boxes(self, more_soak: int) -> float:
        faces = range(1, D20 + 1)
        marked = [self._boxes(0.0, face, other + more_soak) for face in faces for other in faces]
        return sum(marked) / len(marked)

    def reach(self, face: int, soak_face: int) -> float:
        """Return the farthest that these rolls do damage, to within a tenth of an inch."""
        low, high = _NEVER, _FARTHEST
        while high - low > 0.1:
            middle = max(0.0, (low + high) / 2.0)
            if self._hits(middle, face, self._rules.base_target) and self._boxes(
                middle, face, soak_face
            ):
                low = middle
            elif middle:
                high = middle
            else:
                break
        return low


def gunnery(
    rules: Rules, guns: list[tuple[Gun, int]], skill: int, target: ShipSheet, state: State
) -> Gunnery | None:
    """Return how well so many of each gun do together, reaching as far as the best of them."""
    harm, station, near, far = 0.0, _STATION, _NEVER, _NEVER
    for gun, count in guns:
        aim = _Aim(rules, gun, skill, target, state)
        if each := aim.harm(count):
            harm += each
            station = min(station, min(gun.short_range, gun.increment) * 0.9)
            near, far = max(near, aim.reach(_GOOD_ROLL, D20 // 2)), max(far, aim.reach(D20, 1))
    return Gunnery(harm, station, max(near, station), far + 0.1) if harm else None
