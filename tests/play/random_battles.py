"""Small random battles of either game, and random things to do in them."""

from contextlib import suppress

from birdsaway.core.faults import BadInput
from birdsaway.core.views import takes_orders
from birdsaway.games import game
from birdsaway.scenario.load import check_scenario

SIDES = ["Red", "Blue", "Green", "Grey"]
_DART = {"tl": 12, "airframe": "standard", "warhead": "medium", "sensors": ["active"]}
DESIGNS = {
    "tne": {
        "Dart": _DART,
        "Lance": {"tl": 7, "guidance": "controlled", "thrust": 3, "fuel": 9, "damage": "1/18-56"},
        "Spear": _DART | {"guidance": "semi-independent"},
    },
    "yags": {"Dart": {"tl": 11, "class": "light", "warhead": "nuclear"}},
}
SYSTEMS = ["drive", "launcher 1", "sandcaster 1", "director 1", "sensor 1", "gun 1", "jump drive"]
# Inches to a hex, so that both games' ships start a few turns apart.
SCALE = {"tne": 1, "yags": 6}


def _place(random, rules):
    return [random.randint(1, 10) * SCALE[rules] for _ in range(2)]


def _offset(random, rules, most=2):
    if rules == "tne":
        return {str(random.randrange(2, 13, 2)): random.randint(1, most)}
    return [random.randint(-most, most), random.randint(-most, most)]


def _refit(random, rules, by_hand):
    if rules == "tne":
        return {
            "class": random.choice(["Trader", "Corsair"]),
            "structure": random.choice([0 if by_hand else 30, 30, 300]),
            "fuel": 20,
            "launchers": 3,
            "robotics": {"skill": 3, "education": 8},
            "sensor": {"range": random.choice([0.5, 3]), "asset": 12},
            "lasers": [{"damage": "1/9-27", "range": 1, "asset": 10}] * random.randint(0, 1),
        }
    gun = {"weapon": "beam laser", "mount": "light turret", "tl": 10}
    return {
        "size": 20,
        "soak": random.choice([14, 30]),
        "launchers": [{"mount": "heavy turret", "count": 3}],
        "guns": [gun] * random.randint(0, 1),
    }


def _director(random):
    return {"asset": 12, "channels": random.randint(1, 3), "range": random.choice([5, 30])}


def _from_the_book(random, rules):
    """Most of the keys that only a ship from a book has."""
    if rules == "tne":
        keys = {
            "directors": [_director(random) for _ in range(random.randint(1, 2))],
            "sandcasters": {"canisters": 2, "armour": 300, "asset": 10},
            "sensor": [{"range": 3, "asset": 12, "active": True}, {"range": 1, "asset": 10}],
            "pilot": 12,
            "engineer": 14,
            "hit_table": {"director": "1-6", "fuel": "7-11", "magazine": "12-16", "drive": "17-20"},
        }
    else:
        figures = {"attack": 5, "damage": 70, "size": 20, "aims_as": 20, "damage_loss": 5}
        own = {"weapon": "x-ray laser", "mount": "heavy turret", "increment": 20, "short_range": 20}
        keys = {"sandcasters": [{"canisters": 2, "armour": 20}], "guns": [own | figures]}
    return {key: value for key, value in keys.items() if random.random() < 0.75}


def random_ship(random, rules, name, side):
    by_hand = random.random() < 0.15
    return {
        "name": name,
        "side": side,
        "at": _place(random, rules),
        "velocity": _offset(random, rules, 1),
        "thrust": random.randint(1, 6),
        "magazine": dict.fromkeys(DESIGNS[rules], 6),
        "hidden": random.random() < 0.3,
        "by_hand": by_hand,
        "arrives": random.choice([1, 1, 1, 1, 3]),
        **_refit(random, rules, by_hand),
        **_from_the_book(random, rules),
    }


