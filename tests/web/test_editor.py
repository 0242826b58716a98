import pytest

from birdsaway.core.schema import declarations
from birdsaway.games import game
from birdsaway.scenario.load import built_in, load_scenario, parse_scenario
from tests.web.drafts import GAMES, ask, change, faults, opened, ship

RANGE = built_in()["range"].read_text(encoding="utf-8")


@pytest.mark.parametrize("name", built_in())
def test_a_built_in_scenario_survives_the_round_trip(client, name):
    toml = ask(client, "editor/toml", opened(client, built_in=name))["toml"]
    assert parse_scenario(toml) == load_scenario(name)


def test_an_upload_keeps_its_briefing_orders_and_house_rules(client):
    text = f"{RANGE}\n[house_rules.damper]\nrange = 9\n"
    text = client.post("/api/text", content=text.encode("utf-16")).json()["text"]
    again = parse_scenario(ask(client, "editor/toml", opened(client, toml=text))["toml"])
    assert again.briefing == load_scenario("range").briefing != ""
    assert again.house_rules == {"damper": {"range": 9}}
    assert again.orders[0]["launch"][0]["count"] == 4


def test_no_request_makes_the_server_read_a_file(client, tmp_path, monkeypatch):
    (tmp_path / "ours.toml").write_text("[damper]\nrange = 9\n")
    (tmp_path / "mine.toml").write_text(RANGE)
    monkeypatch.chdir(tmp_path)
    naming = 'house_rules = "ours.toml"\n'
    for source in (
        {"toml": naming + RANGE},
        {"toml": naming + RANGE, "house_rules": naming},
        {"built_in": "mine.toml"},
    ):
        assert client.post("/api/editor/open", json=source).status_code == 422
    ask(client, "editor/review", {"rules": "yags", "house_rules": "ours.toml"}, 422)
    change(client, {"rules": "yags"}, "take house rules", 422, toml=naming)


def test_the_file_that_a_scenario_names_can_be_uploaded_with_it(client):
    draft = opened(
        client, toml=f'"House Rules" = "x.toml"\n{RANGE}', house_rules="damper.range = 9"
    )
    assert draft["house_rules"] == {"damper": {"range": 9}}


@pytest.mark.parametrize("rules", GAMES)
def test_every_sample_is_legal_and_has_its_own_place(client, rules):
    samples = client.get(f"/api/editor/samples/{rules}").json()
    draft = {"rules": rules}
    for side in ("Blue", "Red"):
        for sample in samples["ships"]:
            draft = change(client, draft, "add ship", like=sample["name"], side=side)
    assert faults(client, draft) == []
    names = [each["name"] for each in draft["ships"]]
    kinds = [sample["name"] for sample in samples["ships"]]
    assert names == [*kinds, *(f"{kind} 2" for kind in kinds)]
    assert len({str(each["at"]) for each in draft["ships"]}) == len(names)
    assert draft["missiles"].keys() == {design["name"] for design in samples["designs"]}


@pytest.mark.parametrize("rules", GAMES)
def test_every_key_that_people_type_has_a_field(client, rules):
    def offered(name, **keys):
        fields = ask(client, "editor/review", {"rules": rules, **keys})["fields"]
        return {field["key"] for field in fields[name]}

    schema = game(rules).schema
    ship, design = (
        {name for name, declared in declarations(form).items() if not declared.key.recorded}
        for form in (schema.ship, schema.design)
    )
    assert offered("design") == design
    assert offered("ship", system_damage=True) == ship
    assert offered("ship") == ship - {"broken", "hit_table"}


def test_renaming_a_ship_reaches_orders_and_victory(client):
    draft = opened(client, built_in="convoy")
    draft["victory"] = [{"side": "Raiders", "disable": ["Amber Moon", "Warden"]}]
    draft = change(client, draft, "rename", kind="ship", name="Amber Moon", to=" Луна  <i> ")
    assert faults(client, draft) == []
    assert draft["victory"][0]["disable"] == ["Луна <i>", "Warden"]
    assert [each["target"] for each in draft["orders"][1]["launch"]] == ["Луна <i>"] * 2


