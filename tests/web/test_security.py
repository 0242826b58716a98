import re
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

import birdsaway.web
from birdsaway.games import GAMES
from birdsaway.web.app import create_app
from birdsaway.web.host import open_host
from tests.web.seats import messages

WEB = Path(birdsaway.web.__file__).parent
DUEL = {"built_in": "duel"}


def test_the_open_page_says_where_the_link_is_and_holds_no_secret(host, client, visitor):
    link = client.post("/api/battles", json=DUEL).json()["link"]
    page = visitor.get("/")
    assert page.status_code == 403
    assert "Look in the terminal" in page.text
    for secret in (host.key, link.rsplit("/")[-1], "Frigate", str(host.store.folder)):
        assert secret not in page.text


@pytest.mark.parametrize("key", ["", "wrong", "é"])
def test_a_wrong_key_opens_nothing(visitor, key):
    assert visitor.get("/", params={"key": key}).status_code == 403
    bearer = {"Authorization": f"Bearer {key}".encode()}
    assert visitor.get("/api/battles", headers=bearer).status_code == 403


def test_the_hosts_link_leaves_a_cookie_and_takes_the_key_out_of_the_address(host, visitor):
    answer = visitor.get("/", params={"key": host.key}, follow_redirects=False)
    assert (answer.status_code, answer.headers["location"]) == (303, "/")
    assert "HttpOnly" in answer.headers["set-cookie"]
    assert visitor.get("/api/battles").json() == []


def test_the_key_outlives_a_restart_and_differs_between_folders(host, tmp_path):
    assert open_host(host.store.folder).key == host.key
    assert open_host(tmp_path / "other").key != host.key


@pytest.mark.parametrize(
    ("name", "status"),
    [
        ("localhost:8420", 200),
        ("127.0.0.1:8420", 200),
        ("table.example", 400),
        ("localhost.example:8420", 400),
        ("127.0.0.1.example", 400),
        ("192.0.2.7:8420", 400),
        ("", 400),
    ],
)
def test_only_this_machines_names_are_answered(client, name, status):
    assert client.get("/api/battles", headers={"Host": name}).status_code == status


def test_on_a_network_addresses_are_answered_and_foreign_names_still_are_not(tmp_path):
    client = TestClient(create_app(open_host(tmp_path, lan="192.0.2.7")))
    assert client.get("/docs", headers={"Host": "192.0.2.7:8420"}).status_code == 200
    assert client.get("/docs", headers={"Host": "table.example:8420"}).status_code == 400


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://table.example"},
        {"Origin": "http://127.0.0.1:9"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Mode": "navigate"},
    ],
)
def test_another_site_cannot_act_with_the_hosts_cookie(client, headers):
    assert client.post("/api/battles", json=DUEL, headers=headers).status_code == 403
    assert client.get("/api/battles").json() == []


def test_a_link_can_be_followed_from_another_site(client):
    headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"}
    assert client.get("/", headers=headers).status_code == 200


def test_a_body_must_say_its_size_and_be_small(client):
    assert client.post("/api/battles", content=iter([b"{}"])).status_code == 411
    assert client.post("/api/battles", content=b" " * 5_000_000).status_code == 413
    over = client.post("/api/battles", json={"toml": "#" * 2_200_000})
    assert messages(over) == ["A file may be at most 2 MB."]
    upload = client.post("/api/text", content=b"#" * 2_200_000)
    assert messages(upload) == ["A file may be at most 2 MB."]


@pytest.mark.parametrize(
    "body", [b"", b"{", b"[]", b"\xff", b'{"built_in": 1}', b'{"toml": "\\ud800"}', b"[" * 100_000]
)
def test_a_malformed_body_is_refused_in_words(client, body):
    answer = client.post("/api/battles", content=body, headers={"Content-Type": "application/json"})
    assert answer.status_code in (400, 422)
    assert messages(answer)


@pytest.mark.parametrize("path", ["/", "/docs", "/static/map.js", "/nowhere", "/api/battles"])
def test_every_answer_carries_the_policy(client, path):
    headers = client.get(path).headers
    only_ours = r"default-src 'none'; script-src 'self'( 'sha256-[\w+/=]+'){0,2};"
    assert re.match(only_ours, headers["content-security-policy"])
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["referrer-policy"] == "no-referrer"
    assert headers["cache-control"] == "no-store"


def test_the_api_describes_itself_without_the_internet(visitor):
    paths = visitor.get("/openapi.json").json()["paths"]
    assert "/api/table/{battle}/{token}/orders" in paths
    page = visitor.get("/docs").text
    listed = re.findall(r'<span class="tag">(\w+)</span> <code>(.+?)</code>', page)
    assert sorted(listed) == sorted((method, path) for path in paths for method in paths[path])
    assert "By default, the latest." in page
    assert "http://" not in page
    assert "https://" not in page


def test_no_page_or_script_names_a_game_or_sets_markup():
    files = [path for kind in ("js", "html", "py", "css") for path in WEB.rglob(f"*.{kind}")]
    banned = re.compile(rf"\b({'|'.join(GAMES)})\b|innerHTML|insertAdjacentHTML", re.IGNORECASE)
    assert len(files) > 30
    assert [path.name for path in files if banned.search(path.read_text("utf-8"))] == []
