"""A number is read as typed, or refused with its cause, in Chromium and in Firefox."""

from dataclasses import asdict, replace
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pydantic import TypeAdapter, ValidationError

from birdsaway import web
from birdsaway.ruleset.forms import Field
from birdsaway.scenario.load import load_scenario
from birdsaway.validation.bodies import Real, Whole
from tests.sweep import full_sweep_only
from tests.web.browsers import Chromium, headless_firefox
from tests.web.seats import Seat, links

READ = {"40": 40, " -2.5 ": -2.5, ".5": 0.5, "1.125": 1.125, "−3": -3, "１２": 12, "": None}
READ |= {"19½": 19.5, "2 1/4": 2.25, "-¾": -0.75}
REFUSED = {
    "11/2": "is not a number",
    "3-5": "is not a number",
    "2g": "is not a number",
    "-": "is not a number",
    "0x10": "is not a number",
    "1_000": "is not a number",
    "1,5": "no comma or space",
    "1 000": "no comma or space",
}
LEFT_TO_THE_SERVER = ("1.000", "9007199254740993")
WAYS = [("12", "up"), ("6", "down")]
FIELDS = [
    Field("plain", "Plain", "number"),
    Field("stepped", "Stepped", "number", default=1, low=1, stepped=True),
    Field("stock", "Stock", "counts", options=[("Dart", "Dart")]),
    Field("inches", "Inches", "offset", default=[3, 4]),
    Field("hexes", "Hexes", "offset", options=WAYS, default={"6": 2}),
    Field("at", "Place", "place"),
]
SHOW_FORM = """async (fields) => {
    const { form } = await import("/static/ui/form.js");
    const { patch } = await import("/static/ui/patch.js");
    const { h } = await import("/static/ui/tags.js");
    const holder = document.createElement("div");
    document.querySelector("main").replaceChildren(holder);
    function onChange(value) {
        window.typed = value;
        patch(holder, form(fields, value, { onChange }), h("button"));
    }
    onChange(window.typed ?? {});
}"""
CHOOSE_COUNTER = """(name) => {
    const list = document.querySelector("[data-focus=counter]");
    if (list) list.value = name;
    return list?.dispatchEvent(new Event("change"));
}"""
FAULTS = """(box) =>
    document.querySelector(box)?.closest(".field").querySelector(".faults").innerText"""


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    with headless_firefox(tmp_path_factory.mktemp("firefox")) as launched:
        yield launched


@pytest.fixture(params=["chromium", pytest.param("firefox", marks=full_sweep_only)])
def window(request, site):
    """The host's front page, in each browser."""
    if request.param == "chromium":
        yield Chromium(request.getfixturevalue("screens").open(site.host_link))
    else:
        firefox = request.getfixturevalue("firefox")
        firefox.open(site.host_link)
        yield firefox
        firefox.open("about:blank")


def show_form(window):
    window.wait("() => document.querySelector('.scenario')")
    window.run(SHOW_FORM, [asdict(field) for field in FIELDS])


def box(path):
    return f'input[data-focus="{path}"]'


def typing(window, path, text):
    """The field's value after typing in one of its boxes, and the faults beside it."""
    window.type(box(path), text)
    return window.run("() => window.typed").get(path.split(".")[0]), window.run(FAULTS, box(path))


def test_no_page_uses_the_browsers_own_number_box():
    sources = [p for p in Path(web.__file__).parent.rglob("*") if p.suffix in (".js", ".html")]
    assert sources
    for source in sources:
        text = source.read_text("utf-8")
        assert 'type: "number"' not in text and 'type="number"' not in text, source


def test_each_kind_of_box_reads_what_was_typed_or_says_why_not(window):
    show_form(window)
    for text, cause in REFUSED.items():
        value, faults = typing(window, "plain", text)
        assert (value, cause in faults) == (text, True), faults
    for text, number in (*READ.items(), *((text, text) for text in LEFT_TO_THE_SERVER)):
        assert typing(window, "plain", text) == (number, "")

    for path, text, kept in [
        ("stepped", "2g", "2g"),
        ("stock.Dart", "1,5", {"Dart": "1,5"}),
        ("inches.0", "3-5", ["3-5", 4]),
        ("hexes.12", "2g", {"12": "2g", "6": 2}),
        ("at", "3-5, 2", ["3-5", 2]),
    ]:
        value, faults = typing(window, path, text)
        assert (value, "is not" in faults) == (kept, True), faults
    window.click('[aria-label="More: Stepped"]')
    assert window.run("() => window.typed.stepped") == "2g"

    assert typing(window, "at", "(−1.5, 2)") == ([-1.5, 2], "")
    assert typing(window, "at", "0510") == ("0510", "")
    assert typing(window, "inches.0", "") == ([0, 4], "")
    assert typing(window, "inches.1", "") == ([0, 0], "")
    typing(window, "hexes.12", "")
    assert typing(window, "hexes.6", "") == ({}, "")

    window.run(SHOW_FORM, [asdict(field) for field in FIELDS])
    assert "“2g” is not a number" in window.run(FAULTS, box("stepped"))


