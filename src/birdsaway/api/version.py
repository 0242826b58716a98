"""Which birdsaway this is."""

from importlib import metadata

from birdsaway.core import dice


def version() -> str:
    return metadata.version("birdsaway")


def compiled() -> bool:
    """Say whether the engines run as C extensions. They give the same battles either way."""
    return not dice.__file__.endswith((".py", ".pyc"))
