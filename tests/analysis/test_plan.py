import tomllib
from functools import cache
from threading import Event

import pytest

import birdsaway
from birdsaway.analysis.planner import plan as planner
from birdsaway.analysis.planner.search import SalvoSearch
from birdsaway.analysis.planner.simulators import ScenarioSimulator
from birdsaway.analysis.planner.space import SearchSpace
from birdsaway.analysis.simulation.batches import Batches
from birdsaway.core.faults import refuse
from birdsaway.scenario.load import parse_scenario
from tests.analysis.ranges import changed, overlap, text
from tests.command import birdsaway as command

PARTIES = {
    "convoy": ("Night Tariff", "Amber Moon"),
    "duel": ("Resolute", "Iron Margin"),
    "range": ("Tender", "Picket"),
}
MAUL = '[missiles.Maul]\ntl = 12\nclass = "heavy"\nwarhead = "nuclear"\ndrive = "fast"\n'


def plan(scenario, parties=PARTIES["range"], **options):
    options = {"seed": 1, "jobs": 1, "trials": 400} | options
    return birdsaway.plan(scenario, ship=parties[0], target=parties[1], **options)


@cache
def built_in_plan(name):
    return plan(name, PARTIES[name])


def launches(found):
    orders = tomllib.loads(found["orders"])["orders"]
    return [line for order in orders for line in order.get("launch", [])]


@pytest.mark.parametrize("name", PARTIES)
def test_the_orders_can_be_appended_and_do_what_was_promised(name, tmp_path):
    ship, target = PARTIES[name]
    plans = built_in_plan(name)
    best, file = plans["plans"][0], tmp_path / "planned.toml"
    assert plans["reached"]
    assert best["disabled"] >= 0.8
    file.write_text(text(name).rstrip() + best["orders"], encoding="utf-8")
    assert birdsaway.check(file) == []

    simulated = birdsaway.simulate(file, trials=1000, seed=2, jobs=1)["ships"][target]
    assert overlap(simulated["disabled_interval"], best["disabled_interval"])

    before, after = (birdsaway.load(source).orders for source in (name, file))
    launched = [line for o in after if o["ship"] == ship for line in o.get("launch", [])]
    assert sum(line.get("count", 1) for line in launched) == best["missiles"]
    assert all(line.get("target", target) == target for line in launched)
    for order in before:
        replaced = ("launch", "program") if order["ship"] == ship else ()
        kept = {key: value for key, value in order.items() if key not in replaced}
        assert any(kept.items() <= other.items() for other in after)


def test_five_dodging_darts_are_the_fewest_on_the_range():
    plans = built_in_plan("range")
    assert launches(plans["plans"][0]) == [
        {"missile": "Dart", "count": 5, "target": "Picket", "dodge": True}
    ]
    low, high = plans["near_miss"]["disabled_interval"]
    assert (plans["near_miss"]["missiles"], low < 0.515453 < high) == (4, True)
    assert plans["without"]["disabled"] == 0


def test_the_duel_takes_one_more_than_the_four_sunrises_that_fall_short_in_the_exact_odds():
    assert birdsaway.attack_odds("duel", "Sunrise", "Iron Margin", 4, dodge=True)["disabled"] < 0.8
    assert built_in_plan("duel")["plans"][0]["missiles"] <= 5


def test_several_turns_launches_are_timed_to_land_together():
    scenario = changed(
        "range",
        turns=("turns = 1", "turns = 4"),
        near=("[18, 0]", "[6, 0]"),
        slow=('"small bay" }]', '"barbette" }]\nmagazine_tons = 1'),
        orders=("count = 4", "count = 1"),
    )
    best = plan(scenario)["plans"][0]
    first, second = tomllib.loads(best["orders"])["orders"]
    assert first["launch"][0]["arrive"] == second["launch"][0].get("arrive", second["turn"])


def test_a_big_missile_that_the_guns_would_take_first_saves_no_missile():
    scenario = changed(
        "range",
        design=("[missiles.Dart]", f"{MAUL}[missiles.Dart]"),
        stock=("Dart = 20", "Dart = 20, Maul = 1"),
        mounts=('"small bay" }', '"small bay", count = 2 }'),
    )
    plans = plan(scenario, chance=0.7)
    # Five Darts disable 94% of the time, and four with the Maul 95%, so either may be chosen.
    assert (plans["near_miss"]["missiles"], plans["plans"][0]["missiles"]) == (4, 5)
    assert plans["plans"][0]["disabled"] > 0.9


