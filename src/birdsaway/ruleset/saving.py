"""Objects to plain data and back. Every attribute is saved unless it is declared otherwise.

An attribute is stored under its own name, so renaming one changes the battle file's format.
"""

from collections.abc import Callable, Mapping, Sequence
from operator import attrgetter
from typing import Any, Final, Generic, NamedTuple, TypeVar

from birdsaway.core.data import Json
from birdsaway.core.pieces import Piece, Vessel
from birdsaway.core.seats import REFEREE, audience_of
from birdsaway.core.sheets import ShipT

T = TypeVar("T")
ShipsByName = Mapping[str, Piece]

# The attributes of a `Vessel` that anyone who has identified it may know.
_OF_ANY_SHIP: Final = "began_disabled presence reached surrendered former_sides captured"
# What JSON cannot tell apart is stored as {"$": kind, "of": contents}.
_TAG: Final = "$"
_COLLECTIONS: Final[dict[str, Any]] = {k.__name__: k for k in (tuple, set, frozenset, dict)}


def attributes(thing: object) -> dict[str, Any]:
    """Return an object's attributes, as `vars` would if compiled classes supported it."""
    state: Any = thing.__getstate__()
    return dict(state)


def _is_scalar(value: object) -> bool:
    # Compiled, each of these is one instruction; a union or a set would be a call.
    if value is None or isinstance(value, int):
        return True
    return isinstance(value, float) or isinstance(value, str)  # noqa: SIM101


def _encode(value: Any, seat: str = REFEREE) -> Any:
    if _is_scalar(value):
        return value
    kind = type(value)
    if kind is list:
        return [_encode(each, seat) for each in value]
    if kind is dict and _TAG not in value and all(type(key) is str for key in value):
        return {key: _encode(each, seat) for key, each in value.items()}
    if kind in _COLLECTIONS.values():
        entries = value.items() if kind is dict else value if kind is tuple else sorted(value)
        return {_TAG: kind.__name__, "of": _encode(list(entries), seat)}
    if isinstance(value, Piece) and hasattr(value, "hull"):
        return {_TAG: "ship", "of": value.known_as(seat)}
    raise TypeError(f"An attribute that holds a {kind.__name__} needs a Codec to be saved.")


def _decode(stored: Any, ships: ShipsByName) -> Any:
    if type(stored) is list:
        return [each if _is_scalar(each) else _decode(each, ships) for each in stored]
    if type(stored) is not dict:
        return stored
    if _TAG not in stored:
        return {key: _decode(each, ships) for key, each in stored.items()}
    if stored[_TAG] == "ship":
        return ships.get(stored["of"])
    return _COLLECTIONS[stored[_TAG]](_decode(stored["of"], ships))


class Codec(NamedTuple):
    """How to store an attribute in a form of its own. None is always stored as None."""

    encode: Callable[[Any], object]
    decode: Callable[[Any, ShipsByName], object]


SHIP_BY_NAME = Codec(lambda ship: ship.name, lambda name, ships: ships.get(name))


def by_word(words: Sequence[str]) -> Codec:
    """Return a codec that stores an index into `words` as the word itself."""
    return Codec(words.__getitem__, lambda word, _: words.index(word))