def test_renaming_leaves_alone_what_only_looks_like_the_name(client):
    draft = opened(client, built_in="duel")
    draft = change(client, draft, "rename", kind="missile design", name="Sunrise", to="Resolute")
    draft["orders"].append({"turn": 4, "ship": "Resolute", "steer": [{"missile": "Resolute 3"}]})
    draft = change(client, draft, "rename", kind="missile design", name="Resolute", to="Dawn")
    assert draft["orders"][2]["launch"] == [
        {"missile": "Dawn", "count": 2, "target": "Resolute", "dodge": True}
    ]
    assert draft["orders"][-1] == {"turn": 4, "ship": "Resolute", "steer": [{"missile": "Dawn 3"}]}
    assert ship(draft, "Iron Margin")["magazine"] == {"Dawn": 2}


def test_a_rename_reaches_an_order_that_has_another_fault(client):
    draft = opened(client, built_in="range")
    draft["orders"][0]["launch"][0]["count"] = -1
    draft = change(client, draft, "rename", kind="ship", name="Picket", to="Post")
    assert [place for place, _ in faults(client, draft)] == ["orders[1].launch[1].count"]


def test_renaming_a_side_reaches_captains_and_victory(client):
    draft = opened(client, built_in="duel")
    draft |= {
        "captains": {"Red": "reckless"},
        "victory": [{"side": "Red", "protect": ["Resolute"]}],
    }
    draft = change(client, draft, "rename", kind="side", name="Red", to="Rouge")
    assert (draft["captains"], draft["victory"][0]["side"]) == ({"Rouge": "reckless"}, "Rouge")
    assert faults(client, draft) == []


@pytest.mark.parametrize(
    ("kind", "name", "to", "message"),
    [
        ("ship", "Tender", "picket", "Another ship is called picket."),
        ("ship", "Tender", " ", "A name needs 1 to 80 characters."),
        ("side", "Red", "Referee", 'No side may be called "Referee".'),
        ("ship", "Nobody", "X", "There is no such ship in this scenario."),
    ],
)
def test_a_bad_name_is_refused(client, kind, name, to, message):
    draft = opened(client, built_in="range")
    refused = change(client, draft, "rename", 422, kind=kind, name=name, to=to)
    assert refused["faults"][0]["message"] == message


@pytest.mark.parametrize("name", ["convoy", "duel"])
def test_removing_any_ship_or_design_leaves_a_sound_scenario(client, name):
    draft = opened(client, built_in=name)
    names = [each["name"] for each in draft["ships"]]
    sides = [each["side"] for each in draft["ships"]]
    draft["captains"] = dict.fromkeys(sides, "computer")
    draft["victory"] = [{"side": sides[0], "disable": names[1:], "at_least": len(names) - 1}]
    for kind, things in (("ship", names), ("missile design", draft["missiles"])):
        for thing in things:
            left = change(client, draft, "remove", kind=kind, name=thing)
            assert faults(client, left) == []
            assert thing not in str(left | {"briefing": ""})


def test_removing_a_target_keeps_the_rest_of_an_order(client):
    draft = change(
        client, opened(client, built_in="duel"), "remove", kind="ship", name="Iron Margin"
    )
    assert draft["orders"] == [{"turn": 2, "ship": "Resolute", "burn": [2, 1]}]


def test_steps_across_hexes_stay_level_and_can_be_retraced(client):
    draft, places = opened(client, built_in="convoy"), []
    for by in ([1, 0], [1, 0], [-1, 0], [-1, 0], [0, -1]):
        draft = change(client, draft, "move", ship="Night Tariff", key="at", by=by)
        places.append(draft["ships"][0]["at"])
    assert places == ["0610", "0710", "0610", "0510", "0509"]


def test_a_velocity_is_measured_from_its_ship(client):
    draft = opened(client, built_in="range")
    draft = change(client, draft, "move", ship="Picket", key="velocity", to=[15.04, 2.51])
    assert ship(draft, "Picket")["velocity"] == [-3, 2.5]


def test_a_draft_with_faults_is_still_drawn(client):
    draft = opened(client, built_in="duel")
    draft["ships"][0] |= {"size": -1, "at": "nowhere"}
    assert [place for place, _ in faults(client, draft)] == ["ships[1].at", "ships[1].size"]
    assert 'data-name="Iron Margin"' in ask(client, "editor/map", draft)["svg"]
    ask(client, "editor/toml", draft, 422)


