"""Small scenarios in which a whole salvo lands in the last turn."""

from birdsaway.scenario.load import check_scenario

PULSE = {"weapon": "pulse laser", "mount": "light turret", "tl": 12}
STALKER = {"tl": 12, "airframe": "standard", "warhead": "medium", "sensors": ["passive", "active"]}


def yags(warhead, count=1, *, weight="light", target=(), launch=(), house_rules=(), away=2):
    ship = {"size": 24, "soak": 36, "velocity": [0, 0]}
    tender = {"launchers": [{"mount": "large bay"}], "magazine": {"Dart": count}}
    line = {"missile": "Dart", "count": count, "target": "Hulk", **dict(launch)}
    design = {"tl": 11, "class": weight, "warhead": warhead, "drive": "fast"}
    return check_scenario(
        {
            "rules": "yags",
            "turns": 1,
            "house_rules": dict(house_rules),
            "missiles": {"Dart": design},
            "ships": [
                {**ship, "name": "Tender", "side": "Blue", "at": [0, 0], **tender},
                {**ship, "name": "Hulk", "side": "Red", "at": [away, 0], **dict(target)},
            ],
            "orders": [{"turn": 1, "ship": "Tender", "launch": [line]}],
        }
    )


def tne(count=1, *, design=(), target=(), evade=0, program=None, skill=2, house_rules=(), more=()):
    ship = {"tons": 400, "at": "0505", "thrust": 8, "fuel": 40, "armour": 40, "structure": 400}
    crew = {"robotics": {"skill": skill, "education": 8}}
    tender = {**crew, "launchers": count, "magazine": {"Dart": count}}
    hulk = {"sensor": {"range": 2, "asset": 12}, **dict(target)}
    line = {"missile": "Dart", "count": count, "target": "Hulk"}
    orders = [
        {"turn": 2, "ship": "Tender", "launch": [line]},
        {"turn": 2, "ship": "Hulk", "evade": evade},
    ]
    if program:
        orders.append({"turn": 1, "ship": "Tender", "program": {"missile": "Dart", **program}})
    return check_scenario(
        {
            "rules": "tne",
            "turns": 2,
            "house_rules": dict(house_rules),
            "missiles": {"Dart": {**STALKER, **dict(design)}},
            "ships": [
                {**ship, "name": "Tender", "side": "Blue", "class": "Tender", **tender},
                {**ship, "name": "Hulk", "side": "Red", "class": "Hulk", **hulk},
                *({**ship, **other} for other in more),
            ],
            "orders": orders,
        }
    )
