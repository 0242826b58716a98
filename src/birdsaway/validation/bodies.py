"""Field types for the few pydantic models, which hold input that is not checked yet."""

from functools import partial
from typing import Annotated

from pydantic import BeforeValidator

from birdsaway.validation.numbers import large, real
from birdsaway.validation.validators import at_most

Whole = Annotated[int, BeforeValidator(large)]
Real = Annotated[float, BeforeValidator(real)]


def most(entries: int) -> BeforeValidator:
    """Return a limit on a table's entries. Put it last in an `Annotated`, so that it runs first."""
    return BeforeValidator(partial(at_most, entries))
