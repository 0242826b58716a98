"""Put a saved battle's status into words."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from birdsaway.cli.shared import print_json, say
from birdsaway.core import limits
from birdsaway.games import game
from birdsaway.play.turns.dice import dice_words
from birdsaway.ruleset.captains import captain_words

if TYPE_CHECKING:
    from birdsaway.play.battle import Battle
    from birdsaway.play.reports.counters import CounterMove
    from birdsaway.play.status import Asked, Roll, SideStatus, Status


def conclude(status: "Status", as_json: bool, *done: str) -> None:
    """Say what was done, and where that leaves the battle."""
    if as_json:
        print_json(status)
    else:
        say(*done, *status_lines(status))


def automatic_turn(before: int, status: "Status") -> list[str]:
    """Tell of any turns that a change set off, when `before` turns had been played."""
    first, last = before + 1, status["turn"]
    turns = f"turn {last} was" if first == last else f"turns {first} to {last} were"
    return [f"Every side was ready, so {turns} played."] if first <= last else []


def result_lines(battle: "Battle", seat: str) -> list[str]:
    """Give the result once the battle is over, and say how to go on to any sequel."""
    from birdsaway.render.story.summary import verdicts

    lines = verdicts(battle.result(seat=seat))
    if lines and battle.scenario.sequel:
        lines.append("The story goes on. To write its next battle, `export` to a .toml file.")
    return lines


def status_lines(status: "Status") -> Iterator[str]:
    turn = status["turn"]
    over = "The battle was ended" if status["ended"] else "The scenario ended"
    if status["revealed"]:
        yield "All is revealed: every side is shown what the referee sees."
    if not status["advice"]:
        yield "Advice is switched off."
    if status["auto_turn"]:
        yield "Each turn is played as soon as every side is ready."
    if status["stop_before_attacks"]:
        yield "Each turn stops before its missiles attack."
    if status["no_orders_left"]:
        yield "No player has more orders. To play the remaining turns, use `end --play-out`."
    if status["decided"]:
        yield "Nothing can change the result now. To end the battle here, use `end`."
    if status["locked"]:
        yield f"Turn {turn + 1} is under way, and its orders are closed."
    elif turn < status["turns"]:
        length = "" if status["open_ended"] else f" of {status['turns']}"
        yield f"Turn {turn + 1}{length} is next."
    elif turn == limits.TURNS:
        yield f"The battle is over: it has run the most turns, {turn}."
    elif status["playing_on"]:
        yield f"{over} with turn {status['turns']}. Turn {turn + 1} is next."
    else:
        yield f"{over} with turn {status['turns']}. You may play on."
    for side in status["sides"]:
        yield f"  {side['name']}: {_readiness(side, status)}"
        orders = status["orders"].get(side["name"])
        overtaken = orders.get("overtaken", []) if orders else []
        for fault in status["order_faults"].get(side["name"], overtaken):
            rule = f" ({fault['rule']})" if fault["rule"] else ""
            yield f"    {fault['ship']}: {fault['message']}{rule}"
    if status["referee_real_dice"]:
        yield "  The referee throws real dice for secret rolls."
    if roll := status["roll"]:
        yield f"Waiting for roll {roll['id']}. {roll_words(roll)}"
    if question := status["question"]:
        yield from _question_lines(status["rules"], question)


def _question_lines(rules: str, question: "Asked") -> Iterator[str]:
    from birdsaway.play.reports.template import item_words
    from birdsaway.play.turns.choices import choice_of
    from birdsaway.scenario.write import as_toml

    asked = f"{question['side']}: {question['words']} ({question['rule']})"
    yield f"Waiting for choice {question['id']}. {asked}"
    choice = choice_of(game(rules), question)
    for item in question["items"]:
        yield f"  {item_words(choice, item)}"
        if question["kind"] != "stop":
            yield f"    The autopilot's answer: {as_toml(item['default'])}"


def counter_lines(moves: "list[CounterMove]") -> list[str]:
    lines = [f"  {move['text']}" for move in moves]
    return ["Move the counters:", *lines] if lines else ["No missile's counter moves."]


def roll_words(roll: "Roll") -> str:
    return f"{roll['roller']}, roll {dice_words(roll)}: {roll['purpose']} ({roll['rule']})"


def _readiness(side: "SideStatus", status: "Status") -> str:
    known = status["orders"].get(side["name"])
    given = known is not None and known["source"] == "given"
    if not side["in_action"]:
        words = "no ship in action"
    elif side["name"] in status["order_faults"]:
        words = "its orders need mending"
    elif side["no_more_orders"]:
        words = "has no more orders"
    elif side["captain"] and not given:
        words = f"played by the {captain_words(side['captain'])}"
    elif side["ready"]:
        words = "orders are in"
    elif given:
        words = "has orders, but is not ready"
    elif known and known["orders"]:
        words = "no orders in, so the scenario's apply"
    else:
        words = "no orders in"
    if side["real_dice"]:
        words += "; real dice"
    return f"{words}; chooses {' and '.join(side['ask'])}" if side["ask"] else words
