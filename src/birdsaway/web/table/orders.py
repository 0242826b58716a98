"""Help with writing orders and edits. Nothing here changes a battle."""

from dataclasses import asdict
from typing import Literal

from fastapi import APIRouter, HTTPException

from birdsaway.core.data import Json
from birdsaway.core.faults import pick
from birdsaway.core.seats import REFEREE
from birdsaway.render.frame import ahead
from birdsaway.ruleset.forms import flying, stocked
from birdsaway.web.bodies import Body, Word
from birdsaway.web.editor.draft import Plain
from birdsaway.web.forecast import Forecast
from birdsaway.web.seats import API, AnySeat, Refereed, Seat
from birdsaway.web.window import Coordinate

router = APIRouter(prefix=API, tags=["orders"])


class Draft(Body):
    """One ship's order, as far as it has been written. It need not be legal yet."""

    side: Word
    order: Plain


class Aim(Draft):
    missile: Word


class MissileBurn(Body):
    """A missile's burn: `key` in `entry`, which belongs in the order's list `part`."""

    part: Literal["launch", "steer"]
    entry: Plain
    key: Word


class Steer(Draft):
    xy: tuple[Coordinate, Coordinate]
    toward: bool = False
    missile: MissileBurn | None = None


def _forecast(seat: Seat, side: str, order: Json) -> Forecast:
    battle, side = seat.battle, seat.acting_for(side)
    view = battle.present(side)
    ships = {ship["name"]: ship for ship in view["ships"]}
    ship = ships[pick("ship", str(order.get("ship"))[:200], ships, "ship")]
    if ship["side"] != side:
        raise HTTPException(403, f"{ship['name']} takes its orders from {ship['side']}.")
    giver = REFEREE if battle.speaks_as_referee(seat.name, side, [order]) else side
    return Forecast(battle.rules, battle.scenario.tables, view, ship, giver)


@router.get("/console")
def order_form(seat: AnySeat, side: Word, ship: Word) -> Json:
    """The `fields` of a ship's order, its `magazine`, and the `origins` of burns: where each piece
    would coast to."""
    known = _forecast(seat, side, {"ship": ship})
    console, tables, view = known.rules.forms, known.tables, known.view
    fields = console.order_fields(tables, view, known.ship, seat.name == REFEREE)
    magazine = [
        {
            "name": name,
            "count": known.ship["sheet"]["magazine"][name],
            "words": known.rules.preview.design_words(tables, view["designs"][name]),
        }
        for name in stocked(known.ship)
    ]
    origins = [(piece["name"], ahead(piece)) for piece in (*flying(view), known.ship)]
    return {"fields": list(map(asdict, fields)), "magazine": magazine, "origins": origins}


@router.post("/preview")
def preview(seat: AnySeat, draft: Draft) -> Json:
    """An order's `faults`, its `meters`, and each launch's path, arrival and odds."""
    return _forecast(seat, draft.side, draft.order).preview(draft.order)


@router.post("/aim")
def aim(seat: AnySeat, draft: Aim) -> list[Json]:
    """What one missile of a design would do against each of the nearest enemy ships."""
    return _forecast(seat, draft.side, draft.order).aims(draft.order, draft.missile)


@router.post("/steer")
def steer(seat: AnySeat, draft: Steer) -> Json:
    """The `burn` that ends the ship's move at a point on the map, or null if none can. With
    `toward`, a point out of reach gives the longest burn that way. With `missile`, the burn is that
    missile's, and is always the longest that way if the point is out of reach."""
    known = _forecast(seat, draft.side, draft.order)
    if wanted := draft.missile:
        return {"burn": known.missile_burn_to(wanted.part, wanted.entry, wanted.key, draft.xy)}
    return {"burn": known.burn_to(draft.order, draft.xy, draft.toward)}


@router.get("/edit-fields")
def edit_form(
    battle: Refereed, kind: Literal["ship", "missile"], name: Word | None = None
) -> list[Json]:
    """The fields for changing a piece; with no `name`, for adding one. For the referee."""
    console, tables, view = battle.rules.forms, battle.scenario.tables, battle.present()
    if name is None:
        form = console.ship_fields if kind == "ship" else console.new_missile_fields
        fields = form(tables, view)
    elif kind == "ship":
        ships = {ship["name"]: ship for ship in view["ships"]}
        fields = console.ship_edit_fields(tables, view, ships[pick(kind, name, ships, "name")])
    else:
        missiles = {m["name"]: m for m in view["missiles"] if not m["fate"] or m.get("adrift")}
        missile = missiles[pick(kind, name, missiles, "name")]
        fields = console.missile_edit_fields(tables, view, missile)
    return list(map(asdict, fields))
