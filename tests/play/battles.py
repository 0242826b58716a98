"""A battle of each rule set to play with, and what differs between them."""

import json
from dataclasses import dataclass
from functools import cache

from birdsaway.play.battle import Battle
from birdsaway.scenario.files import built_in, parse_toml, read_text
from birdsaway.scenario.load import load_scenario


@dataclass(frozen=True, eq=False)
class Game:
    """`ship` is one of `us`, and `enemy` one of `them`. `spare` is a design that only they hold."""

    scenario: str
    us: str
    them: str
    ship: str
    enemy: str
    design: str
    spare: str
    place: object
    offset: object
    house_rule: str

    @property
    def burn(self):
        return {"ship": self.ship, "burn": self.offset}

    @property
    def damage(self):
        return {"ship": self.ship, "set": {"damage": 3}}

    def restock(self, count):
        return {"ship": self.enemy, "set": {"magazine": {self.spare: count}}}


CONVOY = Game(
    "convoy", "Convoy", "Raiders", "Warden", "Night Tariff", "Stalker", "Lurker",
    "1511", {"12": 1}, "[packages.12]\nattack = 3",
)  # fmt: skip
DUEL = Game(
    "duel", "Red", "Blue", "Iron Margin", "Resolute", "Sunrise", "Lancet",
    [50.0, -5.0], [0.0, -1.0], "[missiles.11]\nskill = 1",
)  # fmt: skip
GAMES = [CONVOY, DUEL]


@cache
def scenario(game):
    return load_scenario(game.scenario)


def start(game, path, seed=1, real_dice=()):
    return Battle.create(path, scenario(game), seed=seed, real_dice=real_dice)


def play(battle, turns):
    for _ in range(turns):
        battle.run_turn()
    return battle


def roll_up_to(battle, roller):
    """Play on, throwing the computer's faces, until `roller` is asked for a roll."""
    while battle.status()["turn"] < battle.scenario.turns:
        roll = battle.status()["roll"]
        if roll and roll["roller"] == roller:
            return roll
        battle.answer(None) if roll else battle.run_turn()
    raise AssertionError(f"{roller} was never asked to roll")


def seats(battle):
    return [*battle.sides, "referee", "spectator"]


def everything(battle):
    return {seat: json.dumps(battle.report(seat)) for seat in seats(battle)}


def ship(battle, name, seat="referee"):
    return next((ship for ship in battle.view(seat)["ships"] if ship["name"] == name), None)


def typed(game):
    """The game's scenario as plain data, to be changed and checked again."""
    return parse_toml(read_text(built_in()[game.scenario]))


def lurker(game, side, name="Lurking Thing"):
    """A hidden copy of their ship, too far off for anyone to find."""
    sheet = next(ship for ship in typed(game)["ships"] if ship["name"] == game.enemy)
    return sheet | {"name": name, "side": side, "hidden": True, "at": [900, -900]}
