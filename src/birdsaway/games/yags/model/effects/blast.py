"""Y8: a warhead that must reach its target."""

from birdsaway.games.yags.model.effect import Effect


class Blast(Effect):
    """A warhead that does its damage, and nothing more."""
