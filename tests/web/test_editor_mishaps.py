"""The editor loses no work, whatever the network does."""

from random import Random

import pytest
from playwright.sync_api import expect

from birdsaway.scenario.load import load_scenario
from tests.web.drafts import SCENARIOS, set_field, start
from tests.web.pages import press, wait_until


def on_disk(site):
    (file,) = (site.folder / "drafts").glob("*.toml")
    return load_scenario(file)


@pytest.mark.parametrize(("seed", "rules"), [(1, "tne"), (2, "yags")])
def test_after_random_mishaps_the_screen_and_the_file_agree(screens, site, seed, rules):
    page, random = start(screens, "/editor", rules), Random(seed)
    network = {"is": "up"}

    def save(route):
        if route.request.method != "PUT" or network["is"] == "up":
            return route.continue_()
        if network["is"] == "losing answers":
            route.fetch()
        return route.abort()

    page.route("**/api/drafts/*", save)
    armour = page.get_by_label("Armour", exact=True)
    steps = [load_scenario(SCENARIOS[rules]).ships[0]["armour"]]
    for number in range(101, 113):
        network["is"] = random.choice(["up", "down", "losing answers"])
        act = random.choice(["type", "type", "type", "undo", "undo", "reload"])
        if act == "reload":
            network["is"], steps = "up", steps[-1:]
            page.reload()
        elif act == "undo" and len(steps) > 1:
            press(page, "Undo")
            steps.pop()
        else:
            set_field(page, "Armour", str(number))
            steps.append(number)
        expect(armour).to_have_value(str(steps[-1]))
    network["is"] = "up"
    wait_until(page, lambda: on_disk(site).ships[0]["armour"], steps[-1])
    expect(page.locator("#notices")).to_be_empty()
