"""Find the compiled build of a checkout, if there is one of the source as it now stands.

A copy of this file runs whenever the virtual environment's Python starts, so it imports little.
"""

# ruff: noqa: PTH112, PTH116, PTH118, PTH208
import os
import sys
from collections.abc import Iterator
from hashlib import sha256

SOURCES = ("pyproject.toml", "setup.py", "src/birdsaway")


def _stamps(path: str) -> Iterator[tuple[str, int, int]]:
    if os.path.isdir(path):
        for name in sorted(os.listdir(path)):
            if name != "__pycache__" and not name.startswith("."):
                yield from _stamps(os.path.join(path, name))
    else:
        stat = os.stat(path)
        yield path, stat.st_mtime_ns, stat.st_size


def current(project: str, builds: str) -> str:
    """Return the folder that a build of this source, for this Python, has or will have."""
    stamps = [each for source in SOURCES for each in _stamps(os.path.join(project, source))]
    return os.path.join(builds, sha256(repr((sys.version, stamps)).encode()).hexdigest()[:16])


def use_current(project: str, builds: str) -> None:
    """Put the build on the import path. Without one, the source itself is imported."""
    try:
        folder = current(project, builds)
    except OSError:
        return
    if os.path.isdir(folder):
        sys.path.append(folder)
