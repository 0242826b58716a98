"""Small battles in each of which one idea is best, and how often a captain wins them."""

from dataclasses import replace

from birdsaway.core.dice import SeededDice
from birdsaway.core.victory import winners
from birdsaway.games import game
from birdsaway.ruleset.captains import captains_chooser
from birdsaway.scenario.load import check_scenario
from tests.captain.mirrors import SAMPLES, hasty


def battle(rules, turns, ships, goal, orders=(), missiles=(), **keys):
    """Blue has that goal, and Red the opposite one."""
    opposite = {{"disable": "protect", "protect": "disable"}[key]: goal[key] for key in goal}
    return check_scenario({
        "rules": rules,
        "turns": turns,
        "missiles": {**SAMPLES[rules]["missiles"], **dict(missiles)},
        "ships": ships,
        "victory": [{"side": "Blue", **goal}, {"side": "Red", **opposite}],
        "orders": list(orders),
        **keys,
    })  # fmt: skip


def started(scenario):
    return game(scenario.rules).prepare(scenario).start()


def blue_wins(scenario, fight):
    return "Blue" in winners(scenario.result(fight.standing()))


def share_won(scenario, prepare=lambda fight: None, orders=(), battles=20):
    """By Blue, whose `orders` replace its written ones. `prepare` is shown each fight first."""
    if orders:
        others = [o for o in scenario.orders if scenario.side_of[o["ship"]] != "Blue"]
        scenario = replace(scenario, orders=[*others, *orders])
    setup, won = game(scenario.rules).prepare(scenario), 0
    for seed in range(battles):
        fight, dice = setup.start(), SeededDice(seed)
        prepare(fight)
        while fight.turn < scenario.turns:
            fight.play(dice, None, None)
        won += blue_wins(scenario, fight)
    return won / battles


def orders_of(scenario, kind, trials=200, first_turn=1):
    """All that Blue's captain orders in one battle, while Red follows its written orders."""
    captains, fight, given = hasty(scenario, trials), started(scenario), []
    while fight.turn < scenario.turns:
        orders = captains.orders(fight, "Blue", kind) if fight.turn + 1 >= first_turn else []
        fight.play(SeededDice(1), None, {"Blue": orders})
        given += orders
    return given


def consult(fight, answer):
    """Blue's choices in that fight are made by `answer`."""
    fight.chooser = captains_chooser({"Blue": "veteran"}, answer)


def _ship(name, side, at, **keys):
    return {"name": name, "side": side, "at": at, **keys}


def _launch(turn, ship, missile, count, target, **keys):
    line = {"missile": missile, "count": count, "target": target, **keys}
    return {"turn": turn, "ship": ship, "launch": [line]}


_SHARP_EYES = {"sensor": {"range": 20, "asset": 19}}
_RACK = {"size": 24, "soak": 40, "launchers": ["barbette"], "magazine_tons": 5}
_TURRETS = {"weapon": "pulse laser", "mount": "light turret", "tl": 12}


def liner_that_keeps_answering():
    """Red's missiles can seek only a code, and the liner is not Blue's to silence."""
    seeker = {"tl": 14, "airframe": "standard", "warhead": "medium", "sensors": ["active"]}
    ships = [
        _ship("Anvil", "Blue", "1310", tons=900, armour=900, structure=700, transponder="NAVY"),
        _ship("Liner", "White", "1510", tons=600, structure=100, transponder="LINER"),
        _ship("Shrike", "Red", "0510", structure=300, launchers=3, magazine={"Jackdaw": 3}),
    ]
    launch = [{"missile": "Jackdaw", "count": 3, "iff": ["LINER"]}]
    return battle(
        "tne",
        4,
        ships,
        {"protect": ["Liner"]},
        [{"turn": 1, "ship": "Shrike", "launch": launch}],
        {"Jackdaw": seeker},
        neutral=["White"],
        house_rules={
            "memory": {"class_profile": 9, "extended_profile": 9},
            "packages": {"14": {"memory": 4}},
        },
    )