def random_scenario(random, rules, turns=6):
    """Two to four sides: the third may be the second's ally, and the fourth neutral."""
    sides = SIDES[: random.randint(2, 4)]
    owners = [*sides, *random.sample(sides, random.randint(0, 2))]
    ships = [random_ship(random, rules, f"Ship {n}", side) for n, side in enumerate(owners)]
    data = {
        "rules": rules,
        "turns": turns,
        "missiles": DESIGNS[rules],
        "ships": ships,
        "allies": [sides[1:3]] if len(sides) > 2 and random.random() < 0.6 else [],
        "neutral": sides[3:],
        "system_damage": random.random() < 0.5,
        "landmarks": [{"name": "Gate", "at": _place(random, rules), "radius": 30, "exit": True}],
        "victory": [{"side": "Red", "disable": ["Ship 1"]}],
        "captains": {"Blue": "computer"} if random.random() < 0.3 else {},
    }
    return check_scenario(data)


def random_order(random, rules, view, ship):
    """An order that uses what the side can see. It may well be illegal."""
    others = [each["name"] for each in view["ships"] if each["side"] != ship["side"]] or ["Ship 1"]
    missiles = [each["name"] for each in view["missiles"]] or ["Dart 1"]
    aims = [{"target": random.choice(others)}] * 3
    extras = [
        {"burn": _offset(random, rules, 6)},
        {"burn": _offset(random, rules)},
        {"heading": random.randint(1, 12), "speed": random.randint(1, 4)},
        {"move_to": _place(random, rules)},
        {"fire": [{"target": random.choice(others)}]},
        {"defend" if rules == "tne" else "engage": [random.choice(missiles)]},
        {random.choice(["leave", "surrender"]): True},
        {},
    ]
    if rules == "tne":
        towards = [bogey["name"] for bogey in view["bogeys"]] * 3 + [_place(random, rules)]
        aims += [{"any": True, "toward": random.choice(towards)}] * 2
        extras += [{"evade": 2}, {"steer": [{"missile": random.choice(missiles), "nose": 3}]}]
        guided = {"target": random.choice([*others, *(each["name"] for each in view["bogeys"])])}
        aims += [guided | {"missile": design, "count": 1} for design in ("Lance", "Spear")] * 3
        guide = {"missile": random.choice(missiles), **random.choice([guided, {"drop": True}])}
        extras += [{"guide": [guide]}, {"sensors": random.choice(["active", "passive"])}]
        extras += [{"repair": system} for system in ship["sheet"].get("broken", [])]
    order = {"ship": ship["name"], **random.choice(extras)}
    if random.random() < 0.6:
        order["launch"] = [
            {"missile": "Dart", "count": random.randint(1, 3), **random.choice(aims)}
        ]
    return order


def fleet(view, side):
    return [ship for ship in view["ships"] if ship["side"] == side and takes_orders(ship)]


def give_random_orders(random, battle, side, **options):
    """Amend the order of each of the side's ships, if what comes up is legal."""
    view = battle.position(side)
    for ship in fleet(view, side):
        order = random_order(random, battle.scenario.rules, view, ship)
        with suppress(BadInput):
            battle.amend_orders(side, [order], **options)


def random_edit(random, battle):
    rules, view = battle.scenario.rules, battle.position()
    name = f"Ship {random.randrange(7)}"
    added = {"add_ship": random_ship(random, rules, name, random.choice(SIDES))}
    if not view["ships"]:
        return added
    ship = random.choice(view["ships"])
    changes = [
        {"damage": random.choice([1, ship["hull"]])},
        {"magazine": {"Dart": random.randint(0, 1)}},
        {"thrust": 1},
        {"break": [random.choice(SYSTEMS)]},
        {"mend": ["all"]},
        {"directors": [_director(random)]} if rules == "tne" else {"sandcasters": []},
        {"by_hand": not ship["sheet"].get("by_hand")},
        {"hidden": False},
        {"side": random.choice(view["sides"])},
        {"bogey_to" if rules == "tne" else "reveal_to": [random.choice(view["sides"])]},
    ]
    edits = [added, {"remove_ship": ship["name"]}]
    edits += [{"ship": ship["name"], "set": change} for change in changes]
    edits += [{"remove_missile": missile["name"]} for missile in view["missiles"][:1]]
    return random.choice(edits)


def meddle(random, battle):
    """Make a random edit or undo, if the battle allows it. Say whether it tried an undo."""
    undoing = random.random() < 0.3
    with suppress(BadInput):
        battle.undo() if undoing else battle.edit(random_edit(random, battle))
    return undoing


def every_choice(scenario):
    return {side: list(game(scenario.rules).choices) for side in scenario.sides}
