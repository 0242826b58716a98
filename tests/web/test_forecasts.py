"""The forecast and Suggest, over HTTP and in the order form."""

import re
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from playwright.sync_api import expect

from birdsaway.analysis.simulation.pool import Cancelled
from birdsaway.play.battle import Battle
from birdsaway.web.table import forecasts
from tests.forecast.test_likely import yags_raid
from tests.play.battles import DUEL, scenario
from tests.web.pages import PHONE, fits, launch, lay, press
from tests.web.seats import links, sit


@pytest.fixture
def endless(monkeypatch):
    """A forecast that is not rough says that it has begun, and goes on until it is cancelled."""
    begun, real = Event(), forecasts.previewed

    def slow(rules, known, typed, rough, cancelled, later):
        while not rough:
            begun.set()
            if cancelled():
                raise Cancelled
            Event().wait(0.01)
        return real(rules, known, typed, rough, cancelled, later)

    monkeypatch.setattr(forecasts, "previewed", slow)
    return begun


def test_only_the_same_pages_next_forecast_cancels_one_and_no_change_waits(host, client, endless):
    referee = sit(host, client, scenario(DUEL))["referee"]
    with ThreadPoolExecutor() as threads:
        first = threads.submit(referee.post, "forecast", side=DUEL.us, page="one")
        assert endless.wait(30)
        other = referee.post("forecast", side=DUEL.us, page="other", rough=True)
        change, waiting = referee.act("reveal", on=True), not first.done()
        newer = referee.post("forecast", side=DUEL.us, page="one", rough=True)
        assert [each.status_code for each in (other, change, newer)] == [200] * 3
        assert waiting
        assert first.result().status_code == 409


def test_a_turn_calls_off_the_forecasts_for_it(host, client, endless):
    seats = sit(host, client, scenario(DUEL))
    with ThreadPoolExecutor() as threads:
        stale = threads.submit(seats[DUEL.us].post, "forecast", side=DUEL.us)
        assert endless.wait(30)
        assert seats["referee"].act("turn").status_code == 200
        assert stale.result().status_code == 409


def test_a_table_that_cannot_give_way_gives_up_refining(host, client, endless, monkeypatch):
    host.give_way = lambda: False
    monkeypatch.setattr(forecasts, "_REFINING_SECONDS", 0)
    referee = sit(host, client, scenario(DUEL))["referee"]
    assert referee.post("forecast", side=DUEL.us).status_code == 409


def test_the_path_comes_first_and_the_figures_count_every_unsent_order(site, screens):
    link, _ = lay(site, "convoy")
    page = screens.open(link["Convoy"], **PHONE)
    held = []
    page.route("**/forecast", lambda route: held.append(route))
    launch(page, "Warden", "Stalker", "Night Tariff")
    expect(page.locator(".ink-fire").first).to_be_attached()
    expect(page.locator("#outlook")).to_be_hidden()
    page.unroute("**/forecast")

    page.get_by_label("More: Evade").click()
    expect(page.locator("#outlook[aria-busy=false]")).to_contain_text("Night Tariff")
    salvo = {"ship": "Warden", "launch": [{"missile": "Stalker", "target": "Night Tariff"}]}
    body = {"side": "Convoy", "orders": [salvo | {"evade": 2}]}
    answer = page.request.post(f"{site.url}/api{link['Convoy']}/forecast", data=body).json()
    # A friend is never shown as safe, since unseen missiles are not counted.
    listed = [ship for ship in answer["likely"] if not (ship["friend"] and ship["chance"] == "0%")]
    figures = sorted((ship["chance"] for ship in listed), key=lambda chance: chance == "0%")
    figures += [ship[key] for ship in answer["ships"] for key in ("coasting", "evading")]
    expect(page.locator("#outlook td")).to_have_text(figures)
    expect(page.locator("#outlook td").first).to_be_in_viewport()
    fits(page)


def test_the_defender_is_warned_on_every_pane_and_can_take_advice_and_undo_it(site, screens):
    link = links(site.host, yags_raid())
    battle = Battle(site.folder / "test.battle")
    battle.run_turn()
    page = screens.open(link["Blue"])
    expect(page.locator("#incoming")).to_contain_text("4 contacts can strike Olympus from turn 2")
    expect(page.locator("#incoming")).to_contain_text(re.compile(r"chance to survive is \d+%"))
    expect(page.locator("#outlook")).to_contain_text("Olympus: mean damage")
    expect(page.locator("#outlook .likely")).to_have_count(0)
    press(page, "Advise me")
    expect(page.get_by_role("status").filter(has_text="under missile attack")).to_be_visible()
    expect(page.locator("#removal")).to_contain_text("Filled in the advice for Olympus.")
    expect(page.locator(".fleet .ordered")).to_be_attached()
    press(page, "Undo")
    expect(page.locator(".fleet .ordered")).not_to_be_attached()
    battle.configure(advice=False)
    expect(page.get_by_role("button", name="Advise me")).to_be_hidden()
    page.get_by_role("tab", name="Log").click()
    expect(page.locator("#incoming")).to_be_in_viewport()
