"""Every screen is answered from the same kept views, so no request may change one."""

import pytest

from tests.play.battles import scenario
from tests.web.calls import table_calls
from tests.web.seats import sit

pytestmark = pytest.mark.usefixtures("brief")


def test_looking_and_previewing_leave_the_kept_views_as_they_were(host, visitor, game):
    seats = sit(host, visitor, scenario(game))
    referee = seats["referee"]
    battle = referee.battle(host)
    for _ in range(3):
        referee.act("turn")
        # Suggest needs a ship that can still launch.
        fit = {"damage": 0, "magazine": {game.design: 2}}
        assert referee.act("edit", edit={"ship": game.ship, "set": fit}).status_code == 200
        for call in table_calls(game):
            if not call.changes:
                assert call.by(referee).send(visitor).status_code == 200, call
        for seat in (game.us, "referee"):
            assert battle.cached_position(seat) == battle.view(seat)
