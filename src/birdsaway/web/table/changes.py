"""Changing a battle. Each call answers with the new status of the seat that made it."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException
from pydantic import Field

from birdsaway.core import limits, sheets
from birdsaway.core.choices import CHOICE_KINDS, Answer, ChoiceKind
from birdsaway.core.edits import Edit
from birdsaway.core.schema import DescribedAs
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.play.status import Status
from birdsaway.play.turns.dice import read_faces
from birdsaway.ruleset.captains import CaptainKind
from birdsaway.web.bodies import Guarded, JsonRoute, Plain, Word
from birdsaway.web.host import URGENT, TheHost
from birdsaway.web.seats import API, AnySeat, RefereesBattle, seat_link


async def _then_notify(host: TheHost) -> AsyncIterator[None]:
    yield
    host.notifier.notify()


router = APIRouter(
    prefix=API, tags=["table"], dependencies=[URGENT, Depends(_then_notify)], route_class=JsonRoute
)


class ForSide(Guarded):
    """A change for one side. Send that side's guard, from `guards`, even as the referee."""

    side: Word


class OrdersRequest(ForSide):
    orders: Annotated[
        list[Plain], Field(max_length=limits.SHIPS), DescribedAs(list[sheets.OrderSheet])
    ]


class Amendment(OrdersRequest):
    """Orders for some of a side's ships. With no `ready`, the side stays as ready as it was."""

    ready: bool | None = None


class NoMoreOrders(ForSide):
    on: bool = True


class RollRequest(Guarded):
    """The `faces` thrown, guarded by the roll's `id`. With none, the computer throws the roll.

    With `rest`, the computer throws all the seat's remaining dice this turn.
    """

    faces: Word | None = None
    rest: bool = False


class ChoiceRequest(Guarded):
    """The guard is the question's `id`. Whatever `answer` leaves out is left to the autopilot."""

    answer: Annotated[Plain | None, DescribedAs(Answer)] = None


class AskRequest(Guarded):
    seat: Word
    kinds: Annotated[list[ChoiceKind], Field(max_length=len(CHOICE_KINDS))]


class Undo(Guarded):
    forget_dice: bool = False


class EditRequest(Guarded):
    edit: Annotated[Plain, DescribedAs(Edit)]


class Switch(Guarded):
    on: bool


class RealDice(Switch):
    seat: Word


class NewLink(Guarded):
    seat: Word


class CaptainRequest(Guarded):
    side: Word
    kind: CaptainKind | None


class StatusWithLink(Status):
    link: str


@router.put("/orders")
def give_orders(seat: AnySeat, given: OrdersRequest) -> Status:
    """Replace a side's orders for the next turn, which makes it ready."""
    side, battle = seat.acting_for(given.side), seat.battle
    battle.give_orders(side, given.orders, as_referee=seat.name == REFEREE, guard=given.guard)
    return battle.status(seat.name)


@router.patch("/orders")
def amend_orders(seat: AnySeat, given: Amendment) -> Status:
    """Replace the orders of the ships named, and of no others; and say if the side is `ready`."""
    side, battle = seat.acting_for(given.side), seat.battle
    battle.amend_orders(
        side, given.orders, ready=given.ready, as_referee=seat.name == REFEREE, guard=given.guard
    )
    return battle.status(seat.name)


@router.post("/orders/withdraw")
def withdraw_orders(seat: AnySeat, wanted: ForSide) -> Status:
    """Drop all of a side's orders: it is no longer ready."""
    seat.battle.withdraw_orders(seat.acting_for(wanted.side), guard=wanted.guard)
    return seat.battle.status(seat.name)


@router.post("/no-more-orders")
def no_more_orders(seat: AnySeat, wanted: NoMoreOrders) -> Status:
    """Say that a side will give no more orders in this battle, or take that back."""
    seat.battle.set_no_more_orders(seat.acting_for(wanted.side), wanted.on, guard=wanted.guard)
    return seat.battle.status(seat.name)


@router.post("/roll")
def roll(seat: AnySeat, answer: RollRequest) -> Status:
    """Answer the roll that this seat is asked for. The referee may answer anyone's."""
    if answer.rest:
        return seat.battle.roll_rest(seat.name, guard=answer.guard)
    faces = None if answer.faces is None else read_faces(answer.faces)
    return seat.battle.answer(faces, seat.name, guard=answer.guard)


