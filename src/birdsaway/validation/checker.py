"""Gathering every fault in some input, each with the path to its value."""

from collections.abc import Iterable
from itertools import filterfalse
from typing import TypeVar

from pydantic_core import ErrorDetails, ValidationError

from birdsaway.core import limits
from birdsaway.core.data import KeyPath
from birdsaway.core.faults import Fault, refusal
from birdsaway.core.names import Names, Spellings, UnknownName, by_fold, is_slip, unknown
from birdsaway.core.schema import FaultAt
from birdsaway.validation.messages import explain
from birdsaway.validation.numbers import too_large
from birdsaway.validation.validators import StrayKey, validator

T = TypeVar("T")
# A name of one of these kinds is no slip, so the nearest ship's would be the wrong advice.
_NOT_A_SHIP = {
    "bogey": "is a bogey, and this needs a ship that has been identified",
    "landmark": "is a landmark, and this needs a ship that has been identified",
    "removed ship": "was removed from the battle by the referee",
}


class Checker:
    """Checks input and gathers every fault in it.

    `know` gives it the names that `Named` values may take.

    With `most_values`, anything larger is refused before it is read.
    """

    def __init__(self, most_values: int | None = None) -> None:
        self._most_values = most_values
        self.faults: list[Fault] = []
        self._names: dict[str, Spellings] = {}

    def know(self, kind: str, names: Iterable[str]) -> None:
        self._names[kind] = by_fold(names)

    def fault(self, path: KeyPath, message: str, rule: str = "") -> None:
        self.faults.append(Fault(message, path, rule))
        if len(self.faults) >= limits.FAULTS:
            enough = Fault(f"Stopped after {limits.FAULTS} faults. Mend these and try again.")
            raise refusal([*self.faults, enough])

    def add(self, path: KeyPath, faults: Iterable[Fault]) -> None:
        """Record faults that were found within the value at `path`."""
        for fault in faults:
            self.fault((*path, *fault.path), fault.message, fault.rule)

    def weigh(self, data: object, path: KeyPath = ()) -> None:
        if self._most_values and (excess := too_large(data, self._most_values)):
            raise refusal([Fault(excess, path)])

    def read(self, sheet: type[T], data: object, path: KeyPath = ()) -> T | None:
        """Check data against a sheet.

        Return it properly spelled, or record its faults and return None.
        """
        self.weigh(data, path)
        try:
            checked: T = validator(sheet).validate_python(data, context=self._names)
        except ValidationError as refused:
            errors = refused.errors(include_url=False)
        else:
            return checked
        for error in filterfalse(_misspelt, errors):
            place = tuple(step for step in error["loc"] if step != "[key]")
            cause = error.get("ctx", {}).get("error")
            inside = cause.path if isinstance(cause, FaultAt) else ()
            self.fault((*path, *place, *inside), _explain(error, self._names))
        return None

    def require(self, sheet: type[T], data: object, path: KeyPath = ()) -> T:
        """Check data as `read` does, but raise if any fault has been recorded so far."""
        checked = self.read(sheet, data, path)
        self.finish()
        assert checked is not None
        return checked

    def finish(self) -> None:
        if self.faults:
            raise refusal(self.faults)


def _explain(error: ErrorDetails, names: Names) -> str:
    typed, cause = error["input"], error.get("ctx", {}).get("error")
    if isinstance(typed, StrayKey):
        return unknown("key", str(error["loc"][-1]), typed.keys)
    if not isinstance(cause, UnknownName):
        return explain(error)
    for kind, message in _NOT_A_SHIP.items() if cause.kind.startswith("ship") else ():
        if name := names.get(kind, Spellings()).find(cause.typed):
            return f"{name} {message}."
    return unknown(cause.kind, cause.typed, cause.names)


def _misspelt(error: ErrorDetails) -> bool:
    """Say whether a key is missing only because it was mistyped, which is reported separately."""
    table, key = error["input"], str(error["loc"][-1]) if error["loc"] else ""
    return (
        error["type"] == "missing"
        and isinstance(table, dict)
        and any(isinstance(v, StrayKey) and is_slip(typed, key) for typed, v in table.items())
    )
