"""T32: controlled and semi-independent missiles."""

import pytest

import birdsaway
from birdsaway.analysis.exact.odds import launch_odds
from birdsaway.analysis.forecasting.preview import Previewer
from birdsaway.api.odds import attack_odds
from birdsaway.core.faults import BadInput
from birdsaway.render.figures.preview import order_preview
from birdsaway.ruleset.captains import captains_orders
from tests.odds.every_roll import every_roll
from tests.tne.table import (
    DESIGNS,
    EYES,
    LASER,
    TNE,
    Table,
    gunship,
    launch,
    order,
    scenario,
    trader,
)

LANCE = {"tl": 7, "guidance": "controlled", "thrust": 6, "fuel": 12, "damage": "1/18-56"}
SPEAR = {**DESIGNS["Mole"], "guidance": "semi-independent"}
GUIDED = {**DESIGNS, "Lance": LANCE, "Spear": SPEAR}
DIRECTOR = {"asset": 7, "channels": 2, "range": 30}


def raider(**keys):
    magazine = {"Lance": 6, "Spear": 3, "Dart": 3}
    return gunship(**{"directors": DIRECTOR, "magazine": magazine, **keys})


def lances(turn=1, count=1, target="Prey"):
    return launch(turn, "Lance", count=count, target=target)


def table_of(ships, orders=(), **faces):
    return Table(ships, orders, designs=GUIDED, **faces)


def in_flight(**keys):
    """Two missiles are a turn into a flight of three."""
    ships = [raider(**keys), trader(at="1030", sensor={"range": 20, "asset": 12})]
    return table_of([*ships, trader("Other", "1431")], [lances(count=2)]).play()


def test_it_needs_no_package_or_sensor():
    sheet = TNE.designer.design(TNE.tables, scenario([raider()], designs=GUIDED).missiles["Lance"])
    assert sheet.figures == {"thrust": 6, "fuel": 12, "damage": "1/18-56", "guidance": "controlled"}
    card = TNE.cards.design_card(TNE.tables, {**LANCE, "sensors": []})
    assert [track.label for track in card.tracks] == ["Fuel"]


def test_it_attacks_on_the_operators_asset_with_no_cone_detection_or_twin():
    ships = [raider(), trader(at="1020"), trader("Twin", "1020")]
    table = table_of(ships, [lances(), order(1, "Prey", burn={"2": 4})]).play(4)
    (attack,) = table.told("attack")
    assert (attack["task"]["asset"], attack["task"]["difficulty"]) == (7, "average")
    assert (attack["target"], table.told("detection"), table.told("lost_track")) == ("Prey", [], [])


def test_a_launch_takes_the_best_operator_who_reaches():
    directors = [{"asset": a, "channels": 1, "range": r} for a, r in ((15, 5), (6, 40), (9, 25))]
    table = table_of([raider(directors=directors), trader(at="1030")], [lances(count=3)]).play()
    assert [facts["operator"] for facts in table.told("launch")] == [9, 6, 15]


def test_a_launch_with_no_free_channel_says_which_missiles_hold_them():
    table = in_flight()
    with pytest.raises(BadInput, match=r"0 free of 2\. The rest are held by Lance 1, Lance 2"):
        table.play(Red=[lances(2)])
    table.play(Red=[lances(2) | {"guide": {"missile": "lance 1", "drop": True}}])
    assert table.fight.fates() == ["lost", "in flight", "in flight"]


def test_a_scenarios_launch_waits_for_no_channel_and_keeps_its_missiles():
    table = table_of([raider(), trader(at="1030")], [lances(), lances(2, 2)]).play(2)
    assert "launches 1 of the 2 Lance ordered: it has no more free channels (held by Lance 1)" in (
        table.text("Red")
    )
    assert table.ship("Hunter")["sheet"]["magazine"]["Lance"] == 4


