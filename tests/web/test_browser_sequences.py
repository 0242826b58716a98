"""Seeded random play at a real table, held to a plain model of what its people were shown."""

import random
from collections import defaultdict
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from birdsaway.play.battle import Battle
from birdsaway.scenario.load import load_scenario
from tests.sweep import cases
from tests.web.pages import open_tab, press, wait_until
from tests.web.seats import links

SHIPS = ("Resolute", "Consort")
PLAYERS = ("one", "other")
AUTO = "Run the turn when the last player is ready"


class Table:
    """A referee, and two people on Blue's link. An order is one number: a burn across."""

    def __init__(self, site, screens, seed):
        duel = load_scenario("duel")
        consort = {**duel.ships[0], "name": "Consort", "at": [0, 20]}
        link = links(site.host, replace(duel, ships=[*duel.ships, consort], orders=[], turns=99))
        self.site, self.screens, self.link = site, screens, link
        self.random = random.Random(seed)
        self.battle = Battle(site.folder / "test.battle")
        self.pages = {who: screens.open(link["Blue"]) for who in PLAYERS}
        self.pages["referee"] = self.referee = screens.open(link["referee"])
        self.turn, self.auto, self.done, self.orders_written = 1, False, [], 0
        self.start = self.speeds()
        # By turn: the orders that the server holds, the sides that are ready, and by person the
        # orders written and not sent, and those sent.
        self.held, self.ready = defaultdict(dict), defaultdict(set)
        self.drafts = {who: defaultdict(dict) for who in self.pages}
        self.sent = {who: defaultdict(dict) for who in self.pages}
        self.just_sent = []
        self.chosen = dict.fromkeys(self.pages, SHIPS[0])

    def speeds(self):
        return {ship["name"]: ship["velocity"][0] for ship in self.battle.view()["ships"]}

    def box(self, who):
        return self.pages[who].locator('#pane .stack:not([inert]) [data-focus="burn.0"]')

    def choose(self, who, ship):
        self.chosen[who], page = ship, self.pages[who]
        page.locator(".fleet").get_by_role("button", name=ship).click()
        expect(page.locator("#pane h2")).to_have_text(ship)

    def write(self, who):
        self.orders_written += 1
        ship, burn = self.chosen[who], self.orders_written / 100
        self.box(who).fill(str(burn))
        self.box(who).press("Tab")
        self.sent[who][self.turn].pop(ship, None)
        self.drafts[who][self.turn][ship] = burn
        if who == "referee" or "Blue" in self.ready[self.turn]:
            self.deliver(who, [ship])

    def deliver(self, who, ships):
        for ship in list(ships):
            burn = self.drafts[who][self.turn].pop(ship)
            self.held[self.turn][ship] = self.sent[who][self.turn][ship] = burn
            self.just_sent.append((who, ship))

    def end_turn(self):
        self.done.append("turn")
        for sent in self.sent.values():
            sent[self.turn - 1].clear()
        self.turn += 1
        if self.auto:
            self.ready[self.turn].clear()

    def replaced(self, sent, turn):
        return {ship: burn for ship, burn in sent[turn].items() if self.held[turn][ship] != burn}

    def must_send(self, who):
        return self.drafts[who][self.turn] or "Blue" not in self.ready[self.turn]

    def draft(self):
        who = self.random.choice([*PLAYERS, *self.pages])
        self.choose(who, self.random.choice(SHIPS))
        self.write(who)

    def send_or_take_back(self):
        who = self.random.choice(PLAYERS)
        if self.must_send(who):
            press(self.pages[who], f"Send orders for turn {self.turn}")
            self.deliver(who, self.drafts[who][self.turn])
            self.ready[self.turn].add("Blue")
        else:
            press(self.pages[who], "Take back")
            self.ready[self.turn].remove("Blue")

    def enemy_sends(self):
        self.as_referee("PUT", "orders", side="Red", orders=[], guard=self.guard("Red"))
        self.ready[self.turn].add("Red")

    def run_turn(self):
        press(self.referee, f"Run turn {self.turn}")
        self.end_turn()

    def edit(self):
        damage = self.random.randrange(5)
        edit = {"ship": "Iron Margin", "set": {"damage": damage}}
        self.as_referee("POST", "edit", edit=edit, guard=self.guard("referee"))
        self.done.append("edit")

    def undo(self):
        if not self.done:
            return
        undone = self.done.pop()
        open_tab(self.referee, "Referee")
        with self.referee.expect_response("**/undo"):
            press(
                self.referee,
                f"Undo turn {self.turn - 1}" if undone == "turn" else "Undo the last edit",
            )
        open_tab(self.referee, "Orders")
        if undone == "turn":
            self.turn -= 1
            if self.auto:
                self.ready[self.turn].clear()

    def switch_auto(self):
        self.auto = not self.auto
        open_tab(self.referee, "Seats")
        with self.referee.expect_response("**/auto-turn"):
            self.referee.get_by_label(AUTO).click()
        open_tab(self.referee, "Orders")

    def reload(self):
        who = self.random.choice(list(self.pages))
        self.pages[who].reload()
        self.choose(who, self.chosen[who])

    def restart(self):
        who = self.random.choice(list(self.pages))
        self.site.stop()
        for tab in ("Log", "Orders"):
            open_tab(self.pages[who], tab)
        self.write(who)
        for page in self.pages.values():
            expect(page.get_by_text("Reconnecting")).to_be_visible()
        self.site.start()

    def lose_an_answer(self):
        """The server takes the referee's order, and the page never hears so."""
        lost = []

        def lose(route):
            if lost:
                return route.continue_()
            lost.append(route.fetch())
            return route.abort()

        self.referee.route("**/orders", lose)
        self.write("referee")
        wait_until(self.referee, lambda: len(lost), 1)

    def clear_and_undo(self):
        who = self.random.choice(list(self.pages))
        self.write(who)
        self.check()
        page = self.pages[who]
        page.get_by_role("button", name="Clear this ship's orders").dblclick()
        expect(self.box(who)).to_have_value("")
        page.locator("#removal").get_by_role("button", name="Undo").dblclick()

    def open_another_tab(self):
        who = self.random.choice(PLAYERS)
        old = self.pages[who]
        self.pages[who] = self.screens.tab(old.context, old.url)
        self.choose(who, self.chosen[who])

    def guard(self, seat):
        return self.battle.status(seat)["guard"]

    def as_referee(self, method, path, **body):
        address = f"{self.site.url}/api{self.link['referee']}"
        assert self.referee.request.fetch(f"{address}/{path}", method=method, data=body).ok

    def check(self):
        if self.auto and self.ready[self.turn] == {"Blue", "Red"}:
            # No page watches over orders whose sending ran the turn.
            for who, ship in self.just_sent:
                del self.sent[who][self.turn][ship]
            self.end_turn()
        self.just_sent.clear()
        wait_until(
            self.referee, self.saved, (self.turn, self.held[self.turn], self.ready[self.turn])
        )
        for ship in SHIPS:
            burns = sum(self.held[turn].get(ship, 0) for turn in range(self.turn))
            assert self.speeds()[ship] == pytest.approx(self.start[ship] + burns)
        for who in self.pages:
            self.check_screen(who)

    def saved(self):
        status = self.battle.status()
        # Between clearing a ship's orders and undoing that, its order is blank.
        held = status["orders"]["Blue"]["orders"]
        burns = {order["ship"]: order.get("burn", [None])[0] for order in held}
        ready = {side["name"] for side in status["sides"] if side["ready"]}
        return status["turn"] + 1, burns, ready

    def check_screen(self, who):
        drafts, held = self.drafts[who], self.held[self.turn]
        button = f"Send orders for turn {self.turn}" if self.must_send(who) else "Take back"
        warnings = [
            (f"Turn {turn} ran without" if turn < self.turn else f"Kept until turn {turn}", ships)
            for turn, ships in drafts.items()
            if ships and turn != self.turn
        ]
        for turn, words in enumerate(
            ["ran with someone else's", "else has changed"], self.turn - 1
        ):
            if replaced := self.replaced(self.sent[who], turn):
                warnings.append((words, replaced))
        shown = self.pages[who].evaluate
        wanted = {
            "button": f"Run turn {self.turn}" if who == "referee" else button,
            "ready": len(self.ready[self.turn]),
            "burn": str({**held, **drafts[self.turn]}.get(self.chosen[who], "")),
            "warnings": len(warnings),
        }
        wait_until(self.referee, lambda: shown(SHOWN), wanted)
        for words, ships in warnings:
            for ship in ships:
                expect(self.pages[who].locator("#warnings p", has_text=words)).to_contain_text(ship)


