"""The built site, in Chromium. `make test-site` builds it and runs these."""

import gzip
import json
import re

import pytest
from playwright.sync_api import expect

import birdsaway
from birdsaway.play.battle import Battle
from tests.site.hosting import PATIENCE_MS, SUB_PATH, application, call, until
from tests.web.browsers import headless_firefox
from tests.web.pages import open_tab, press, ship_on_screen, shows_turn
from tools.site.build import write_release

KEPT = "async (path) => Boolean(await caches.match(path))"


def begin(frame, scenario, choice):
    frame.locator(f"[data-scenario={scenario}]").click()
    frame.get_by_role("button", name=choice).click()
    shows_turn(frame, 0)


def saved_by(frame, link):
    with frame.page.expect_download() as waiting:
        frame.get_by_role("link", name=link, exact=True).first.click()
    return waiting.value


def as_json(value):
    return json.loads(json.dumps(value))


def test_a_battle_is_played_offline_and_found_again_after_a_restart(web_host, visitor):
    addresses = []
    visitor.context.on("request", lambda request: addresses.append(request.url))
    frame = visitor.open(web_host.url)
    expect(frame.page.get_by_text("has not promised to keep your battles")).to_be_visible()
    press(frame.page, "OK")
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
    assert "Spark 1" in saved_by(frame, "Save the replay").path().read_text("utf-8")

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


def test_battles_and_drafts_outlast_a_new_release(web_host, visitor):
    frame = visitor.open(web_host.url)
    call(frame, "POST", "/api/battles", {"built_in": "duel"})
    frame.get_by_role("link", name="Editor").click()
    frame.get_by_role("button", name="Convoy ambush").click()
    expect(frame.get_by_role("heading", name="Convoy ambush")).to_be_visible()
    (old,) = frame.page.evaluate("caches.keys()")

    page = web_host.files / "index.html"
    page.write_text(page.read_text("utf-8").replace("<body>", '<body class="new">'), "utf-8")
    write_release(web_host.files)
    frame.page.evaluate("async () => void (await navigator.serviceWorker.ready).update()")
    waiting = "async () => Boolean((await navigator.serviceWorker.ready).waiting)"
    until(frame, lambda: frame.page.evaluate(waiting))
    # The old release goes on whole, until its last tab is closed.
    assert len(call(frame, "GET", "/api/drafts")) == 1
    web_host.stop()

    visitor.restart()
    frame = visitor.open(web_host.url)
    expect(frame.page.locator("body.new")).to_be_visible()
    assert old not in frame.page.evaluate("caches.keys()")
    expect(frame.locator("#saved")).to_contain_text("Frigate against cruiser")
    expect(frame.locator("#drafts")).to_contain_text("Convoy ambush")


@pytest.mark.parametrize("scenario", ["convoy", "duel"])
def test_a_battles_file_goes_both_ways_and_its_seed_fights_the_same(
    web_host, visitor, tmp_path, scenario
):
    here = birdsaway.new_battle(scenario, tmp_path / "night.battle", seed=7)
    here.set_captain(here.sides[1], "computer")
    frame = visitor.open(web_host.url)
    frame.get_by_label("Open a battle file").set_input_files(here.path)
    shows_turn(frame, 0)
    api = "/api/table/" + frame.url.partition("/table/")[2].partition("?")[0]
    for _ in range(6):
        here.run_turn()
        call(frame, "POST", f"{api}/turn", {"guard": call(frame, "GET", api)["status"]["guard"]})
    frame.get_by_role("link", name="birdsaway: home").click()
    there = Battle(saved_by(frame, "Download").path())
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

    draft = call(frame, "POST", "/api/editor/open", {"built_in": "duel"})

    def result(work, **question):
        job = call(frame, "POST", f"/api/workshop/{work}", {"draft": draft, **question})["job"]
        path = f"/api/workshop/jobs/{job}"
        until(frame, lambda: call(frame, "GET", path)["state"] != "running")
        return call(frame, "GET", path)["result"]

    question = {"trials": 20, "seed": 5}
    assert result("simulate", **question) == as_json(birdsaway.simulate("duel", **question, jobs=1))
    draft = call(frame, "POST", "/api/editor/open", {"built_in": "first-shot"})
    goal = {"ship": "Novice", "target": "Hulk", "chance": 0.5, "trials": 100, "seed": 1}
    assert result("plan", **goal) == as_json(birdsaway.plan("first-shot", **goal, jobs=1))

    with pytest.raises(Exception, match='Did you mean "duel"'):
        call(frame, "POST", "/api/battles", {"built_in": "duell"})
    assert "/api/live" in call(frame, "GET", "/openapi.json")["paths"]


