"""The warhead effects, one to a file. The tables call each by its class name, in lower case."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from birdsaway.games.yags.model.effect import Effect


@cache
def effects() -> dict[str, type[Effect]]:
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    return {effect.__name__.lower(): effect for effect in Effect.__subclasses__()}
