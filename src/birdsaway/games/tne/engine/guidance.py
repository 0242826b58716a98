"""T32: missiles that an operator guides from a ship's director."""

from birdsaway.core.hexes import length
from birdsaway.core.pieces import IDENTIFIED
from birdsaway.games.tne.engine.seeker import close_in, detect, in_sight, reaches
from birdsaway.games.tne.events.flight import Cause, ControlLost, Guided, HandedOver
from birdsaway.games.tne.events.orders import Overtaken, no_such_missile
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.fittings import Director, free_channels
from birdsaway.games.tne.model.geometry import nose_on
from birdsaway.games.tne.model.missiles import CONTROLLED, LOST, Missile
from birdsaway.games.tne.model.orders import Mission, profiles
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.schema.order import GuideSheet


def controlled_by(battle: BattleState, ship: Ship) -> list[Missile]:
    """Return the missiles that hold the ship's channels."""
    return [m for m in battle.missiles if m.controlled() and m.launcher == ship.name]


def channels_for(battle: BattleState, ship: Ship, distance: int) -> list[Director]:
    """Return the director of each free channel, the best for a target at that distance first."""
    held = [missile.director for missile in controlled_by(battle, ship)]
    return free_channels(ship.hull.directors, held, distance)


def take_control(battle: BattleState, ship: Ship, missile: Missile, target: Ship) -> None:
    """Give a new missile one of the ship's free channels, and its target."""
    director = channels_for(battle, ship, length(target.q - ship.q, target.r - ship.r))[0]
    missile.state, missile.director, missile.operator = CONTROLLED, director.number, director.asset
    send_at(missile, target)


def send_at(missile: Missile, target: Ship) -> None:
    """Set a controlled missile's target. Its order names only what its side knows (T25)."""
    order = missile.mission.order.copy()
    order["target"] = target.known_as(missile.side)
    classes = {target.name: target.hull.class_key} if order["target"] == target.name else {}
    missile.mission = Mission(order, profiles(order, classes))
    missile.target, missile.profiles, missile.confusable = target, missile.mission.profiles, False
    missile.nose = nose_on(target.q - missile.q, target.r - missile.r, missile.nose)


def follow_guide_order(battle: BattleState, ship: Ship, guide: GuideSheet) -> None:
    """Drop one of the ship's missiles, or give it a new target."""
    missile = battle.missile(guide["missile"], ship.side)
    if missile is None or missile not in controlled_by(battle, ship):
        if battle.logging:
            battle.log.add(*no_such_missile(battle, ship, "not_controlled", guide["missile"]))
    elif "target" in guide:
        name = guide["target"]
        target, known = battle.target(ship.side, name), battle.target_name(ship.side, name)
        if target is not None and known:
            send_at(missile, target)
            if battle.logging:
                battle.log.add(Guided(missile, target))
        elif known and battle.logging:
            battle.log.add(Overtaken(ship, "no_ship", known))
    else:
        _lose(battle, missile, "dropped")


def guide_missiles(battle: BattleState) -> None:
    """After the move, have each controlled missile lose its guidance, attack, or fly on."""
    for missile in battle.missiles:
        if not missile.controlled():
            continue
        target = missile.target
        attacks = target is not None and reaches(missile, target)
        # T14: an attacker is in its target's hex, however far its move would have taken it.
        q, r = (target.q, target.r) if target is not None and attacks else (missile.q, missile.r)
        ship, director = battle.ship(missile.launcher), _director_of(battle, missile)
        if ship is None or director is None:
            _lose(battle, missile, _cause(battle, missile))
        elif float(length(q - ship.q, r - ship.r)) > director.range:
            _lose(battle, missile, "range")
        elif target is not None and attacks:
            close_in(battle, missile, target)
        elif target is not None:
            missile.nose = nose_on(target.q - missile.q, target.r - missile.r, missile.nose)
            if missile.design.has_seeker:
                _hand_over(battle, missile, target)


def _hand_over(battle: BattleState, missile: Missile, target: Ship) -> None:
    """Have a semi-independent missile look for its target, and free its channel if it finds it."""
    if not in_sight(missile, missile.nose, target.q - missile.q, target.r - missile.r):
        return
    if detect(battle, missile, target, None):
        named = target.step(missile.side) == IDENTIFIED and missile.mission.target == target.name
        missile.director, missile.confusable = 0, named and missile.mission.confusable
        if battle.logging:
            battle.log.add(HandedOver(missile))


def check_control(battle: BattleState) -> None:
    """Lose each controlled missile whose director can no longer guide it."""
    for missile in battle.missiles:
        if missile.controlled():
            director = _director_of(battle, missile)
            if director is None:
                _lose(battle, missile, _cause(battle, missile))
            else:
                missile.operator = director.asset


def fit_to_channels(battle: BattleState) -> None:
    """Lose the latest missiles of each director that an edit has left with too few channels."""
    held: list[Director] = []
    for missile in battle.missiles:
        director = _director_of(battle, missile) if missile.controlled() else None
        if director is not None:
            held.append(director)
            if held.count(director) > director.channels:
                _lose(battle, missile, "channels")


def _ship_in_control(battle: BattleState, missile: Missile) -> Ship | None:
    ship = battle.ship(missile.launcher)
    if ship is None or ship.disabled or ship.surrendered or ship.side != missile.side:
        return None
    return ship


def _director_of(battle: BattleState, missile: Missile) -> Director | None:
    ship = _ship_in_control(battle, missile)
    if ship is not None:
        for director in ship.hull.directors:
            if director.number == missile.director:
                return director
    return None


def _cause(battle: BattleState, missile: Missile) -> Cause:
    return "ship" if _ship_in_control(battle, missile) is None else "director"


def _lose(battle: BattleState, missile: Missile, cause: Cause) -> None:
    if battle.logging:
        battle.log.add(ControlLost(missile, cause))
    missile.drop(LOST, battle.turn)
