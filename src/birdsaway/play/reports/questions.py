"""A waiting question as TOML: sent to a player by post, changed, and handed back."""

from typing_extensions import TypedDict

from birdsaway.core import limits
from birdsaway.core.choices import Item
from birdsaway.core.faults import refuse
from birdsaway.play.reports.template import comment
from birdsaway.play.status import Asked
from birdsaway.play.turns.choices import choice_of
from birdsaway.ruleset.choices import MOST_NAMED, MOST_SHOWN, Choice
from birdsaway.ruleset.interface import RuleSet
from birdsaway.scenario.files import parse_toml
from birdsaway.scenario.write import as_toml, lines
from birdsaway.validation.checker import Checker

# Half of what a file may hold, which leaves room for a player's changes.
_MOST_BYTES = limits.FILE_BYTES // 2


class _Reply(TypedDict, total=False):
    question: str
    choices: object


def question_toml(rules: RuleSet, question: Asked) -> str:
    """Write a question as a file. Handed back unchanged, it accepts the autopilot's answer."""
    head = comment(f"{question['side']}: {question['words']} ({question['rule']})")
    head += comment("The autopilot's answer is filled in. Change what you like, and hand it back.")
    parts, size = [head + lines({"question": question["id"]})], 0
    choice = choice_of(rules, question)
    for listed, item in enumerate(question["items"]):
        part = (
            f"{comment(item_words(choice, item))}[choices.{as_toml(item['name'])}]\n{_answer(item)}"
        )
        if (size := size + len(part.encode())) > _MOST_BYTES:
            rest = len(question["items"]) - listed
            parts.append(comment(f"{rest:,} more would not fit, and are left to the autopilot."))
            break
        parts.append(part)
    return "\n".join(parts)


def _answer(item: Item) -> str:
    """Write the autopilot's answer. Of a long list, write only how it begins, as a comment."""
    written = ""
    for key, value in item["default"].items():
        if isinstance(value, list) and len(value) > MOST_NAMED:
            rest = f"The autopilot's list goes on with {len(value) - MOST_SHOWN:,} more."
            written += f"# {lines({key: value[:MOST_SHOWN]})}{comment(rest)}"
        else:
            written += lines({key: value})
    return written


def item_words(choice: Choice, item: Item) -> str:
    """Describe an item, with the limits of what may be decided for it."""
    bounds = (limit.words(item["default"][key], bound) for key, limit, bound in choice.limits(item))
    notes = "; ".join(filter(None, [item["words"], *bounds]))
    return ": ".join(filter(None, [item["name"], notes]))


def read_reply(text: str, file: str, question: Asked) -> object:
    """Return the unchecked choices in a reply, refusing a reply to an earlier question."""
    reply = Checker().require(_Reply, parse_toml(text, file))
    if reply.get("question", question["id"]) != question["id"]:
        raise refuse(f"This answers another question: {question['id']} is waiting.", "question")
    return reply.get("choices", {})
