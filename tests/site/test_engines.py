"""The site's engines fight the same battles as the source, compiled or not."""

import gzip
import json
import os
from functools import cache, partial

import pytest
from playwright.sync_api import expect

import birdsaway
from tests.site.hosting import BUILT, PATIENCE_MS, call, job_result, until
from tests.web.browsers import headless_firefox
from tools.site.release import APP

with gzip.open(BUILT / "engines.pack") as pack:
    COMPILED = bool(json.loads(pack.readline())) or os.environ.get("BIRDSAWAY_COMPILE") == "1"
ENGINES = "compiled" if COMPILED else "interpreted"
SHOT = {"ship": "Novice", "target": "Hulk", "chance": 0.5, "trials": 100, "seed": 1}
INSIDE = "document.querySelector('iframe:not([hidden])')?.contentDocument"
FETCH = """async ([method, path, body]) => {
    const headers = { "Content-Type": "application/json" };
    return (await window.fetch(path, { method, headers, body })).text();
}"""


@cache
def jobs():
    """List a simulation of every built-in scenario and a plan, each with the source's result."""
    listed = [("plan", "first-shot", SHOT, birdsaway.plan("first-shot", **SHOT, jobs=1))]
    for name, scenario in birdsaway.scenarios().items():
        # The seed is past 32 bits, which is the size of a word in WebAssembly.
        question = {"trials": 20 if len(scenario.ships) < 10 else 2, "seed": 2**53 - 1}
        listed.append(("simulate", name, question, birdsaway.simulate(name, **question, jobs=1)))
    return json.loads(json.dumps(listed))


def fights_the_same(ask, wait, most=None):
    for work, scenario, question, result in jobs()[:most]:
        assert job_result(ask, wait, work, scenario, **question) == result, scenario


def test_chromium_fights_the_same_battles(web_host, visitor):
    frame = visitor.open(web_host.url)
    expect(frame.page.locator("body")).to_have_attribute("data-engines", ENGINES)
    fights_the_same(partial(call, frame), partial(until, frame))


@pytest.mark.skipif(not COMPILED, reason="This site was built without the compiled engines.")
def test_engines_that_will_not_load_are_interpreted(web_host, visitor):
    def of_an_unknown_version(pack):
        return gzip.compress(gzip.decompress(pack).replace(b"\0asm\1", b"\0asm\7"), 1)

    web_host.publish("engines.pack", of_an_unknown_version)
    frame = visitor.open(web_host.url)
    expect(frame.page.locator("body")).to_have_attribute("data-engines", "interpreted")
    fights_the_same(partial(call, frame), partial(until, frame), most=2)


def test_firefox_fights_the_same_battles_and_plays_a_turn(web_host, tmp_path):
    with headless_firefox(tmp_path, patience_ms=PATIENCE_MS) as firefox:

        def ask(method, path, body=None):
            # As text, since Marionette would reorder a table's keys.
            text = None if body is None else json.dumps(body)
            return json.loads(firefox.run(FETCH, [method, APP + path.removeprefix("/"), text]))

        firefox.marionette.timeout.script = PATIENCE_MS / 1000
        firefox.open(web_host.url)
        for selector in ("[data-scenario=first-shot]", ".pick", "button.go"):
            firefox.wait(f"(s) => Boolean({INSIDE}?.querySelector(s))", selector)
            firefox.run(f"(s) => {INSIDE}.querySelector(s).click()", selector)
        at_turn_one = f"() => {INSIDE}?.querySelector('svg.map')?.dataset.turn === '1'"
        firefox.wait(at_turn_one)
        # Marionette's own reload is a forced one, which forgets a frame's history.
        firefox.run("() => { document.body.hidden = true; setTimeout(() => location.reload()); }")
        firefox.wait("() => document.body?.hidden === false")
        firefox.wait(at_turn_one)
        firefox.run("() => history.back()")
        firefox.wait(f"() => Boolean({INSIDE}?.querySelector('#library'))")

        assert firefox.run("() => document.body.dataset.engines") == ENGINES
        fights_the_same(ask, firefox.until)
