"""The lessons of the scenarios with a hidden ship, a neutral and a group's own map."""

from dataclasses import replace

import birdsaway


def simulated(scenario):
    return birdsaway.simulate(scenario, trials=150, seed=1, jobs=1)


def told(name, seed, side=None):
    turns = birdsaway.run(name, seed=seed, side=side)["turns"]
    return [event["text"] for turn in turns for event in turn["events"]]


def test_search_missiles_spring_the_ambush():
    ambush = birdsaway.load("ambush")
    assert simulated(ambush)["ships"]["Marigold"]["disabled"] < 0.25
    unwary = replace(ambush, orders=ambush.orders[1:])
    assert simulated(unwary)["ships"]["Marigold"]["disabled"] > 0.85
    assert "Bogey 1 is seen by a missile's seeker, at 2110, velocity 0." in told(
        "ambush", 2, "Traders"
    )


def test_the_courier_must_burn_first_and_then_evade():
    run = birdsaway.load("jump-point")
    launch, burn, *evasions = run.orders

    def wins(*orders):
        played = replace(run, orders=[launch, *orders])
        results = [birdsaway.run(played, seed=seed)["result"] for seed in range(40)]
        return sum(result["winner"] == "Couriers" for result in results) / len(results)

    assert wins(burn, *evasions) > 0.75
    assert wins(burn) < 0.5
    assert wins(*evasions) == 0


def test_the_liner_watches_the_missiles_go_by():
    events = told("jump-point", 2)
    assert any(text.startswith("Serene sees") for text in events)
    assert not any(text.startswith("Serene fires") for text in events)


def test_hits_on_the_groups_own_map_are_reported_and_not_kept():
    report = birdsaway.run("own-map", seed=1)
    assert any(text.startswith("Tollkeeper takes") and "hit" in text for text in told("own-map", 1))
    assert [ship["damage"] for ship in report["turns"][-1]["ships"]] == [0, 0]
