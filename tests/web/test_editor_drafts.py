"""Drafts are files in the data folder, and nothing that was typed into them is lost."""

import re
from random import Random

import pytest
from fastapi.testclient import TestClient

from birdsaway.scenario.drafts.text import read_draft, write_draft
from birdsaway.scenario.load import built_in, load_scenario, parse_scenario
from birdsaway.web.app import create_app
from birdsaway.web.host import open_host
from tests.web.drafts import ask, change, opened

FIRST = built_in()["first-shot"].read_text(encoding="utf-8")
ODD = """\
# c1 The top.
Title = 'Odd # one'  # c2
rules = "yags"

# c3
[captains]  # c4
Red = "computer"  # c5

# c6
[[ships]]  # c7
name = "Ant"
side = "Blue"
size = 20
soak = 20
ARMOR = 3  # c8
at = [  # c9
  0,  # c10
  0,
]
# c11
[[ships.guns]]  # c12
weapon = "pulse laser"  # c13
mount = "light turret"
tl = 9

[missiles]  # c14
# c15
"Dart [1]" = { tl = 12, class = "light", drive = "fast", warhead = "nuclear" }  # c16

[house_rules]
damper.range = 9  # c17

# c18 About Bee.
[[ships]]
name = "Bee"  # c19
side = "Red"
size = 20
soak = 20
at = [9, 9]
# c20 The end.
"""


def add(client, **contents):
    answer = client.post("/api/drafts", json=contents)
    assert answer.status_code == 201, answer.text
    return answer.json()


def save(client, seen, tab="one", edit=1, status=200, **contents):
    body = {"toml": seen["toml"], "version": seen["version"], "tab": tab, "edit": edit, **contents}
    answer = client.put(f"/api/drafts/{seen['name']}", json=body)
    assert answer.status_code == status, answer.text
    return answer.json()


def marks(text):
    return sorted(map(int, re.findall(r"# c(\d+)", text)))


def test_every_draft_is_a_scenario_file_that_outlives_the_table(host, client):
    for number in range(10):
        seen = add(client, built_in="first-shot")
        save(client, seen, draft=seen["draft"] | {"turns": 20 + number})
    files = (host.store.folder / "drafts").glob("*.toml")
    assert sorted(load_scenario(file).turns for file in files) == list(range(20, 30))
    again = create_app(open_host(host.store.folder))
    with TestClient(again, "http://127.0.0.1:9", cookies={host.cookie: host.key}) as other:
        assert [each["title"] for each in other.get("/api/drafts").json()] == ["First shot"] * 10


def test_an_edit_changes_only_its_own_line(client):
    seen = add(client, toml=FIRST.replace("\n", "\r\n"))
    seen["draft"]["ships"][0]["at"] = [1, 2]
    assert save(client, seen, draft=seen["draft"])["toml"] == FIRST.replace("[0, 0]", "[1, 2]")


def test_comments_survive_in_a_file_laid_out_any_way(client):
    seen = add(client, toml=ODD)
    draft = change(client, seen["draft"], "rename", kind="ship", name="Bee", to="Wasp")
    draft = change(client, draft, "rename", kind="missile design", name="Dart [1]", to="Pin")
    draft["ships"][0] |= {"at": [1, 1], "armour": 4}
    seen = save(client, seen, draft=draft)
    assert (marks(seen["toml"]), seen["draft"]) == (list(range(1, 21)), draft)
    assert "armour = 4  # c8" in seen["toml"]
    left = save(client, seen, draft=change(client, draft, "remove", kind="ship", name="Ant"))
    assert '# c18 About Bee.\n[[ships]]\nname = "Wasp"  # c19' in left["toml"]
    assert not set(range(7, 14)) & set(marks(left["toml"]))


@pytest.mark.parametrize("name", built_in())
def test_a_file_means_its_draft_after_any_changes(client, name):
    random, text = Random(name), built_in()[name].read_text(encoding="utf-8")
    for step in range(3):
        before, _ = read_draft(text)
        ship, design = random.choice(before.names["ship"]), random.choice([*before.missiles])
        do, how = random.choice(
            [
                ("rename", {"kind": "ship", "name": ship, "to": f'N"{step} # ['}),
                ("rename", {"kind": "missile design", "name": design, "to": f"D.{step}"}),
                ("move", {"ship": ship, "key": "velocity", "by": [0, 1]}),
                ("add ship", {"like": ship, "sample": False, "side": "New"}),
                ("transfer", {"ship": ship, "side": "New"}),
            ]
        )
        after = type(before)(**change(client, before.model_dump(), do, **how))
        comments = re.findall(r"(?m)^#.*", text)
        text = write_draft(after, text)
        assert [comment for comment in comments if comment not in text] == []
        assert parse_scenario(text) == after.check()


