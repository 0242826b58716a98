"""The editor's forms for a draft, made from the declared keys."""

from dataclasses import dataclass, replace

from birdsaway.core import limits
from birdsaway.core.faults import pick
from birdsaway.core.names import by_fold, fold
from birdsaway.core.views import Position
from birdsaway.ruleset.captains import LEVELS
from birdsaway.ruleset.forms import Field, Live, fields_of
from birdsaway.ruleset.keys import OrderKeys
from birdsaway.scenario.drafts.draft import Draft
from birdsaway.scenario.outline import Outline

# In the order of the map's colours.
_SIDE_NAMES = (
    *("Blue", "Red", "Green", "Violet", "Amber", "Teal"),
    *("Pink", "Lime", "Indigo", "Tan", "White", "Magenta"),
)

# The page has controls of its own for these, but for the game, which does not change.
_OWN_CONTROLS = ("briefing", "rules", "captains", "allies", "neutral")
# Of the keys that are folded away, these are wanted most, and so come first.
_HANDY = ("hidden", "arrives", "notes")
_VICTORY = (
    "A side wins by meeting one. If none does, the side that lost the least share of its ships."
)


@dataclass(frozen=True)
class DraftForms:
    outline: list[Field]
    captains: list[Field]
    victory: list[Field]
    setting: list[Field]
    landmark: list[Field]
    ship: list[Field]
    design: list[Field]


def draft_forms(draft: Draft, opening: Position) -> DraftForms:
    rules, tables = draft.game, draft.usable_tables()
    live: dict[str, Live | None] = {**dict.fromkeys(_OWN_CONTROLS), "victory": {"hint": _VICTORY}}
    if not draft.landmarks:
        live |= dict.fromkeys(("victory.reach", "victory.ships", "victory.reach_at_least"))
    fields = fields_of(Outline, draft.names, live)
    kinds = [(kind, f"The computer: {level.lower()}") for kind, level in LEVELS.items()]
    return DraftForms(
        outline=[field for field in fields if field.key != "victory" and not field.folded],
        captains=[
            Field(side, side, "one", options=kinds, default="its players, or its orders")
            for side in draft.sides
        ],
        victory=[field for field in fields if field.key == "victory"],
        setting=[replace(field, folded=False) for field in fields if field.folded],
        landmark=fields_of(rules.schema.landmark, live={"name": None}),
        ship=sorted(rules.forms.ship_fields(tables, opening), key=lambda f: f.key not in _HANDY),
        design=rules.designer.fields(tables),
    )


def order_form(draft: Draft, opening: Position, name: str) -> list[Field]:
    """Return the form for a written order: its turn, and what the ship can do at the start."""
    ships = {ship["name"]: ship for ship in opening["ships"]}
    ship = ships[pick("ship", name, ships, "ship")]
    return [
        *(field for field in fields_of(OrderKeys) if field.key == "turn"),
        *draft.game.forms.order_fields(draft.tables(), opening, ship, referee=True),
    ]


def next_side(draft: Draft) -> str | None:
    """Return a name for one more side, or None if there is no room for one."""
    used, first = by_fold(draft.sides), len(draft.sides)
    free = (name for name in (*_SIDE_NAMES[first:], *_SIDE_NAMES) if fold(name) not in used)
    return next(free) if first < limits.SIDES else None
