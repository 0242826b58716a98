"""T13: who moves a missile that has lost its track, and how."""

from mypy_extensions import i64

from birdsaway.core.choices import Item
from birdsaway.core.hexes import Hex, length, read_offset, to_xy, write_offset
from birdsaway.core.seats import REFEREE
from birdsaway.core.words import counted
from birdsaway.games.tne.engine.homing import blind_burn
from birdsaway.games.tne.engine.movement import limited
from birdsaway.games.tne.engine.seeker import regain_level
from birdsaway.games.tne.model.autopilot import away
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.geometry import nose_on
from birdsaway.games.tne.model.missiles import LOST_TRACK, NOT_ROLLED, Missile
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.model.tasks import task_roll
from birdsaway.games.tne.schema.order import SteerSheet
from birdsaway.games.tne.schema.values import MOST_MISSILE_THRUST

# A missile, the ship that it lost, and whether the move is its owner's.
Lost = tuple[Missile, Ship, bool]


def regains(battle: BattleState, missile: Missile, target: Ship) -> bool:
    """Say whether this turn's task succeeds, rolling it the first time that this is asked."""
    rules = battle.rules
    level = regain_level(rules, missile.tries)
    if missile.regain_roll == NOT_ROLLED:
        missile.regain_roll = task_roll(battle.dice, rules.rolls.regain, missile, target, level, 0)
    return rules.tasks.succeeds(missile.asset, level, missile.regain_roll)


def steered_burn(
    battle: BattleState,
    missile: Missile,
    target: Ship,
    kept: bool,
    steer: SteerSheet | None,
    most: i64,
) -> Hex:
    if steer is not None and "burn" in steer:
        return limited(read_offset(steer["burn"]), most)
    if kept:
        at, move = (target.q, target.r), (target.vq, target.vr)
        return blind_burn(battle, missile, at, move, target.swing())
    q, r = missile.q + missile.vq - target.q, missile.r + missile.vr - target.r
    return away(q, r, missile.nose, most)


def steered_nose(
    missile: Missile, at: Hex, target: Ship, kept: bool, steer: SteerSheet | None
) -> i64:
    """Return where a steered missile's nose points, after a move that ends in the hex `at`."""
    if steer is not None and "nose" in steer:
        return steer["nose"]
    q, r = target.q - at[0], target.r - at[1]
    return nose_on(q, r, missile.nose) if kept else nose_on(-q, -r, missile.nose)


def ask_steering(battle: BattleState) -> None:
    """Roll every task, and then put each seat's missiles to it in one question."""
    by_seat: dict[str, list[Lost]] = {}
    for missile in battle.missiles:
        target = missile.target
        if missile.end or missile.state != LOST_TRACK or target is None:
            continue
        kept = regains(battle, missile, target)
        side = missile.side if kept else target.side
        if battle.chooser.asks("steer", side):
            seat = side if kept or missile.seen_by(target.side_index) else REFEREE
            if seat == side or battle.chooser.referee_stands_in(side):
                by_seat.setdefault(seat, []).append((missile, target, kept))
    for seat in [*battle.sides, REFEREE]:
        if seat in by_seat:
            _ask(battle, seat, by_seat[seat])


def _ask(battle: BattleState, seat: str, lost: list[Lost]) -> None:
    if seat != REFEREE:
        # By contact number, as an enemy's order of launch is a secret.
        place = battle.sides.index(seat)
        lost = sorted(lost, key=lambda each: each[0].contacts[place])
    words = "Move each missile that has lost its track, and set its nose."
    items = [_item(battle, seat, missile, target, kept) for missile, target, kept in lost]
    answer = battle.ask(seat, "T13", "steer", words, items)
    for missile, _, kept in lost:
        name = missile.known_as(seat)
        if name in answer:
            steer: SteerSheet = {
                "missile": name,
                "burn": answer[name]["burn"],
                "nose": answer[name]["nose"],
            }
            if kept:
                missile.owners_move = steer
            else:
                missile.defenders_move = steer


def _item(battle: BattleState, seat: str, missile: Missile, target: Ship, kept: bool) -> Item:
    steer = missile.owners_move if kept else missile.defenders_move
    # T24: a defender does not know its thrust or fuel, so is shown the best airframe's burn.
    knows = seat in (missile.side, REFEREE)
    best = max(airframe["thrust"] for airframe in battle.rules.tables["airframes"].values())
    burn = steered_burn(
        battle, missile, target, kept, steer, missile.most_burn() if knows else best
    )
    q, r = missile.q + missile.vq, missile.r + missile.vr
    nose = steered_nose(missile, (q + burn[0], r + burn[1]), target, kept, steer)
    off = counted(length(target.q - missile.q, target.r - missile.r), "hex", "hexes")
    words = f"lost {target.known_as(seat)}, {off} off; "
    words += "it may yet regain its track" if kept else "its roll failed, so the defender moves it"
    return {
        "name": missile.known_as(seat),
        "words": words if knows else f"{words}, as far as its thrust and fuel allow",
        "xy": to_xy((missile.q, missile.r)),
        "default": {"burn": write_offset(burn), "nose": int(nose)},
        "coast_xy": to_xy((q, r)),
        "most_burn": int(missile.most_burn()) if knows else MOST_MISSILE_THRUST,
    }
