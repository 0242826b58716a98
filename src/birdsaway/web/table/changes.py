"""Changing a battle. Each call answers with the new status of the seat that made it."""

from collections.abc import AsyncIterator
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, HTTPException
from pydantic import Field

from birdsaway.core import limits
from birdsaway.core.data import Json
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.play.dice import read_faces
from birdsaway.web.bodies import Guarded, Word
from birdsaway.web.editor.draft import Plain
from birdsaway.web.host import TheHost
from birdsaway.web.seats import API, AnySeat, Refereed, seat_link


async def _then_ring(host: TheHost) -> AsyncIterator[None]:
    yield
    host.notifier.ring()


router = APIRouter(prefix=API, tags=["table"], dependencies=[Depends(_then_ring)])


class ForSide(Guarded):
    """The guard is the side's, from `guards`, whoever acts for it."""

    side: Word


class Orders(ForSide):
    orders: Annotated[list[Plain], Field(max_length=limits.SHIPS)]


class Amendment(Orders):
    """With no `ready`, the side stays as ready as it was."""

    ready: bool | None = None


class Roll(Guarded):
    """The guard is the roll's `id`. With no `faces` the computer throws it, or all the `rest`."""

    faces: Word | None = None
    rest: bool = False


class Undo(Guarded):
    forget_dice: bool = False


class Edit(Guarded):
    edit: Plain


class Switch(Guarded):
    on: bool


class RealDice(Switch):
    seat: Word


class NewLink(Guarded):
    seat: Word


class Captain(Guarded):
    side: Word
    kind: Literal["computer", "reckless"] | None


@router.put("/orders")
def give_orders(seat: AnySeat, given: Orders) -> Json:
    """Replace a side's orders for the next turn, which makes it ready."""
    side, battle = seat.acting_for(given.side), seat.battle
    battle.give_orders(side, given.orders, as_referee=seat.name == REFEREE, guard=given.guard)
    return dict(battle.status(seat.name))


@router.patch("/orders")
def amend_orders(seat: AnySeat, given: Amendment) -> Json:
    """Replace the orders of the ships named, and of no others; and say if the side is `ready`."""
    side, battle = seat.acting_for(given.side), seat.battle
    battle.amend_orders(
        side, given.orders, ready=given.ready, as_referee=seat.name == REFEREE, guard=given.guard
    )
    return dict(battle.status(seat.name))


@router.post("/orders/withdraw")
def withdraw_orders(seat: AnySeat, wanted: ForSide) -> Json:
    """Drop all of a side's orders: it is no longer ready."""
    seat.battle.withdraw_orders(seat.acting_for(wanted.side), guard=wanted.guard)
    return dict(seat.battle.status(seat.name))


@router.post("/roll")
def roll(seat: AnySeat, answer: Roll) -> Json:
    """Answer the roll that this seat is asked for. The referee may answer anyone's."""
    if answer.rest:
        return dict(seat.battle.roll_rest(seat.name, guard=answer.guard))
    faces = None if answer.faces is None else read_faces(answer.faces)
    return dict(seat.battle.answer(faces, seat.name, guard=answer.guard))


@router.post("/play-on")
def play_on(seat: AnySeat, wanted: Guarded) -> Json:
    """Go on after the scenario's last turn, on every screen. For a side or the referee."""
    if seat.name == SPECTATOR:
        raise HTTPException(403, "Only a side or the referee may play on.")
    return dict(seat.battle.play_on(seat.name, guard=wanted.guard))


@router.post("/turn")
def run_turn(battle: Refereed, wanted: Guarded) -> Json:
    """Play the next turn with whatever orders are in. For the referee."""
    return dict(battle.run_turn(guard=wanted.guard))


@router.post("/undo")
def undo(battle: Refereed, wanted: Undo) -> Json:
    """Take back the last turn or edit. For the referee."""
    return dict(battle.undo(forget_dice=wanted.forget_dice, guard=wanted.guard))


@router.post("/edit")
def edit(battle: Refereed, wanted: Edit) -> Json:
    """Change, add or remove a ship or a missile. For the referee."""
    return dict(battle.edit(wanted.edit, guard=wanted.guard))


@router.post("/reveal")
def reveal(battle: Refereed, wanted: Switch) -> Json:
    """Show every seat what the referee sees. For the referee."""
    return dict(battle.reveal(wanted.on, guard=wanted.guard))


@router.post("/auto-turn")
def auto_turn(battle: Refereed, wanted: Switch) -> Json:
    """Have each turn run as soon as every side is ready. For the referee."""
    return dict(battle.set_auto_turn(wanted.on, guard=wanted.guard))


@router.post("/real-dice")
def real_dice(battle: Refereed, wanted: RealDice) -> Json:
    """Have a side, or the referee, roll real dice. For the referee."""
    return dict(battle.set_real_dice(wanted.seat, wanted.on, guard=wanted.guard))


@router.post("/new-link")
def new_link(battle: str, refereed: Refereed, wanted: NewLink) -> Json:
    """Replace a seat's link, and give the new `link` beside the status. For the referee."""
    status = refereed.new_link(wanted.seat, guard=wanted.guard)
    return {**status, "link": seat_link(battle, refereed.tokens()[refereed.seat(wanted.seat)])}


@router.post("/captain")
def captain(battle: Refereed, wanted: Captain) -> Json:
    """Hand a side to the computer, or with no `kind` take it back. For the referee."""
    return dict(battle.set_captain(wanted.side, wanted.kind, guard=wanted.guard))
