"""What request bodies share."""

from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from birdsaway.core import limits
from birdsaway.core.names import printable
from birdsaway.validation.sizes import too_large
from birdsaway.validation.validators import at_most

Word = Annotated[str, Field(max_length=limits.TEXT_LENGTH), AfterValidator(printable)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, str_max_length=limits.FILE_BYTES)

    @model_validator(mode="before")
    @classmethod
    def _weigh(cls, data: Any) -> Any:
        if excess := too_large(data, limits.REQUEST_VALUES):
            raise ValueError(excess)
        return at_most(limits.KEYS, data)


class Guarded(Body):
    """`guard` is from the status last seen. If that is out of date, nothing is changed."""

    guard: Word
