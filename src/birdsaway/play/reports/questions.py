"""A waiting question as TOML: sent to a player by post, changed, and handed back."""

from typing_extensions import TypedDict

from birdsaway.core.choices import Item
from birdsaway.core.faults import refuse
from birdsaway.play.reports.template import comment
from birdsaway.play.status import Asked
from birdsaway.scenario.files import parse_toml
from birdsaway.scenario.write import as_toml, lines
from birdsaway.validation.checker import Checker


class _Reply(TypedDict, total=False):
    question: str
    choices: object


def question_toml(question: Asked) -> str:
    """Handed back unchanged, it accepts the autopilot's answer."""
    head = comment(f"{question['side']}: {question['words']} ({question['rule']})")
    head += comment("The autopilot's answer is filled in. Change what you like, and hand it back.")
    parts = [head + lines({"question": question["id"]})]
    parts += (
        f"{comment(item_words(item))}[choices.{as_toml(item['name'])}]\n{lines(item['default'])}"
        for item in question["items"]
    )
    return "\n".join(parts)


def item_words(item: Item) -> str:
    notes = [item["words"]] if item["words"] else []
    if "most_burn" in item:
        notes.append(f"it can burn {item['most_burn']}")
    if "standoffs" in item:
        notes.append("standoff from {:g} to {:g}".format(*item["standoffs"]))
    if "targets" in item and set(item["targets"]) != set(item["default"]["fire_at"]):
        notes.append(f"it can fire at {', '.join(item['targets'])}")
    return ": ".join(filter(None, [item["name"], "; ".join(notes)]))


def read_reply(text: str, file: str, question: Asked) -> object:
    """The unchecked choices in a reply. One to an earlier question is refused."""
    reply = Checker().require(_Reply, parse_toml(text, file))
    if reply.get("question", question["id"]) != question["id"]:
        raise refuse(f"This answers another question: {question['id']} is waiting.", "question")
    return reply.get("choices", {})