def test_a_twin_calls_for_the_extended_profile():
    assert any(line.get("extended") for line in launches(built_in_plan("convoy")["plans"][0]))


def test_a_missile_with_no_room_for_a_profile_is_left_to_search():
    rules = "[house_rules.memory]\nclass_profile = 5\n[house_rules.packages.12]\nmemory = 4\n"
    source = text("convoy")
    scenario = parse_scenario(source[: source.index("[[orders]]")] + rules)
    best = plan(scenario, ("Warden", "Night Tariff"), trials=100)["plans"][0]
    assert best["mean_damage"] > 0
    assert all(line.get("any") for line in launches(best))


def test_an_illegal_salvo_never_wins(monkeypatch):
    check = ScenarioSimulator.check

    def never_five(simulator, salvo):
        if sum(line["count"] for order in salvo for line in order["launch"]) == 5:
            raise refuse("Not today.")
        check(simulator, salvo)

    monkeypatch.setattr(ScenarioSimulator, "check", never_five)
    plans = plan("range", trials=100)
    assert plans["reached"]
    assert plans["plans"][0]["missiles"] > 5


def test_a_poor_missile_is_programmed():
    scenario = changed(
        "convoy",
        dim=("[missiles.Stalker]", "[house_rules.packages.12]\nattack = 2\n[missiles.Stalker]"),
    )
    best = plan(scenario, ("Night Tariff", "Amber Dawn"), chance=0.5, trials=150)["plans"][0]
    assert "program = " in best["orders"]


def test_a_pumped_laser_stands_off_where_it_does_most():
    lasers = changed(
        "duel",
        stock=("Sunrise = 4, Needle = 2, Lancet = 2, Sprinter = 2", "Lancet = 2"),
        orders=(text("duel")[text("duel").index("[[orders]]") :], ""),
    )
    best = plan(lasers, PARTIES["duel"], chance=0.9)["plans"][0]
    # From its own short range, two do 9.4 boxes and disable 5.4% of the time.
    assert all("standoff" in line for line in launches(best))
    assert best["mean_damage_interval"][0] > 9.4


def test_the_cheapest_salvo_need_not_be_the_fewest():
    rules = "[house_rules.classes.light]\nper_ton = 10\n"
    scenario = changed(
        "range",
        design=("[missiles.Dart]", f"{rules}{MAUL}[missiles.Dart]"),
        stock=("Dart = 20", "Dart = 20, Maul = 4"),
        guns=("tl = 12, count = 3", "tl = 12, count = 1"),
    )
    fewest, cheapest = (plan(scenario, cheapest=c)["plans"][0] for c in (False, True))
    assert fewest["missiles"] < cheapest["missiles"]
    assert fewest["cost"] > cheapest["cost"] == cheapest["missiles"] / 10


def test_a_search_that_was_only_lucky_is_put_right_by_the_fresh_seeds(monkeypatch):
    monkeypatch.setattr(SalvoSearch, "_passes", lambda search, candidate: True)
    plans = plan("range")
    assert [found["missiles"] for found in (plans["near_miss"], plans["plans"][0])] == [4, 5]


def test_out_of_reach_gives_the_best_there_is():
    plans = plan(changed("range", stock=("Dart = 20", "Dart = 4")))
    (best,) = plans["plans"]
    assert (plans["reached"], best["missiles"]) == (False, 4)
    assert best["disabled_interval"][0] < 0.515453 < best["disabled_interval"][1]


def test_a_target_too_far_off_is_out_of_reach():
    plans = plan(changed("range", far=("[18, 0]", "[180, 0]")))
    assert (plans["reached"], plans["plans"][0]["words"]) == (False, "Launch nothing")


def test_nothing_is_launched_if_nothing_is_needed():
    consort = text("range").split("[[ships]]")[1].replace("Tender", "Consort")
    orders = text("range").split("[[orders]]")[1].replace("Tender", "Consort").replace("4", "10")
    source = f"{text('range')}[[ships]]{consort}[[orders]]{orders}"
    (best,) = plan(parse_scenario(source))["plans"]
    assert (best["missiles"], best["disabled"]) == (0, 1)
    launching = [o["ship"] for o in parse_scenario(source + best["orders"]).orders if "launch" in o]
    assert launching == ["Consort"]


