"""T24: a scenario may name an enemy's missile by its design, and the side never learns it."""

import pytest

from birdsaway.api.public import new_battle
from tests.tne.table import EYES, LASER, Table, gunship, launch, order, scenario, trader

NAMES = ["Dart 1", "Dart 1 (Red)", "Dart 9", "Dart 9 (Red)", "Dart 1 (Blue)", "Mole 1"]


def picket(name, **keys):
    ships = [gunship(), trader(at="1024", sensor=EYES | {"range": 20}, lasers=[LASER], **keys)]
    named = order(2, "Prey", defend=name, steer={"missile": name, "nose": 3})
    return ships, [launch(target="Prey"), named]


@pytest.mark.parametrize("name", NAMES)
def test_no_template_log_or_export_holds_the_design(name, tmp_path):
    battle = new_battle(scenario(*picket(name)), tmp_path / "picket.battle", seed=1)
    shown = []
    for _ in range(2):
        battle.run_turn()
        shown += [battle.template("Blue"), str(battle.status("Blue"))]
        shown += [battle.export("Blue", format) for format in ("json", "markdown", "html")]
    assert [text for text in shown if "Dart" in text or "Mole" in text] == []
    assert ('\ndefend = ["Contact 1"]' in shown[0]) == (name in NAMES[:2])


@pytest.mark.parametrize("name", NAMES[:2])
def test_the_order_is_followed(name):
    table = Table(*picket(name)).play(2)
    assert "cannot pick out" not in table.text()


def test_a_design_that_the_side_carries_means_its_own_missile():
    table = Table(*picket("Dart 1", magazine={"Dart": 1})).play(2)
    assert "Prey cannot pick out Dart 1:" in table.text("Blue")
