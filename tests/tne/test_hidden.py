"""T25 and T26: hidden ships, allies and neutrals."""

import json
import random
import re

import pytest

from birdsaway.core.dice import SeededDice
from birdsaway.core.faults import BadInput
from tests.tne.skirmish import Frame, skirmish
from tests.tne.table import EYES, LASER, TNE, Table, gunship, launch, order, trader
from tests.tne.test_secrets import RealDice, refusal

SEATS = ("Red", "Blue", "spectator")


def lurker(at="1014", **keys):
    hidden = {"side": "Green", "class": "Q-ship", "hidden": True}
    return trader("Lamprey", at, **hidden | keys)


def names(table, seat, kind="ships"):
    return [piece["name"] for piece in table.fight.view(seat)[kind]]


def test_each_success_moves_a_ship_up_one_step():
    table = Table([gunship(sensor=EYES), lurker()], search=[20, 1, 20, 1])
    assert table.play().fight.view("Red")["sides"] == ["Red"]
    assert (names(table, "Red"), names(table, "Red", "bogeys"), table.text("Red")) == (
        ["Hunter"],
        [],
        "",
    )
    (bogey,) = table.play(2).fight.view("Red")["bogeys"]
    assert (bogey["name"], bogey["side"], bogey["at"], bogey["details"]) == (
        "Bogey 1",
        "",
        "1014",
        [],
    )
    assert table.ship("Lamprey")["known"] == {"Red": "bogey", "spectator": "unseen"}
    assert table.play().text("Red").splitlines() == [
        "Bogey 1 is seen on sensors, at 1014, velocity 0.",
        "Bogey 1 is identified on sensors: it is Lamprey.",
    ]
    assert names(table, "Red") == ["Hunter", "Lamprey"]
    assert table.fight.view("Red")["sides"] == ["Red", "Green"]


def test_a_hidden_side_cannot_learn_from_the_shared_screen_that_it_has_been_found():
    found, missed = (Table([gunship(sensor=EYES), lurker()], search=roll) for roll in (1, 20))
    for table in (found, missed):
        table.play(2)
    assert (names(found, "Red"), names(missed, "Red")) == (["Hunter", "Lamprey"], ["Hunter"])
    for seat in ("Green", "spectator"):
        assert found.fight.view(seat) == missed.fight.view(seat)
        assert found.text(seat) == missed.text(seat)


def test_the_shared_screen_catches_up_when_a_ship_gives_itself_away():
    shot = order(ship="Lamprey", turn=3, fire="Hunter")
    table = Table([gunship(sensor=EYES), lurker(lasers=[LASER])], [shot], search=1)
    assert names(table.play(2), "spectator") == ["Hunter"]
    assert names(table.play(), "spectator") == ["Hunter", "Lamprey"]


@pytest.mark.parametrize(
    ("keys", "orders", "difficulty"),
    [
        ({}, {}, "difficult"),
        ({"signature_levels": 2}, {}, "impossible"),
        ({}, {"evade": 1}, "difficult"),
        ({}, {"evade": 2}, "average"),
        ({}, {"burn": {"12": 1}}, "average"),
        ({"lasers": [LASER]}, {"fire": "Hunter"}, "average"),
        (
            {"launchers": 1, "magazine": {"Dart": 1}},
            {"launch": {"missile": "Dart", "target": "Hunter"}},
            "average",
        ),
    ],
)
def test_a_signature_and_lying_quiet_make_it_harder_to_find(keys, orders, difficulty):
    table = Table([gunship(sensor=EYES), lurker(**keys)], [order(1, "Lamprey", **orders)]).play()
    assert table.difficulties("search") == [difficulty]


@pytest.mark.parametrize(
    ("at", "on", "seen"), [("1042", True, 2), ("1043", True, 1), ("1014", False, 1)]
)
def test_a_transponder_identifies_it_within_sensor_range(at, on, seen):
    ships = [gunship(sensor=EYES), lurker(at, transponder="Q", transponder_on=on)]
    assert len(names(Table(ships, search=20).play(), "Red")) == seen