def narrow_escape():
    """Swift has the fuel for one hard burn, and knows the Hounds, as it has carried them."""
    hound = {"tl": 14, "airframe": "cruise", "warhead": "light", "sensors": ["active"]}
    swift = {"thrust": 6, "fuel": 6, "structure": 20, "velocity": {"10": 1}, **_SHARP_EYES}
    ships = [
        _ship("Swift", "Blue", "1710", launchers=1, magazine={"Hound": 0}, **swift),
        _ship("Fort", "Red", "0410", structure=1200, launchers=3, magazine={"Hound": 3}),
    ]
    orders = [_launch(1, "Fort", "Hound", 3, "Swift")]
    return battle("tne", 6, ships, {"protect": ["Swift"]}, orders, {"Hound": hound})


def wall_of_guns(rules):
    """Red's guns stop Blue's missiles unless many attack in one turn."""
    if rules == "tne":
        boat = {"structure": 100, "launchers": 4, "magazine": {"Maul": 4}}
        lasers = [{"damage": "1/6-20", "range": 0.1, "asset": 19, "count": 5}]
        ships = [
            _ship("Near", "Blue", "1710", **boat),
            _ship("Far", "Blue", "0610", **boat),
            _ship("Fort", "Red", "2010", structure=60, lasers=lasers, **_SHARP_EYES),
        ]
        return battle(rules, 5, ships, {"disable": ["Fort"]})
    boat = {"size": 20, "soak": 30, "launchers": ["light turret"], "magazine_tons": 5}
    ships = [
        _ship("Boat", "Blue", [0, 0], magazine={"Ember": 6}, **boat),
        _ship("Fort", "Red", [40, 0], size=18, soak=10, dampers=4, gunnery=14),
    ]
    return battle(rules, 9, ships, {"disable": ["Fort"]})


def escort_under_fire():
    """The escort's armour is proof against the missiles that its guns would take first."""
    lasers = [{"damage": "1/6-20", "range": 2, "asset": 16, "count": 2}]
    ships = [
        _ship("Escort", "Blue", "1010", armour=900, structure=500, lasers=lasers, **_SHARP_EYES),
        _ship("Trader", "Blue", "1011", structure=40),
        _ship("Raider", "Red", "1310", armour=900, launchers=4, magazine={"Harrier": 4}),
    ]
    order = _launch(1, "Raider", "Harrier", 3, "Escort")
    order["launch"].append({"missile": "Harrier", "target": "Trader"})
    return battle("tne", 1, ships, {"protect": ["Trader"]}, [order])


def lost_track():
    """The courier's one burn takes it out of the missiles' narrow cones."""
    hound = {"tl": 14, "airframe": "cruise", "warhead": "medium", "sensors": ["active"], "cone": 30}
    ships = [
        _ship("Fort", "Blue", "0410", structure=100, launchers=2, magazine={"Hound": 2}),
        _ship("Swift", "Red", "1210", thrust=4, fuel=4, structure=20, velocity={"10": 3}),
    ]
    orders = [
        _launch(1, "Fort", "Hound", 2, "Swift"),
        {"turn": 1, "ship": "Swift", "burn": {"10": 4}},
    ]
    return battle("tne", 6, ships, {"disable": ["Swift"]}, orders, {"Hound": hound})


def _fast(warhead):
    return {"tl": 12, "class": "light", "drive": "fast", "warhead": warhead}


def feint():
    """The picket would mostly evade the warhead that its gun fears most, but not the other."""
    picket = {"size": 12, "soak": 5, "thrust": 1, "evasion": 40, "gunnery": 12, "guns": [_TURRETS]}
    ships = [
        _ship("Picket", "Blue", [0, 0], **picket),
        _ship("Raider", "Red", [5, 0], magazine={"Bomb": 1, "Needle": 1}, **_RACK),
    ]
    order = _launch(1, "Raider", "Bomb", 1, "Picket", dodge=True)
    order["launch"].append({"missile": "Needle", "target": "Picket"})
    designs = {"Bomb": _fast("nuclear"), "Needle": _fast("laser")}
    return battle("yags", 1, ships, {"protect": ["Picket"]}, [order], designs)


def short_guns():
    """The fort's guns stop a pumped laser at its usual standoff, but not from farther off."""
    guns = [{**_TURRETS, "tl": 9, "count": 2}]
    ships = [
        _ship("Boat", "Blue", [25, 0], magazine={"Needle": 1}, **_RACK),
        _ship("Fort", "Red", [0, 0], size=14, soak=10, gunnery=6, guns=guns),
    ]
    orders = [_launch(1, "Boat", "Needle", 1, "Fort")]
    return battle("yags", 1, ships, {"disable": ["Fort"]}, orders, {"Needle": _fast("laser")})
