"""The built site, in Chromium. `make test-site` builds it and runs these."""

import gzip
import json
import re

import pytest
from playwright.sync_api import expect

import birdsaway
from birdsaway.play.battle import Battle
from tests.site.hosting import API, KEPT, application, begin, call, saved_by, until
from tests.web.pages import open_tab, press, ship_on_screen, shows_turn


def test_a_battle_is_played_offline_and_found_again_after_a_restart(web_host, visitor):
    addresses = []
    visitor.context.on("request", lambda request: addresses.append(request.url))
    frame = visitor.open(web_host.url)
    until(frame, lambda: frame.page.evaluate(KEPT, "numpy.zip"))
    assert all(url.removeprefix("blob:").startswith(web_host.url) for url in addresses)
    web_host.stop()

    begin(frame, "first-shot", "Play Blue")
    frame.locator(".magazine").get_by_role("button", name="Spark").click()
    frame.page.mouse.click(*ship_on_screen(frame, "Hulk"))
    expect(frame.locator(".launch").first).to_contain_text("%")
    press(frame, "Run turn 1")
    shows_turn(frame, 1)
    frame.page.reload()
    frame = application(frame.page)
    shows_turn(frame, 1)
    expect(frame.get_by_label("View", exact=True)).to_have_value("Blue")
    expect(frame.page).to_have_title(re.compile("First shot"))

    visitor.restart()
    frame = visitor.open(web_host.url)
    frame.get_by_role("link", name="Resume").click()
    for turn in (2, 3, 4):
        shows_turn(frame, turn - 1)
        press(frame, f"Run turn {turn}")
    expect(frame.locator(".result")).to_be_visible()
    replay = saved_by(frame, frame.get_by_role("link", name="Save the replay"))
    assert "Spark 1" in replay.path().read_text("utf-8")

    press(frame, "Menu")
    with visitor.context.expect_page() as opening:
        frame.get_by_role("link", name="A4").click()
    expect(opening.value.get_by_role("heading", name="Novice").first).to_be_visible()


def test_tabs_share_their_battles_and_outlive_each_other(web_host, visitor):
    referee = visitor.open(web_host.url)
    begin(referee, "convoy", "Referee")
    link = referee.get_by_label("Link for Raiders").input_value()
    assert link.startswith(web_host.url)
    expect(referee.get_by_text("These links work in this browser only.")).to_be_visible()
    player = visitor.open(link)
    press(player, "Send orders for turn 1")
    expect(referee.locator(".readiness .good").first).to_be_visible()
    press(referee, re.compile("^Run turn 1"))
    shows_turn(player, 1)
    referee.page.close()
    press(player, "Send orders for turn 2")
    expect(player.get_by_text("Orders are in.")).to_be_visible()


@pytest.mark.parametrize("scenario", ["convoy", "duel"])
def test_a_battles_file_goes_both_ways_and_its_seed_fights_the_same(
    web_host, visitor, tmp_path, scenario
):
    here = birdsaway.new_battle(scenario, tmp_path / "night.battle", seed=7)
    here.set_captain(here.sides[1], "computer")
    frame = visitor.open(web_host.url)
    frame.get_by_label("Open a battle file").set_input_files(here.path)
    shows_turn(frame, 0)
    api = "/api" + call(frame, "GET", "/api/battles")[0]["link"]
    for _ in range(6):
        here.run_turn()
        call(frame, "POST", f"{api}/turn", {"guard": call(frame, "GET", api)["status"]["guard"]})
    frame.get_by_role("link", name="birdsaway: home").click()
    there = Battle(saved_by(frame, frame.get_by_role("link", name="Download", exact=True)).path())
    assert there.report()["missiles"]
    assert there.export() == here.export()


def test_the_workshop_works_with_no_threads_or_processes(web_host, visitor):
    frame = visitor.open(f"{web_host.url}#/workshop")
    frame.get_by_role("button", name="Convoy ambush").click()
    open_tab(frame, "Odds")
    expect(frame.locator(".headline").first).to_contain_text("%")

    open_tab(frame, "Simulate")
    frame.get_by_label("Battles", exact=True).fill("1000000")
    press(frame, "Simulate")
    expect(frame.get_by_text("of 1,000,000 battles")).to_be_visible()
    press(frame, "Cancel")
    expect(frame.locator(".answer")).to_contain_text("These are the battles fought until then.")

    with pytest.raises(Exception, match='Did you mean "duel"'):
        call(frame, "POST", "/api/battles", {"built_in": "duell"})
    assert "/api/live" in call(frame, "GET", "/openapi.json")["paths"]


def test_a_turn_does_not_wait_for_long_work(web_host, visitor):
    frame = visitor.open(web_host.url)
    link = call(frame, "POST", "/api/battles", {"built_in": "duel"})["link"]
    race = """async (seat) => {
        const { get, post } = API;
        const { guard } = (await get(seat)).status;
        const launch = [{ missile: "Sunrise", count: 4, target: "Iron Margin" }];
        const asked = { side: "Blue", orders: [{ ship: "Resolute", launch }], page: "one" };
        const salvo = { ...asked, ship: "Resolute", target: "Iron Margin", chance: 0.95 };
        const suggesting = post(`${seat}/suggest`, salvo).catch((error) => error.status);
        await post(`${seat}/turn`, { guard });
        const rough = await post(`${seat}/forecast`, { ...asked, rough: true });
        return [await suggesting, rough.ships.map(({ name }) => name)];
    }"""
    # It was still at work after the turn, since it was called off.
    assert frame.evaluate(race.replace("API", API), f"/api{link}") == [409, ["Iron Margin"]]


def test_every_library_has_its_licence(web_host):
    notices = (web_host.files / "licences.txt").read_text("utf-8")
    with gzip.open(web_host.files / "libraries.pack") as packed:
        names = dict(json.loads(packed.readline()))
    libraries = {match[1] for name in names if (match := re.match(r"(.+?)\.dist-info/", name))}
    assert len(libraries) > 10
    for library in (*libraries, "numpy", "icepool", "Pyodide"):
        assert f"==== {library}" in notices
    for part_of_pyodide_or_pydantic in ("SQLite", "libffi", "musl", "pyo3", "jiter"):
        assert f"\n{part_of_pyodide_or_pydantic}" in notices


def test_the_manual_opens_with_its_pictures(web_host, visitor):
    frame = visitor.open(f"{web_host.url}#/manual/guides/first-battle.md")
    expect(frame.locator("main img").first).not_to_have_js_property("naturalWidth", 0)
