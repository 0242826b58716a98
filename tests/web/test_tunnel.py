"""`serve --url`: the table behind a tunnel or a reverse proxy."""

import logging

import pytest
import segno
from fastapi.testclient import TestClient
from playwright.sync_api import expect

from birdsaway.core.faults import BadInput
from birdsaway.scenario.load import load_scenario
from birdsaway.web.app import create_app
from birdsaway.web.host import open_host
from birdsaway.web.network import public_url
from birdsaway.web.server import Server
from tests.web.nginx import nginx
from tests.web.pages import launch, press, shows_turn
from tests.web.seats import sit
from tests.web.site import Site, free_port

PUBLIC = "https://table.example"


@pytest.fixture
def host(tmp_path):
    return open_host(tmp_path / "data", url=PUBLIC)


@pytest.fixture
def site(tmp_path):
    port = free_port()
    running = Site(tmp_path / "data", f"https://localhost:{port}")
    try:
        with nginx(tmp_path, port, running.url):
            yield running
    finally:
        running.stop()


@pytest.mark.parametrize(
    "typed", [PUBLIC, f" {PUBLIC}/ ", "table.example", "HTTPS://Table.Example:443"]
)
def test_an_address_is_read_as_people_type_it(typed):
    assert public_url(typed, lan=False) == PUBLIC


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "Give a web address"),
        ("ftp://table.example", "Give a web address"),
        ("two words", "Give a web address"),
        (f"{PUBLIC}/birds", "the address alone"),
        (f"{PUBLIC}?key=1", "the address alone"),
        ("https://me:secret@table.example", "the address alone"),
        ("http://table.example", "Give an https address"),
    ],
)
def test_a_bad_address_is_refused_with_its_cause(typed, cause):
    with pytest.raises(BadInput, match=cause):
        public_url(typed, lan=False)


def test_on_your_own_network_the_address_may_be_plain():
    assert public_url("http://galley:8420", lan=True) == "http://galley:8420"


def test_links_and_their_codes_use_the_address(host, visitor):
    seats = sit(host, visitor, load_scenario("duel"))
    for each in seats["referee"].get("seats").json()["seats"]:
        assert each["link"] == PUBLIC + seats[each["seat"]].link
        assert each["qr"] == segno.make_qr(each["link"]).svg_data_uri(scale=4, light="#fff")


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "table.example", "Origin": PUBLIC}, 200),
        ({"Host": "127.0.0.1:8420", "Origin": PUBLIC}, 200),
        ({"Host": "other.example"}, 400),
        ({"Host": "table.example.other.example"}, 400),
        ({"Host": "other.example", "X-Forwarded-Host": "table.example"}, 400),
        ({"Host": "192.0.2.7"}, 400),
        ({"Host": "table.example", "Origin": "https://other.example"}, 403),
    ],
)
def test_other_names_are_still_refused(client, headers, status):
    assert client.get("/api/battles", headers=headers).status_code == status


def test_being_on_loopback_grants_nothing(host):
    local = TestClient(create_app(host), "http://127.0.0.1", client=("127.0.0.1", 5000))
    assert [local.get(path).status_code for path in ("/", "/api/battles")] == [403, 403]


def test_the_hosts_cookie_never_leaves_tls(host):
    proxied = TestClient(create_app(host), "http://table.example")
    answer = proxied.get("/", params={"key": host.key}, follow_redirects=False)
    assert "Secure" in answer.headers["set-cookie"]


def test_behind_a_proxy_that_hides_its_name_the_hosts_cookie_is_secure(site, screens):
    link = f"{site.public_url}/?key={site.host.key}"
    proxied = screens.open(link, "proxied", ignore_https_errors=True)
    assert [cookie["secure"] for cookie in proxied.context.cookies()] == [True]
    # Safari would refuse a secure cookie from the link that is printed.
    direct = screens.open(site.host_link, "direct")
    assert [cookie["secure"] for cookie in direct.context.cookies()] == [False]
    for page in (proxied, direct):
        expect(page.locator("[data-scenario=first-shot]")).to_be_visible()


def test_an_idle_connection_outlasts_cloudflareds_use_of_it(host):
    assert Server(host).config.timeout_keep_alive > 90


def test_a_whole_battle_is_played_live_through_nginx(site, screens, caplog, capfd):
    caplog.set_level(logging.INFO)
    public, trusting = site.public_url, {"ignore_https_errors": True}
    referee = screens.open(f"{public}/?key={site.host.key}", "referee", **trusting)
    referee.locator("[data-scenario=first-shot]").click()
    referee.get_by_role("button", name="Referee").click()
    link = referee.get_by_label("Link for Blue").input_value()
    assert link.startswith(f"{public}/table/")
    player = screens.open(link, "Blue", **trusting)

    launch(player, "Novice", "Spark", "Hulk")
    for turn in (1, 2, 3, 4):
        press(player, f"Send orders for turn {turn}")
        expect(referee.locator(".readiness")).to_contain_text("Blue ready")
        press(referee, f"Run turn {turn}")
        shows_turn(player, turn)
    expect(player.locator(".result")).to_be_visible()
    expect(player.get_by_text("Reconnecting")).to_be_hidden()

    logged = caplog.text + "".join(capfd.readouterr())
    (battle,) = map(site.host.store.open, site.host.store.files())
    assert [key for key in (site.host.key, *battle.tokens().values()) if key in logged] == []
