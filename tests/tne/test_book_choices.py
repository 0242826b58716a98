"""Each choice that ships from the book bring is the best in one case, and not in another."""

import pytest

import birdsaway
from tests.tne.table import EYES, LASER, gunship, launch, order, scenario, trader
from tests.tne.test_guidance import DIRECTOR, GUIDED, lances, raider

TRIALS = 150
# The best choice must be this much likelier to work than any other.
CLEARLY = 0.08
FRAME = {"tl": 12, "airframe": "cruise", "warhead": "light", "sensors": ["passive-long"]}
KINDS = ("independent", "controlled", "semi-independent")
POINT_DEFENCE = {**LASER, "range": 0.1, "fire_control": 1}


def disabled(ships, orders, designs=GUIDED, turns=8):
    """The mean number of Blue's ships that are disabled."""
    plan = scenario(ships, orders, designs=designs, turns=turns)
    found = birdsaway.simulate(plan, trials=TRIALS, seed=1, jobs=1)["ships"]
    return sum(found[ship["name"]]["disabled"] for ship in ships if ship["side"] == "Blue")


def clearly_best(scores):
    best, second = sorted(scores, key=scores.get, reverse=True)[:2]
    assert scores[best] - scores[second] >= CLEARLY, scores
    return best


@pytest.mark.parametrize(
    ("best", "reach", "prey", "orders"),
    [
        # Three launchers beat two channels against a defence.
        ("independent", 40, {"sensor": EYES, "lasers": {**POINT_DEFENCE, "count": 2}}, []),
        # A good operator beats a package against evasion.
        ("controlled", 40, {"fuel": 99}, [order(turn, "Prey", evade=4) for turn in range(1, 9)]),
        # The target turns aside beyond the seeker's range, and ends beyond the director's.
        ("semi-independent", 30, {"at": "1044"}, [order(1, "Prey", burn={"4": 3})]),
    ],
)
def test_each_guidance_has_its_case(best, reach, prey, orders):
    def with_guidance(kind):
        directors = {"asset": 18, "channels": 2, "range": reach}
        hunter = gunship(magazine={"Dart": 3}, directors=directors)
        salvo = launch(target="Prey", count=3 if kind == "independent" else 2)
        target = trader(**{"at": "1020", "structure": 80, **prey})
        return disabled([hunter, target], [salvo, *orders], {"Dart": {**FRAME, "guidance": kind}})

    assert clearly_best({kind: with_guidance(kind) for kind in KINDS}) == best


@pytest.mark.parametrize(
    ("best", "prey", "salvo"),
    [
        # Guns must see what they fire at.
        ("active", {"lasers": {**LASER, "count": 3}}, {"target": "Prey"}),
        # An unarmed ship only makes itself easier for a seeker to find.
        ("passive", {"signature_levels": 1}, {"any": True, "toward": "1022"}),
    ],
)
def test_each_sensor_setting_has_its_case(best, prey, salvo):
    ships = [gunship(), trader(at="1022", structure=60, sensor={**EYES, "active": True}, **prey)]
    safety = {
        setting: -disabled(
            ships, [launch(1, "Mole", count=2, **salvo), order(1, "Prey", sensors=setting)]
        )
        for setting in ("active", "passive")
    }
    assert clearly_best(safety) == best


@pytest.mark.parametrize(("best", "missiles"), [("laser 1", 1), ("drive", 6)])
def test_each_repair_has_its_case(best, missiles):
    """A gun stops one missile, while the G that buys a level of evasion tells against them all."""
    keys = {"thrust": 4, "sensor": EYES, "lasers": POINT_DEFENCE, "engineer": 16}
    ships = [
        gunship(launchers=6),
        trader(structure=60 * missiles, broken=["drive", "laser 1"], **keys),
    ]
    attack = [launch(2, target="Prey", count=missiles), order(2, "Prey", evade=4)]
    safety = {
        system: -disabled(ships, [order(1, "Prey", repair=system), *attack], turns=2)
        for system in ("drive", "laser 1")
    }
    assert clearly_best(safety) == best


@pytest.mark.parametrize(
    ("best", "runs", "stock", "other"),
    [("keep", False, 1, "1014"), ("turn", True, 1, "1032"), ("drop", True, 2, "1002")],
)
def test_keeping_turning_and_dropping_a_missile_each_have_their_case(best, runs, stock, other):
    hunter = raider(directors={**DIRECTOR, "channels": 1, "range": 200}, magazine={"Lance": stock})
    ships = [hunter, trader(at="1030", structure=100), trader("Other", other, structure=100)]
    flees = [order(2, "Prey", burn={"6": 12})] if runs else []
    guides = {"keep": [], "turn": [{"target": "Other"}], "drop": [{"drop": True}]}

    def after(choice):
        guide = order(3, guide=[{"missile": "Lance 1", **each} for each in guides[choice]])
        return disabled(ships, [lances(), *flees, guide, lances(3, target="Other")])

    assert clearly_best({choice: after(choice) for choice in guides}) == best
