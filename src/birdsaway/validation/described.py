"""A note for data that is passed on unchecked, but whose keys are known."""

from dataclasses import dataclass


@dataclass(frozen=True)
class DescribedAs:
    """Tells OpenAPI the keys of unchecked JSON: `Annotated[Json, DescribedAs(sheets.Order)]`."""

    annotation: object