@router.post("/choose")
def choose(seat: AnySeat, given: ChoiceRequest) -> Status:
    """Answer the question that this seat is asked in mid-turn. The referee may answer anyone's."""
    return seat.battle.choose(given.answer, seat.name, guard=given.guard)


@router.post("/ask")
def ask(seat: AnySeat, wanted: AskRequest) -> Status:
    """Say which `kinds` of choice a seat is given in mid-turn. For that side, or the referee."""
    if seat.name == REFEREE:
        return seat.battle.configure(ask={wanted.seat: wanted.kinds}, guard=wanted.guard)
    return seat.battle.set_ask(seat.acting_for(wanted.seat), wanted.kinds, guard=wanted.guard)


@router.post("/end")
def end(battle: RefereesBattle, wanted: Guarded) -> Status:
    """End the battle with the turn just played, and judge it as it stands. For the referee.

    Missiles still in flight never arrive.
    """
    return battle.end(guard=wanted.guard)


@router.post("/play-out")
def play_out(battle: RefereesBattle, wanted: Guarded) -> Status:
    """Play every remaining turn at once, with the autopilot's choices. For the referee."""
    return battle.play_out(guard=wanted.guard)


@router.post("/play-on")
def play_on(seat: AnySeat, wanted: Guarded) -> Status:
    """Go on after the scenario's last turn, on every screen. For a side or the referee."""
    if seat.name == SPECTATOR:
        raise HTTPException(403, "Only a side or the referee may play on.")
    return seat.battle.play_on(seat.name, guard=wanted.guard)


@router.post("/turn")
def run_turn(battle: RefereesBattle, wanted: Guarded) -> Status:
    """Play the next turn with whatever orders are in. For the referee."""
    return battle.run_turn(guard=wanted.guard)


@router.post("/undo")
def undo(battle: RefereesBattle, wanted: Undo) -> Status:
    """Take back the last turn or edit. For the referee."""
    return battle.undo(forget_dice=wanted.forget_dice, guard=wanted.guard)


@router.post("/edit")
def edit(battle: RefereesBattle, wanted: EditRequest) -> Status:
    """Change, add or remove a ship or a missile. For the referee."""
    return battle.edit(wanted.edit, guard=wanted.guard)


@router.post("/reveal")
def reveal(battle: RefereesBattle, wanted: Switch) -> Status:
    """Show every seat what the referee sees. For the referee."""
    return battle.reveal(wanted.on, guard=wanted.guard)


@router.post("/auto-turn")
def auto_turn(battle: RefereesBattle, wanted: Switch) -> Status:
    """Have each turn run as soon as every side is ready. For the referee."""
    return battle.set_auto_turn(wanted.on, guard=wanted.guard)


@router.post("/advice")
def allow_advice(battle: RefereesBattle, wanted: Switch) -> Status:
    """Whether a side may ask what the Hard captain would do."""
    return battle.configure(advice=wanted.on, guard=wanted.guard)


@router.post("/one-screen")
def one_screen(battle: RefereesBattle, wanted: Switch) -> Status:
    """Have the referee's page cover itself between players who pass it round. For the referee."""
    return battle.configure(one_screen=wanted.on, guard=wanted.guard)


@router.post("/real-dice")
def real_dice(battle: RefereesBattle, wanted: RealDice) -> Status:
    """Have a side, or the referee, roll real dice. For the referee."""
    return battle.set_real_dice(wanted.seat, wanted.on, guard=wanted.guard)


@router.post("/new-link")
def new_link(battle: str, opened: RefereesBattle, wanted: NewLink) -> StatusWithLink:
    """Replace a seat's link, and give the new `link` beside the status. For the referee."""
    status = opened.new_link(wanted.seat, guard=wanted.guard)
    return {**status, "link": seat_link(battle, opened.tokens()[opened.seat(wanted.seat)])}


@router.post("/captain")
def captain(battle: RefereesBattle, wanted: CaptainRequest) -> Status:
    """Hand a side to the computer, or with no `kind` take it back. For the referee."""
    return battle.set_captain(wanted.side, wanted.kind, guard=wanted.guard)
