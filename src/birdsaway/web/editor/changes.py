"""Changes to a draft that reach beyond one field, and leave the rest of it consistent."""

from itertools import count
from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from birdsaway.core import limits
from birdsaway.core.data import XY, Json
from birdsaway.core.faults import pick, refuse
from birdsaway.core.names import by_fold, fold
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.ruleset.keys import Name
from birdsaway.scenario.drafts.draft import Draft, draft_of, read_house_rules
from birdsaway.scenario.orders import parse_orders
from birdsaway.validation.checker import Checker
from birdsaway.web.bodies import Body, Word
from birdsaway.web.editor.draft import Plain
from birdsaway.web.editor.layout import course
from birdsaway.web.editor.mentions import Kind, respell
from birdsaway.web.window import Coordinate

_SHIPS_IN_A_COLUMN = 8


class Rename(Body):
    do: Literal["rename"]
    kind: Kind
    name: str
    to: str

    def apply(self, draft: Draft) -> None:
        others = [name for name in _names(draft, self.kind, self.name) if name != self.name]
        new = _new_name(self.to, others, self.kind, "to")
        respell(draft, self.kind, self.name, new)


class Remove(Body):
    """Orders and victory conditions lose the parts that named it."""

    do: Literal["remove"]
    kind: Literal["ship", "missile design"]
    name: str

    def apply(self, draft: Draft) -> None:
        _names(draft, self.kind, self.name)
        respell(draft, self.kind, self.name, None)
        _forget_empty_sides(draft)


class Transfer(Body):
    """Put a ship on another side, which may be new."""

    do: Literal["transfer"]
    ship: str
    side: Word

    def apply(self, draft: Draft) -> None:
        _ship(draft, self.ship)["side"] = _side(draft, self.side)
        _forget_empty_sides(draft)


class Move(Body):
    """Drag a ship, or the tip of its velocity, `to` a point on the map; or else step it `by`."""

    do: Literal["move"]
    ship: str
    key: Literal["at", "velocity"]
    to: tuple[Coordinate, Coordinate] | None = None
    by: tuple[Coordinate, Coordinate] = (0, 0)

    def apply(self, draft: Draft) -> None:
        ship, board = _ship(draft, self.ship), draft.game.board
        (x, y), velocity = course(draft.game, ship)
        if self.key == "at":
            ship["at"] = board.place(self._end((0, 0), (x, y)))
        else:
            ship["velocity"] = board.offset(self._end((x, y), velocity))

    def _end(self, origin: XY, now: XY) -> XY:
        if self.to:
            return round(self.to[0] - origin[0], 1), round(self.to[1] - origin[1], 1)
        # A step sideways falls between two hexes. The lean keeps a run of them level.
        lean = -0.001 if now[1] % 1 < 0.25 else 0.001
        return now[0] + self.by[0], now[1] + self.by[1] + lean


class AddShip(Body):
    """One of the game's samples, with the designs that it carries; or a copy of a ship."""

    do: Literal["add ship"]
    like: str
    sample: bool = True
    side: Word

    def apply(self, draft: Draft) -> None:
        samples = draft.game.read("samples.toml")
        if self.sample:
            name = pick("sample", self.like, samples["ships"], "like")
            model = {**samples["ships"][name], "name": name}
            carried = [d for d in model.get("magazine", {}) if d not in draft.missiles]
            spellings = by_fold(draft.missiles)
            draft.missiles |= {
                d: samples["missiles"][d] for d in carried if fold(d) not in spellings
            }
            model["magazine"] = {
                spellings.get(fold(d), d): n for d, n in model.get("magazine", {}).items()
            }
        else:
            model = _ship(draft, self.like)
        side = _side(draft, self.side)
        name = _numbered(model["name"], draft.names)
        draft.ships.append(
            {**model, "name": name, "side": side, "at": _berth(draft, side, samples)}
        )


