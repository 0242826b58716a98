"""Five turns of companion play in each game, counting what each turn takes."""

import pytest
from playwright.sync_api import expect

from birdsaway.play.battle import Battle
from birdsaway.scenario.load import check_scenario
from tests.tne.table import DESIGNS
from tests.web.pages import PHONE, fits, shows_turn
from tests.web.seats import links
from tests.yags.battles import written

# A design, the two ships' places, and the grid's columns.
GAMES = {
    "tne": (DESIGNS["Dart"], ["1010", "1030"], ["Heading", "Speed", "Or to hex"]),
    "yags": (written(), [[0, 0], [0, 60]], ["Bearing", "Inches", "Or to x, y"]),
}
# A place to type for the runner, and where it stands after each turn.
STOPS = {
    "tne": ("1240", ["1032", "1034", "1037", "1040", "1240"]),
    "yags": ("2, 70", [[0, 62], [0, 64], [0, 67], [0, 70], [2, 70]]),
}


class Referee:
    """An entry or a click is one action."""

    def __init__(self, page, battle):
        self.page, self.battle, self.actions, self.counts, self.stops = page, battle, 0, [], []

    def click(self, name):
        self.actions += 1
        self.page.get_by_role("button", name=name).first.click()

    def enter(self, column, text):
        self.actions += 1
        self.page.get_by_label(f"Runner: {column}").fill(text)

    def run_turn(self):
        turn = len(self.counts) + 1
        self.click(f"Run turn {turn}")
        shows_turn(self.page, turn)
        fits(self.page)
        self.counts.append(self.actions)
        self.stops.append(self.battle.view()["ships"][1]["at"])
        self.actions = 0


@pytest.mark.parametrize(("rules", "device"), [("tne", PHONE), ("yags", PHONE), ("tne", {})])
def test_a_turn_takes_one_click_and_each_change_one_entry(site, screens, rules, device):
    design, (here, there), (heading, speed, place) = GAMES[rules]
    ships = [
        {"name": "Archer", "side": "Blue", "at": here, "magazine": {"Dart": 4}},
        {"name": "Runner", "side": "Red", "at": there},
    ]
    data = {"rules": rules, "companion": True, "missiles": {"Dart": design}, "ships": ships}
    link = links(site.host, check_scenario(data))
    page = screens.open(link["referee"], **device)
    referee = Referee(page, Battle(site.folder / "test.battle"))
    typed, stops = STOPS[rules]

    referee.click("Dart")
    referee.actions += 1
    page.locator(".tile.target").click()
    expect(page.locator(".launch .forecast").first).to_contain_text("turn")
    expect(page.locator(".meter", has_text="aunches")).to_have_count(0)
    referee.enter(heading, "6")
    referee.enter(speed, "2")
    referee.run_turn()
    referee.run_turn()
    (move,) = referee.battle.counter_moves("referee")
    expect(page.get_by_role("list", name="Move the counters")).to_have_text(move["text"])
    expect(page.get_by_label(f"Runner: {heading}")).to_have_value("6")
    referee.enter(speed, "3")
    referee.run_turn()
    referee.run_turn()
    referee.enter(place, typed)
    referee.run_turn()

    # A move to a hex has no one heading, so the row says in words what course the ship holds.
    expect(page.locator(".moves").get_by_text("Holds its course")).to_have_count(
        int(rules == "tne")
    )
    assert referee.stops == stops
    assert referee.counts == [5, 1, 2, 1, 2]
    page.get_by_label(f"Runner: {heading}").fill("13")
    page.keyboard.press("Tab")
    expect(page.get_by_label(f"Runner: {speed}")).to_be_focused()
    expect(page.locator(".moves .fault")).to_contain_text(f"{heading}: ")