def test_the_limit_on_sides_holds(client):
    draft = {"rules": "yags"}
    for number in range(12):
        draft = change(client, draft, "add ship", like="Courier", side=f"Side {number}")
    assert ask(client, "editor/review", draft)["next_side"] is None
    refused = change(client, draft, "add ship", 422, like="Courier", side="One more")
    assert refused["faults"][0]["message"] == "A scenario may have at most 12 sides."


def leaves(node, path=()):
    if not isinstance(node, dict):
        return {path: node}
    return {at: v for key, part in node.items() for at, v in leaves(part, (*path, key)).items()}


@pytest.mark.parametrize("rules", GAMES)
def test_every_figure_of_every_table_can_be_changed(client, rules):
    tables = ask(client, "editor/tables", {"rules": rules})
    figures = [figure for table in tables for row in table["rows"] for figure in row["figures"]]
    offered = {tuple(f["path"]): f["standard"] for f in figures if f["standard"] is not None}
    assert offered == leaves(game(rules).tables)


@pytest.mark.parametrize("rules", GAMES)
def test_a_table_shows_its_standing_and_added_entries(client, rules):
    own = next(iter(game(rules).tables["warheads"].values()))
    draft = {"rules": rules, "house_rules": {"warheads": {"ours": own}}}
    warheads = next(t for t in ask(client, "editor/tables", draft) if t["name"] == "warheads")
    assert warheads["standing"] == {"tne": "ruling", "yags": "text"}[rules]
    assert [row["label"] for row in warheads["rows"] if row["added"]] == ["ours"]
    design = ask(client, "editor/review", draft)["fields"]["design"]
    assert ["ours", "ours"] in next(f for f in design if f["key"] == "warhead")["options"]


def test_a_house_rules_file_goes_out_and_comes_back(client):
    draft = change(client, {"rules": "yags"}, "take house rules", toml="[yags.Damper]\nrange = 9")
    assert draft["house_rules"] == {"damper": {"range": 9}}
    toml = ask(client, "editor/house-rules", draft)["toml"]
    assert change(client, {"rules": "yags"}, "take house rules", toml=toml) == draft


def test_printed_aids_follow_the_side(client):
    draft = opened(client, built_in="duel")
    pages = {
        side: client.get(ask(client, "editor/print", draft, side=side, only=["cards"])["link"]).text
        for side in ("Blue", "Red")
    }
    assert "Lancet" in pages["Blue"]
    assert "Lancet" not in pages["Red"]
    assert client.get("/editor/print/none").status_code == 404


def test_a_design_is_followed_into_a_ship_and_its_missiles_in_flight(client):
    draft = opened(client, built_in="convoy")
    draft["ships"][0]["programmed"] = {"missile": "Lurker", "keep": 1, "asset": 9}
    draft["orders"] = [{"turn": 5, "ship": "Warden", "defend": ["Lurker 2", "Stalker 1"]}]
    renamed = change(client, draft, "rename", kind="missile design", name="Lurker", to="Mole")
    assert renamed["ships"][0]["programmed"]["missile"] == "Mole"
    assert renamed["orders"][0]["defend"] == ["Mole 2", "Stalker 1"]
    removed = change(client, draft, "remove", kind="missile design", name="Lurker")
    assert "programmed" not in removed["ships"][0]
    assert removed["orders"][0]["defend"] == ["Stalker 1"]
    assert faults(client, renamed) == faults(client, removed) == []


def test_a_refit_takes_away_nothing_that_was_added_since_the_battle(client):
    draft = opened(client, built_in="convoy")
    draft["ships"][0] |= {"fuel": 90, "full_fuel": 60, "full_magazine": {"Stalker": 6, "Lurker": 1}}
    draft["missiles"]["New"] = draft["missiles"]["Lurker"]
    draft["ships"][0]["magazine"] = {"Stalker": 2, "Lurker": 3, "New": 5}
    whole = change(client, draft, "refit", ships=["Night Tariff"])["ships"][0]
    assert (whole["fuel"], whole["magazine"]) == (90, {"Stalker": 6, "Lurker": 3, "New": 5})
