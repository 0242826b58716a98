"""Checking typed input with pydantic, so that every fault is found in one pass."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import filterfalse
from typing import Annotated, Any, Protocol, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic_core import ErrorDetails, PydanticKnownError

from birdsaway.core import limits
from birdsaway.core.data import Json, Path
from birdsaway.core.faults import Fault, refusal
from birdsaway.core.names import Spellings, by_fold, fold, is_slip, tidy, unknown
from birdsaway.core.numbers import large, real
from birdsaway.core.sizes import too_large
from birdsaway.core.wording import explain


@dataclass(frozen=True)
class _StrayKey:
    """Stands in for the value of a key that a form lacks, to carry the keys that it has."""

    keys: Spellings


class _UnknownName(ValueError):
    """Finding the nearest name is costly, so it is left until the fault is told."""

    def __init__(self, kind: str, typed: str, names: Spellings) -> None:
        super().__init__(f"Unknown {kind}")
        self.kind, self.typed, self.names = kind, typed, names


@dataclass(frozen=True)
class Most:
    """A table's limit. Pydantic would count its entries only after checking them all."""

    entries: int

    def __call__(self, table: Any) -> Any:
        if isinstance(table, dict) and len(table) > self.entries:
            raise PydanticKnownError(
                "too_long",
                {"field_type": "Table", "max_length": self.entries, "actual_length": len(table)},
            )
        return table


def most(entries: int) -> BeforeValidator:
    """For a table of any keys. It goes last in an `Annotated`, and so is checked first."""
    return BeforeValidator(Most(entries))


class Form(BaseModel):
    """A table of keys, read in any letter case or spacing. An unknown key is a fault."""

    model_config = ConfigDict(
        extra="forbid", allow_inf_nan=False, str_max_length=limits.TEXT_LENGTH, defer_build=True
    )

    @model_validator(mode="before")
    @classmethod
    def _spell_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        keys = form_keys(cls)
        spelled: Json = {}
        for typed, value in Most(limits.KEYS)(data).items():
            key = keys.find(str(typed))
            if key in spelled:
                raise ValueError(f'"{key}" is given twice; keep one')
            spelled[key or str(typed)[: limits.NAME_LENGTH]] = value if key else _StrayKey(keys)
        return spelled

    def whole(self) -> Json:
        """As plain data, with defaults filled in."""
        return self.model_dump(mode="json", by_alias=True, exclude_none=True)

    def brief(self) -> Json:
        """As plain data, without what is at its default."""
        return self.model_dump(mode="json", by_alias=True, exclude_defaults=True)


@cache
def form_keys(form: type[Form]) -> Spellings:
    return by_fold(part.alias or name for name, part in form.model_fields.items())


def _name(text: str) -> str:
    name = tidy(text)
    if not fold(name) or len(name) > limits.NAME_LENGTH:
        raise ValueError(f"A name needs 1 to {limits.NAME_LENGTH} characters")
    return printable(name)


def printable(text: str) -> str:
    """Refuse what would drive a terminal or break an SVG file."""
    for letter in text:
        control = unicodedata.category(letter) in ("Cc", "Cs") and letter not in "\n\t"
        if control or letter in "\ufffe\uffff":
            raise ValueError(f"Holds the control character U+{ord(letter):04X}; take it out")
    return text


Whole = Annotated[int, BeforeValidator(large)]
Real = Annotated[float, BeforeValidator(real)]
Large = Annotated[float, BeforeValidator(large)]
Name = Annotated[str, AfterValidator(_name)]


def spell(kind: str, typed: str, names: Spellings) -> str:
    """For a validator: the one of `names` that was meant."""
    found = names.find(typed)
    if found is None:
        raise _UnknownName(kind, printable(typed), names)
    return found


def named(kind: str) -> AfterValidator:
    """A name of a kind that the `Checker` knows: `Annotated[str, named("ship")]`."""

    def known(typed: str, info: ValidationInfo) -> str:
        assert info.context is not None
        return spell(kind, typed, info.context.get(kind, Spellings()))

    return AfterValidator(known)


def one_of(kind: str, *words: str) -> AfterValidator:
    """One of a few fixed words."""
    names = by_fold(words)
    return AfterValidator(lambda typed: spell(kind, typed, names))


def _distinct(table: Any) -> Any:
    if isinstance(table, dict):
        seen: dict[str, object] = {}
        for key in table:
            if (first := seen.setdefault(fold(str(key)), key)) is not key:
                raise ValueError(f'"{first}" and "{key}" are the same name; keep one')
    return table


# For a table keyed by names, where two spellings of one name would overwrite each other.
DISTINCT = BeforeValidator(_distinct)
# For a list, where one name or table alone needs no brackets.
LISTED = BeforeValidator(lambda typed: [typed] if isinstance(typed, str | dict) else typed)