def test_an_order_changes_its_target():
    table = in_flight()
    table.play(Red=[order(2, guide={"missile": "Lance 2", "target": "Other"})]).play(4)
    assert sorted(facts["target"] for facts in table.told("attack")) == ["Other", "Prey"]


def test_it_waits_for_a_new_target_when_its_own_has_gone():
    table = in_flight().edit(remove_ship="Prey")
    assert table.missile["status"] == "guided at nothing"
    table.play(Red=[order(2, guide={"missile": "Lance 1", "target": "Other"})]).play(4)
    assert table.fight.fates() == ["hit", "lost"]


@pytest.mark.parametrize(("reach", "fate"), [(4, "hit"), (3, "lost")])
def test_it_is_lost_beyond_the_directors_range_and_an_attacker_is_at_its_target(reach, fate):
    ships = [raider(directors={**DIRECTOR, "range": reach}), trader()]
    assert table_of(ships, [lances()]).play().fight.fates() == [fate]


@pytest.mark.parametrize(
    "edit",
    [
        {"ship": "Hunter", "set": {"damage": 500}},
        {"ship": "Hunter", "set": {"directors": []}},
        {"ship": "Hunter", "set": {"side": "Blue"}},
        {"remove_ship": "Hunter"},
    ],
    ids=str,
)
def test_it_is_lost_with_its_ship_or_director_and_the_enemy_is_not_told(edit):
    table = in_flight().edit(**edit)
    assert table.fight.fates() == ["lost", "lost"]
    assert [missile["status"] for missile in table.missiles("Blue")] == ["contact"] * 2
    assert table.told("control_lost", "Blue") == []


def test_it_is_lost_when_its_ship_surrenders_and_an_independent_one_is_not():
    salvo = order(launch=[{"missile": name, "target": "Prey"} for name in ("Lance", "Dart")])
    table = table_of([raider(), trader(at="1026")], [salvo | {"surrender": True}]).play(4)
    assert table.fight.fates() == ["lost", "hit"]


@pytest.mark.parametrize(("detection", "asset", "held"), [(1, 10, False), (20, 7, True)])
def test_a_semi_independent_one_frees_its_channel_with_its_own_track(detection, asset, held):
    orders = [launch(missile="Spear", target="Prey")]
    table = table_of([raider(), trader(at="1018")], orders, detection=detection).play()
    assert ("director" in table.missile["sheet"]) == held
    assert table.play(2).told("attack")[0]["task"]["asset"] == asset


@pytest.mark.parametrize("scripted", [False, True])
@pytest.mark.parametrize("missile", ["Lance", "Spear"])
def test_it_can_be_sent_at_a_bogey_whose_name_stays_secret(missile, scripted):
    orders = [launch(1, missile, target="Prey")] if scripted else []
    table = table_of([raider(), trader(at="1022", hidden=True)], orders)
    table.edit(ship="Prey", set={"bogey_to": "Red"})
    told = table.fight.as_known("Red", table.scenario.orders)
    table.play() if scripted else table.play(Red=[launch(1, missile, target="bogey 1")])
    assert table.missiles("Red")[0]["status"] == "guided at Bogey 1"
    assert "Prey" not in f"{told}{table.fight.view('Red')}"
    assert table.play(4).fight.fates() == ["hit"]
    assert "Prey" not in repr([event for event in table.events if "Red" in event["seats"]])


@pytest.mark.parametrize(
    ("orders", "key", "words"),
    [
        ([lances(count=3)], "launch", "needed: 3, but Hunter has 2 free"),
        ([launch(1, "Lance", any=True)], "any", "without `any`"),
        ([launch(1, "Lance", target="Prey", extended=True)], "extended", "controlled"),
        ([launch(1, "Spear", target="Prey", silent_until="1011")], "silent_until", "semi"),
        ([order(program={"missile": "Spear", "difficulty": "easy"})], "missile", "independent"),
        ([order(guide={"missile": "Lance 1"})], 0, "new target or drop"),
    ],
)
def test_what_a_guided_missile_cannot_do_is_refused_at_its_key(orders, key, words):
    with pytest.raises(BadInput) as refused:
        scenario([raider(), trader()], orders, designs=GUIDED)
    (fault,) = refused.value.faults
    assert (fault.path[-1], fault.rule, words in fault.message) == (key, "T32", True)


