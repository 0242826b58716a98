"""T16: spending a missile's free memory on its attack asset."""

from mypy_extensions import i64

from birdsaway.games.tne.events.orders import Overtaken
from birdsaway.games.tne.events.programming import Checked, Misguided, Programmed
from birdsaway.games.tne.events.tasks import task
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.fittings import Programmer, assigned
from birdsaway.games.tne.model.missiles import TURNS_ABOUT
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.model.tables import ProgrammingTask, Rules
from birdsaway.games.tne.model.tasks import level_of
from birdsaway.games.tne.schema.order import Program
from birdsaway.games.tne.schema.ship import ProgrammedSheet


def robotics_asset(skill: i64, education: i64) -> i64:
    return skill + education


def increase(row: ProgrammingTask, dice: list[int]) -> i64:
    """Sum a row's highest and lowest dice, from one die a skill level. No die counts twice."""
    ranked = sorted(dice, reverse=True)
    rest = ranked[row.highest :]
    lowest = rest[max(0, len(rest) - row.lowest) :]
    return row.flat + sum(ranked[: row.highest]) + sum(lowest)


def believed_asset(rules: Rules, package: i64, rolled: i64, memory: i64, keep: i64) -> i64:
    """Return the asset that the crew believe in, capped by memory not kept for targeting."""
    return package + min(rolled, (memory - keep) // rules.slots.attack_point)


def true_asset(
    row: ProgrammingTask, package: i64, believed: i64, failures: i64, penalty: i64
) -> i64:
    """Return a programmed missile's true asset. `penalty` counts only with exactly one failure."""
    if failures == 0:
        return believed
    if failures == 1:
        return max(1, believed - penalty)
    if row.misguides:
        return package
    return package // 2 if row.halves else 1


def misguided_result(row: ProgrammingTask, roll: i64) -> i64:
    """T17: return the line of the table of misguided missiles, from 1 to 8."""
    return max(1, min(roll + row.modifier, TURNS_ABOUT))


def program_missiles(battle: BattleState) -> None:
    for ship in battle.ships:
        programs = ship.order.programs
        if not programs:
            continue
        stock = ship.magazine.copy()
        for order, place in zip(programs, assigned(programs, ship.hull.programmers), strict=True):
            if place >= 0 and stock.get(order["missile"], 0) > 0:
                stock[order["missile"]] -= 1
                _program(battle, ship, place, order)
            elif battle.logging:
                battle.log.add(Overtaken(ship, "cannot_program", order["missile"]))


def _program(battle: BattleState, ship: Ship, nth: i64, order: Program) -> None:
    """T16: have the `nth` of a ship's crew program one missile."""
    rules, dice, rolls = battle.rules, battle.dice, battle.rules.rolls
    crew = ship.hull.programmers[nth]
    who = Programmer(ship, crew["name"]) if "name" in crew else ship
    design = battle.game.designs[order["missile"]]
    row = rules.programs[level_of(order["difficulty"])]
    keep = min(order.get("keep", rules.slots.keep), design.memory)
    asset = robotics_asset(crew["skill"], crew["education"])
    players = dice.roll(rolls.programming, who, ship, nth)
    faces = dice.handful(rolls.increase, crew["skill"] if row.rolls_increase else 0, who, ship, nth)
    referees = dice.roll(rolls.check, who, ship, nth)
    failures: i64 = 0 if rules.tasks.succeeds(asset, row.level, players) else 1
    failures += 0 if rules.tasks.succeeds(asset, row.level, referees) else 1
    penalty = dice.handful(rolls.penalty, row.penalty_dice if failures == 1 else 0, who, ship, nth)
    fault_roll = (
        dice.roll(rolls.misguided, who, ship, nth) if failures == 2 and row.misguides else 0
    )
    rolled = increase(row, faces)
    believed = believed_asset(rules, design.asset, rolled, design.memory, keep)
    truth = true_asset(row, design.asset, believed, failures, sum(penalty))
    fault = misguided_result(row, fault_roll) if fault_roll else 0
    ready: ProgrammedSheet = {
        "missile": design.name,
        "keep": keep,
        "asset": believed,
        "own_roll": {
            "difficulty": order["difficulty"],
            "asset": asset,
            "passed": rules.tasks.succeeds(asset, row.level, players),
        },
        "true_asset": truth,
        "fault": fault,
    }
    ship.readied = [*ship.readied, ready]
    if battle.logging:
        own = task(rules, asset, row.level, players)
        secret = task(rules, asset, row.level, referees)
        halved = design.asset if failures == 2 and row.halves else 0
        battle.log.add(Programmed(ship, crew, ready, own, design.asset, faces, rolled))
        battle.log.add(Checked(ship, crew, ready, secret, failures, penalty, halved))
        if fault:
            battle.log.add(Misguided(ship, fault_roll, row.modifier, fault))
