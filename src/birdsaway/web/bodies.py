"""What request bodies share."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from birdsaway.core.forms import printable

Word = Annotated[str, Field(max_length=200), AfterValidator(printable)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class Guarded(Body):
    """`guard` is from the status last seen. If that is out of date, nothing is changed."""

    guard: Word
