"""`new` and `settings`: starting a battle, and who plays and rolls."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from birdsaway.cli.play.status import automatic_turn, conclude
from birdsaway.cli.shared import (
    BattleArgument,
    CaptainOption,
    JsonOption,
    ScenarioArgument,
    opened,
    print_json,
    say,
)
from birdsaway.core.faults import pick, refuse
from birdsaway.core.names import fold
from birdsaway.core.seats import REFEREE
from birdsaway.games import game

if TYPE_CHECKING:
    from birdsaway.core.scenario import Scenario
    from birdsaway.play.battle import Battle

RealDiceOption = Annotated[
    list[str] | None,
    typer.Option(metavar="SIDE", help="Who throws real dice: a side, referee, or all."),
]
AskOption = Annotated[
    list[str] | None,
    typer.Option(
        metavar="SIDE",
        help="Ask this side for its choices in mid-turn; SIDE=steer, attack or defence for one.",
    ),
]
StopOption = Annotated[
    bool | None,
    typer.Option(
        "--stop-before-attacks/--no-stop-before-attacks",
        help="Stop each turn for the group's own point defence.",
    ),
]


def new(
    scenario: ScenarioArgument,
    battle: Annotated[Path, typer.Argument(metavar="BATTLE", help="The file to create.")],
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Use the dice of `run --seed N`: guessable.")
    ] = None,
    real_dice: RealDiceOption = None,
    captain: CaptainOption = None,
    ask: AskOption = None,
    stop: StopOption = None,
    as_json: JsonOption = False,
) -> None:
    """Start a battle, saved in one file."""
    from birdsaway.play.battle import Battle
    from birdsaway.scenario.load import load_scenario, with_captains

    loaded = with_captains(load_scenario(scenario), captain or ())
    rollers = _rollers(real_dice, loaded.sides)
    asks = _asks(ask, stop, loaded, loaded.sides)
    started = Battle.create(battle, loaded, seed=seed, real_dice=rollers, ask=asks)
    conclude(started.status(), as_json, f"{loaded.title} is saved as {battle}.")
    if not as_json:
        say("Next: `orders` gives each side a template and takes it back filled in; `turn` plays.")


def settings(
    battle: BattleArgument,
    real_dice: RealDiceOption = None,
    computer_dice: Annotated[
        list[str] | None, typer.Option(metavar="SIDE", help="The computer rolls for them again.")
    ] = None,
    captain: CaptainOption = None,
    player: Annotated[
        list[str] | None, typer.Option(metavar="SIDE", help="A person plays this side again.")
    ] = None,
    ask: AskOption = None,
    autopilot: Annotated[
        list[str] | None,
        typer.Option(metavar="SIDE", help="The autopilot makes this side's choices again."),
    ] = None,
    stop: StopOption = None,
    reveal: Annotated[
        bool | None,
        typer.Option("--reveal/--conceal", help="Show every side what the referee sees."),
    ] = None,
    auto_turn: Annotated[
        bool | None,
        typer.Option("--auto-turn/--no-auto-turn", help="Play each turn once every side is ready."),
    ] = None,
    advice: Annotated[
        bool | None,
        typer.Option("--advice/--no-advice", help="Let sides ask what the Hard captain would do."),
    ] = None,
    new_link: Annotated[
        list[str] | None,
        typer.Option(metavar="SEAT", help="Replace the link of a side, referee or spectator."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Show or change who plays, rolls and chooses, what is revealed, when turns run, and links."""
    saved = opened(battle)
    real = dict.fromkeys(_rollers(real_dice, saved.sides), True)
    ours = dict.fromkeys(_rollers(computer_dice, saved.sides), False)
    captains = captains_named(saved, captain)
    players = dict.fromkeys(pick("side", side, saved.sides, "player") for side in player or ())
    for seat in real.keys() & ours.keys():
        raise refuse(f"Both --real-dice and --computer-dice name {seat}. Keep one.")
    for side in captains.keys() & players.keys():
        raise refuse(f"Both --captain and --player name {side}. Keep one.")
    asks = _asks(ask, stop, saved.scenario, saved.sides)
    for side in (pick("side", typed, saved.sides, "autopilot") for typed in autopilot or ()):
        if asks.setdefault(side, []):
            raise refuse(f"Both --ask and --autopilot name {side}. Keep one.")
    status = before = saved.status()
    switched = any(switch is not None for switch in (reveal, auto_turn, advice))
    if any((real, ours, captains, players, asks, new_link, switched)):
        status = saved.configure(
            real_dice=real | ours,
            captains=captains | players,
            ask=asks,
            revealed=reveal,
            auto_turn=auto_turn,
            advice=advice,
            new_links=new_link or (),
        )
    tokens = {seat: saved.tokens()[seat] for seat in map(saved.seat, new_link or ())}
    if as_json and tokens:
        print_json({**status, "tokens": tokens})
        return
    links = (
        f"The old link of {seat} no longer works. Put this after its last / instead: {token}"
        for seat, token in tokens.items()
    )
    conclude(status, as_json, *links, *automatic_turn(before["turn"], status))


def captains_named(battle: "Battle", typed: list[str] | None) -> dict[str, str]:
    if not typed:
        return {}
    from birdsaway.scenario.load import captains_of

    return captains_of(typed, battle.sides)


def _asks(
    typed: list[str] | None, stop: bool | None, scenario: "Scenario", sides: list[str]
) -> dict[str, list[str]]:
    """Parse each `SIDE`, for all the game's kinds of choice, or `SIDE=KIND`."""
    from birdsaway.scenario.load import side_and_kind

    kinds = game(scenario.rules).choices
    asks: dict[str, list[str]] = {} if stop is None else {REFEREE: ["stop"] if stop else []}
    for text in typed or ():
        side, kind = side_and_kind(text, sides, "ask")
        asks.setdefault(side, []).extend(
            kinds if kind is None else [pick("choice", kind, kinds, "ask")]
        )
    return asks


def _rollers(typed: list[str] | None, sides: list[str]) -> list[str]:
    seats = [*sides, REFEREE]
    # A side that is itself called "All" comes later, and so wins.
    groups = {"all": seats} | {fold(seat): [seat] for seat in seats}
    return [
        seat
        for name in typed or ()
        for seat in groups.get(fold(name)) or [pick("side", name, seats, "dice")]
    ]
