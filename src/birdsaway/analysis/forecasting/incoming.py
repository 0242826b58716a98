"""How many contacts can strike each of a side's ships, and how soon."""

from collections import Counter
from collections.abc import Iterator

from birdsaway.analysis.estimates import Incoming
from birdsaway.core.views import PieceView, ShipView
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.lookahead.guesswork import Endurance
from birdsaway.ruleset.lookahead.hypotheses import ContactGroup, Unknowns
from birdsaway.ruleset.lookahead.sample import HORIZON, Knowledge

# A contact that could strike only if the ship flew to meet it counts for so many turns ahead.
_BLUNDER_TURNS = 3


def incoming(rules: RuleSet, known: Knowledge, unknowns: Unknowns) -> list[Incoming]:
    """Return a line for each of the side's ships in action that a contact can reach."""
    turns = min(known.last_turn - known.turn, HORIZON)
    salvos = [
        (salvo, _reach_by_turn(unknowns.guesswork.reach(salvo.contacts[0]), turns), _aim(salvo))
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
    targets: Counter[str] = Counter()
    turns: Counter[tuple[str, int]] = Counter()
    for guess in salvo.guesses:
        targets.update({guess.target: guess.weight})
        turns.update({(guess.target, guess.due): guess.weight})
    target = max(targets, key=targets.__getitem__)
    return max((aim for aim in turns if aim[0] == target), key=turns.__getitem__)


def _reach_by_turn(reaches: list[Endurance], turns: int) -> list[float]:
    """Return how far from its coasting path a contact could strike, in each turn to come."""
    each = [[far + r.standoff for far in _carried(r.thrust, r.fuel, turns)] for r in set(reaches)]
    return [max(column) for column in zip(*each, strict=True)]


def _carried(thrust: float, fuel: float, turns: int) -> Iterator[float]:
    speed = far = 0.0
    for _ in range(turns):
        speed = min(speed + thrust, fuel)
        far += speed
        yield far


def _soonest(contact: PieceView, reach: list[float], ship: ShipView, thrust: float) -> int:
    """Return the fewest turns in which a contact could strike, however the ship burns; or 0."""
    x, y = (contact["xy"][axis] - ship["xy"][axis] for axis in (0, 1))
    vx, vy = (contact["vxy"][axis] - ship["vxy"][axis] for axis in (0, 1))
    speed = vx * vx + vy * vy
    passes = -(x * vx + y * vy) / speed if speed > 1e-12 else 0.0
    soonest = 0
    for turn, far in enumerate(reach, 1):
        time = min(max(passes, turn - 1), turn)
        short = ((x + vx * time) ** 2 + (y + vy * time) ** 2) ** 0.5 - far - 1e-6
        if not soonest and short <= thrust * turn * (turn + 1) / 2:
            soonest = turn
        if short <= 0 or 0 < soonest <= _BLUNDER_TURNS:
            return soonest
    return 0
