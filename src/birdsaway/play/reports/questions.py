"""A waiting question as TOML: sent to a player by post, changed, and handed back."""

from typing_extensions import TypedDict

from birdsaway.core import limits
from birdsaway.core.choices import Item
from birdsaway.core.faults import refuse
from birdsaway.play.reports.template import comment
from birdsaway.play.status import Asked
from birdsaway.scenario.files import parse_toml
from birdsaway.scenario.write import as_toml, lines
from birdsaway.validation.checker import Checker

# Half of what a file may hold, which leaves room for a player's changes.
_MOST_BYTES = limits.FILE_BYTES // 2
# A list of more missiles than the first number is cut to the second.
_MOST_NAMED, _MOST_SHOWN = 40, 4


class _Reply(TypedDict, total=False):
    question: str
    choices: object


def question_toml(question: Asked) -> str:
    """Write a question as a file. Handed back unchanged, it accepts the autopilot's answer."""
    head = comment(f"{question['side']}: {question['words']} ({question['rule']})")
    head += comment("The autopilot's answer is filled in. Change what you like, and hand it back.")
    parts, size = [head + lines({"question": question["id"]})], 0
    for listed, item in enumerate(question["items"]):
        part = f"{comment(item_words(item))}[choices.{as_toml(item['name'])}]\n{_answer(item)}"
        if (size := size + len(part.encode())) > _MOST_BYTES:
            rest = len(question["items"]) - listed
            parts.append(comment(f"{rest:,} more would not fit, and are left to the autopilot."))
            break
        parts.append(part)
    return "\n".join(parts)


def _answer(item: Item) -> str:
    """Write the autopilot's answer; or, if that is a long list of targets, only how it begins."""
    targets = item["default"].get("fire_at", [])
    if len(targets) <= _MOST_NAMED:
        return lines(item["default"])
    rest = f"The autopilot's list goes on with {len(targets) - _MOST_SHOWN:,} more."
    return f"# fire_at = {as_toml(targets[:_MOST_SHOWN])}\n{comment(rest)}"


def item_words(item: Item) -> str:
    notes = [item["words"]] if item["words"] else []
    if "most_burn" in item:
        notes.append(f"it can burn {item['most_burn']}")
    if "standoffs" in item:
        notes.append("standoff from {:g} to {:g}".format(*item["standoffs"]))
    if "targets" in item and set(targets := item["targets"]) != set(item["default"]["fire_at"]):
        named = targets if len(targets) <= _MOST_NAMED else targets[:_MOST_SHOWN]
        more = f" and {len(targets) - len(named):,} more" * (len(named) < len(targets))
        notes.append(f"it can fire at {', '.join(named)}{more}")
    return ": ".join(filter(None, [item["name"], "; ".join(notes)]))


def read_reply(text: str, file: str, question: Asked) -> object:
    """The unchecked choices in a reply. One to an earlier question is refused."""
    reply = Checker().require(_Reply, parse_toml(text, file))
    if reply.get("question", question["id"]) != question["id"]:
        raise refuse(f"This answers another question: {question['id']} is waiting.", "question")
    return reply.get("choices", {})
