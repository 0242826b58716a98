from birdsaway.ruleset.keys import OrderKeys
from birdsaway.validation.checker import Checker


def test_a_name_that_is_not_utf8_is_a_fault():
    checker = Checker()
    checker.read(OrderKeys, {"turn": 1, "ship": "\udcff"})
    assert list(map(str, checker.faults)) == ["ship: Holds a broken character; type it again."]
