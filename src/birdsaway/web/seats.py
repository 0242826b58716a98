"""Who is asking, and what that seat may do."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, HTTPException

from birdsaway.core.seats import REFEREE
from birdsaway.play.battle import Battle
from birdsaway.web.battle_store import NO_SEAT
from birdsaway.web.host import TheHost

API = "/api/table/{battle}/{token}"


def seat_link(battle: str, token: str) -> str:
    return f"/table/{battle}/{token}"


@dataclass(frozen=True)
class Seat:
    battle: Battle
    name: str

    def viewer(self, wanted: str | None) -> str:
        """Return whose view to show. Only the referee may ask for another seat's."""
        if wanted is None or wanted == self.name:
            return self.name
        self.check_referee()
        return self.battle.seat(wanted)

    def acting_for(self, side: str) -> str:
        side = self.viewer(side)
        if side not in self.battle.sides:
            raise HTTPException(403, "Only a side has orders to give.")
        return side

    def check_referee(self) -> None:
        if self.name != REFEREE:
            raise HTTPException(403, "Only the referee may do that.")


def take_seat(host: TheHost, battle: str, token: str) -> Seat:
    with host.store.reading(battle) as opened:
        name = opened.seat_for(token)
    if name is None:
        raise HTTPException(404, NO_SEAT)
    return Seat(opened, name)


AnySeat = Annotated[Seat, Depends(take_seat)]


async def _referee(seat: AnySeat) -> Battle:
    seat.check_referee()
    return seat.battle


RefereesBattle = Annotated[Battle, Depends(_referee)]
