"""A referee's table for missile combat in tabletop science-fiction games."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from birdsaway.api.public import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        # The API loads when it is first used, so that the command line starts without it.
        if (name.startswith("_") and name != "__all__") or find_spec(f"{__name__}.{name}"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("birdsaway.api.public"), name)

    def __dir__() -> list[str]:
        return list(__getattr__("__all__"))
