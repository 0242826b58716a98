"""The workshop's request bodies. Each has the keys that its form is made from."""

from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, Field, create_model

from birdsaway.analysis.simulation.questions import OddsQuestion, PlanQuestion, SimulationQuestion
from birdsaway.core.schema import After, Declaration, Range, declarations
from birdsaway.validation.bodies import Real, Whole
from birdsaway.web.bodies import Drafted, Plain, PlainDesign, Word

T = TypeVar("T")
_TYPES: dict[type, object] = {int: Whole, float: Real, bool: bool, str: Word}


class Designing(Drafted):
    design: PlainDesign


class Asking(Drafted):
    """`options` are the game's own; /api/workshop/questions lists them."""

    options: Plain = {}


class Varying(Drafted):
    """`name` is one of the `variables` that /api/workshop/questions lists."""

    name: Word


class _Sweeping(Drafted):
    """With `vary`, such as `Warden.armour=20..60:10`, it is a sweep of `trials` for each value."""

    vary: Word | None = None


def _body(name: str, base: type[Drafted], question: type) -> type[Drafted]:
    keys: dict[str, Any] = {key: _key(each) for key, each in declarations(question).items()}
    return create_model(name, __base__=base, __doc__=base.__doc__, **keys)


def _key(declared: Declaration) -> tuple[object, object]:
    """Return a declared key's type and default, as pydantic takes them."""
    key, hint, required = declared
    kind: Any = _TYPES[hint.base]
    if span := hint.note(Range):
        low = Field(gt=span.low) if span.above else Field(ge=span.low)
        kind = Annotated[kind, low, Field(le=span.high)]
    if after := hint.note(After):
        kind = Annotated[kind, AfterValidator(after.check)]
    if required:
        return kind, ...
    return (kind | None if key.default is None else kind), key.default


# mypy cannot see into a class that is made as the program runs; `asked` gives its keys their types.
Attacking: Any = _body("Attacking", Asking, OddsQuestion)
Simulating: Any = _body("Simulating", _Sweeping, SimulationQuestion)
Planning: Any = _body("Planning", Drafted, PlanQuestion)


def asked(question: type[T], body: Drafted) -> T:
    return question(**body.model_dump(include=set(question.__annotations__), exclude_none=True))
