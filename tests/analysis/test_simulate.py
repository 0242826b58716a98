import tracemalloc
from collections import Counter
from itertools import pairwise
from threading import Event

import pytest

import birdsaway
from birdsaway.analysis.simulation.batches import first_seed
from birdsaway.analysis.simulation.simulate import quota_for
from birdsaway.analysis.simulation.tally import half_width
from birdsaway.core.faults import BadInput
from birdsaway.scenario.load import with_captains
from tests.analysis.ranges import changed
from tests.command import birdsaway as command

BUILT_IN = ["convoy", "duel", "range"]


def simulate(scenario, **options):
    return birdsaway.simulate(scenario, **{"seed": 1, "jobs": 1} | options)


def ending(report):
    ships = report["turns"][-1]["ships"]
    return {
        "seed": report["seed"],
        "winner": report["result"]["winner"],
        "disabled": [ship["name"] for ship in ships if ship["disabled"]],
        # A simulation counts damage only as far as disables the ship.
        "damage": {ship["name"]: min(ship["damage"], ship["hull"]) for ship in ships},
    }


def test_the_firing_range_converges_on_the_exact_odds():
    picket = simulate("range", trials=8000)["ships"]["Picket"]
    assert picket["disabled_interval"][0] < 0.515453 < picket["disabled_interval"][1]
    assert picket["mean_damage_interval"][0] < 24.168559 < picket["mean_damage_interval"][1]
    assert half_width(picket["disabled_interval"]) < 0.011


@pytest.mark.parametrize(
    ("name", "captains"), [*((name, []) for name in BUILT_IN), ("duel", ["Red", "Blue=reckless"])]
)
def test_the_sums_are_those_of_the_battles_that_run_fights(name, captains):
    scenario, first = birdsaway.load(name), first_seed(1, "simulate")
    reports = [birdsaway.run(scenario, seed=first + n, captains=captains) for n in range(25)]
    endings = [ending(report) for report in reports]
    simulation = simulate(scenario, trials=25, captains=captains)
    for ship, estimate in simulation["ships"].items():
        assert estimate["disabled_count"] == sum(ship in end["disabled"] for end in endings)
        assert estimate["mean_damage"] == sum(end["damage"][ship] for end in endings) / 25
    wins = {side: won["count"] for side, won in simulation["wins"].items()}
    assert Counter(end["winner"] for end in endings) == Counter(
        wins | {None: simulation["draws"]["count"]}
    )
    fates = Counter(m["fate"] or "in flight" for report in reports for m in report["missiles"])
    assert {fate: met["count"] for fate, met in simulation["fates"].items()} == fates
    assert simulation["launched"] == fates.total()


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_named_trials_replay(name):
    simulation = simulate(name, trials=200)
    for trial in (simulation["typical"], simulation["extreme"]):
        assert ending(birdsaway.run(name, seed=trial["seed"])) == trial
        assert trial["seed"] < 2**53
    assert simulation["typical"]["damage"] != simulation["extreme"]["damage"]


def test_the_typical_trial_has_the_likeliest_losses_and_the_extreme_the_least_likely():
    simulation = simulate("duel", trials=400)
    assert simulation["ships"]["Iron Margin"]["disabled"] > 0.5
    assert simulation["ships"]["Resolute"]["disabled"] < 0.5
    assert simulation["typical"]["disabled"] == ["Iron Margin"]
    assert simulation["extreme"]["disabled"] == ["Resolute"]


def test_neighbouring_seeds_share_no_trials():
    starts = sorted(first_seed(seed, "simulate") for seed in [*range(1000), 2**63 - 1])
    assert min(b - a for a, b in pairwise(starts)) > 10**8


@pytest.mark.parametrize("precision", [0.1, 0.02])
def test_precision_runs_until_every_interval_is_that_tight_and_little_longer(precision):
    simulation = simulate("range", precision=precision)
    assert half_width(simulation["ships"]["Picket"]["disabled_interval"]) <= precision
    assert simulation["precision"] <= precision
    assert simulation["trials"] <= max(200, 1.06 * (0.98 / precision) ** 2)


def test_trials_are_a_ceiling_on_precision():
    assert simulate("range", precision=0.001, trials=300)["trials"] == 300


