"""Whatever people call things, it stays text in every page, map and file."""

import csv
import json
import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from birdsaway.scenario.drafts.draft import draft_of
from birdsaway.scenario.load import check_scenario
from tests.play.battles import scenario
from tests.web.drafts import ask
from tests.web.jobs import follow
from tests.web.seats import sit

ODD = "=1+1 <odd>'\" odd=1 </script></title>--> &lt; {{x}} Жук"


class Markup(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.names, self.text = set(), ""
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.names |= {tag, *(name for name, _ in attributes)}

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def odd(game):
    """The game's scenario, with something odd before every name."""
    plain = scenario(game)
    text = json.dumps(draft_of(plain).model_dump())
    classes = {ship["class"] for ship in plain.ships if "class" in ship}
    ships = [ship["name"] for ship in plain.ships]
    for name in (*ships, *plain.sides, *plain.missiles, *classes, plain.title):
        text = text.replace(json.dumps(name), json.dumps(f"{ODD}\n{name}"))
    return check_scenario(json.loads(text) | {"briefing": f"{ODD}\n\n{ODD}"})


def check_page(page):
    markup = Markup(page)
    assert "odd" not in markup.names
    assert ODD in markup.text


def check_map(svg):
    parts = list(ElementTree.fromstring(svg).iter())
    assert not any(part.tag.endswith("odd") or "odd" in part.attrib for part in parts)
    assert any("=1+1 <odd>" in (part.text or "") for part in parts)


def test_at_the_table(host, visitor, odd):
    seats = sit(host, visitor, odd)
    for _ in range(odd.turns):
        check_map(seats["referee"].get("map").json()["svg"])
        seats["referee"].act("turn")
    for seat in seats.values():
        for page in (seat.link, f"{seat.link}/print", f"{seat.api}/export?format=html"):
            check_page(visitor.get(page).text)
        post = seat.get("export", format="markdown")
        named = r'attachment; filename="1-1-odd-[a-z0-9-]+-turn-\d+\.md"'
        assert re.fullmatch(named, post.headers["content-disposition"])
        assert "Жук" in post.text
        assert "<odd>" not in post.text
        assert seat.get("export").json()["title"] == odd.title
    check_page(visitor.get(f"{seats['referee'].link}/print", params={"as": ODD}).text)


def test_in_the_editor(host, client, odd):
    draft = draft_of(odd).model_dump()
    check_map(ask(client, "editor/map", draft)["svg"])
    check_page(client.get(ask(client, "editor/print", draft)["link"]).text)
    started = client.post("/api/battles", json=ask(client, "editor/toml", draft))
    assert started.json()["title"] == odd.title
    (path,) = host.store.files().values()
    assert (path.parent, path.name[:12]) == (host.store.folder, "1-1-odd-odd-")


def test_in_a_sweep(client, odd):
    asked = {"trials": 2, "vary": f"{odd.ships[0]['name']}.armour=1,2"}
    news = ask(client, "workshop/simulate", draft_of(odd).model_dump(), 202, **asked)
    swept = follow(client, news)["result"]
    check_map(swept["svg"])
    heads = next(csv.reader(swept["csv"].removeprefix("\ufeff").splitlines()))
    assert {head[: len(ODD) + 1] for head in heads} == {"trials", f"'{ODD}"}
