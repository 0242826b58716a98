"""A choice in mid-turn, as a form for each missile or gun."""

from typing_extensions import TypedDict

from birdsaway.core.choices import Question
from birdsaway.play.turns.choices import choice_of
from birdsaway.render.figures.sketches import Shape, reach
from birdsaway.ruleset.forms import Field
from birdsaway.ruleset.interface import RuleSet


class ItemForm(TypedDict):
    """`shapes` outline where a missile may end its move."""

    fields: list[Field]
    shapes: list[Shape]


def item_forms(rules: RuleSet, question: Question) -> list[ItemForm]:
    choice = choice_of(rules, question)
    return [
        {
            "fields": choice.fields(item),
            "shapes": reach("hex", item.get("coast_xy", item["xy"]), item.get("most_burn", 0)),
        }
        for item in question["items"]
    ]
