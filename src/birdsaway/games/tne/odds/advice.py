"""T16: what each difficulty does to a missile, and which to choose."""

from collections.abc import Callable, Mapping

from birdsaway.core.faults import pick, within
from birdsaway.games.tne.model import missiles
from birdsaway.games.tne.model.tables import Rules
from birdsaway.games.tne.model.tasks import AVERAGE, level_of
from birdsaway.games.tne.odds.chances import (
    FLIES_TRUE,
    ProgrammerAtWork,
    Readied,
    slots_kept,
    success,
)
from birdsaway.games.tne.schema.design import AdviceOptions
from birdsaway.games.tne.schema.tables import Tables
from birdsaway.games.tne.schema.values import DIFFICULTIES
from birdsaway.ruleset.charts import chart, percent
from birdsaway.ruleset.odds import Advice, ProgrammingOdds, gathered

_ATTACKS = DIFFICULTIES[AVERAGE:]
_PLAIN = "not programmed"
_FAULTS = {
    missiles.WILL_NOT_LAUNCH: "will not launch",
    missiles.NEVER_ARMS: "never arms",
    missiles.RUNS_AWAY: "runs away",
    missiles.LOSES_PROFILE: "loses a profile",
    missiles.ERRATIC: "burns erratically",
    missiles.EXPLODES_EARLY: "explodes early",
    missiles.SHORT_FUSE: "has a short fuse",
    missiles.TURNS_ABOUT: "turns about",
}
_COUNTED = (
    "A misguided missile keeps its package's asset. In the chance to hit, only one that explodes "
    "early still counts; the rest are taken as lost, though some may yet arrive (T17)."
)
Ways = Mapping[str, ProgrammingOdds]


def advise(tables: Tables, options: AdviceOptions) -> Advice:
    rules, levels = Rules(tables), [int(tl) for tl in tables["packages"]]
    tl, skill, education = options["tl"], options["skill"], options["education"]
    within(min(levels), max(levels), tl, "tl")
    package = tables["packages"][pick("tech level", str(tl), tables["packages"], "tl")]
    asset, memory = package["attack"], package["memory"]
    keep = slots_kept(rules, options.get("keep"), memory)
    programmer = ProgrammerAtWork(rules, skill, education, asset, memory, keep)
    ways: dict[str, ProgrammingOdds] = {
        name: _way(programmer, name.capitalize(), programmer.results(row))
        for name, row in zip(DIFFICULTIES, rules.programs, strict=True)
    }
    plain = _way(programmer, _PLAIN, {Readied(asset): 1.0})
    best = _best(ways, _overall)
    worthwhile = _best({_PLAIN: plain, best: ways[best]}, _overall) == best
    return {
        "title": f"TL{tl} package (asset {asset}, memory {memory}, keeping {keep}), "
        f"Robotics {skill}, Education {education}",
        "difficulties": ways,
        "unprogrammed": plain,
        "best": best,
        "worthwhile": worthwhile,
        "why": _why(ways, plain, best, worthwhile),
        "tables": _tables(programmer, ways, plain),
        "notes": [_COUNTED],
    }


def _way(
    programmer: ProgrammerAtWork, name: str, results: Mapping[Readied, float]
) -> ProgrammingOdds:
    assets = gathered(sorted((missile.asset, chance) for missile, chance in results.items()))
    armed = [
        (asset, chance)
        for (asset, fault), chance in results.items()
        if fault in FLIES_TRUE and fault != missiles.NEVER_ARMS
    ]
    return {
        "asset": assets,
        "misguided": gathered(sorted((m.fault, p) for m, p in results.items() if m.fault)),
        "mean_asset": sum(asset * chance for asset, chance in assets.items()),
        "worse": sum(chance for asset, chance in assets.items() if asset < programmer.asset),
        "hits": {
            task: sum(p * success(programmer.rules, asset, level_of(task)) for asset, p in armed)
            for task in _ATTACKS
        },
        "chart": chart(f"True asset, {name}", assets, most=30),
    }


def _overall(way: ProgrammingOdds) -> float:
    return sum(way["hits"].values()) / len(_ATTACKS)


def _best(ways: Ways, merit: Callable[[ProgrammingOdds], float]) -> str:
    """Return the difficulty with the most merit. Of two all but equal, the first is the safer."""
    return max(ways, key=lambda name: round(merit(ways[name]), 12))


def _best_for(ways: Ways, task: str) -> str:
    return _best(ways, lambda way: way["hits"][task])


def _why(ways: Ways, plain: ProgrammingOdds, best: str, worthwhile: bool) -> list[str]:
    way, name = ways[best], best.capitalize()
    second = _best({other: each for other, each in ways.items() if other != best}, _overall)
    verdict = f"{name} serves best." if worthwhile else f"Do not program; {name} does least harm."
    astray = sum(way["misguided"].values())
    risk = f"the missile is misguided {percent(astray)}" if astray else "it never misguides"
    why = [
        verdict,
        f"Over attacks from Average to Impossible it hits {percent(_overall(way))} of the time, "
        f"against {percent(_overall(ways[second]))} for {second.capitalize()} and "
        f"{percent(_overall(plain))} with no programming.",
        f"It leaves the asset worse {percent(way['worse'])} of the time, and {risk}.",
    ]
    if worthwhile and _best_for({_PLAIN: plain, **ways}, _ATTACKS[0]) == _PLAIN:
        why.append(
            "For an Average attack, as on a ship that does not evade, leave the missile alone."
        )
    return why


def _tables(
    programmer: ProgrammerAtWork, ways: Ways, plain: ProgrammingOdds
) -> dict[str, list[list[str]]]:
    every = {_PLAIN: plain, **ways}
    results = [["", "Each roll passes", "Mean true asset", "Made worse", "Misguided"]]
    for (name, way), row in zip(ways.items(), programmer.rules.programs, strict=True):
        mean, astray = f"{way['mean_asset']:.2f}", percent(sum(way["misguided"].values()))
        passes = percent(programmer.passes(row))
        results.append([name.capitalize(), passes, mean, percent(way["worse"]), astray])
    hits = [["", *(task.capitalize() for task in _ATTACKS)]]
    hits += [
        [name.capitalize(), *map(percent, way["hits"].values())] for name, way in every.items()
    ]
    hits.append(["Best", *(_best_for(every, task).capitalize() for task in _ATTACKS)])
    tables = {"Programming": results, "Chance to hit, by how hard the attack is": hits}
    if risky := {name: way["misguided"] for name, way in ways.items() if way["misguided"]}:
        tables["Misguided results"] = [["", *(name.capitalize() for name in risky)]] + [
            [f"{fault} {words}", *(percent(each.get(fault, 0)) for each in risky.values())]
            for fault, words in _FAULTS.items()
        ]
    return tables