def test_a_cancel_reports_exactly_the_first_trials():
    cancel, told = Event(), []

    def progress(done, total):
        told.append((done, total))
        if done >= 50:
            cancel.set()

    stopped = simulate("range", trials=10**7, progress=progress, cancel=cancel)
    assert told[-1] == (stopped["trials"], 10**7)
    assert stopped == simulate("range", trials=stopped["trials"]) | {"stopped": True}
    with pytest.raises(birdsaway.Cancelled):
        simulate("range", cancel=cancel)


def test_memory_does_not_grow_with_the_trials(monkeypatch):
    # Batches grow by the clock up to their limit, which must be reached in the first half.
    monkeypatch.setattr("birdsaway.analysis.simulation.batches._LARGEST_BATCH", 20)
    quiet = changed("range", orders=("count = 4", "count = 1"))
    simulate(quiet, trials=10)
    held = []
    tracemalloc.start()
    simulate(
        quiet, trials=6000, progress=lambda *_: held.append(tracemalloc.get_traced_memory()[0])
    )
    tracemalloc.stop()
    assert max(held) < 3_000_000
    assert held[-1] < max(held[: len(held) // 2]) + 200_000


def test_a_battle_with_no_missiles_has_no_fates():
    launch = 'launch = [{ missile = "Dart", count = 4, target = "Picket", dodge = true }]'
    simulation = simulate(changed("range", orders=(launch, "")), trials=1)
    assert (simulation["launched"], simulation["fates"], simulation["trials"]) == (0, {}, 1)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--trials", 0], "trials: Must be from 1 to 100,000,000"),
        (["--trials", 10**9], "trials: Must be from 1 to 100,000,000"),
        (["--precision", 1], "For ±1 point, give 0.01"),
        (["--precision", "nan"], "precision: Must be from"),
        (["--jobs", 0], "jobs: Must be from 1 to 256"),
        (["--seed", -1], "seed: Must be from 0"),
        (["--captain", "Bleu"], 'Did you mean "Blue"?'),
        (["--csv", "out.csv"], "--vary"),
    ],
)
def test_bad_options_are_refused(flags, words):
    outcome = command("simulate", "range", "--jobs", 1, *flags)
    assert outcome.code == 2
    assert words in outcome.err


def test_the_command_prints_the_table_or_one_json_document():
    arguments = ("simulate", "range", "--trials", 100, "--seed", 1, "--jobs", 1)
    shown, data = command(*arguments), command(*arguments, "--json")
    assert (shown.code, shown.err, data.code, data.err) == (0, "", 0, "")
    picket = data.json["ships"]["Picket"]
    assert f"{picket['disabled']:.1%}" in shown.out
    assert f"birdsaway run range --seed {data.json['typical']['seed']}" in shown.out


def test_a_sample_trial_is_won_by_reaching_a_landmark_as_it_is_when_run():
    typical = birdsaway.simulate("jump-point", trials=20, seed=1, jobs=1)["typical"]
    assert typical["winner"] == "Couriers"
    assert birdsaway.run("jump-point", seed=typical["seed"])["result"]["winner"] == "Couriers"


def test_a_veteran_is_simulated_less_and_never_planned_against():
    against = with_captains(birdsaway.load("duel"), ["Red=veteran"])
    assert quota_for(against, None, None).trials == 100
    with pytest.raises(BadInput, match="against a Hard captain"):
        birdsaway.plan(against, ship="Resolute", target="Iron Margin", jobs=1)


def test_a_large_battle_is_fought_fewer_times_and_says_so_unless_trials_are_given(monkeypatch):
    monkeypatch.setattr("birdsaway.analysis.simulation.simulate._USUAL_WORK", 20_000)
    small, large = simulate("range"), simulate("convoy")
    assert small["rough"] and large["rough"]
    assert 4 < large["trials"] < small["trials"] < 1000
    assert large == simulate("convoy", jobs=2)
    assert large == simulate("convoy", trials=large["trials"]) | {"rough": True}
    assert simulate("convoy", trials=200)["trials"] == 200
    assert simulate("convoy", precision=0.1)["precision"] <= 0.1
    shown = command("simulate", "convoy", "--seed", 1, "--jobs", 1).out
    assert f"{large['trials']} battles · ±{100 * large['precision']:.2g} points" in shown
    assert "--trials" in shown
