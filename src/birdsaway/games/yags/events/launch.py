"""Y6: launches."""

from birdsaway.core.events import Event
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.core.words import joined_with_and
from birdsaway.games.yags.events.audiences import others, owner
from birdsaway.games.yags.events.phrases import CAUSES, Cause
from birdsaway.games.yags.labels import figure
from birdsaway.games.yags.model.battle import BattleState
from birdsaway.games.yags.model.missiles import Missile
from birdsaway.games.yags.model.orders import Launch
from birdsaway.games.yags.model.ships import Ship


def _salvo(names: list[str]) -> str:
    return joined_with_and(names) if len(names) < 3 else f"{names[0]} to {names[-1]}"


class Launched(Event):
    kind = "launch"
    rule = "Y6"

    def __init__(self, ship: Ship, line: Launch, missiles: list[Missile]) -> None:
        self.seats = owner(ship.side)
        self.ship, self.target = ship.name, line.target
        self.missiles = [missile.known_as(REFEREE) for missile in missiles]
        self.dodge = line.dodge
        self.standoff = missiles[0].standoff if missiles[0].design.effect.stands_off else None
        self.arrive = line.arrive or None

    def text(self) -> str:
        settings = [
            ", dodging" if self.dodge else "",
            f', to fire from {figure(self.standoff)}"' if self.standoff is not None else "",
            f", to arrive in turn {self.arrive}" if self.arrive else "",
        ]
        return f"{self.ship} launches {_salvo(self.missiles)} at {self.target}{''.join(settings)}."


class ShortLaunch(Event):
    kind = "short launch"
    rule = "Y20"

    def __init__(self, battle: BattleState, ship: Ship, line: Launch, count: int) -> None:
        self.seats = owner(ship.side)
        self.ship, self.target, self.design = ship.name, line.target, line.design
        self.ordered, self.count = line.count, count
        lacking: Cause = "launchers" if ship.magazine.get(line.design) else "magazine"
        self.cause: Cause = lacking if battle.is_enemy(ship, line.target) else "target"

    def text(self) -> str:
        went = f"{self.count or 'none'} of the {self.ordered} {self.design} ordered"
        return f"{self.ship} launches {went}: {CAUSES[self.cause]}."


class Contacts(Event):
    """One line for a ship's whole launch: a line for each order would tell designs apart."""

    rule = "Y6"

    def __init__(self, battle: BattleState, ship: Ship, missiles: list[Missile]) -> None:
        self.seats = others(battle, ship.side)
        self.ship = ship.name
        self.missiles = [missile.known_as(SPECTATOR) for missile in missiles]

    def text(self) -> str:
        return f"{self.ship} launches {_salvo(self.missiles)}."