class AddDesign(Body):
    """With `numbered`, a name that is taken gets a number and is not refused."""

    do: Literal["add design"]
    name: str
    design: Plain
    numbered: bool = False

    def apply(self, draft: Draft) -> None:
        taken = list(draft.missiles)
        name = _numbered(self.name, taken) if self.numbered else self.name
        draft.missiles[_new_name(name, taken, "missile design", "name")] = self.design


class AddOrders(Body):
    """Append orders, such as a plan's. The draft must then be sound."""

    do: Literal["add orders"]
    toml: str

    def apply(self, draft: Draft) -> None:
        draft.orders += parse_orders(self.toml)
        draft.orders = draft_of(draft.check()).orders


class TakeHouseRules(Body):
    """Replace the house rules with those of a file."""

    do: Literal["take house rules"]
    toml: str

    def apply(self, draft: Draft) -> None:
        draft.house_rules = read_house_rules(draft.game, self.toml)


Change = Annotated[
    Rename | Remove | Transfer | Move | AddShip | AddDesign | AddOrders | TakeHouseRules,
    Field(discriminator="do"),
]


def changed(draft: Draft, change: Change) -> Draft:
    change.apply(draft)
    for things, have, most in (
        ("ships", draft.ships, limits.SHIPS),
        ("designs", draft.missiles, limits.DESIGNS),
        ("sides", draft.sides, limits.SIDES),
    ):
        if len(have) > most:
            raise refuse(f"A scenario may have at most {most} {things}.")
    return draft


class _Named(TypedDict):
    name: Name


def _names(draft: Draft, kind: Kind, wanted: str) -> list[str]:
    """Every name of a kind, of which `wanted` must be one."""
    names = {"ship": draft.names, "side": draft.sides, "missile design": list(draft.missiles)}[kind]
    if wanted not in names:
        raise refuse(f"There is no such {kind} in this scenario.")
    return names


def _ship(draft: Draft, name: str) -> Json:
    return draft.ships[_names(draft, "ship", name).index(name)]


def _new_name(typed: str, taken: list[str], kind: Kind, key: str) -> str:
    checker = Checker()
    form = checker.read(_Named, {"name": typed})
    if form is None:
        raise refuse(checker.faults[0].message, key)
    name = form["name"]
    if fold(name) in by_fold(taken):
        raise refuse(f"Another {kind} is called {name}.", key)
    if kind == "side" and fold(name) in (REFEREE, SPECTATOR):
        raise refuse(f'No side may be called "{name}".', key)
    return name


def _side(draft: Draft, typed: str) -> str:
    return by_fold(draft.sides).get(fold(typed)) or _new_name(typed, [], "side", "side")


def _numbered(name: str, taken: list[str]) -> str:
    used = by_fold(taken)
    stem, _, last = name.rpartition(" ")
    stem = (stem if stem and last.isdigit() else name)[: limits.NAME_LENGTH - 4]
    later = (f"{stem} {number}" for number in count(2))
    return name if fold(name) not in used else next(n for n in later if fold(n) not in used)


def _forget_empty_sides(draft: Draft) -> None:
    sides = draft.sides
    draft.captains = {side: kind for side, kind in draft.captains.items() if side in sides}
    draft.victory = [condition for condition in draft.victory if condition.get("side") in sides]


def _berth(draft: Draft, side: str, samples: Json) -> object:
    """A free place in its side's column; a new side starts well clear of the others."""
    board, apart = draft.game.board, samples["apart"]
    places = [(ship["side"], course(draft.game, ship)[0]) for ship in draft.ships]
    if not places:
        return samples["first_at"]
    own = [xy for owner, xy in places if owner == side]
    x, y = own[0] if own else (max(xy[0] for _, xy in places) + apart["sides"], places[0][1][1])
    taken = {str(board.place(xy)) for _, xy in places}
    slots = (divmod(slot, _SHIPS_IN_A_COLUMN) for slot in count())
    berths = (board.place((x + c * apart["ships"], y + r * apart["ships"])) for c, r in slots)
    return next(berth for berth in berths if str(berth) not in taken)
