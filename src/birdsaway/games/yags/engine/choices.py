"""Y8, Y16 and Y20: the choices that people may make in mid-turn, in the autopilot's place."""

from birdsaway.core.choices import Answer, Decision, Item
from birdsaway.core.seats import REFEREE
from birdsaway.games.yags.engine.defence import Tasks, by_threat, worth_a_shot
from birdsaway.games.yags.engine.flight import AttackOpening, declare, firing_distance, fly
from birdsaway.games.yags.events.combat import Stopped
from birdsaway.games.yags.events.flight import FlewOn
from birdsaway.games.yags.labels import figure
from birdsaway.games.yags.model.battle import BattleState
from birdsaway.games.yags.model.missiles import FLYING, SHOT_DOWN, Missile
from birdsaway.games.yags.model.ships import Ship


def fly_and_ask(battle: BattleState) -> None:
    """Y8: move every missile, then ask about attacks, so that no side knows another's choice."""
    chances: list[AttackOpening] = []
    logged: list[int] = []
    events = battle.log.events
    for missile in battle.missiles:
        fly(battle, missile, chances)
        if len(chances) > len(logged):
            logged.append(len(events))
    answers: dict[str, Answer] = {}
    for side in battle.sides:
        if battle.chooser.asks("attack", side):
            items = [_chance_item(chance) for chance in chances if chance.missile.side == side]
            answers[side] = battle.ask(side, "Y8", "attack", "Which missiles attack?", items)
    # Each attack is logged where it would have been, or the log would show that someone was asked.
    moves = events.copy()
    events.clear()
    start = 0
    for chance, end in zip(chances, logged, strict=True):
        events.extend(moves[start:end])
        start, side = end, chance.missile.side
        _take(battle, chance, answers.get(side, {}).get(chance.missile.known_as(side), {}))
    events.extend(moves[start:])


def _chance_item(chance: AttackOpening) -> Item:
    missile, gap = chance.missile, chance.gap
    words = f'{figure(gap)}" from {chance.target.name}, with a delta-v of {figure(missile.fuel)}'
    item: Item = {
        "name": missile.known_as(missile.side),
        "words": words,
        "xy": (missile.x, missile.y),
        "default": {"attack": chance.taken},
        "agility": chance.agility,
    }
    if missile.design.effect.stands_off:
        item["default"]["standoff"] = round(firing_distance(gap, chance.reach, missile.standoff), 2)
        item["standoffs"] = round(max(0.0, gap - chance.reach), 2), round(gap, 2)
    return item


def _take(battle: BattleState, chance: AttackOpening, decision: Decision) -> None:
    missile = chance.missile
    if decision.get("attack", chance.taken):
        missile.standoff = float(decision.get("standoff", missile.standoff))
        declare(battle, missile, chance.target, chance.agility, chance.reach)
    elif chance.taken:
        missile.due = 0
        if battle.logging:
            battle.log.add(FlewOn(missile))


def ask_defenders(battle: BattleState, attacks: list[Missile]) -> dict[str, Tasks]:
    """Y16: ask each side for its weapons' targets before any fires, and return them by ship."""
    chosen: dict[str, Tasks] = {}
    for side in battle.sides:
        if not battle.chooser.asks("defence", side):
            continue
        ships = [ship for ship in battle.in_order if ship.side == side]
        items = [item for ship in ships for item in _weapon_items(battle, ship, attacks)]
        answer = battle.ask(side, "Y16", "defence", "Which weapons take which missiles?", items)
        named = {missile.known_as(side): missile for missile in attacks}
        for ship in ships:
            chosen[ship.name] = tasks = {}
            for weapon in ship.hull.firing_order:
                if (name := _weapon_name(ship, weapon)) in answer:
                    tasks[weapon] = [named[each] for each in answer[name]["fire_at"]]
    return chosen


def _weapon_name(ship: Ship, weapon: int) -> str:
    return f"{ship.name}'s {ship.hull.system_names[weapon]}"


def _weapon_items(battle: BattleState, ship: Ship, attacks: list[Missile]) -> list[Item]:
    """List a ship's weapons that have a shot, as items of a question, in their firing order."""
    attackers = [missile for missile in attacks if missile.target is ship]
    planned = by_threat(battle, ship, attackers.copy())
    items: list[Item] = []
    for weapon in ship.hull.firing_order:
        gun = ship.hull.weapons[weapon]
        targets = _worth_shots(battle, ship, weapon, attackers)
        if targets and ship.free(weapon, battle.turn):
            items.append(
                {
                    "name": _weapon_name(ship, weapon),
                    "words": "nuclear damper" if gun.is_damper else f"{gun.weapon}, {gun.mount}",
                    "xy": (ship.x, ship.y),
                    "default": {"fire_at": _worth_shots(battle, ship, weapon, planned)},
                    "targets": targets,
                }
            )
    return items


def _worth_shots(
    battle: BattleState, ship: Ship, weapon: int, missiles: list[Missile]
) -> list[str]:
    gun = ship.hull.weapons[weapon]
    return [m.known_as(ship.side) for m in missiles if worth_a_shot(battle.rules, ship, gun, m)]


def stop_before_attacks(battle: BattleState, attacks: list[Missile]) -> None:
    """Y20: let the group roll its own point defence, and strike off the missiles that it stops."""
    if not battle.chooser.asks("stop", REFEREE):
        return
    through = [(m, m.target) for m in attacks if m.fate == FLYING and m.target is not None]
    items: list[Item] = [
        {
            "name": missile.known_as(REFEREE),
            "words": f"{missile.design.warhead} warhead, attacking {target.name}",
            "xy": (missile.x, missile.y),
            "default": {"stopped": False},
        }
        for missile, target in through
    ]
    answer = battle.ask(REFEREE, "Y20", "stop", "Which missiles were stopped?", items)
    for missile, target in through:
        if answer.get(missile.known_as(REFEREE), {}).get("stopped"):
            missile.fate, missile.stopped_by = SHOT_DOWN, target.name
            if battle.logging:
                battle.log.add(Stopped(battle, missile))
