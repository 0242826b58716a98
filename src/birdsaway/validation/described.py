"""A note for data that is passed on unchecked, but whose keys are known."""

from dataclasses import dataclass


@dataclass(frozen=True)
class DescribedAs:
    """`Annotated[Json, DescribedAs(sheets.Order)]` is any JSON, which OpenAPI shows as an order."""

    annotation: object
