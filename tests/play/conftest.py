import pytest

from tests.play.battles import GAMES, start


@pytest.fixture(params=GAMES, ids=lambda game: game.scenario)
def game(request):
    return request.param


@pytest.fixture
def battle(game, tmp_path):
    return start(game, tmp_path / "battle")
