"""Simulations, forecasts and plans in the terminal."""

import json
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.table import Table

from birdsaway.analysis.estimates import (
    AdvisedOrders,
    Chance,
    Forecast,
    Interval,
    Plan,
    Plans,
    Simulation,
    Sweep,
    Trial,
)
from birdsaway.core.board import Grid
from birdsaway.render.figures.forecast import (
    approach_words,
    change_words,
    damage_words,
    doubt_words,
    incoming_words,
    loss_words,
    summary,
    whole_percent,
)
from birdsaway.ruleset.captains import captain_words
from birdsaway.ruleset.charts import percent

_INTERVAL = "95% interval"


def print_simulation(console: Console, simulation: Simulation, replay: str | None) -> None:
    """Print the tables. `replay` is any command that fights one battle, but for its seed."""
    console.print(simulation["title"], style="bold")
    console.print(_basis(simulation), style="dim")
    if simulation["rough"]:
        console.print("So large a battle is fought fewer times. --trials sets more.", style="dim")
    damage = f"Mean damage ({simulation['damage_unit']})"
    _table(console, 2, ("Ship", "Side", "Disabled", _INTERVAL, damage), _ships(simulation))
    outcomes = [(f"Won by {side}", won) for side, won in simulation["wins"].items()]
    rows = (_outcome(*outcome) for outcome in (*outcomes, ("Draw", simulation["draws"])))
    _table(console, 1, ("Result", "Battles", "Chance", _INTERVAL), rows)
    if simulation["launched"]:
        _table(console, 1, ("Missiles", "Count", "Share", "Each battle"), _fates(simulation))
    if replay is None:
        return
    console.print()
    for kind, trial in (
        ("A typical", simulation["typical"]),
        ("An extreme", simulation["extreme"]),
    ):
        console.print(f"{kind} trial: {_story(trial, simulation['damage_unit'])}")
        console.print(f"  {replay} --seed {trial['seed']}", style="cyan", soft_wrap=True)


def print_sweep(console: Console, sweep: Sweep) -> None:
    points = sweep["points"]
    console.print(sweep["title"], style="bold")
    stopped = "Stopped early · " if sweep["stopped"] else ""
    console.print(f"{stopped}Varying {sweep['vary']} · Seed {sweep['seed']}", style="dim")
    damage = f"Mean damage ({points[0]['damage_unit']})"
    for name in affected(sweep):
        console.print(f"\n{name}", style="bold", end="")
        rows = (
            (value_words(point["value"]), f"{point['trials']:,}", *row[2:])
            for point in points
            for row in _ships(point)
            if row[0] == name
        )
        _table(console, 1, ("Value", "Battles", "Disabled", _INTERVAL, damage), rows)
    if unharmed := [name for name in points[0]["ships"] if name not in affected(sweep)]:
        console.print(f"\nNever damaged: {', '.join(unharmed)}.", style="dim")


def print_forecast(console: Console, forecast: Forecast, grid: Grid) -> None:
    console.print(f"Forecast for {forecast['side']}, from turn {forecast['turn']}", style="bold")
    for line in forecast["incoming"]:
        console.print(incoming_words(line, forecast), style="yellow" if line["aimed"] else "")
    if not (forecast["likely_at_risk"] or forecast["fates"] or forecast["incoming"]):
        console.print("It has no missile in flight, and no order to launch or fire.")
    else:
        console.print(summary(forecast), style="dim")
    if forecast["likely_at_risk"]:
        heads = (
            "Ship",
            "Side",
            "Likely to be disabled",
            f"Mean damage ({forecast['damage_unit']})",
        )
        _table(console, 2, heads, (_likely(forecast, name) for name in forecast["likely_at_risk"]))
    for name, doubt in forecast["doubts"].items():
        console.print(f"  {name}: {doubt_words(doubt)}.")
    if forecast["at_risk"]:
        console.print("\nFrom this side's fire alone", style="bold", end="")
        risks = (_risk(forecast, name) for name in forecast["at_risk"])
        _table(console, 1, ("Ship", "Disabled if all coast", "If it runs"), risks)
    for title, lines in (
        ("Best escapes", [f"{name}: {how}" for name, how in forecast["escapes"].items()]),
        ("The missiles, on average, if all coast", list(map(loss_words, forecast["fates"]))),
        (
            "Contacts, if they coast",
            [
                f"{c['name']} {approach_words(c, grid, forecast['turn'])}"
                for c in forecast["contacts"]
            ],
        ),
    ):
        if lines:
            console.print(f"\n{title}", style="bold")
            console.print("\n".join(f"  {line}" for line in lines))


def _likely(forecast: Forecast, name: str) -> tuple[str, ...]:
    ship = forecast["likely"][name]
    if not ship["hull"]:
        return name, ship["side"], "–", "none kept"
    return name, ship["side"] or "unknown", whole_percent(ship["disabled"]), damage_words(ship)


def _risk(forecast: Forecast, name: str) -> tuple[str, ...]:
    ship, evading = forecast["ships"][name], forecast["evading"][name]
    if not ship["hull"]:
        return name, "–", "–"
    return name, whole_percent(ship["disabled"]), whole_percent(evading["disabled"])


def print_advice(console: Console, advice: AdvisedOrders, orders: str) -> None:
    """Print `orders`, which are the advice as TOML, under its reasons as comments."""
    heading = f"Advice for {advice['side']} in turn {advice['turn']}"
    for line in (heading, *advice["reasons"].values(), *change_words(advice)):
        console.print(f"# {line}", soft_wrap=True)
    console.print(f"\n{orders}", style="cyan", soft_wrap=True, end="")