def test_a_draft_with_faults_opens_in_the_forms_again(client):
    seen = add(client, toml=FIRST)
    sound = seen["draft"]["ships"][0].copy()
    seen["draft"]["ships"][0] |= {"size": "3-5", "velocity": [None, 2]}
    seen = save(client, seen, draft=seen["draft"])
    assert client.get("/api/drafts").json()[0]["to_mend"] == 2
    seen = client.get(f"/api/drafts/{seen['name']}").json()
    assert seen["draft"]["ships"][0]["size"] == "3-5"
    seen["draft"]["ships"][0] |= {"size": sound["size"]}
    del seen["draft"]["ships"][0]["velocity"]
    assert save(client, seen, draft=seen["draft"])["toml"] == FIRST
    assert add(client, draft={"rules": "tne"})["draft"]["ships"] == []


def test_a_half_mended_upload_is_kept_as_text(client):
    seen = add(
        client, toml=FIRST.replace("soak = 34", "soak = = 34").replace("size = 24", "sz = 24")
    )
    seen = save(client, seen, toml=seen["toml"].replace("= =", "="))
    assert seen == client.get("/api/drafts/first-shot").json()
    assert seen["draft"] is None
    assert FIRST.split("\n").index("size = 24") + 1 in [fault["line"] for fault in seen["faults"]]


def test_two_tabs_never_overwrite_each_other(client):
    seen = add(client, toml=FIRST)
    first = save(client, seen, "one", draft=seen["draft"] | {"turns": 7})
    second = save(client, seen, "two", draft=seen["draft"] | {"turns": 8})
    assert (first["name"], second["name"]) == ("first-shot", "first-shot-2")
    assert client.get("/api/drafts/first-shot").json()["draft"]["turns"] == 7


def test_a_tab_that_missed_an_answer_keeps_its_draft_and_its_latest_edit(client):
    seen = add(client, toml=FIRST)
    for edit in (1, 3, 2):
        save(client, seen, edit=edit, draft=seen["draft"] | {"turns": 10 + edit})
    assert len(client.get("/api/drafts").json()) == 1
    assert client.get("/api/drafts/first-shot").json()["draft"]["turns"] == 13


def test_a_file_changed_by_hand_or_archived_is_not_overwritten(host, client):
    seen, folder = add(client, toml=FIRST), host.store.folder / "drafts"
    (folder / "first-shot.toml").write_bytes(b"\xff\x00not text")
    assert save(client, seen, draft=seen["draft"] | {"turns": 7})["name"] == "first-shot-2"
    assert sorted(each["to_mend"] for each in client.get("/api/drafts").json()) == [0, 1]
    client.delete("/api/drafts/first-shot")
    assert (folder / "archive" / "first-shot.toml").read_bytes() == b"\xff\x00not text"
    assert client.get("/api/drafts/first-shot").status_code == 404


@pytest.mark.parametrize("head", ["", "yags.", "house_rules."])
def test_a_house_rules_file_is_taken_in_with_its_comments_or_refused_by_line(client, head):
    def take(rules):
        toml = f'house_rules = "ours.toml"\n{FIRST}'
        return client.post("/api/drafts/house-rules", json={"toml": toml, "house_rules": rules})

    taken = take(f"# c1\n[{head}damper]\nrange = 9  # c2\n").json()
    assert (taken["draft"]["house_rules"], marks(taken["toml"])) == (
        {"damper": {"range": 9}},
        [1, 2],
    )
    assert [f["line"] for f in take(f"\n[{head}damper]\nrange = -9\n").json()["faults"]] == [3]


def test_a_change_says_what_it_takes_away(client):
    def lost(do, **how):
        draft = opened(client, built_in="first-shot")
        return ask(client, "editor/outcome", draft, change={"do": do, **how})["lost"]

    plan = '[[orders]]\nturn = 2\nship = "Novice"\ncancel = ["launch"]\n'
    plan += 'launch = [{ missile = "Spark", count = 2, target = "Drone", dodge = true }]'
    assert lost("add orders", toml=plan) == ["Novice's launch of 1 × Spark at Hulk in turn 1"]
    assert lost("transfer", ship="Novice", side="Red") == [
        "Blue's victory condition to disable Hulk",
        "Blue's victory condition to disable Drone",
    ]
    assert lost("rename", kind="ship", name="Hulk", to="Wreck") == []