class Saver(Generic[T]):
    """Stores one class's attributes. Each list of them is names with spaces between them.

    `transient` ones last only a turn, `derived` ones are worked out from the rest as the object is
    made, and `separate` ones are stored by the caller.

    Every other attribute of a ship or a missile says who may know it. Those `seen_by_all` or
    `seen_by_owner` go into a side's view, and from there into every look-ahead. A view gives those
    `in_view` in a form of its own, and never gives a `secret` one.
    """

    def __init__(
        self,
        kind: type[T],
        *,
        transient: str = "",
        derived: str = "",
        separate: str = "",
        seen_by_all: str = "",
        seen_by_owner: str = "",
        in_view: str = "",
        secret: str = "",
        codecs: Mapping[str, Codec] | None = None,
    ) -> None:
        self.kind = kind
        self.transient, self.derived = frozenset(transient.split()), frozenset(derived.split())
        self.left_out = self.transient | self.derived | frozenset(separate.split())
        self._seen_by_all = seen_by_all.split()
        self._seen_by_owner = self._seen_by_all + seen_by_owner.split()
        self.declared = frozenset(self._seen_by_owner + in_view.split() + secret.split())
        self._codecs = dict(codecs or {})
        # Learnt from the first object: its stored attributes, and those that cannot be set.
        self._names: list[str] = []
        self._values: Callable[[T], Any] = attrgetter("__class__")
        self._final: set[str] = set()

    def _names_of(self, thing: T) -> list[str]:
        """Return the names of the attributes to store.

        A compiled class has no `__dict__` and always the same attributes, so they are found once.
        """
        if not self._names or hasattr(thing, "__dict__"):
            names = [name for name in attributes(thing) if name not in self.left_out]
            if names != self._names:
                # With one more name, it gives a tuple even for a lone attribute.
                self._values = attrgetter(*names, "__class__")
                self._names = names
        return self._names

    def dump(self, thing: T) -> Json:
        names, codecs = self._names_of(thing), self._codecs
        values: tuple[Any, ...] = self._values(thing)
        stored: Json = {}
        for n, name in enumerate(names):
            value = values[n]
            stored[name] = value if _is_scalar(value) or name in codecs else _encode(value)
        for name, codec in codecs.items():
            if stored[name] is not None:
                stored[name] = codec.encode(stored[name])
        return stored

    def shown(self, piece: Piece, seat: str) -> Json:
        """Return the attributes that a seat may know, in the form that `restore` reads."""
        stranger = audience_of(seat, piece.side) == "all"
        stored: Json = {}
        for name in self._seen_by_all if stranger else self._seen_by_owner:
            value = getattr(piece, name)
            if value is None or name not in self._codecs:
                stored[name] = _encode(value, seat)
            elif isinstance(value, Vessel):
                stored[name] = value.known_as(seat)
            else:
                stored[name] = self._codecs[name].encode(value)
        return stored

    def restore(self, fresh: T, stored: Json, ships: ShipsByName) -> T:
        """Fill in a newly made object. What was not stored keeps its starting value."""
        names, codecs = self._names_of(fresh), self._codecs
        starting: tuple[Any, ...] = self._values(fresh)
        for n, name in enumerate(names):
            value = stored.get(name, starting[n])
            if value is starting[n]:
                continue
            if name in codecs and value is not None:
                value = codecs[name].decode(value, ships)
            elif not _is_scalar(value):
                value = _decode(value, ships)
            if name not in self._final:
                try:
                    setattr(fresh, name, value)
                    continue
                except AttributeError:
                    self._final.add(name)
            _refill(starting[n], value)
        return fresh


def _refill(held: object, value: Any) -> None:
    """Replace a container's contents in place, since a compiled `Final` attribute cannot be set."""
    if isinstance(held, list):
        held[:] = value
    elif isinstance(held, (dict, set)):
        held.clear()
        held.update(value)


class ShipSaver(Saver[T], Generic[T, ShipT]):
    """Stores a ship as its sheet, from which the ship is made again, and its other attributes."""

    def __init__(
        self,
        kind: type[T],
        schema: type[ShipT],
        written: Callable[[T], Mapping[str, object]],
        *,
        transient: str,
        derived: str,
        seen_by_all: str = "",
        seen_by_owner: str = "",
        secret: str = "",
    ) -> None:
        keys = schema.__annotations__
        super().__init__(
            kind,
            transient=transient,
            derived=derived,
            separate=" ".join(keys),
            seen_by_all=f"{_OF_ANY_SHIP} {seen_by_all}",
            seen_by_owner=seen_by_owner,
            secret=f"id sightings stirred {secret}",
        )
        self._written = written
        self._keys = [key for key in keys if key not in self.transient | self.derived]
        self._live_keys: list[str] = []

    def sheet(self, ship: T) -> ShipT:
        """Return the ship as a scenario would write it now. Its fixed parts are shared, not copied.

        An attribute or property with a key's name gives that key; None or "" leaves it out.
        """
        sheet: Any = dict(self._written(ship))
        for key in self._live_keys or self._find_live_keys(ship):
            value = getattr(ship, key)
            if value is None or value == "":
                sheet.pop(key, None)
            else:
                sheet[key] = value.copy() if isinstance(value, (list, dict, set)) else value
        now: ShipT = sheet
        return now

    def _find_live_keys(self, ship: T) -> list[str]:
        """Find the keys that are attributes of this ship, and so of every ship."""
        held = [key for key in self._keys if hasattr(ship, key)]
        self._live_keys = [key for key in held if not callable(getattr(ship, key))]
        return self._live_keys

    def dump(self, thing: T) -> Json:
        return {"sheet": self.sheet(thing), **super().dump(thing)}
