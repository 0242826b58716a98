"""Scenarios and shortcuts that the simulation and planner tests share."""

from birdsaway.scenario.load import built_in, parse_scenario


def text(name, **changes):
    """A built-in scenario's file, with each `old=new` pair of texts swapped."""
    source = built_in()[name].read_text(encoding="utf-8")
    for old, new in changes.values():
        assert old in source
        source = source.replace(old, new)
    return source


def changed(name, **changes):
    return parse_scenario(text(name, **changes))


def overlap(one, other):
    return one[0] <= other[1] and other[0] <= one[1]
