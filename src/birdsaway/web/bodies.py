"""What request bodies share."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from birdsaway.core import limits
from birdsaway.core.data import Json
from birdsaway.core.names import printable
from birdsaway.core.schema import DescribedAs
from birdsaway.core.sheets import DesignSpec
from birdsaway.scenario.drafts.draft import Draft, plain
from birdsaway.validation.numbers import too_large
from birdsaway.validation.validators import at_most

Word = Annotated[str, Field(max_length=limits.TEXT_LENGTH), AfterValidator(printable)]
# An order, an edit or the like, which the game will check.
Plain = Annotated[Json, BeforeValidator(plain)]
PlainDesign = Annotated[Plain, DescribedAs(DesignSpec)]
PlainDraft = Annotated[Draft, BeforeValidator(plain)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, str_max_length=limits.FILE_BYTES)

    @model_validator(mode="before")
    @classmethod
    def _weigh(cls, data: object) -> object:
        if excess := too_large(data, limits.REQUEST_VALUES):
            raise ValueError(excess)
        return at_most(limits.KEYS, data)


class Guarded(Body):
    """`guard` is from the status last seen. If that is out of date, nothing is changed."""

    guard: Word


class Drafted(Body):
    """`draft` is what /api/editor/open gives, changed as you please."""

    draft: PlainDraft