def print_plans(console: Console, plans: Plans) -> None:
    goal = f"{plans['chance'] * 100:g}%"
    least = "Cheapest" if plans["cheapest"] else "Fewest"
    asked = f"{least} missiles from {plans['ship']} to disable {plans['target']} {goal} of the time"
    console.print(asked, style="bold")
    tried = f"{plans['tried']:,} salvos tried in {plans['battles']:,} battles"
    console.print(f"{tried} of {plans['ships']} ships · Seed {plans['seed']}", style="dim")
    if plans["rough"]:
        console.print("This plan is rough: so large a battle allows only a few tries.", style="dim")
    best, *spares = plans["plans"]
    if not plans["reached"]:
        console.print(f"\nOut of reach: no salvo that was found comes to {goal}.", style="yellow")
    _plan(console, plans, "Plan" if plans["reached"] else "The best there is", best)
    for spare in spares:
        _plan(console, plans, "Surer", spare)
    if (miss := plans["near_miss"]) and miss["missiles"]:
        _plan(console, plans, "Not enough", miss)
    if best["missiles"] and plans["without"]["disabled"]:
        _plan(console, plans, "For comparison", plans["without"])


def print_orders(console: Console, plans: Plans, in_battle: bool) -> None:
    """Print the best plan's orders as TOML, which a narrow terminal will not wrap."""
    note = f"# At the end of the scenario, these replace {plans['ship']}'s launches."
    if in_battle:
        note = "# The side's orders for the coming turn."
    if plans["plans"][0]["later"]:
        note += "\n# The salvo goes on after it: plan again next turn."
    console.print(f"\n{note}{plans['plans'][0]['orders']}", style="cyan", soft_wrap=True, end="")


def affected(sweep: Sweep) -> list[str]:
    """List the ships that were ever damaged, the most often disabled first."""
    worst: dict[str, float] = {}
    for point in sweep["points"]:
        for name, ship in point["ships"].items():
            if ship["mean_damage"]:
                worst[name] = max(worst.get(name, 0), ship["disabled"])
    return sorted(worst, key=lambda name: -worst[name])


def value_words(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _plan(console: Console, plans: Plans, label: str, plan: Plan) -> None:
    console.print(f"\n{label}: {plan['words']}", style="bold" if plan is plans["plans"][0] else "")
    low, high = plan["disabled_interval"]
    close = ", too close to the goal to call" if low < plans["chance"] < high else ""
    measured = f"{_span((low, high))} in {plan['trials']:,} fresh battles{close}"
    damage = f"{_mean(plan['mean_damage'], plan['mean_damage_interval'])} {plans['damage_unit']}"
    console.print(f"  Disabled {percent(plan['disabled'])} ({measured})")
    console.print(f"  Mean damage {damage} · Cost {plan['cost']:,g} {plans['cost_unit']}")


def _basis(simulation: Simulation) -> str:
    count = f"{simulation['trials']:,} battle{'s' * (simulation['trials'] > 1)}"
    parts = [
        f"Stopped after {count}" if simulation["stopped"] else count,
        *([f"From turn {simulation['turn'] + 1}"] if simulation["turn"] else []),
        f"±{100 * simulation['precision']:.2g} points",
        f"Seed {simulation['seed']}",
        *(f"{side}: {captain_words(kind)}" for side, kind in simulation["captains"].items()),
    ]
    return " · ".join(parts)


def _ships(simulation: Simulation) -> Iterable[tuple[str, ...]]:
    for name, ship in simulation["ships"].items():
        if not ship["hull"]:
            yield name, ship["side"], "–", "–", "none kept"
            continue
        damage = f"{_mean(ship['mean_damage'], ship['mean_damage_interval'])} of {ship['hull']:,}"
        yield (
            name,
            ship["side"],
            percent(ship["disabled"]),
            _span(ship["disabled_interval"]),
            damage,
        )


def _outcome(label: str, won: Chance) -> tuple[str, ...]:
    return label, f"{won['count']:,}", percent(won["chance"]), _span(won["interval"])


def _fates(simulation: Simulation) -> Iterable[tuple[str, ...]]:
    for fate, met in simulation["fates"].items():
        each = _mean(met["per_battle"], met["per_battle_interval"], 2)
        yield fate.capitalize(), f"{met['count']:,}", percent(met["share"]), each
    launched = simulation["launched"]
    yield "Launched", f"{launched:,}", "100%", f"{launched / simulation['trials']:,.2f}{'':7}"


def _story(trial: Trial, unit: str) -> str:
    losses = f"{', '.join(trial['disabled']) or 'no ship'} disabled"
    damage = f"{sum(trial['damage'].values()):,} {unit} in all"
    return f"{losses}, {damage}, " + (
        f"won by {trial['winner']}." if trial["winner"] else "a draw."
    )


def _span(interval: Interval) -> str:
    # Two places, where one would make both ends read alike.
    places = 1 if interval[1] - interval[0] >= 0.002 else 2
    return f"{100 * interval[0]:.{places}f}–{interval[1]:.{places}%}"


def _mean(mean: float, interval: Interval, places: int = 1) -> str:
    return f"{mean:,.{places}f} ± {interval[1] - mean:,.{places}f}"


def _table(
    console: Console, names: int, heads: Sequence[str], rows: Iterable[Sequence[str]]
) -> None:
    """Print a table whose first `names` columns hold words, and the rest figures."""
    table = Table(box=None, header_style="dim", padding=(0, 0, 0, 2))
    for index, head in enumerate(heads):
        table.add_column(head, justify="left" if index < names else "right", overflow="fold")
    for row in rows:
        table.add_row(*row)
    console.print()
    console.print(table)
