"""`turn`, `choose`, `end`, `undo` and `edit`: move the battle on, back, or by hand."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from birdsaway.cli.play.setup import captains_named
from birdsaway.cli.play.status import (
    automatic_turn,
    conclude,
    counter_lines,
    result_lines,
    roll_words,
    status_lines,
)
from birdsaway.cli.shared import (
    BattleArgument,
    CaptainOption,
    JsonOption,
    deliver,
    opened,
    print_json,
    say,
    terminal,
)
from birdsaway.core.faults import BadInput, Fault, refusal, refuse
from birdsaway.core.seats import REFEREE
from birdsaway.play.turns.dice import read_faces
from birdsaway.scenario.files import read_text

if TYPE_CHECKING:
    from birdsaway.play.battle import Battle


def turn(
    battle: BattleArgument,
    side: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Show only this side's rolls and what it may know."),
    ] = None,
    faces: Annotated[
        str | None, typer.Option(metavar='"3 5"', help="Answer the roll that is waiting.")
    ] = None,
    roll: Annotated[
        str | None, typer.Option(metavar="ID", help="Refuse --faces if another roll is waiting.")
    ] = None,
    rest: Annotated[
        bool, typer.Option("--rest", help="The computer throws this turn's remaining dice.")
    ] = False,
    forget_dice: Annotated[
        bool, typer.Option("--forget-dice", help="Ask again for real dice already thrown for it.")
    ] = False,
    captain: CaptainOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play the next turn with whatever orders are in, asking for any real dice."""
    saved = opened(battle)
    seat = saved.seat(side)
    if roll is not None and faces is None:
        raise refuse("--roll names the roll that --faces answers, so give both.")
    if faces is not None and (captain or forget_dice):
        raise refuse("--faces answers a waiting roll. Give --captain or --forget-dice without it.")
    if faces is None:
        serving = {each["name"]: each["captain"] for each in saved.status()["sides"]}
        newcomers = dict(captains_named(saved, captain).items() - serving.items())
        saved.run_turn(forget_dice=forget_dice, captains=newcomers)
    else:
        saved.answer(read_faces(faces), seat, guard=roll)
    if rest and saved.status(seat)["roll"]:
        saved.roll_rest(seat)
    _go_on(saved, seat, as_json, prompt=faces is None)