def test_a_long_battle_is_searched_around_the_closest_pass():
    scenario = changed(
        "range",
        long=("turns = 1", "turns = 16"),
        passing=("at = [18, 0]", "velocity = [-100, 0]\nat = [1400, 0]"),
    )
    assert plan(scenario, chance=0.5, trials=100)["reached"]


def test_a_huge_magazine_costs_no_more_than_the_salvo_that_is_needed():
    scenario = changed(
        "range",
        bays=('"small bay" }]', '"large bay", count = 50 }]\nmagazine_tons = 2500'),
        stock=("Dart = 20", "Dart = 5000"),
    )
    plans = plan(scenario)
    assert plans["plans"][0]["missiles"] == 5
    assert plans["battles"] <= 2 * built_in_plan("range")["battles"]


def test_finalists_are_measured_on_seeds_that_the_search_never_used(monkeypatch):
    seeds = {True: set(), False: set()}
    fight, fly, final = Batches.run, planner.Planner._simulate, []

    def noting(batches, runs):
        for _, first, count in runs:
            seeds[bool(final)].update(range(first, first + count))
        return fight(batches, runs)

    def flying(*arguments):
        final.append(True)
        tally = fly(*arguments)
        final.clear()
        return tally

    monkeypatch.setattr(Batches, "run", noting)
    monkeypatch.setattr(planner.Planner, "_simulate", flying)
    plan("range")
    assert min(map(len, seeds.values())) >= 100
    assert seeds[True].isdisjoint(seeds[False])


def test_the_plan_does_not_depend_on_the_jobs():
    assert plan("convoy", PARTIES["convoy"], jobs=2) == built_in_plan("convoy")


def test_a_plan_can_be_cancelled():
    cancel = Event()
    with pytest.raises(birdsaway.Cancelled):
        plan("range", cancel=cancel, progress=lambda done, _: done > 300 and cancel.set())


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--ship", "Tendr"], 'Did you mean "Tender"?'),
        (["--target", "Tender"], "no enemy"),
        (["--ship", "Picket", "--target", "Tender"], "no missiles"),
        (["--chance", 80], "For 80%, give 0.8"),
        (["--chance", "nan"], "chance: Must be"),
        (["--trials", 1], "trials: Must be from 100"),
        (["--captain", "Blue"], "The computer plays Blue"),
    ],
)
def test_bad_questions_are_refused(flags, words):
    outcome = command(
        "plan", "range", "--ship", "Tender", "--target", "Picket", "--jobs", 1, *flags
    )
    assert outcome.code == 2
    assert words in outcome.err


def test_the_command_prints_orders_that_parse():
    asked = ("plan", "range", "--ship", "tender", "--target", "picket", "--trials", 400)
    asked += ("--seed", 1, "--jobs", 1)
    orders = built_in_plan("range")["plans"][0]["orders"]
    assert orders in command(*asked).out
    assert command(*asked, "--json").json["plans"][0]["orders"] == orders
    assert tomllib.loads(command(*asked, "--orders").out) == tomllib.loads(orders)


def test_a_vast_battle_gets_a_rough_plan_in_few_battles_and_says_so(monkeypatch):
    monkeypatch.setattr("birdsaway.analysis.planner.evaluator._ORDINARY_WORK", 0.1)
    plans = plan("range", trials=None)
    assert plans["rough"] and not built_in_plan("range")["rough"]
    assert plans["battles"] < 100
    assert plans["plans"][0]["missiles"] >= 4


def test_a_salvo_that_time_cuts_short_has_no_neighbour_over_the_limit():
    scenario = birdsaway.load("duel")
    space = SearchSpace(scenario, *scenario.ships, range(1, 4), [1, 3], cheapest=False)

    def launched(salvo):
        return sum(line["count"] for order in space.orders(salvo) for line in order["launch"])

    cut_short = next(salvo for salvo in space.initial(10) if 0 < launched(salvo) <= 4)
    assert max(map(launched, space.neighbours(cut_short, 4))) == 4
