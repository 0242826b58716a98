"""The threat from a side's contacts: how near each will come, and how soon they can strike."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, partial
from math import ceil, hypot
from typing import NamedTuple

from birdsaway.analysis.estimates import Approach, Incoming
from birdsaway.core.board import Board
from birdsaway.core.data import XY
from birdsaway.core.views import PieceView, ShipView
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.lookahead.guesswork import Endurance, nearest_time
from birdsaway.ruleset.lookahead.hypotheses import ContactGroup, Unknowns
from birdsaway.ruleset.lookahead.sample import HORIZON, Knowledge

# A contact that could strike only if the ship flew to meet it counts for so many turns ahead.
_BLUNDER_TURNS = 3


class _Course(NamedTuple):
    """A coasting piece's place and velocity, either on the table or relative to another piece."""

    xy: XY
    vxy: XY

    def seen_from(self, other: "_Course") -> "_Course":
        return _Course(_less(self.xy, other.xy), _less(self.vxy, other.vxy))

    def after(self, time: float) -> XY:
        return self.xy[0] + self.vxy[0] * time, self.xy[1] + self.vxy[1] * time


def _less(a: XY, b: XY) -> XY:
    return a[0] - b[0], a[1] - b[1]


def approaches(board: Board, known: Knowledge, ends: Mapping[str, XY]) -> list[Approach]:
    """List the nearest first. `ends` is where each of the side's ships is after the coming turn."""
    view, allied = known.view, known.alliances.allied
    ships = {
        ship["name"]: _Course(ship["xy"], _less(ends[ship["name"]], ship["xy"]))
        for ship in view["ships"]
        if ship["side"] == known.side and "off_table" not in ship
    }
    missiles = [m for m in view["missiles"] if not (m["fate"] or allied(known.side, m["side"]))]
    # The missiles of a salvo fly together.
    stacks: dict[_Course, list[str]] = {}
    for contact in (*missiles, *view["bogeys"]) if ships else ():
        stacks.setdefault(_Course(contact["xy"], contact["vxy"]), []).append(contact["name"])

    def passing(course: _Course, ship: str) -> tuple[float, float, str, XY]:
        apart = course.seen_from(ships[ship])
        time = nearest_time(*apart, 0, known.last_turn - known.turn)
        return hypot(*apart.after(time)), time, ship, apart.after(time)

    found: list[Approach] = []
    for course, names in stacks.items():
        _, time, ship, gap = min(passing(course, ship) for ship in ships)
        distance, turn = board.distance((0, 0), gap), known.turn + ceil(round(time, 6))
        found += [{"name": n, "ship": ship, "distance": distance, "turn": turn} for n in names]
    return sorted(found, key=lambda approach: (approach["distance"], approach["turn"]))


def incoming(rules: RuleSet, known: Knowledge, unknowns: Unknowns) -> list[Incoming]:
    """Return a line for each of the side's ships in action that a contact can reach."""
    turns = min(known.last_turn - known.turn, HORIZON)
    by_turn = cache(partial(_reach_by_turn, turns))
    salvos = [
        (salvo, by_turn(frozenset(unknowns.guesswork.reach(salvo.contacts[0]))), _aim(salvo))
        for salvo in unknowns.salvos
        if not known.alliances.allied(known.side, salvo.contacts[0]["side"])
    ]
    found: list[Incoming] = []
    for ship in known.view["ships"] if salvos else ():
        if ship["side"] != known.side or ship["disabled"] or ship.get("off_table"):
            continue
        thrust = rules.preview.spare_thrust(known.view, {"turn": 1, "ship": ship["name"]})
        threats = [
            (len(salvo.contacts), soonest, aim)
            for salvo, reach, aim in salvos
            if (soonest := _soonest(salvo.contacts[0], reach, ship, thrust))
        ]
        if threats:
            earliest = known.turn + min(soonest for _, soonest, _ in threats)
            aimed = [(count, due) for count, _, (target, due) in threats if target == ship["name"]]
            expected = min((due for _, due in aimed if due), default=None)
            found.append(
                {
                    "ship": ship["name"],
                    "contacts": sum(count for count, _, _ in threats),
                    "earliest": earliest,
                    "aimed": sum(count for count, _ in aimed),
                    "expected": expected and max(expected, earliest),
                }
            )
    return sorted(found, key=lambda line: (not line["aimed"], line["earliest"]))


def _aim(salvo: ContactGroup) -> tuple[str, int]:
    """Return a salvo's likeliest target, and the likeliest turn in which it attacks that ship."""
    targets: dict[str, float] = defaultdict(float)
    turns: dict[tuple[str, int], float] = defaultdict(float)
    for guess in salvo.guesses:
        targets[guess.target] += guess.weight
        turns[guess.target, guess.due] += guess.weight
    target = max(targets, key=targets.__getitem__)
    return max((aim for aim in turns if aim[0] == target), key=turns.__getitem__)


def _reach_by_turn(turns: int, reaches: frozenset[Endurance]) -> list[float]:
    """Return how far from its coasting path a contact could strike, in each turn to come."""
    each = [[far + r.standoff for far in _carried(r.thrust, r.fuel, turns)] for r in reaches]
    return [max(column) for column in zip(*each, strict=True)]


def _carried(thrust: float, fuel: float, turns: int) -> Iterator[float]:
    speed = far = 0.0
    for _ in range(turns):
        speed = min(speed + thrust, fuel)
        far += speed
        yield far


def _soonest(contact: PieceView, reach: list[float], ship: ShipView, thrust: float) -> int:
    """Return the fewest turns in which a contact could strike, however the ship burns; or 0."""
    apart = _Course(contact["xy"], contact["vxy"]).seen_from(_Course(ship["xy"], ship["vxy"]))
    soonest = 0
    for turn, far in enumerate(reach, 1):
        short = hypot(*apart.after(nearest_time(*apart, turn - 1, turn))) - far - 1e-6
        if not soonest and short <= thrust * turn * (turn + 1) / 2:
            soonest = turn
        if short <= 0 or 0 < soonest <= _BLUNDER_TURNS:
            return soonest
    return 0
