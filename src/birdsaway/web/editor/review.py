"""All that the editor shows of a draft: its faults, its forms, and where its ships are."""

from dataclasses import asdict, replace

from birdsaway.core import limits
from birdsaway.core.data import Json
from birdsaway.core.faults import BadInput, Fault
from birdsaway.core.names import by_fold, fold
from birdsaway.core.schema import declarations
from birdsaway.render.reference import change_words
from birdsaway.render.symbols import side_icon
from birdsaway.ruleset.captains import KINDS
from birdsaway.ruleset.forms import Field, options
from birdsaway.ruleset.tables import house_rules
from birdsaway.scenario.drafts.draft import Draft
from birdsaway.scenario.outline import Outline
from birdsaway.web.editor.layout import start

# In the order of the map's colours.
_SIDE_NAMES = (
    *("Blue", "Red", "Green", "Violet", "Amber", "Teal"),
    *("Pink", "Lime", "Indigo", "Tan", "White", "Magenta"),
)


def review(draft: Draft) -> Json:
    rules, tables, view = draft.game, draft.usable_tables(), start(draft)
    fields = {
        "outline": _outline_fields(),
        "captains": [_captain_field(side) for side in draft.sides],
        "victory": [_victory_field(draft)],
        "ship": rules.forms.ship_fields(tables, view),
        "design": rules.designer.fields(tables),
    }
    changes = house_rules(rules.tables, rules.about_tables, tables)
    return {
        "game": rules.title,
        "grid": rules.board.grid,
        "faults": [fault.as_json() for fault in _faults(draft)],
        "sides": [{"name": side, "icon": side_icon(i)} for i, side in enumerate(draft.sides)],
        "next_side": _next_side(draft),
        "ships": [{"xy": ship["xy"], "vxy": ship["vxy"]} for ship in view["ships"]],
        "fields": {form: list(map(asdict, each)) for form, each in fields.items()},
        "house_rules": [{"rule": each["rule"], "words": change_words(each)} for each in changes],
    }


def _faults(draft: Draft) -> list[Fault]:
    try:
        draft.check()
    except BadInput as refused:
        empty = "A scenario needs at least one ship."
        return [
            replace(fault, message=empty) if fault.path == ("ships",) and not draft.ships else fault
            for fault in refused.faults
        ]
    return []


def _next_side(draft: Draft) -> str | None:
    used, first = by_fold(draft.sides), len(draft.sides)
    free = (name for name in (*_SIDE_NAMES[first:], *_SIDE_NAMES) if fold(name) not in used)
    return next(free) if first < limits.SIDES else None


def _outline_fields() -> list[Field]:
    title, turns = (declarations(Outline)[key].key.default for key in ("title", "turns"))
    return [
        Field("title", "Title", "text", default=title),
        Field("turns", "Turns", "number", default=turns, low=1, high=limits.TURNS),
    ]


def _captain_field(side: str) -> Field:
    kinds = [(kind, f"{kind.capitalize()} captain") for kind in KINDS]
    return Field(side, side, "one", options=kinds, default="its players, or its orders")


def _victory_field(draft: Draft) -> Field:
    ships = options(draft.names)
    condition = [
        Field("side", "Winner", "one", options=options(draft.sides), needed=True),
        Field("disable", "If these are disabled", "many", options=ships, pointed=True),
        Field("at_least", "How many of them", "number", "Empty: all.", low=1),
        Field("protect", "And these are still in action", "many", options=ships, pointed=True),
    ]
    hint = (
        "The first that is met wins. If none is, the side that lost the least share of its ships."
    )
    return Field("victory", "Victory conditions", "list", hint, fields=condition)
