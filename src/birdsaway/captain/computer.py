"""The steps of a side's turn. Each game fills in its own tactics."""

from typing import Final, Generic

from birdsaway.captain.commander import Commander
from birdsaway.captain.doctrine import HABIT, Doctrines
from birdsaway.captain.fire_plan import share_out
from birdsaway.captain.situation import Situation
from birdsaway.captain.stances import lie_in_wait, take_stance
from birdsaway.captain.steering import add_parting
from birdsaway.captain.targeting import look_around
from birdsaway.captain.weapons import launch_everything, lay_guns, offer_launches
from birdsaway.core.sheets import OrderSheet, OrderT


def says_anything(order: OrderSheet) -> bool:
    """Say whether an order holds more than its turn and its ship."""
    return len(order) > 2


class Computer(Generic[OrderT]):
    """Commands one side from that side's view, through one of `commanders` for each ship."""

    def __init__(self, situation: Situation, commanders: list[Commander[OrderT]]) -> None:
        self.situation: Final = situation
        self.commanders: Final = commanders

    def count_flying(self) -> None:
        """Count the side's missiles in flight against each target that is in range."""
        raise NotImplementedError

    def orders(self) -> list[OrderT]:
        """Return the decisions made, as an order for each ship that has something to do."""
        return list(filter(says_anything, [each.order() for each in self.commanders]))

    def decide(self, doctrines: Doctrines) -> None:
        situation, able = self.situation, self.take_stock(doctrines)
        for commander in able:
            offer_launches(commander)
            lie_in_wait(commander)
        if situation.in_range:
            self.count_flying()
            for commander in able:
                opening = commander.opening
                if opening is not None and opening.supply.forced():
                    opening.target.send(opening)
            share_out(situation.in_range)
        for commander in able:
            commander.manoeuvre()
            lay_guns(commander)
            commander.write_launches()
            add_parting(commander)

    def decide_recklessly(self) -> None:
        for commander in self.take_stock({}):
            if commander.briefed_stance is not None:
                commander.manoeuvre()
            launch_everything(commander)
            commander.write_launches()
            add_parting(commander)

    def take_stock(self, doctrines: Doctrines) -> list[Commander[OrderT]]:
        """Have each ship in action choose its targets and stance, and return their commanders."""
        situation = self.situation
        situation.update()
        able: list[Commander[OrderT]] = []
        situation.escorts = 0
        for commander in self.commanders:
            commander.clear(doctrines.get(commander.ship.name, HABIT))
            if not commander.ship.disabled:
                able.append(commander)
                look_around(commander)
                if commander.mark is not None and not commander.ward:
                    situation.escorts += 1
        situation.fleet = len(able)
        for commander in able:
            take_stance(commander)
        return able
