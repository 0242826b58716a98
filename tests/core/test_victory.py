from birdsaway.core.victory import result


def fleet(*disabled):
    sides = {"Wolf": "Raiders", "Lamb": "Convoy", "Ewe": "Convoy", "Dog": "Convoy"}
    return [(name, side, 0, name in disabled) for name, side in sides.items()]


RAID = {"side": "Raiders", "disable": ["Lamb", "Ewe"], "at_least": 1, "protect": ["Wolf"]}
ESCORT = {"side": "Convoy", "protect": ["Lamb", "Ewe"]}


def test_the_first_condition_met_wins():
    assert result([RAID, ESCORT], fleet("Ewe")) == {
        "winner": "Raiders",
        "text": "Raiders, whose goal was to disable 1 of Lamb, Ewe and keep Wolf in action.",
    }
    assert result([RAID, ESCORT], fleet("Dog"))["winner"] == "Convoy"


def test_with_no_condition_met_the_smaller_share_lost_wins():
    assert result([RAID, ESCORT], fleet("Wolf", "Ewe", "Dog"))["winner"] == "Convoy"


def test_equal_losses_are_a_draw():
    assert result([], fleet())["winner"] is None
