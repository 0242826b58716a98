"""Help with writing orders and edits. Nothing here changes a battle."""

from dataclasses import replace
from typing import Annotated, Literal

from fastapi import APIRouter, HTTPException
from typing_extensions import TypedDict

from birdsaway.analysis.forecasting.preview import OrderForm, Previewer
from birdsaway.core import sheets
from birdsaway.core.data import Json
from birdsaway.core.faults import pick
from birdsaway.core.schema import DescribedAs
from birdsaway.core.seats import REFEREE
from birdsaway.core.views import Position, ShipView
from birdsaway.render.figures.preview import AimPreview, OrderPreview, aim_previews, order_preview
from birdsaway.ruleset.forms import Field
from birdsaway.web.bodies import Body, Coordinate, JsonRoute, Plain, Word
from birdsaway.web.seats import API, AnySeat, RefereesBattle, Seat

router = APIRouter(prefix=API, tags=["orders"], route_class=JsonRoute)


class PreviewRequest(Body):
    """One ship's order, as far as it has been written. It need not be legal yet."""

    side: Word
    order: Annotated[Plain, DescribedAs(sheets.OrderSheet)]


class AimRequest(PreviewRequest):
    missile: Word


class MissileBurn(Body):
    """A missile's burn: `key` in `entry`, which belongs in the order's list `part`."""

    part: Literal["launch", "steer"]
    entry: Plain
    key: Word


class SteerRequest(PreviewRequest):
    xy: tuple[Coordinate, Coordinate]
    toward: bool = False
    missile: MissileBurn | None = None


class BurnAnswer(TypedDict):
    burn: sheets.Offset | None


def check_commands(side: str, ship: ShipView) -> None:
    if ship["side"] != side:
        raise HTTPException(403, f"{ship['name']} takes its orders from {ship['side']}.")


def own_ship(view: Position, side: str, name: object) -> ShipView:
    ships = {ship["name"]: ship for ship in view["ships"]}
    ship = ships[pick("ship", str(name)[:200], ships, "ship")]
    check_commands(side, ship)
    return ship


def _previewer(seat: Seat, side: str, order: Json) -> Previewer:
    battle, side = seat.battle, seat.acting_for(side)
    view = battle.cached_position(side)
    ship = own_ship(view, side, order.get("ship"))
    giver = REFEREE if battle.speaks_as_referee(seat.name, side, [order]) else side
    last_turn = battle.status(side)["turns"]
    return Previewer(battle.rules, battle.scenario.tables, view, ship, giver, last_turn)


@router.get("/console")
def order_form(seat: AnySeat, side: Word, ship: Word) -> OrderForm:
    """The `fields` of a ship's order, its `magazine`, and the `origins` of burns: where each piece
    would coast to."""
    return _previewer(seat, side, {"ship": ship}).form(seat.name == REFEREE)


@router.post("/preview")
def preview(seat: AnySeat, body: PreviewRequest) -> OrderPreview:
    """An order's `faults`, its `meters`, and each launch's path, arrival and odds."""
    return order_preview(_previewer(seat, body.side, body.order), body.order)


@router.post("/aim")
def aim(seat: AnySeat, body: AimRequest) -> list[AimPreview]:
    """What one missile of a design would do against each of the nearest enemy ships."""
    return aim_previews(_previewer(seat, body.side, body.order), body.order, body.missile)


@router.post("/steer")
def steer(seat: AnySeat, body: SteerRequest) -> BurnAnswer:
    """The `burn` that ends the ship's move at a point on the map, or null if none can. With
    `toward`, a point out of reach gives the longest burn that way. With `missile`, the burn is that
    missile's, and is always the longest that way if the point is out of reach."""
    previewer = _previewer(seat, body.side, body.order)
    if wanted := body.missile:
        return {"burn": previewer.missile_burn_to(wanted.part, wanted.entry, wanted.key, body.xy)}
    return {"burn": previewer.burn_to(body.order, body.xy, body.toward)}


def _with_new_side(field: Field) -> Field:
    if field.key != "side":
        return field
    return replace(field, kind="text", needed=False, hint="One in play, or a new one.")


@router.get("/edit-fields")
def edit_form(
    battle: RefereesBattle, kind: Literal["ship", "missile"], name: Word | None = None
) -> list[Field]:
    """The fields for changing a piece; with no `name`, for adding one. For the referee."""
    forms, tables, view = battle.rules.forms, battle.scenario.tables, battle.cached_position()
    if name is None and kind == "ship":
        return [_with_new_side(field) for field in forms.ship_fields(tables, view)]
    if name is None:
        return forms.new_missile_fields(tables, view)
    if kind == "ship":
        ships = {ship["name"]: ship for ship in view["ships"]}
        return forms.ship_edit_fields(tables, view, ships[pick(kind, name, ships, "name")])
    missiles = {m["name"]: m for m in view["missiles"] if not m["fate"] or m.get("adrift")}
    return forms.missile_edit_fields(tables, view, missiles[pick(kind, name, missiles, "name")])
