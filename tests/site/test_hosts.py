"""The site on hosts that redirect, give wrong types, drop files, or hold other pages too."""

from playwright.sync_api import expect

from tests.site.hosting import KEPT, SUB_PATH, WebHost, application, begin, stock_nginx, until
from tests.web.pages import open_tab, press, shows_turn


def test_a_host_that_redirects_the_index_works_more_than_once(web_host, visitor):
    web_host.redirects = True
    tab = visitor.open(web_host.url).page
    for address in ("index.html", ""):
        tab.goto(web_host.url + address)
        expect(application(tab).locator("[data-scenario=duel]")).to_be_visible()


def test_stock_nginx_serves_the_site(visitor, tmp_path):
    with stock_nginx(tmp_path) as url:
        begin(visitor.open(url), "first-shot", "Play Blue")


def test_at_a_domains_root_its_other_pages_are_left_alone(visitor, tmp_path):
    host = WebHost(tmp_path / "host", sub_path="")
    others = {"blog/index.html": "Our club", "docs/index.html": "Minutes", "api/news.txt": "News"}
    for name, words in others.items():
        (host.files / name).parent.mkdir()
        (host.files / name).write_text(words)
    try:
        visitor.open(host.url)
        for name, words in others.items():
            tab = visitor.tab(host.url + name.removesuffix("index.html"))
            assert tab.inner_text("body") == words
            assert tab.evaluate("async () => (await fetch('/api/news.txt')).text()") == "News"
    finally:
        host.stop()


def test_a_dropped_file_is_fetched_again_and_a_missing_one_is_named(web_host, visitor):
    file = web_host.files / "stdlib.pack"
    whole = file.read_bytes()
    file.unlink()
    tab = visitor.tab(web_host.url)
    expect(tab.locator("#step.fault")).to_contain_text("stdlib.pack is missing")
    file.write_bytes(whole)
    web_host.dropping += ["stdlib.pack"] * 2
    tab.reload()
    application(tab)
    assert web_host.dropping == []


def test_without_numpy_a_battle_runs_and_the_odds_say_what_they_lack(web_host, visitor):
    file = web_host.files / "numpy.zip"
    whole = file.read_bytes()
    file.unlink()
    frame = visitor.open(web_host.url)
    begin(frame, "convoy", "Play Raiders")
    press(frame, "Run turn 1")
    shows_turn(frame, 1)
    assert all(path.startswith(f"/{SUB_PATH}") for path in web_host.asked)

    frame = visitor.open(f"{web_host.url}#/workshop")
    frame.get_by_role("button", name="Convoy ambush").click()
    open_tab(frame, "Odds")
    expect(frame.get_by_text("has not been downloaded yet").first).to_be_visible()
    expect(frame.get_by_text("a fault of its own")).to_have_count(0)

    file.write_bytes(whole)
    frame.page.evaluate("dispatchEvent(new Event('online'))")
    until(frame, lambda: frame.page.evaluate(KEPT, "numpy.zip"))
    frame.page.reload()
    frame = application(frame.page)
    open_tab(frame, "Odds")
    expect(frame.locator(".headline").first).to_contain_text("%")
