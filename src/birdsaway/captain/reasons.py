"""Why a ship that has a brief does what it does, for the referee's log."""

from typing import Any

from birdsaway.captain.commander import Commander
from birdsaway.captain.doctrine import Move, Stance
from birdsaway.captain.stances import is_beaten
from birdsaway.captain.steering import escorted, nearest_bogey
from birdsaway.captain.view import KnownShip
from birdsaway.core.events import Event
from birdsaway.core.seats import REFEREE
from birdsaway.ruleset.keys import Brief


class Reason(Event):
    """The commander has decided as the computer would. Only that level fights `by_habit`."""

    kind = "captain"
    rule = ""

    def __init__(self, commander: Commander[Any], by_habit: bool) -> None:
        self.seats = (REFEREE,)
        self.ship = commander.ship.name
        self.reason = _reason(commander, commander.brief, by_habit)

    def text(self) -> str:
        return f"{self.ship} {self.reason}."


def advice_words(commander: Commander[Any]) -> str:
    """Return why the veteran gives a ship with no brief the order that it has just decided on."""
    doctrine, move = commander.doctrine, commander.move
    threatened = commander.threat is not None
    if doctrine.move is Move.USUAL:
        words = f"{commander.ship.name} {_doing(commander, {})}"
        words += ", under missile attack" * threatened
    else:
        words = f"{commander.ship.name} is {'' if threatened else 'not '}under missile attack"
    moving = doctrine.move.value
    if doctrine.move is Move.DASH and move is Move.COAST:
        moving = "saving its burn for later"
    elif move is Move.CHARGE and commander.mark is None:
        moving = "putting all its thrust into the burn"
    design = doctrine.design and f"launching the {doctrine.design} first"
    changes = [moving, doctrine.missiles.value, doctrine.guns.value, design]
    if better := " and ".join(change for change in changes if change):
        return f"{words}. In trial battles, it did best by {better}."
    return f"{words}."


def _reason(commander: Commander[Any], brief: Brief, by_habit: bool) -> str:
    doing = _doing(commander, brief)
    if commander.briefed_stance is None:
        doing = doing if by_habit else "uses its own judgement"
        doing += f", as {_why_free(commander, brief)}"
    elif commander.stance not in (Stance.BREAKING_OFF, Stance.SURRENDERING):
        doing += ", as briefed"
    return f"{doing}. It is briefed to hold its fire" if commander.holds_fire else doing


def _doing(commander: Commander[Any], brief: Brief) -> str:
    mark, place = commander.mark, commander.bound_for
    toward = f" toward {place.name}" if place else ""
    match commander.stance:
        case Stance.FLEEING:
            return f"flees{toward}"
        case Stance.BREAKING_OFF | Stance.SURRENDERING:
            limit = brief["surrender_at"] if is_beaten(commander) else brief["break_off"]
            why = f"its damage is {commander.ship.damage}, and its brief says {limit}"
            if commander.stance is Stance.SURRENDERING:
                return f"cannot flee, and gives up: {why}"
            return f"breaks off{toward}: {why}"
        case Stance.LYING_QUIET if mark and commander.briefed_stance is not Stance.LYING_QUIET:
            return f"lies in wait for {mark.target.ship.name}"
        case Stance.LYING_QUIET:
            return f"lies quiet with no enemy within {brief['quiet_until']:g}"
        case Stance.GUARDING:
            return f"guards {brief['guard']}"
        case Stance.ATTACKING if mark:
            return f"attacks {mark.target.ship.name}"
        case Stance.RUNNING if place:
            return f"makes for {place.name}"
        case Stance.SEARCHING:
            if nearest_bogey(commander):
                return "closes on a bogey"
            ward = escorted(commander)
            return f"keeps watch beside {ward.name}" if ward else "looks for an enemy"
        case Stance.WITHDRAWING:
            return f"withdraws{toward}" if place else "keeps away from the enemy"
    return "holds its course"


def _why_free(commander: Commander[Any], brief: Brief) -> str:
    """Return why no part of a ship's brief binds it in this turn."""
    why = []
    if "attack" in brief and not commander.holds_fire:
        prey = commander.prey
        if _has_left(commander, brief["attack"]):
            why.append(f"{brief['attack']} has left")
        elif prey is None:
            why.append(f"it knows of no enemy called {brief['attack']}")
        elif prey.ship.disabled:
            why.append(_out_of_action(prey.ship))
        else:
            why.append(f"it has nothing that can hurt {brief['attack']}")
    if "guard" in brief:
        charge = commander.charge
        if _has_left(commander, brief["guard"]):
            why.append(f"{brief['guard']} has left")
        else:
            why.append(_out_of_action(charge) if charge else f"it cannot guard {brief['guard']}")
    if "quiet_until" in brief:
        near = f"an enemy is within {brief['quiet_until']:g}"
        why.append("a missile is coming for it" if commander.threat else near)
    elif commander.has_broken_cover():
        why.append("it has given itself away")
    if "break_off" in brief:
        why.append(f"its damage is under {brief['break_off']}")
    if commander.ship.damage < brief.get("surrender_at", 0):
        why.append(f"its damage is under {brief['surrender_at']}")
    return " and ".join(why) or "it has no other task"


def _has_left(commander: Commander[Any], name: str) -> bool:
    view = commander.situation.view
    return name not in view.named and name in view.away and view.away[name].presence == "left"


def _out_of_action(ship: KnownShip) -> str:
    return f"{ship.name} has surrendered" if ship.surrendered else f"{ship.name} is disabled"