ShipName = Annotated[str, named("ship")]
DesignName = Annotated[str, named("missile design")]
Magazine = Annotated[
    dict[DesignName, Annotated[Whole, Field(ge=0, le=limits.MISSILES)]],
    DISTINCT,
    most(limits.DESIGNS),
]


class ShipForm(Form):
    """What every game's ship has."""

    name: Name
    side: Annotated[Name, named("side")]
    magazine: Magazine = {}


class OrderForm(Form):
    """What every game's order has. `cancel` strikes those keys from the ship's orders above it."""

    turn: Annotated[Whole, Field(ge=1, le=limits.TURNS)]
    ship: ShipName
    cancel: list[Annotated[str, named("order key")]] = Field([], max_length=limits.KEYS)


F = TypeVar("F", bound=Form)


class Checker:
    """Gathers faults. `know` gives it the names that `named` fields may take.

    With `most_values`, anything larger is refused before it is read.
    """

    def __init__(self, most_values: int | None = None) -> None:
        self._most_values = most_values
        self.faults: list[Fault] = []
        self._names: dict[str, Spellings] = {}

    def know(self, kind: str, names: Iterable[str]) -> None:
        self._names[kind] = by_fold(names)

    def fault(self, path: Path, message: str, rule: str = "") -> None:
        self.faults.append(Fault(message, path, rule))
        if len(self.faults) >= limits.FAULTS:
            enough = Fault(f"Stopped after {limits.FAULTS} faults. Mend these and try again.")
            raise refusal([*self.faults, enough])

    def weigh(self, data: object, path: Path = ()) -> None:
        if self._most_values and (excess := too_large(data, self._most_values)):
            raise refusal([Fault(excess, path)])

    def read(self, form: type[F], data: object, path: Path = ()) -> F | None:
        """The filled form, or None with its faults noted."""
        self.weigh(data, path)
        try:
            return form.model_validate(data, context=self._names)
        except ValidationError as refused:
            errors = refused.errors(include_url=False)
        for error in filterfalse(_misspelt, errors):
            place = tuple(step for step in error["loc"] if step != "[key]")
            self.fault((*path, *place), _explain(error))
        return None

    def finish(self) -> None:
        if self.faults:
            raise refusal(self.faults)


def _explain(error: ErrorDetails) -> str:
    typed, context = error["input"], error.get("ctx", {})
    if isinstance(typed, _StrayKey):
        return unknown("key", str(error["loc"][-1]), typed.keys)
    if isinstance(wrong := context.get("error"), _UnknownName):
        return unknown(wrong.kind, wrong.typed, wrong.names)
    return explain(error)


def _misspelt(error: ErrorDetails) -> bool:
    """Whether a key is missing only because it was mistyped, which is a fault already."""
    table, key = error["input"], str(error["loc"][-1]) if error["loc"] else ""
    return (
        error["type"] == "missing"
        and isinstance(table, dict)
        and any(isinstance(v, _StrayKey) and is_slip(typed, key) for typed, v in table.items())
    )


@dataclass(frozen=True)
class Known:
    """What input is judged against: a whole scenario for the referee, else one side's view.

    `ships` and `missiles` hold sheets by name, each with its `side`. A ship or design with faults
    of its own is left out. `missiles` is None in a scenario, where none has been launched yet.
    """

    tables: Json
    designs: Mapping[str, Json]
    ships: Mapping[str, Json]
    missiles: Mapping[str, Json] | None
    referee: bool
    # While orders are judged: all those given with them, by ship and turn.
    orders: Mapping[tuple[str, int], Json] = field(default_factory=dict)


class Forms(Protocol):
    """A rule set's `forms` module. A form checks shape; a judge then applies the game's rules.

    The checker knows each "ship", "side", "missile design", and whatever `names` adds. Judges get
    plain data, as a `Scenario` holds it.
    """

    @property
    def Tables(self) -> type[Form]: ...
    @property
    def Design(self) -> type[Form]: ...
    @property
    def Ship(self) -> type[ShipForm]: ...
    @property
    def Order(self) -> type[OrderForm]: ...
    @property
    def ShipEdit(self) -> type[Form]:
        """The values of a ship that the referee may set, all optional."""

    @property
    def MissileEdit(self) -> type[Form]:
        """The same for a missile in flight."""

    @property
    def NewMissile(self) -> type[Form]:
        """A missile that the referee puts on the table; `ship` is the one that it came from."""

    def names(self, tables: Json, ships: list[Json]) -> Mapping[str, Iterable[str]]:
        """More names by kind, from the tables and from ships that may not be checked yet."""

    def judge_design(self, checker: Checker, path: Path, design: Json, tables: Json) -> None: ...

    def judge_ship(self, checker: Checker, path: Path, ship: Json, known: Known) -> None: ...

    def judge_order(self, checker: Checker, path: Path, order: Json, known: Known) -> None: ...

    def judge_edit(self, checker: Checker, edit: Json, known: Known) -> None: ...