def test_a_ship_that_fires_is_a_bogey_to_all_and_can_be_fired_on():
    ships = [gunship(lasers=[LASER]), trader(at="5050"), lurker(lasers=[LASER])]
    table = Table(ships, [order(1, "Lamprey", fire="Hunter")], fire=1).play()
    assert [names(table, seat, "bogeys") for seat in SEATS] == [["Bogey 1"]] * 3
    assert "Bogey 1 fires laser 1 at Hunter" in table.text("Red")
    table.play(Red=[{"ship": "Hunter", "fire": "bogey 1"}])
    assert table.ship("Lamprey")["damage"] == 34
    for seat in SEATS:
        assert [told["target"] for told in table.told("damage", seat)] == ["Hunter"]
        assert "Lamprey" not in json.dumps([table.fight.view(seat), table.text(seat)])


def test_a_salvo_at_a_bogey_is_not_offered_the_sides_own_ship():
    ships = [gunship(), lurker(lasers=[LASER])]
    table = Table(ships, [order(1, "Lamprey", fire="Hunter")], fire=1).play()
    salvo = {"missile": "Dart", "target": "bogey 1"}
    (fault,) = refusal(table, "Red", {"ship": "Hunter", "launch": salvo})
    assert "Bogey 1 is a bogey, and this needs a ship that has been identified." in str(fault)


def test_an_order_to_fire_at_a_bogey_stands_once_it_is_identified():
    table = Table([gunship(sensor=EYES, lasers=[LASER]), lurker()], search=1, fire=1).play()
    table.play(Red=[{"ship": "Hunter", "fire": "Bogey 1"}])
    assert table.ship("Lamprey", "Red")["damage"] == 34


@pytest.mark.parametrize(
    ("keys", "difficulty"), [({}, "formidable"), ({"signature_levels": 1}, "impossible")]
)
def test_a_seeker_adds_the_same_levels_and_its_failure_is_never_shown(keys, difficulty):
    search = launch(seek=["Q-ship"], toward="1020", budget=3)
    ships = [gunship(profiles=["Q-ship"]), trader(at="5050"), lurker("1017", **keys)]
    table = Table(ships, [search], detection=20).play()
    assert table.difficulties("detection") == [difficulty]
    assert table.told("detection", "Red") == []


def test_a_missile_that_tracks_a_ship_names_it_as_a_bogey():
    search = launch(seek=["Q-ship"], toward="1020", budget=3)
    table = Table([gunship(profiles=["Q-ship"]), trader(at="5050"), lurker("1017")], [search])
    assert table.play().missiles("Red")[0]["status"] == "tracking Bogey 1"
    assert names(table, "Blue", "bogeys") == []
    assert table.play().missiles("Red")[0]["status"] == "hit Bogey 1"
    assert names(table, "Blue", "bogeys") == ["Bogey 1"]
    table.edit(remove_ship="Lamprey")
    assert "Lamprey" not in json.dumps([table.fight.view("Red"), table.text("Red")])


def test_an_unseen_ship_fires_only_at_what_attacks_it():
    guard = lurker("1114", sensor=EYES, lasers=[LASER])
    past = Table([gunship(), trader(), guard], [launch(target="Prey")]).play()
    assert (len(past.told("sighting", "Green")), past.told("shot")) == (1, [])
    sent = launch(any=True, toward="1114")
    at_it = Table([gunship(), trader(at="5050"), guard], [sent], laser=1).play()
    assert at_it.missiles("Red")[0]["status"] == "shot down by Bogey 1"


def test_a_missile_does_not_name_an_unseen_side():
    ships = [gunship(sensor=EYES), lurker("1024", launchers=1, magazine={"Dart": 1})]
    fire = order(1, "Lamprey", launch={"missile": "Dart", "target": "Hunter"})
    table = Table(ships, [fire], search=20).play()
    assert [(each["name"], each["side"]) for each in table.missiles("Red")] == [("Contact 1", "")]
    assert "Green" not in json.dumps([table.fight.view("Red"), table.text("Red")])


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ({"target": "Lamprey"}, 'Unknown ship "Lamprey"'),
        ({"seek": ["Q-ship"], "toward": "1020"}, 'Unknown ship or class "Q-ship"'),
        ({"seek": ["Liner"], "toward": "1020"}, "Hunter has no profile of Liner"),
        ({"any": True}, "No enemy is known, so give a hex to search toward"),
    ],
)
def test_a_launch_needs_what_its_side_knows(line, words):
    table = Table([gunship(), gunship(name="Scout", profiles=["Liner"]), lurker()])
    (fault,) = refusal(table, "Red", {"ship": "Hunter", "launch": {"missile": "Dart", **line}})
    assert words in fault


