"""`run`, `check` and `scenarios`."""

from pathlib import Path
from typing import Annotated

import typer

from birdsaway.cli.shared import (
    CaptainOption,
    JsonOption,
    OutputOption,
    Pictures,
    PngOption,
    ScenarioArgument,
    SideOption,
    deliver,
    print_battle,
    print_json,
    write_map,
)
from birdsaway.core.faults import pick, refuse
from birdsaway.core.seeds import seed_or_fresh
from birdsaway.scenario.files import built_in, parse_toml, read_text


def run(
    scenario: ScenarioArgument,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same battle.")
    ] = None,
    side: SideOption = None,
    svg: Annotated[Path | None, typer.Option(metavar="FILE", help="Draw the map here.")] = None,
    png: PngOption = None,
    captain: CaptainOption = None,
    as_json: JsonOption = False,
) -> None:
    """Fight a whole battle and show its log."""
    from birdsaway.api import scenarios

    seed = seed_or_fresh(seed)
    if pictures := Pictures(svg, png):
        # Fighting it twice from one seed takes less room than holding every turn.
        write_map(scenarios.story(scenario, seed, side, captain or ()), pictures)
    story = scenarios.story(scenario, seed, side, captain or ())
    print_battle(story, as_json)
    if story.so_far()["seed"] is None:
        # The seed would give away every secret roll, so it stays out of what a side is handed.
        typer.echo(f"For the referee: seed {seed}.", err=True)


def check(scenario: ScenarioArgument, as_json: JsonOption = False) -> None:
    """List every fault in a scenario."""
    from birdsaway.api.scenarios import load

    loaded = load(scenario)
    counts = {"ships": loaded.ships, "designs": loaded.missiles, "orders": loaded.orders}
    if as_json:
        print_json({"ok": True, "faults": []})
    else:
        held = ", ".join(f"{name} {len(things)}" for name, things in counts.items())
        typer.echo(f"{loaded.title}: no faults ({held}, turns {loaded.turns}).")


def scenarios(
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME]", help="Print this one's file, to start from.")
    ] = None,
    output: OutputOption = None,
    as_json: JsonOption = False,
) -> None:
    """List the built-in scenarios, or print one."""
    if output and (name is None or as_json):
        raise refuse("--output writes one scenario's file. Give its name, and leave out --json.")
    texts = {each: read_text(file) for each, file in built_in().items()}
    if name is not None:
        text = texts[pick("built-in scenario", name, texts)]
        return print_json(parse_toml(text)) if as_json else deliver(text, output)
    listed = [
        {"name": each, **{key: data.get(key, "") for key in ("rules", "title", "briefing")}}
        for each, data in zip(texts, map(parse_toml, texts.values()), strict=True)
    ]
    if as_json:
        return print_json({"scenarios": listed})
    rows = (f"{row['name']:<14}{row['rules']:<6}{row['title']}" for row in listed)
    return typer.echo("\n".join(rows))