def choose(
    battle: BattleArgument,
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="The answer, as TOML; or where to put the template."),
    ] = None,
    side: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Who answers. The referee may answer for anyone."),
    ] = None,
    template: Annotated[
        bool, typer.Option("--template", help="Write the question, ready to fill in.")
    ] = False,
    accept: Annotated[bool, typer.Option("--accept", help="Take the autopilot's answer.")] = False,
    stopped: Annotated[
        list[str] | None,
        typer.Option(metavar="MISSILE", help="Before the attacks, strike this missile off."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Answer the choice that a turn is waiting for, and play on."""
    if sum(map(bool, (file or template, accept, stopped))) != 1:
        raise refuse(
            "Give one of these: a FILE with the answer, --template, --accept or --stopped."
        )
    saved = opened(battle)
    seat = saved.seat(side)
    if template:
        text = saved.question_template(seat)
        deliver(text, file, as_json and {"template": text})
        return
    struck = {name: {"stopped": True} for name in stopped or ()}
    saved.choose(read_text(file) if file else struck, seat, file=str(file or ""))
    _go_on(saved, seat, as_json)


def _ask_for_dice(battle: "Battle", seat: str) -> None:
    if battle.status(seat)["roll"]:
        say("Type the faces; or `roll` to leave one roll to the computer, `rest` for all, `quit`.")
    while roll := battle.status(seat)["roll"]:
        try:
            match typed := input(f"{roll_words(roll)} > ").strip().lower():
                case "quit":
                    return
                case "rest":
                    battle.roll_rest(seat, guard=roll["id"])
                case "roll":
                    battle.answer(None, seat, guard=roll["id"])
                case _:
                    battle.answer(read_faces(typed), seat, guard=roll["id"])
        except BadInput as refused:
            say(*(fault.message for fault in refused.faults))
        except (EOFError, KeyboardInterrupt):
            say("")
            return


def _go_on(battle: "Battle", seat: str, as_json: bool, prompt: bool = True) -> None:
    """Ask for any real dice, if there is someone to `prompt`, and show how far the turn got."""
    from birdsaway.play.reports.counters import uses_own_map

    if prompt and sys.stdin and not as_json:
        _ask_for_dice(battle, seat)
    status = battle.status(seat)
    played = None if status["locked"] else battle.view(seat, status["turn"])
    moment = battle.moment(seat)
    listed = status["before_attacks"] or (played is not None and uses_own_map(played))
    moves = battle.counter_moves(seat) if listed else []
    if as_json:
        print_json({**status, "played": played, "moment": moment, "moves": moves})
        return
    # It is too soon to call a turn quiet while it waits for a choice.
    if shown := played or (moment if moment and (moment["events"] or listed) else None):
        from birdsaway.render.story.text import print_turn

        print_turn(terminal(), shown)
        if listed:
            say("", *counter_lines(moves))
        if played and (result := result_lines(battle, seat)):
            say("", *result)
        say("")
    say(*status_lines(status))
    if status["roll"]:
        say("It is saved. Answer with --faces, or leave the turn to the computer with --rest.")
    if status["question"]:
        other = (
            "--stopped MISSILE" if status["before_attacks"] else "--template to answer otherwise"
        )
        say(f"It is saved. Go on with `choose --accept`, or use {other}.")


def end(
    battle: BattleArgument,
    play_out: Annotated[
        bool,
        typer.Option("--play-out", help="Play the remaining turns first, with no more orders."),
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """End the battle early: judge it as it stands, or play out its remaining turns."""
    saved = opened(battle)
    before, flying = saved.status(), {} if play_out else saved.missiles_flying()
    if flying and not as_json and before["turn"] < before["turns"]:
        _warn_of_missiles(flying)
    status = saved.play_out() if play_out else saved.end()
    if as_json:
        print_json({**status, "result": saved.result(), "missiles_flying": flying})
    else:
        done = [status["notices"][-1]["text"]] if play_out else []
        say(*done, *result_lines(saved, REFEREE), *status_lines(status))


def _warn_of_missiles(flying: dict[str, int]) -> None:
    """Warn that missiles are still flying and, at a terminal, let the referee think again."""
    counts = ", ".join(f"{count:,} from {side}" for side, count in flying.items())
    say(f"Missiles are still flying: {counts}. They count only with `end --play-out`.")
    if sys.stdin and sys.stdin.isatty() and not typer.confirm("End the battle without them?"):
        raise typer.Exit


def undo(
    battle: BattleArgument,
    forget_dice: Annotated[
        bool, typer.Option("--forget-dice", help="Ask for the turn's real dice again.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Take back the last turn, edit or ending, or stop the turn that is being played."""
    saved = opened(battle)
    before = saved.status()
    logged = saved.view()["events"] if before["undo"] == "edit" else []
    status = saved.undo(forget_dice=forget_dice)
    done = [notice["text"] for notice in status["notices"][len(before["notices"]) :]]
    if before["undo"] == "edit":
        left = saved.view(turn=before["turn"])["events"]
        done += (f"  Undone: {event['text']}" for event in logged[len(left) :])
        done += automatic_turn(before["turn"], status)
    real = status["referee_real_dice"] or any(side["real_dice"] for side in status["sides"])
    if real and before["undo"] in ("turn", "rolling") and not forget_dice:
        done.append("Real dice stand as they fell. To throw them again: turn --forget-dice")
    conclude(status, as_json, *done)


def edit(
    battle: BattleArgument,
    values: Annotated[
        list[str] | None,
        typer.Argument(metavar="[KEY=VALUE]...", help="As in a scenario: fuel=3 magazine.Dart=2"),
    ] = None,
    ship: Annotated[str | None, typer.Option(metavar="NAME", help="Change this ship.")] = None,
    missile: Annotated[
        str | None, typer.Option(metavar="NAME", help="Change this missile in flight.")
    ] = None,
    remove: Annotated[
        bool, typer.Option("--remove", help="Take that ship or missile off the table.")
    ] = False,
    add_ship: Annotated[bool, typer.Option("--add-ship", help="Add a ship.")] = False,
    add_missile: Annotated[bool, typer.Option("--add-missile", help="Add a missile.")] = False,
    file: Annotated[
        Path | None, typer.Option("--file", metavar="FILE", help="Make the edits in a TOML file.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Change, add or remove a ship or missile by the referee's word."""
    from birdsaway.play.turns.edits import parse_values

    if sum(map(bool, (ship, missile, add_ship, add_missile, file))) != 1:
        raise refuse("Give one of --ship, --missile, --add-ship, --add-missile and --file.")
    if (remove and not (ship or missile)) or (values and (remove or file)):
        raise refuse("--remove needs --ship or --missile. Neither it nor --file takes values.")
    if not (values or remove or file):
        raise refuse("Give at least one value, as KEY=VALUE: at=... or damage=3, for example.")
    table = parse_values(values or ())
    piece, name = "ship" if ship or add_ship else "missile", ship or missile
    wanted: dict[str, object] | str
    if file:
        wanted = read_text(file)
    elif remove:
        wanted = {f"remove_{piece}": name}
    else:
        wanted = {piece: name, "set": table} if name else {f"add_{piece}": table}
    saved = opened(battle)
    before, seated = saved.view(), saved.sides
    try:
        status = saved.edit(wanted, file=str(file or ""))
    except BadInput as refused:
        raise refusal([fault if file else _as_typed(fault) for fault in refused.faults]) from None
    logged = saved.view(turn=before["turn"])["events"][len(before["events"]) :]
    done = [event["text"] for event in logged]
    done += (f"{side} is a new side, with its own seat." for side in saved.sides[len(seated) :])
    conclude(status, as_json, *done, *automatic_turn(before["turn"], status))


def _as_typed(fault: Fault) -> Fault:
    """Drop `set` from a fault's path, as the command line takes `fuel=3` without it."""
    return replace(fault, path=fault.path[1:]) if fault.path[:1] == ("set",) else fault
