from functools import partial
from itertools import product

from birdsaway.play.view_cache import ViewCache
from birdsaway.render.map import map_svg
from tests.play.battles import play, seats


def test_the_least_recently_used_view_makes_room():
    cached, made = ViewCache(most=10), []

    def get(key, ships=4):
        def make():
            made.append(key)
            return {"ships": [key] * ships, "missiles": [], "events": []}

        return cached.get(key, make)["ships"]

    for key in "abacab":
        assert get(key) == [key] * 4
    assert made == list("abcb")
    assert get("huge", ships=50) == ["huge"] * 50


def test_a_long_trail_fits_where_its_whole_views_would_not():
    cached, made = ViewCache(most=100), []

    def make():
        made.append(1)
        return {"ships": [{"name": "Ship", "sheet": {}}] * 30, "missiles": [], "events": []}

    cached.get(0, make)
    for turn in [*range(8)] * 2:
        assert cached.trace(turn, make)["ships"][0] == {"name": "Ship"}
    assert len(made) == 8


def test_a_map_is_the_same_from_traces(battle):
    play(battle, 8)
    for seat, turn in product(seats(battle), range(9)):
        traced, whole = battle.recent(seat, turn, 8, traced=True), battle.views(seat, last=turn)
        draw = partial(map_svg, battle.rules.board.grid, battle.sides)
        assert draw(traced) == draw(whole)


def test_the_cached_position_follows_edits_and_is_never_revealed(battle, game):
    for change in (battle.run_turn, battle.reveal, partial(battle.edit, game.damage), battle.undo):
        change()
        battle.recent(game.us, 1, 1)
        assert battle.position(game.us).items() <= battle.cached_position(game.us).items()