def test_a_fault_that_comes_or_goes_does_not_move_a_button_from_under_the_click(screens, site):
    page = screens.open(site.host_link)
    show_form(Chromium(page))
    below = page.locator("main > div > button")
    below.evaluate("(button) => { button.onclick = () => button.append('x'); }")
    for text, faults in (("1,5", 1), ("1.5", 0)):
        page.get_by_label("Plain").fill(text)
        below.click()
        expect(page.locator(".fault")).to_have_count(faults)
    expect(below).to_have_text("xx")


def test_the_wheel_over_a_number_scrolls_and_changes_nothing(screens, site):
    page = screens.open(site.host_link, viewport={"width": 600, "height": 250})
    show_form(Chromium(page))
    number = page.get_by_label("Plain")
    number.fill("40")
    number.hover()
    page.mouse.wheel(0, 120)
    page.wait_for_function("() => scrollY > 0")
    expect(number).to_have_value("40")


@pytest.mark.parametrize("kind", [Whole, Real])
@pytest.mark.parametrize("text", REFUSED)
def test_what_a_box_refuses_the_server_refuses_too(kind, text):
    with pytest.raises(ValidationError):
        TypeAdapter(kind).validate_python(text)


def wait_for_fault(window, path, words):
    """The server has refused the form, and the cause is beside the box."""
    told = f"""([box, words]) =>
        document.querySelector(box)?.closest(".field.faulty") && ({FAULTS})(box).includes(words)"""
    window.wait(told, [box(path), words])


def test_orders_that_hold_a_refused_number_are_not_sent(window, site, client):
    seats = links(site.host, replace(load_scenario("duel"), orders=[]))
    blue = Seat(client, seats["Blue"])
    window.open(site.url + blue.link)
    window.type(box("burn.0"), "1,5")
    wait_for_fault(window, "burn.0", "no comma")
    window.click("button.go")
    window.wait("() => document.querySelector('.toast.bad')")
    assert not blue.status["sides"][0]["ready"]

    window.type(box("burn.0"), "1.5")
    window.wait("() => !document.querySelector('.faulty')")
    window.click("button.go")
    window.wait("() => document.body.innerText.includes('Take back')")
    assert blue.status["orders"]["Blue"]["orders"][0]["burn"] == [1.5, 0]


def test_the_referees_edit_is_made_as_typed(window, site, client):
    referee = Seat(client, links(site.host, load_scenario("convoy"))["referee"])
    referee.act("edit", edit={"ship": "Warden", "set": {"damage": 10, "velocity": {"4": 3}}})
    window.open(f"{site.url}{referee.link}#Referee")
    window.wait(CHOOSE_COUNTER, "Warden")
    window.type(box("set.velocity.4"), "")
    for text, cause in (("3-5", "is not a number"), ("1.000", "1 or 1000")):
        window.type(box("set.damage"), text)
        window.click("form button[type=submit]")
        wait_for_fault(window, "set.damage", cause)
    window.type(box("set.damage"), "+3")
    window.click("form button[type=submit]")
    window.wait("(box) => !document.querySelector(box)", box("set.damage"))
    ship = next(each for each in referee.get().json()["view"]["ships"] if each["name"] == "Warden")
    assert (ship["damage"], ship["velocity"]) == (13, {})


def test_a_refused_number_stays_in_a_draft_and_starts_no_simulation(window, site, client):
    name = client.post("/api/drafts", json={"built_in": "duel"}).json()["name"]
    window.open(f"{site.url}/editor?draft={name}")
    window.click('[data-tab="Battle"]')
    window.type(box("turns"), "3-5")
    wait_for_fault(window, "turns", "is not a number")
    assert 'turns = "3-5"' in client.get(f"/api/drafts/{name}").json()["toml"]
    window.type(box("turns"), "5")
    window.wait("() => !document.querySelector('.faulty')")

    window.open(f"{site.url}/workshop?draft={name}")
    window.click('[data-tab="Simulate"]')
    window.type(box("trials"), "1.000")
    window.click("#pane button.primary")
    wait_for_fault(window, "trials", "1 or 1000")