@pytest.mark.parametrize("line", [{}, {"toward": "bogey 1"}])
def test_a_searching_missile_goes_toward_a_bogey(line):
    table = Table([gunship(), lurker("1040")]).edit(ship="Lamprey", set={"bogey_to": ["Red"]})
    table.play(Red=[{"ship": "Hunter", "launch": {"missile": "Dart", "any": True, **line}}])
    assert table.missiles("Red")[0]["sheet"]["toward"] == "1040"


def test_of_two_bogeys_as_near_it_goes_toward_the_first_whatever_their_sizes():
    table = Table([gunship(), lurker("1040"), {**lurker([10, -20], tons=900), "name": "Eel"}])
    for name in ("Lamprey", "Eel"):
        table.edit(ship=name, set={"bogey_to": ["Red"]})
    table.play(Red=[{"ship": "Hunter", "launch": {"missile": "Dart", "any": True}}])
    assert table.missiles("Red")[0]["sheet"]["toward"] == "1040"


def test_a_scenarios_order_at_an_unseen_ship_is_skipped_and_never_shown():
    fire = order(launch={"missile": "Dart", "target": "Lamprey"}, fire="Lamprey", evade=1)
    table = Table([gunship(lasers=[LASER]), lurker()], [fire])
    assert table.fight.as_known("Red", table.scenario.orders) == [order(evade=1)]
    assert table.play().missiles() == []
    assert len(table.told("not_known")) == 2
    assert "Lamprey" not in table.text("Red")


def test_the_referee_can_raise_any_step_and_none_is_lost():
    table = Table([gunship(), trader(), lurker()])
    table.edit(ship="Lamprey", set={"bogey_to": ["Red"]}).edit(ship="Lamprey", set={"fuel": 3})
    assert table.text("Red") == "The referee reveals Bogey 1 at 1014, velocity 0."
    table.edit(ship="Lamprey", set={"reveal_to": ["Blue"]})
    table.edit(ship="Lamprey", set={"bogey_to": ["Blue"]})
    assert table.ship("Lamprey")["known"] == {"Red": "bogey", "Blue": "identified"}
    assert names(table, "spectator", "bogeys") == ["Bogey 1"]
    table.edit(ship="Lamprey", set={"hidden": False})
    assert all("Lamprey" in names(table, seat) for seat in SEATS)


def test_a_new_side_joins_in_play_unseen_and_is_saved():
    table = Table([gunship(), trader(at="1040", sensor=EYES)], [launch(target="Prey")], search=20)
    table.play()
    before = [table.fight.view(seat) for seat in SEATS]
    table.edit(add_ship=lurker("1120", sensor=EYES))
    table.fight = TNE.prepare(table.scenario).resume(json.loads(json.dumps(table.fight.dump())))
    assert [table.fight.view(seat) for seat in SEATS] == before
    assert table.fight.view("Green")["sides"] == ["Red", "Blue", "Green"]
    assert names(table.play(), "Green", "missiles") == ["Contact 1"]


class NeverFinds(RealDice):
    """Seeded dice, but every roll to find the hidden ship fails."""

    def face(self, why, who, against, nth, die):
        face = super().face(why, who, against, nth, die)
        return why.sides if against.known_as("referee") == "Lamprey" else face

    def draw(self, lots, who, among):
        return self.rest.draw(lots, who, among)


def learnt(seats, ships, orders, seed):
    table, record = Table(ships, orders), []
    table.dice = NeverFinds({})
    table.dice.rest = SeededDice(seed)
    probes = [
        {"ship": "Lamprey"},
        {"ship": "A", "fire": "Lampre"},
        {"ship": "A", "launch": {"missile": "Dart", "seek": ["Lamprey", "Q-ship"]}},
    ]
    for _ in range(5):
        table.play()
        table.fight = table.fight.setup.resume(json.loads(json.dumps(table.fight.dump())))
        record.append([table.fight.view(seat) for seat in seats])
    for seat in seats:
        record.append([(e["text"], e["facts"]) for e in table.events if seat in e["seats"]])
        record.append([prompt for prompt in table.dice.prompts if prompt[0] == seat])
    return [*record, [refusal(table, "Red", typed) for typed in probes]]


