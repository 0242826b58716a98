"""Starting, reloading, going back, and changing to a new release."""

import threading

from playwright.sync_api import expect

from tests.site.hosting import application, begin, call, until
from tests.web.pages import press, shows_turn
from tools.site.release import APP

WAITING = "async () => Boolean((await navigator.serviceWorker.ready).waiting)"
PYTHONS = "async () => (await navigator.locks.query()).held.some((l) => /python/.test(l.name))"


def test_the_library_can_be_read_and_chosen_from_before_python_has_come(web_host, visitor):
    web_host.held["libraries.pack"] = arrived = threading.Event()
    tab = visitor.tab(web_host.url)
    card = tab.get_by_role("button", name="Convoy ambush")
    card.click()
    expect(card.locator("img")).not_to_have_js_property("naturalWidth", 0)
    arrived.set()
    application(tab).get_by_role("button", name="Play Raiders").click()
    shows_turn(application(tab), 0)


def test_a_link_opens_in_a_second_tab_while_python_is_starting(web_host, visitor):
    link = call(visitor.open(web_host.url), "POST", "/api/battles", {"built_in": "duel"})["link"]
    visitor.restart()
    first = visitor.tab(web_host.url)
    until(first, lambda: first.evaluate(PYTHONS))
    shows_turn(visitor.open(web_host.url + APP + link.removeprefix("/")), 0)


def test_back_and_forward_work_after_a_reload(web_host, visitor):
    frame = visitor.open(web_host.url)
    tab = frame.page
    begin(frame, "first-shot", "Play Blue")
    tab.reload()
    shows_turn(application(tab), 0)
    tab.evaluate("history.back()")
    expect(application(tab).get_by_role("heading", name="Pick a battle")).to_be_visible()
    expect(tab).to_have_url(f"{web_host.url}#/")
    tab.evaluate("history.forward()")
    shows_turn(application(tab), 0)


def test_python_and_its_simulation_live_through_a_reload(web_host, visitor):
    frame = visitor.open(web_host.url)
    draft = call(frame, "POST", "/api/editor/open", {"built_in": "duel"})
    job = call(frame, "POST", "/api/workshop/simulate", {"draft": draft, "trials": 1_000_000})
    frame.page.reload()
    path = f"/api/workshop/jobs/{job['job']}"
    assert call(application(frame.page), "GET", path)["state"] == "running"


def test_a_page_to_print_gets_the_whole_window_when_python_was_not_running(web_host, visitor):
    frame = visitor.open(web_host.url)
    begin(frame, "first-shot", "Play Blue")
    press(frame, "Menu")
    with visitor.context.expect_page() as opening:
        frame.get_by_role("link", name="A4").click()
    expect(opening.value.get_by_role("heading", name="Novice").first).to_be_visible()
    address = opening.value.url
    visitor.restart()
    tab = visitor.tab(address)
    expect(tab.get_by_role("heading", name="Novice").first).to_be_visible()
    expect(tab.locator("iframe")).to_have_count(0)


def test_a_new_release_takes_over_from_a_python_that_lives_on(web_host, visitor):
    frame = visitor.open(web_host.url)
    tab = frame.page
    call(frame, "POST", "/api/battles", {"built_in": "duel"})
    call(frame, "POST", "/api/drafts", {"built_in": "convoy"})
    (old,) = tab.evaluate("caches.keys()")
    web_host.publish("python-worker.js", lambda script: script + b"// New.\n")
    other = visitor.open(web_host.url).page
    tab.evaluate("async () => void (await navigator.serviceWorker.ready).update()")
    until(tab, lambda: tab.evaluate(WAITING))
    web_host.stop()

    # The old release goes on whole while another tab uses it.
    tab.reload()
    assert len(call(application(tab), "GET", "/api/drafts")) == 1
    assert old in tab.evaluate("caches.keys()")

    other.close()
    tab.goto("about:blank")
    frame = visitor.open(web_host.url)
    (new,) = frame.page.evaluate("caches.keys()")
    assert new != old
    held = frame.page.evaluate("async () => (await navigator.locks.query()).held")
    releases = {lock["name"].split()[-1] for lock in held}
    assert releases & {new.split()[-1], old.split()[-1]} == {new.split()[-1]}
    expect(frame.locator("#saved")).to_contain_text("Frigate against cruiser")
    expect(frame.locator("#drafts")).to_contain_text("Convoy ambush")


def test_a_browser_that_lacks_a_feature_is_told_which_will_do(web_host, visitor):
    visitor.context.add_init_script("delete window.SharedWorker")
    expect(visitor.tab(web_host.url).locator("#step.fault")).to_contain_text("Firefox or Safari")
