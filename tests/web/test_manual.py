"""The manual, as it is read inside the program."""

import re
from urllib.parse import urldefrag, urljoin

import pytest

from birdsaway.web.reference import MANUAL


def links_in(html):
    article = html.partition("<main")[2]
    return re.findall(r'<(?:a href|img src)="(?!https?:)([^"]+)"', article)


def test_a_player_can_follow_every_link_from_the_contents_to_every_page(visitor):
    read, waiting = {}, ["/manual/README.md"]
    while waiting:
        address, heading = urldefrag(waiting.pop())
        if address not in read:
            answer = read[address] = visitor.get(address)
            assert answer.status_code == 200, address
            if address.endswith(".md"):
                waiting += [urljoin(address, link) for link in links_in(answer.text)]
        assert not heading or f'id="{heading}"' in read[address].text, (address, heading)
    files = {file for file in MANUAL.rglob("*") if file.is_file()}
    assert {MANUAL / address.removeprefix("/manual/") for address in read} == files


@pytest.mark.parametrize("address", ["missing.md", "..%2FREADME.md", "reference"])
def test_nothing_but_the_manual_is_served(visitor, address):
    assert visitor.get(f"/manual/{address}").status_code == 404


def test_every_screen_links_to_its_own_page(client):
    table = client.post("/api/battles", json={"built_in": "duel"}).json()["link"]
    titles = {
        "/": "The birdsaway manual",
        "/editor": "The editor",
        "/workshop": "The workshop",
        table: "At the table",
    }
    for screen, title in titles.items():
        (link,) = re.findall(r'class="help" href="([^"]+)"', client.get(screen).text)
        assert f">{title}</h1>" in client.get(link).raise_for_status().text
