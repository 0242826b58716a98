"""The referee's edits, until they have their own events. GOING"""

from birdsaway.core.data import Json
from birdsaway.core.events import Log
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.games.yags.model.battle import Battle
from birdsaway.games.yags.model.missiles import Missile


class Teller:
    def __init__(self, battle: Battle, log: Log) -> None:
        battle.write_to(log)
        self._log = log
        sides = dict.fromkeys([*battle.game.sides, *(ship.side for ship in battle.ships.values())])
        self._seats = [REFEREE, SPECTATOR, *sides]

    def everyone(self, rule: str, kind: str, facts: Json) -> None:
        self._log.tell(self._seats, rule, kind, facts)

    def owner(self, side: str, rule: str, kind: str, facts: Json) -> None:
        self._log.tell([REFEREE, side], rule, kind, facts)

    def others(self, side: str, rule: str, kind: str, facts: Json) -> None:
        self._log.tell([s for s in self._seats if s not in (REFEREE, side)], rule, kind, facts)

    def secret(self, missile: Missile, rule: str, kind: str, facts: Json) -> None:
        self.owner(missile.side, rule, kind, {"missile": missile.known_as(REFEREE), **facts})

    def seen(self, missile: Missile, rule: str, kind: str, facts: Json) -> None:
        """The same facts for everyone, each under the name that it has for the missile."""
        self.secret(missile, rule, kind, facts)
        self.others(missile.side, rule, kind, {"missile": missile.known_as(SPECTATOR), **facts})
