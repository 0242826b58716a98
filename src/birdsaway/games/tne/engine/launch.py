"""T8 to T10: launching missiles."""

from typing import Final

from mypy_extensions import i64

from birdsaway.core.dice import by_lot
from birdsaway.core.hexes import length
from birdsaway.core.pieces import BOGEY, IDENTIFIED, Piece, launch_key
from birdsaway.games.tne.engine import guidance, misguided
from birdsaway.games.tne.engine.flight import point_nose
from birdsaway.games.tne.engine.seeker import nearer, refuse_to_engage, track
from birdsaway.games.tne.events.flight import ControlledLaunch, Launch
from birdsaway.games.tne.events.hidden import NotKnown
from birdsaway.games.tne.events.misguided import Defused, FaultShown
from birdsaway.games.tne.events.orders import Overtaken, Reason, no_channel
from birdsaway.games.tne.events.programming import Wasted
from birdsaway.games.tne.events.seeker import Locked
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.knowledge import can_aim
from birdsaway.games.tne.model.missiles import AT_HEX, AT_SHIP, JAMMED, WILL_NOT_LAUNCH, Missile
from birdsaway.games.tne.model.orders import Mission
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.model.tasks import LAUNCH_LOTS
from birdsaway.games.tne.schema.ship import ProgrammedSheet

_NONE_READY: Final[list[ProgrammedSheet]] = []


def launch_missiles(battle: BattleState) -> None:
    for ship in battle.ships:
        blocked = ship.blocked
        if "guide" in ship.order.sheet:
            for guide in ship.order.sheet["guide"]:
                guidance.follow_guide_order(battle, ship, guide)
        if ship.order.launches:
            _launch_salvo(battle, ship)
        if ship.readied:
            _waste(battle, ship)
        if ship.order.defuse:
            # The launchers were blocked for this turn's launch, so defusing takes the turn.
            ship.blocked -= blocked
            if battle.logging:
                battle.log.add(
                    Defused(ship, blocked) if blocked else Overtaken(ship, "not_blocked")
                )


def _launch_salvo(battle: BattleState, ship: Ship) -> None:
    missions, stock = ship.order.launches, ship.magazine.copy()
    counts: list[int] = []
    # The programmed missiles that each line takes.
    loaded: list[list[ProgrammedSheet]] = []
    for mission in missions:
        gone = not _has_aim(battle, ship, mission)
        counts.append(0 if gone else mission.count)
        loaded.append(_NONE_READY if gone or not ship.readied else _load(battle, ship, mission))
    if battle.game.any_guided:
        counts = _within_channels(battle, ship, counts)
    for ready in ship.readied:
        stock[ready["missile"]] = stock.get(ready["missile"], 0) - 1
    room = (ship.hull.launchers - ship.blocked) * battle.rules.launch_rate
    if not _all_can_go(missions, counts, stock, room):
        counts = _cut_short(battle, ship, counts, loaded, stock, room)
    nth: i64 = 0
    for line in range(len(missions)):
        first = loaded[line]
        for each in range(counts[line]):
            ship.magazine[missions[line].design] -= 1
            _launch(battle, ship, missions[line], nth, first[each] if each < len(first) else None)
            nth += 1
        if len(first) > counts[line]:
            ship.readied = ship.readied + first[counts[line] :]


def _within_channels(battle: BattleState, ship: Ship, counts: list[int]) -> list[int]:
    """T32: return how many of each line can go. The lines written first get the channels."""
    free, going = len(guidance.channels_for(battle, ship, 0)), counts.copy()
    for line, mission in enumerate(ship.order.launches):
        if battle.game.designs[mission.design].guided:
            going[line] = min(counts[line], free)
            free -= going[line]
            if going[line] < counts[line] and battle.logging:
                held = guidance.controlled_by(battle, ship)
                battle.log.add(no_channel(ship, mission, going[line], held))
    return going


def _has_aim(battle: BattleState, ship: Ship, mission: Mission) -> bool:
    if battle.hiding and not can_aim(battle, ship, mission.order):
        if battle.logging:
            battle.log.add(NotKnown(ship, mission.order.get("seek") or [mission.target]))
        return False
    gone = bool(mission.target) and battle.target(ship.side, mission.target) is None
    if gone and battle.logging:
        battle.log.add(Overtaken(ship, "no_ship", battle.target_name(ship.side, mission.target)))
    return not gone


def _load(battle: BattleState, ship: Ship, mission: Mission) -> list[ProgrammedSheet]:
    """T16: take the waiting missiles of its design that kept enough memory for this launch."""
    slots = mission.slots(battle.rules.slots)
    taken: list[ProgrammedSheet] = []
    left: list[ProgrammedSheet] = []
    for ready in ship.readied:
        wanted = ready["missile"] == mission.design and len(taken) < mission.count
        (taken if wanted and slots <= ready["keep"] else left).append(ready)
        if wanted and slots > ready["keep"] and battle.logging:
            battle.log.add(Overtaken(ship, "over_keep", mission.design))
    ship.readied = left
    return taken


def _all_can_go(
    missions: list[Mission], counts: list[int], stock: dict[str, int], room: i64
) -> bool:
    wanted: dict[str, int] = {}
    for line in range(len(missions)):
        design = missions[line].design
        wanted[design] = wanted.get(design, 0) + counts[line]
        room -= counts[line]
        if room < 0 or wanted[design] > stock.get(design, 0):
            return False
    return True