# What a screen shows, once it is at rest.
SHOWN = """() => !document.querySelector("#offline:not([hidden]), [inert]") && {
    button: document.querySelector("#next button[aria-disabled=false]")?.textContent,
    ready: document.querySelectorAll(".readiness .good").length,
    burn: document.querySelector('[data-focus="burn.0"]')?.value,
    warnings: document.querySelectorAll("#warnings p").length,
}"""
STEPS = {
    Table.draft: 10,
    Table.send_or_take_back: 7,
    Table.enemy_sends: 3,
    Table.run_turn: 2,
    Table.undo: 3,
    Table.edit: 1,
    Table.switch_auto: 1,
    Table.reload: 2,
    Table.restart: 1,
}
MISHAPS = {
    Table.draft: 2,
    Table.send_or_take_back: 3,
    Table.run_turn: 1,
    Table.lose_an_answer: 2,
    Table.clear_and_undo: 3,
    Table.open_another_tab: 2,
}

# Any seed should pass. The last two between them meet every kind of warning and automatic turn.
SEQUENCES = [(1, MISHAPS), (54, STEPS), (355, STEPS)]


@pytest.mark.parametrize(("seed", "mix"), SEQUENCES[: cases(len(SEQUENCES))])
def test_what_is_on_the_screen_is_what_runs(site, screens, seed, mix):
    table = Table(site, screens, seed)
    steps = [step for step, times in mix.items() for _ in range(times)]
    table.random.shuffle(steps)
    table.check()
    for step in steps:
        print(step.__name__)
        step(table)
        table.check()
