"""CPU time of the YAGS engine alone: a whole duel, more missiles, and one big turn."""

from time import process_time

from birdsaway.core.dice import SeededDice
from birdsaway.core.events import Log
from birdsaway.games import game
from birdsaway.scenario.load import check_scenario, load_scenario

YAGS = game("yags")


def fleet(each, distance=150, booster=False, speed=0):
    """Ten ships a side, each launching that many missiles in turn 1."""
    ships = [
        {
            "name": f"{side} {n}",
            "side": side,
            "size": 28,
            "soak": 70,
            "at": [x, 5 * n],
            "velocity": [speed if x else 0, 0],
            "thrust": 2,
            "evasion": 12,
            "launchers": [{"mount": "large bay", "count": 25}],
            "magazine": {"Bird": each},
            "guns": [{"weapon": "pulse laser", "mount": "light turret", "tl": 12, "count": 4}],
            "dampers": 1,
        }
        for side, x in (("Blue", 0), ("Red", distance))
        for n in range(10)
    ]
    orders = [
        {
            "turn": 1,
            "ship": ship["name"],
            "launch": [{"missile": "Bird", "count": each, "target": ships[n - 10]["name"]}],
        }
        for n, ship in enumerate(ships)
    ]
    design = {"tl": 11, "class": "light", "warhead": "nuclear", "booster": booster}
    return check_scenario(
        {"rules": "yags", "missiles": {"Bird": design}, "ships": ships, "orders": orders}
    )


def battle_time(scenario, battles):
    setup, began = YAGS.prepare(scenario), process_time()
    for seed in range(battles):
        fight, dice = setup.start(), SeededDice(seed)
        while fight.turn < scenario.turns and not fight.settled():
            fight.play(dice, None, None)
    return (process_time() - began) / battles


def slowest_turn(scenario):
    fight, dice, times = YAGS.prepare(scenario).start(), SeededDice(1), []
    for _ in range(scenario.turns):
        began = process_time()
        fight.play(dice, Log(), None)
        fight.dump()
        times.append(process_time() - began)
    return max(times)


def main():
    print(f"duel: {battle_time(load_scenario('duel'), 2000) * 1e6:.0f} µs a battle")
    few, many = battle_time(fleet(10), 20), battle_time(fleet(100), 4)
    print(f"200 missiles: {few * 1e3:.1f} ms; 2,000: {many * 1e3:.1f} ms ({many / few:.1f}×)")
    for name, scenario in {
        "in reach": fleet(10),
        "boosted": fleet(10, booster=True),
        "boosted, 10,000 inches off": fleet(10, 10_000, True),
        "boosted, 1,000,000 inches off": fleet(10, 1_000_000, True),
        "boosted, just outrun": fleet(10, 300, True, 108),
    }.items():
        print(f"slowest logged turn, 200 missiles {name}: {slowest_turn(scenario) * 1e3:.1f} ms")


if __name__ == "__main__":
    main()