def _cut_short(
    battle: BattleState,
    ship: Ship,
    counts: list[int],
    loaded: list[list[ProgrammedSheet]],
    stock: dict[str, int],
    room: i64,
) -> list[int]:
    """T22: return how many of each line are launched: programmed ones first, the rest by lot."""
    missions = ship.order.launches
    lines = [line for line in range(len(counts)) for _ in range(counts[line])]
    lots: list[int] = [
        battle.dice.draw(LAUNCH_LOTS, ship, Piece(ship.side, launch_key(ship.key, battle.turn, n)))
        for n in range(len(lines))
    ]
    for line in range(len(loaded)):
        for each in range(len(loaded[line])):
            lots[lines.index(line) + each] = -1
    going = [0] * len(counts)
    for line in by_lot(lines, lots):
        design = missions[line].design
        if room > 0 and stock.get(design, 0) > 0:
            going[line] += 1
            stock[design] -= 1
            room -= 1
    for line, mission in enumerate(missions):
        if going[line] < counts[line] and battle.logging:
            reason: Reason = "few_launchers" if stock.get(mission.design, 0) > 0 else "few_missiles"
            battle.log.add(Overtaken(ship, reason, going[line], mission.count, mission.design))
    return going


def _launch(
    battle: BattleState, ship: Ship, mission: Mission, nth: i64, ready: ProgrammedSheet | None
) -> None:
    missile = new_missile(battle, ship, mission, launch_key(ship.key, battle.turn, nth))
    target = battle.target(ship.side, mission.target) if missile.design.guided else None
    if target is not None:
        guidance.take_control(battle, ship, missile, target)
        if battle.logging:
            battle.log.add(ControlledLaunch(missile))
        return
    if ready is not None:
        missile.programmed = True
        missile.believed, missile.asset = ready["asset"], ready["true_asset"]
        missile.fault, missile.own_roll = ready["fault"], ready.get("own_roll")
    if missile.fault == WILL_NOT_LAUNCH:
        ship.blocked += 1
        missile.fault_shown = True
        missile.finish(JAMMED, battle.turn, "")
        if battle.logging:
            battle.log.add(FaultShown(missile, "jammed"))
        return
    if battle.logging:
        battle.log.add(Launch(battle.rules, missile))
    if missile.fault:
        misguided.at_launch(battle, missile)
    take_aim(battle, missile)


def new_missile(battle: BattleState, ship: Ship, mission: Mission, key: i64) -> Missile:
    """T8: put a new missile in its ship's hex, with the ship's velocity."""
    game, numbers = battle.game, battle.numbers[ship.side_index]
    number = numbers[mission.design] = numbers.get(mission.design, 0) + 1
    design = game.designs[mission.design]
    missile = Missile(game.seats, ship.side_index, key, design, number, ship.name, mission)
    missile.q = missile.from_q = ship.q
    missile.r = missile.from_r = ship.r
    missile.vq, missile.vr = ship.vq, ship.vr
    battle.missiles.append(missile)
    battle.launched.append(missile)
    return missile


def take_aim(battle: BattleState, missile: Missile) -> None:
    """T9: tell a new missile where to fly, and track a target already within sensor range."""
    mission = missile.mission
    target = battle.ship(mission.target) if mission.target else None
    if mission.directed:
        missile.aim = AT_HEX
        missile.aim_q, missile.aim_r = mission.toward
    elif target is not None:
        missile.aim, missile.aim_q, missile.aim_r = AT_SHIP, target.q, target.r
        move, swing = target.next_move(), target.swing()
        missile.aim_vq, missile.aim_vr = move[0] - swing[0], move[1] - swing[1]
        missile.aim_swing_q, missile.aim_swing_r = swing
    else:
        enemy = _nearest_enemy(battle, missile)
        if enemy is not None:
            missile.aim, missile.aim_q, missile.aim_r = AT_HEX, enemy.q, enemy.r
    point_nose(missile)
    if target is None or mission.silent:
        return
    if length(target.q - missile.q, target.r - missile.r) > missile.design.sensor_range:
        return
    if missile.profiles:
        track(missile, target, False)
        if battle.logging:
            battle.log.add(Locked(missile, target))
    else:
        refuse_to_engage(battle, missile)


def _nearest_enemy(battle: BattleState, missile: Missile) -> Ship | None:
    best: Ship | None = None
    least: i64 = 0
    for ship in battle.ships:
        distance = length(ship.q - missile.q, ship.r - missile.r)
        hostile = battle.game.hostile(ship.side_index, missile.side_index)
        if (
            hostile
            and ship.step(missile.side) == IDENTIFIED
            and nearer(ship, distance, best, least)
        ):
            best, least = ship, distance
    # T25: any bogey may be an enemy. Its size and name are unknown, so ties go by its number.
    for name in battle.bogeys.get(missile.side, []):
        bogey = battle.ship(name)
        if bogey is not None and bogey.step(missile.side) == BOGEY:
            distance = length(bogey.q - missile.q, bogey.r - missile.r)
            if best is None or distance < least:
                best, least = bogey, distance
    return best


def _waste(battle: BattleState, ship: Ship) -> None:
    """T16: discard the programmed missiles that were not launched in the following turn."""
    for ready in ship.readied:
        if ship.magazine.get(ready["missile"], 0) > 0:
            ship.magazine[ready["missile"]] -= 1
            if battle.logging:
                battle.log.add(Wasted(ship, ready["missile"]))
    ship.readied = []
