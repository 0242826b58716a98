"""A referee and two players fight a TNE battle to its end, in real browsers.

tests/scripts/pages/secrets.test.js fights the YAGS one.
"""

from playwright.sync_api import expect

from tests.web.marked import TURNS, marked, secret
from tests.web.pages import PHONE, launch, open_tab, press, shows_turn

# Each side's ship and the design that it fires.
FIRING = {"Raiders": ("Night Tariff", "Stalker"), "Convoy": ("Warden", "Stalker")}


def start_as_referee(screens, tmp_path, toml):
    file = tmp_path / "upload.toml"
    file.write_text(toml, encoding="utf-8")
    page = screens.open(screens.site.host_link, "referee")
    page.get_by_label("Open a scenario file").set_input_files(file)
    page.get_by_role("button", name="Referee").click()
    expect(page.get_by_role("tab", name="Seats")).to_have_attribute("aria-selected", "true")
    return page


def look_everywhere(page):
    for tab in ("Ships", "Log"):
        open_tab(page, tab)
    press(page, "Turn before")
    shows_turn(page, TURNS - 1)
    press(page, "Menu")
    for copy in ("Replay", "Forum post", "JSON", "A4"):
        address = page.get_by_role("link", name=copy, exact=True).evaluate("link => link.href")
        assert page.request.get(address).ok
    page.keyboard.press("Escape")


def test_a_whole_battle_keeps_every_secret(site, screens, tmp_path):
    referee = start_as_referee(screens, tmp_path, marked("convoy"))
    first, second = sides = list(FIRING)
    links = {
        seat: referee.get_by_label(f"Link for {seat}").input_value()
        for seat in (*sides, "spectator", "referee")
    }
    players = {
        first: screens.open(links[first], first),
        second: screens.open(links[second], second, **PHONE),
    }
    spectator = screens.open(links["spectator"], "spectator")

    for turn in range(1, TURNS + 1):
        for side, enemy in (sides, reversed(sides)):
            page, (ship, design) = players[side], FIRING[side]
            shows_turn(page, turn - 1)
            if turn <= 2:
                launch(page, ship, design, FIRING[enemy][0])
            press(page, f"Send orders for turn {turn}")
            expect(page.get_by_text("Orders are in.")).to_be_visible()
        expect(referee.locator(".readiness .good")).to_have_count(2)
        press(referee, f"Run turn {turn}")

    watchers = {**players, "spectator": spectator}
    for page in watchers.values():
        expect(page.locator(".result")).to_be_visible()
        look_everywhere(page)
    (battle,) = map(site.host.store.open, site.host.store.files())
    fates = {missile["fate"] for missile in battle.report()["missiles"]}
    assert len(battle.report()["missiles"]) == 4
    assert fates - {None}

    for seat in watchers:
        received = site.sent[seat].decode()
        hidden = [secret(side) for side in sides if side != seat]
        hidden += [token for other, token in battle.tokens().items() if other != seat]
        hidden += [site.host.key, str(site.folder)]
        assert [word for word in hidden if word.lower() in received.lower()] == []
        assert '"stamp"' in received
        assert seat == "spectator" or secret(seat) in received

    press(referee, "Reveal all…")
    press(referee, "Reveal all")
    expect(players[first].get_by_text("Revealed")).to_be_visible()
    assert secret(second) in site.sent[first].decode()
