"""Y5 and Y6: launching."""

from birdsaway.core.pieces import launch_key
from birdsaway.games.yags.engine.flight import choose_boost
from birdsaway.games.yags.engine.sighting import give_away
from birdsaway.games.yags.events.flight import Contacts, Launched, ShortLaunch
from birdsaway.games.yags.model.battle import BattleState
from birdsaway.games.yags.model.launchers import room
from birdsaway.games.yags.model.missiles import Missile
from birdsaway.games.yags.model.movement import Booster, throttled
from birdsaway.games.yags.model.orders import Launch
from birdsaway.games.yags.model.rolls import CONTACTS, SHORTFALL, shuffled
from birdsaway.games.yags.model.ships import Ship


def launch(battle: BattleState, ship: Ship, lines: list[Launch]) -> None:
    """Launch a ship's missiles, numbered in order for their side and shuffled as contacts."""
    counts = _load(battle, ship, lines)
    if any(counts):
        give_away(battle, ship, "launch")
    first = battle.contacts + 1
    # The missiles of one line are all alike, so their order has nothing to give away.
    mixed = len(lines) > 1
    places = shuffled(battle.dice, CONTACTS, ship, sum(counts)) if mixed else None
    for n, line in enumerate(lines):
        design, count = battle.game.designs[line.design], counts[n]
        for _ in range(count):
            number = battle.contacts + 1
            place = number - first if places is None else places[number - first]
            key = launch_key(ship.key, battle.turn, place)
            missile = Missile(ship.side, key, number, design, ship.name, battle.turn)
            missile.contact = first + place
            missile.place(ship.x, ship.y)
            missile.vx, missile.vy = ship.vx, ship.vy
            arm(battle, missile, battle.ships[line.target], line, battle.turn)
            battle.add(missile)
        if battle.logging and count:
            battle.log.add(Launched(ship, line, battle.missiles[-count:]))
        if battle.logging and count < line.count:
            battle.log.add(ShortLaunch(battle, ship, line, count))
    total = battle.contacts + 1 - first
    if mixed:
        start = len(battle.missiles) - total
        for missile in battle.missiles[start:]:
            battle.missiles[start + missile.contact - first] = missile
    if battle.logging and total:
        battle.log.add(Contacts(battle, ship, battle.missiles[-total:]))


def _load(battle: BattleState, ship: Ship, lines: list[Launch]) -> list[int]:
    """Take each line's missiles from the magazine. Y20: if not all can go, lots say which do."""
    most = ship.salvoes(battle.turn)
    counts = [0 for _ in lines]
    lights = heavies = 0
    for n in shuffled(battle.dice, SHORTFALL, ship, len(lines)):
        line = lines[n]
        held = ship.magazine.get(line.design, 0)
        if not held or not battle.is_enemy(ship, line.target):
            continue
        heavy = battle.game.designs[line.design].launches_heavy
        counts[n] = count = min(line.count, min(held, room(most, lights, heavies, heavy)))
        ship.magazine[line.design] = held - count
        if heavy:
            heavies += count
        else:
            lights += count
    return counts


def arm(battle: BattleState, missile: Missile, target: Ship, line: Launch, turn: int) -> None:
    """Make the settings that are fixed at launch, for a missile that first moves in `turn`."""
    design = missile.design
    missile.target = target
    missile.dodge = line.dodge
    missile.arrive = line.arrive
    missile.steered = line.burn
    standoff = line.standoff
    if standoff is not None and design.effect.stands_off:
        missile.standoff = standoff
    if design.boosted:
        delay = 0 if line.boost_at_launch else battle.rules.booster_delay
        boost = line.boost
        if boost is None:
            x, y = choose_boost(battle.rules, missile, target, turn, delay)
        else:
            x, y = throttled(boost[0], boost[1], design.booster_thrust)
        missile.booster = Booster(x, y, design.booster_delta_v, turn + delay)