def test_the_referee_adds_one_only_to_a_free_channel():
    table = table_of([raider(directors={**DIRECTOR, "channels": 1}), trader(at="1030")])
    new = {"missile": "Lance", "ship": "Hunter", "target": "Prey"}
    assert table.edit(add_missile=new).missile["status"] == "guided at Prey"
    with pytest.raises(BadInput, match=r"held by Lance 1 \(Red\)"):
        table.edit(add_missile=new)


def test_the_odds_agree_with_every_roll_for_operators_of_different_skill():
    directors = [{"asset": asset, "channels": 1, "range": 9} for asset in (3, 8, 6)]
    ships = [raider(directors=directors), trader(structure=150)]
    plan = scenario(ships, [lances(count=2)], {"attack": {"hits_die": 2}}, GUIDED, turns=1)
    brute = every_roll(plan, weighted={"attacker": None, "attack": {12: 12, 16: 4, 20: 4}})
    assert attack_odds(plan, "Lance", "Prey", 2)["damage"] == pytest.approx(brute, rel=1e-9)
    view, (line,) = TNE.prepare(plan).start().view("Red"), plan.orders[0]["launch"]
    seen = launch_odds(TNE, plan.tables, view, "Hunter", line)
    assert seen["damage"] == pytest.approx(brute, rel=1e-9)


def test_a_captain_turns_its_missiles_from_a_wreck():
    table = in_flight().edit(ship="Prey", set={"damage": 1000})
    plan = scenario(table.scenario.ships, designs=GUIDED, captains={"Red": "computer"})
    (given,) = captains_orders(TNE, plan, table.fight)["Red"]
    assert given["guide"] == [{"missile": f"Lance {n}", "target": "Other"} for n in (1, 2)]


@pytest.mark.parametrize("kind", ["computer", "reckless"])
def test_a_captain_wins_with_controlled_missiles_alone(kind):
    ships = [raider(magazine={"Lance": 6}), trader(at="1022", thrust=0, structure=300, sensor=EYES)]
    plan = scenario(ships, designs=GUIDED, captains={"Red": kind})
    assert birdsaway.simulate(plan, trials=20, seed=1, jobs=1)["ships"]["Prey"]["disabled"] > 0.7


def test_an_edit_that_cuts_a_directors_channels_loses_its_latest_missiles():
    table = in_flight().edit(ship="Hunter", set={"directors": [DIRECTOR | {"channels": 1}]})
    assert [each["missile"] for each in table.told("control_lost", "Red")] == ["Lance 2"]
    assert [each["fate"] for each in table.missiles()] == [None, "lost"]
    assert "channel" not in table.text("Blue").replace("channels", "")


def test_a_missile_guided_at_a_bogey_is_previewed_with_no_guess_at_the_ship():
    def shown(**prey):
        table = table_of([raider(), trader(at="1020", hidden=True, **prey)])
        view = table.edit(ship="Prey", set={"bogey_to": ["Red"]}).fight.view("Red")
        previewer = Previewer(TNE, TNE.tables, view, view["ships"][0], "Red", 12)
        table.play(Red=[lances(target="Bogey 1")])
        return order_preview(previewer, lances(target="Bogey 1")), table

    preview, table = shown()
    (flight,) = preview["launches"]
    assert table.play(flight["arrives"] - 2).told("attack") == []
    assert len(table.play().told("attack")) == 1
    assert flight["shapes"] and flight["notes"] == [] and len(flight["words"]) == 1
    assert shown(armour=500, lasers=[LASER])[0] == preview
