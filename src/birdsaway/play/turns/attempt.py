"""One try at the next turn. It is played afresh with each answer, until it needs no more."""

from dataclasses import dataclass
from functools import partial

from birdsaway.core.choices import Answer, Question
from birdsaway.core.dice import Dice, SecretDice, SeededDice
from birdsaway.core.events import Log
from birdsaway.core.fight import Fight
from birdsaway.games import game
from birdsaway.play.storage.records import Records
from birdsaway.play.storage.stored import Rolling
from birdsaway.play.turns.choices import ChoiceNeeded, TableChooser
from birdsaway.play.turns.dice import RollNeeded, TableDice
from birdsaway.ruleset.captains import captains_chooser


@dataclass(frozen=True)
class Attempt:
    """One try at a turn. `waiting` is None if it was played to its end, even if it `stopped`."""

    log: Log
    dice: TableDice
    waiting: Rolling | None
    stopped: bool = False


def attempt(records: Records, fight: Fight, so_far: Rolling, played_out: bool = False) -> Attempt:
    """Play the fight on as far as the answers go, and change no record.

    A side with no more orders is asked for no roll or choice. Nor is anyone if it is `played_out`.
    An automatic turn does not wait for a computer captain to throw real dice.
    """
    seats, log = records.seats(), Log()
    orders, resting = so_far["orders"], so_far["resting"]
    real = {name for name, seat in seats.items() if seat.real_dice}
    answers = records.answers(fight.turn + 1)
    absent = {name for name, seat in seats.items() if played_out or seat.no_more_orders}
    automatic = records.is_on("auto_turn")
    unmanned = {name for name, seat in seats.items() if automatic and seat.captain}
    dice = TableDice(_our_dice(records), answers, real, real & absent.union(resting, unmanned))
    asked = {name: seat.ask for name, seat in seats.items() if not (seat.captain or name in absent)}
    kinds = {name: seat.captain for name, seat in seats.items()}
    captains = captains_chooser(kinds, partial(_captains_answer, records, fight))
    fight.chooser = chooser = TableChooser(asked, captains, so_far["choices"], automatic)
    waiting: Rolling = {"orders": orders, "resting": resting, "choices": chooser.answers}
    try:
        fight.play(dice, log, orders)
    except RollNeeded as roll:
        waiting["key"], waiting["request"], waiting["ours"] = roll.key, roll.request, roll.ours
    except ChoiceNeeded as choice:
        waiting["question"] = choice.question
    else:
        return Attempt(log, dice, None, chooser.stopped)
    return Attempt(log, dice, waiting)


def _captains_answer(records: Records, fight: Fight, question: Question) -> Answer:
    scenario = records.scenario()
    return game(scenario.rules).captain.captains(scenario).answer(fight, question)


def _our_dice(records: Records) -> Dice:
    seed = records.seed
    return SecretDice(bytes.fromhex(records.secret)) if seed is None else SeededDice(seed)
