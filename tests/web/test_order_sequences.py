"""Seeded random evenings over HTTP, beside a simple model of whose orders stand and who is ready.

Two people share one side's link, and each acts on what the screen last showed.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from random import Random

import pytest

from tests.play.battles import CONVOY, scenario
from tests.sweep import seeds
from tests.web.seats import sit

FEWEST_STEPS, MOST_STEPS = 80, 1000
TO_MEET = {
    "an old screen",
    "an automatic turn",
    "orders that came back",
    "real dice",
    "spoilt orders",
}
CONSORT = "Consort"


@dataclass
class Model:
    """`empty` ships have no missiles; `edits` holds, by turn, which those were before each edit."""

    fleets: dict
    turn: int = 0
    rolling: bool = False
    auto: bool = False
    empty: set = field(default_factory=set)
    captained: set = field(default_factory=set)
    orders: dict = field(default_factory=lambda: defaultdict(dict))
    sent: dict = field(default_factory=lambda: defaultdict(set))
    edits: dict = field(default_factory=lambda: defaultdict(list))

    def held(self, side):
        return self.orders[self.turn + 1].get(side, {})

    def spoilt(self, side):
        held = self.held(side).items()
        return {ship for ship, order in held if "launch" in order and ship in self.empty}

    def ready(self, side):
        sent = side in self.sent[self.turn + 1]
        return side in self.captained or (sent and not self.spoilt(side))

    def due(self):
        return self.auto and self.sent[self.turn + 1] and all(map(self.ready, self.fleets))

    def amend(self, side, orders, ready):
        self.orders[self.turn + 1].setdefault(side, {}).update({o["ship"]: o for o in orders})
        if ready is not None:
            (set.add if ready else set.discard)(self.sent[self.turn + 1], side)

    def withdraw(self, side):
        self.orders[self.turn + 1].pop(side, None)
        self.sent[self.turn + 1].discard(side)

    def move_to(self, turn):
        self.turn, self.rolling = turn, False
        if self.auto:
            self.sent[turn + 1].clear()

    def undo(self):
        if self.rolling:
            self.move_to(self.turn)
        elif self.edits[self.turn]:
            self.empty = self.edits[self.turn].pop()
        else:
            self.move_to(self.turn - 1)


@dataclass
class Person:
    side: str
    guard: str = ""
    drafts: dict = field(default_factory=dict)


def sparring(game):
    """Ships that can take any beating, so that each always has orders to give."""
    plain = scenario(game)
    sturdy = {"armour": 2000, "fuel": 500} if game is CONVOY else {"soak": 1000}
    ours, theirs = (
        next(ship for ship in plain.ships if ship["name"] == name)
        | sturdy
        | {"magazine": {game.design: 16}}
        for name in (game.ship, game.enemy)
    )
    ships = [ours, ours | {"name": CONSORT}, theirs | {"at": game.place}]
    return replace(plain, ships=ships, orders=[], victory=[], turns=50)


class Evening:
    def __init__(self, host, client, game, seed):
        self.game, self.random = game, Random(seed)
        self.seats = sit(host, client, sparring(game), seed=seed, real_dice=[game.us, game.them])
        self.referee = self.seats["referee"]
        self.model = Model({game.us: [game.ship, CONSORT], game.them: [game.enemy]})
        self.people = [Person(game.us), Person(game.us), Person(game.them)]
        self.met = Counter()
        self.state = self.referee.get().json()

    def any_order(self, side):
        game, ship = self.game, self.random.choice(self.model.fleets[side])
        target = game.enemy if side == game.us else game.ship
        choices = [{"burn": game.offset}, {"hold_fire": True}, {}]
        if ship not in self.model.empty:
            choices += [{"launch": [{"missile": game.design, "target": target}]}] * 3
        return {"turn": self.model.turn + 1, "ship": ship, **self.random.choice(choices)}

    def accepted(self, answer):
        """Nothing but rolls and undo can be done while a turn is being rolled."""
        assert answer.status_code == (422 if self.model.rolling else 200), answer.text
        return answer.is_success

    def as_referee(self, path, **body):
        return self.referee.post(path, guard=self.state["status"]["guard"], **body)

    def amend_as(self, person, orders, ready):
        seat, fresh = self.seats[person.side], self.state["guards"][person.side]
        if person.guard and person.guard != fresh:
            answer = seat.amend(person.side, *orders, ready=ready, guard=person.guard)
            assert answer.status_code == 409
            self.met["an old screen"] += 1
        answer = seat.amend(person.side, *orders, ready=ready, guard=fresh)
        if answer.is_success:
            person.guard = answer.json()["guard"]
        return answer

    def draft(self):
        person = self.random.choice(self.people)
        order = self.any_order(person.side)
        person.drafts[order["ship"]] = order

    def send(self):
        person, model = self.random.choice(self.people), self.model
        if not person.drafts:
            order = self.any_order(person.side)
            person.drafts[order["ship"]] = order
        orders, person.drafts = list(person.drafts.values()), {}
        answer = self.amend_as(person, orders, True)
        if any(
            order["turn"] != model.turn + 1 or ("launch" in order and order["ship"] in model.empty)
            for order in orders
        ):
            assert answer.status_code == 422
        elif self.accepted(answer):
            model.amend(person.side, orders, True)

    def take_back(self):
        person = self.random.choice(self.people)
        if self.accepted(self.amend_as(person, [], False)):
            self.model.amend(person.side, [], False)

    def withdraw(self):
        side = self.random.choice(self.people).side
        if self.accepted(self.seats[side].act("orders/withdraw", side=side)):
            self.model.withdraw(side)

    def order_as_referee(self):
        side = self.random.choice(self.people).side
        order = self.any_order(side)
        if self.accepted(self.referee.amend(side, order, guard=self.state["guards"][side])):
            self.model.amend(side, [order], None)

    def edit(self):
        held = [order for side in self.model.fleets for order in self.model.held(side).values()]
        launching = [order["ship"] for order in held if "launch" in order]
        ship = self.random.choice([*launching * 4, self.game.ship, CONSORT, self.game.enemy])
        count = 2 if ship in self.model.empty else 0
        edit = {"ship": ship, "set": {"magazine": {self.game.design: count}}}
        if self.accepted(self.as_referee("edit", edit=edit)):
            self.model.edits[self.model.turn].append(self.model.empty)
            self.model.empty = self.model.empty ^ {ship}

    def undo(self):
        model = self.model
        answer = self.as_referee("undo", forget_dice=self.random.random() < 0.5)
        assert answer.is_success == bool(model.turn or model.edits[0] or model.rolling)
        if answer.is_success:
            model.undo()

    def switch_auto(self):
        self.model.auto = self.random.random() < 0.75
        assert self.as_referee("auto-turn", on=self.model.auto).is_success

    def switch_captain(self):
        side = self.game.them
        kind = None if self.model.captained else "reckless"
        if self.accepted(self.as_referee("captain", side=side, kind=kind)):
            self.model.captained ^= {side}

    def switch_dice(self):
        seat, on = self.random.choice(self.people).side, self.random.random() < 0.7
        self.accepted(self.as_referee("real-dice", seat=seat, on=on))

    def run(self):
        """The referee calls the turn, or the dice that it is waiting for are thrown."""
        if roll := self.state["status"]["roll"]:
            rest = self.random.random() < 0.7
            answer = self.seats[roll["roller"]].post("roll", guard=roll["id"], rest=rest)
        else:
            answer = self.as_referee("turn")
        assert answer.is_success
        self.model.rolling = True

    def move_to_server(self, client):
        for seat in self.seats.values():
            seat.client = client

    def step(self):
        actions = [self.send] * 8 + [self.undo] * 5 + [self.edit] * 3 + [self.run, self.draft] * 2
        actions += [self.take_back, self.order_as_referee, self.switch_auto] * 2
        actions += [self.withdraw, self.switch_captain, self.switch_dice]
        actions += [self.run] * 15 * self.model.rolling
        self.random.choice(actions)()
        self.compare()

    def compare(self):
        model, before = self.model, self.state["status"]
        self.state = self.referee.get().json()
        status = self.state["status"]
        if not model.rolling and model.due():
            model.rolling = True
            self.met["an automatic turn"] += 1
        # The model knows when a turn is called. Only the game knows if it needs real dice.
        if model.rolling and not status["locked"]:
            self.check_what_ran()
            model.move_to(model.turn + 1)
            self.met["orders that came back"] += bool(model.orders[model.turn + 1])
        assert (status["turn"], status["locked"]) == (model.turn, model.rolling)
        stocks = {ship["name"]: ship["sheet"]["magazine"] for ship in self.state["view"]["ships"]}
        model.empty = {ship for ship, stock in stocks.items() if not stock.get(self.game.design)}
        self.met["real dice"] += model.rolling
        for side in status["sides"]:
            name = side["name"]
            assert {o["ship"]: o for o in status["orders"][name]["orders"]} == model.held(name)
            assert side["ready"] == model.ready(name)
            spoilt = {fault["ship"] for fault in status["order_faults"].get(name, ())}
            assert spoilt == model.spoilt(name)
            if spoilt and name not in before["order_faults"]:
                assert "can no longer" in str(self.seats[name].status["notices"][-3:])
                self.met["spoilt orders"] += 1

    def check_what_ran(self):
        model, turn = self.model, self.model.turn + 1
        followed = self.referee.get("export", format="json").json()["orders"]
        for side, fleet in model.fleets.items():
            if side in model.orders[turn] or side not in model.captained:
                ran = {o["ship"]: o for o in followed if o["turn"] == turn and o["ship"] in fleet}
                assert ran == model.held(side)


@pytest.mark.parametrize("seed", seeds(1))
def test_no_order_vanishes_and_no_turn_runs_early_or_stalls(host, visitor, restarted, game, seed):
    evening = Evening(host, visitor, game, seed)
    for step in range(MOST_STEPS):
        if step % 10 == 0:
            evening.move_to_server(restarted if step % 20 else visitor)
        evening.step()
        if step >= FEWEST_STEPS and set(+evening.met) == TO_MEET:
            break
    assert set(+evening.met) == TO_MEET
