"""Working on a draft, through the API and through the pages."""

from playwright.sync_api import expect

from birdsaway.scenario.load import load_scenario
from tests.web.pages import caught_up

GAMES = ("tne", "yags")
SCENARIOS = {"tne": "convoy", "yags": "duel"}


def opened(client, **source):
    answer = client.post("/api/editor/open", json=source)
    assert answer.status_code == 200, answer.text
    return answer.json()


def ask(client, route, draft, status=200, **more):
    answer = client.post(f"/api/{route}", json={"draft": draft, **more})
    assert answer.status_code == status, answer.text
    return answer.json()


def change(client, draft, do, status=200, **how):
    return ask(client, "editor/change", draft, status, change={"do": do, **how})


def faults(client, draft):
    return [(f["place"], f["message"]) for f in ask(client, "editor/review", draft)["faults"]]


def ship(draft, name):
    return next(each for each in draft["ships"] if each["name"] == name)


def enter(screens, path, **device):
    screens.site.host.first_page = path
    return screens.open(screens.site.host_link, **device)


def start(screens, path, rules, **device):
    """The page, with a built-in scenario of that game open."""
    page, title = enter(screens, path, **device), load_scenario(SCENARIOS[rules]).title
    page.get_by_role("button", name=title).click()
    expect(page.get_by_role("heading", name=title)).to_be_visible()
    return page


def set_field(page, label, text):
    caught_up(page).get_by_label(label, exact=True).fill(text)
    page.keyboard.press("Tab")


def upload(page, label, text, encoding="utf-8"):
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": text.encode(encoding)}
    page.locator(f'input[aria-label="{label}"]').set_input_files(file)