def test_a_turn_does_not_wait_for_a_forecast(web_host, visitor):
    frame = visitor.open(web_host.url)
    link = call(frame, "POST", "/api/battles", {"built_in": "duel"})["link"]
    race = """async (seat) => {
        const { get, post } = await import(new URL("static/api.js", parent.location).href);
        const { guard } = (await get(seat)).status;
        const launch = [{ missile: "Sunrise", count: 4, target: "Iron Margin" }];
        const asked = { side: "Blue", orders: [{ ship: "Resolute", launch }], page: "one" };
        const refining = post(`${seat}/forecast`, asked).catch((error) => error.status);
        await post(`${seat}/turn`, { guard });
        const rough = await post(`${seat}/forecast`, { ...asked, rough: true });
        return [await refining, rough.ships.map(({ name }) => name)];
    }"""
    # It was still at work after the turn, since the next forecast called it off.
    assert frame.evaluate(race, f"/api{link}") == [409, ["Iron Margin"]]


def test_a_battle_starts_without_numpy(web_host, visitor):
    (web_host.files / "numpy.zip").unlink()
    frame = visitor.open(web_host.url)
    begin(frame, "convoy", "Play Raiders")
    press(frame, "Run turn 1")
    shows_turn(frame, 1)
    assert all(path.startswith(f"/{SUB_PATH}/") for path in web_host.asked)


def test_a_browser_that_keeps_no_data_is_told_so_before_play(web_host, visitor):
    visitor.stop()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (visitor.profile / "Default" / "Preferences").write_text(json.dumps(blocked))
    visitor.start()
    tab = visitor.context.new_page()
    tab.goto(web_host.url)
    expect(tab.get_by_text("This browser will keep no data for this page.")).to_be_visible()
    expect(tab.locator("iframe")).to_have_count(0)


def test_a_change_that_the_browser_will_not_save_is_not_passed_off_as_saved(web_host, visitor):
    frame = visitor.open(web_host.url)
    until(frame, lambda: frame.page.evaluate(KEPT, "numpy.zip"))
    expect(frame.page.get_by_text("This browser is not saving your changes")).to_be_hidden()
    visitor.restart()
    tab = visitor.context.new_page()
    full = {"origin": web_host.url.removesuffix(f"/{SUB_PATH}/"), "quotaSize": 1}
    visitor.context.new_cdp_session(tab).send("Storage.overrideQuotaForOrigin", full)
    tab.goto(web_host.url)
    begin(application(tab), "first-shot", "Play Blue")
    expect(tab.get_by_text("This browser is not saving your changes")).to_be_visible()


def test_every_library_has_its_licence(web_host):
    notices = (web_host.files / "licences.txt").read_text("utf-8")
    with gzip.open(web_host.files / "libraries.pack") as packed:
        names = dict(json.loads(packed.readline()))
    libraries = {match[1] for name in names if (match := re.match(r"(.+?)\.dist-info/", name))}
    assert len(libraries) > 10
    for library in (*libraries, "numpy", "icepool", "Pyodide"):
        assert f"==== {library}" in notices


def test_firefox_starts_the_site_and_runs_a_turn(web_host, tmp_path):
    inside = "document.querySelector('iframe')?.contentDocument"
    with headless_firefox(tmp_path, patience_ms=PATIENCE_MS) as firefox:
        firefox.open(web_host.url)
        for selector in ("[data-scenario=first-shot]", ".pick", "button.go"):
            firefox.wait(f"(s) => Boolean({inside}?.querySelector(s))", selector)
            firefox.run(f"(s) => {inside}.querySelector(s).click()", selector)
        firefox.wait(f"() => {inside}.querySelector('svg.map').dataset.turn === '1'")
        firefox.marionette.refresh()
        firefox.wait(f"() => {inside}?.querySelector('svg.map')?.dataset.turn === '1'")