@pytest.mark.parametrize("seed", range(12))
def test_a_battle_with_an_unseen_ship_shows_a_side_the_same_as_one_without(seed):
    chance = random.Random(seed)
    ships, orders = skirmish(seed, Frame())
    hidden = lurker(
        [chance.randint(-4, 4), chance.randint(-4, 4)],
        # What a ship of Blue's saw, Blue's other ships would rightly fire at.
        **({"sensor": EYES} if seed % 3 else {"side": "Blue"}),
        lasers=[LASER],
        **{"class": chance.choice(["Trader", "Corsair"])},
    )
    burns = [order(turn, "Lamprey", burn={"2": 1}) for turn in (2, 3)]
    seats = [seat for seat in SEATS if seat != hidden["side"]]
    with_it = learnt(seats, [hidden, *ships], orders + burns, seed)
    assert with_it == learnt(seats, ships, orders, seed)


@pytest.mark.parametrize("seed", range(12))
def test_no_seat_hears_a_ships_name_until_it_has_identified_it(seed):
    ships, orders = skirmish(seed, Frame())
    for ship in ships:
        if ship["name"] in "BCD":
            ship |= {"hidden": True, "transponder_on": False, "signature_levels": seed % 3}
            ship["side"] = "Green" if ship["name"] == "D" else ship["side"]
        ship["profiles"] = ["Trader", "Corsair"]
    orders += [order(turn, "C", fire="B") for turn in (2, 4)]
    for each in orders:
        for line in each.get("launch", ()):
            line.setdefault("toward", "0101")
            if {each["ship"], line.get("target")} == {"B", "D"}:
                line["target"] = "C"
    table = Table(ships, orders, allies=[["Blue", "Green"]] * (seed % 2))
    table.dice = SeededDice(seed)
    for _ in range(5):
        table.play()
        for seat in (*SEATS, "Green"):
            news = [(e["text"], e["facts"]) for e in table.events if seat in e["seats"]]
            words = set(re.findall(r"\w+", json.dumps([table.fight.view(seat), news])))
            assert words & set("BCD") <= set(names(table, seat))


def friends(*ships, orders=(), **keys):
    return Table(list(ships), orders, allies=[["Blue", "Green"]], **keys)


def test_allies_share_sightings_and_cover_each_other():
    escort = trader("Escort", "1114", side="Green", sensor=EYES, lasers=[LASER], hidden=True)
    table = friends(gunship(), trader(), escort, orders=[launch(target="Prey")], laser=1)
    assert "Escort" in names(table, "Blue")
    assert "fuel" not in table.ship("Escort", "Blue")["sheet"]
    table.edit(ship="Escort", set={"bogey_to": ["Red"]}).play()
    assert "Escort sees Contact 1" in table.text("Blue")
    assert table.missiles("Blue")[0]["status"] == "shot down by Escort"


def test_allies_know_each_others_missiles_and_leave_them_alone():
    ships = (
        gunship(side="Green"),
        trader(at="1112", lasers=[LASER]),
        trader("Foe", "1050", side="Red"),
    )
    table = friends(*ships, orders=[launch(any=True)]).play()
    assert [(m["name"], m["side"], m["sheet"]) for m in table.missiles("Blue")] == [
        ("Contact 1", "Green", {})
    ]
    assert (table.missile["sheet"]["toward"], table.told("shot")) == ("1050", [])
    assert "Hunter is an ally" in refusal(table, "Blue", {"ship": "Prey", "fire": "Hunter"})[0]


def test_a_neutral_fires_only_at_missiles_that_attack_it():
    def shots(target):
        liner = trader("Liner", "1114", side="Line", sensor=EYES, lasers=[LASER])
        table = Table([gunship(), trader(), liner], [launch(target=target)], neutral=["Line"])
        return len(table.play().told("shot"))

    assert (shots("Prey"), shots("Liner")) == (0, 1)
    with pytest.raises(BadInput, match="Red is neutral"):
        Table([gunship(), trader()], [launch(target="Prey")], neutral=["Red"])
