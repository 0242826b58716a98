"""Compile the engines with mypyc when a wheel is built. If that fails, they stay Python.

BIRDSAWAY_COMPILE=0 skips compiling, and BIRDSAWAY_COMPILE=1 makes a failure to compile an error.
"""

import os
import shutil
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import BaseError, CCompilerError

# The static site compiles these too, by calling `translate`.
HOT = (
    "core/dice.py",
    "games/*/fight.py",
    "core/fight.py",
    "ruleset/saving.py",
    "games/*/saving.py",
    "ruleset/battlefield.py",
    "ruleset/script.py",
    "core/hexes.py",
    "core/pieces.py",
    "core/seats.py",
    "core/goals.py",
    "core/scoring.py",
    "games/*/model/[!_]*.py",
    "games/*/engine/[!_]*.py",
    "ruleset/lookahead/rollout.py",
    "ruleset/lookahead/sample.py",
    "games/*/sampler.py",
    "games/tne/secrets.py",
    "captain/[!_]*.py",
    "games/*/captain/[!_]*.py",
    "analysis/simulation/trials.py",
)
# Of those, the ones that run too seldom to be worth compiling.
COLD = (
    "estimates.py",
    "estimator.py",
    "reasons.py",
    "terms.py",
    "veteran.py",
    "plans.py",
)
FLAGS = (
    # A fused multiply-add would round differently from the interpreter.
    "-ffp-contract=off",
    # So that the compiler may inline one small rule function in another.
    "-fvisibility=hidden",
    # In so large a file, gcc spends over a minute on this one check.
    "-Wno-misleading-indentation",
)
# Nearly all of a build's time is gcc's. These take little over half that of -O2, and run as fast.
LINUX_FLAGS = ("-O1", "-finline-functions", "-finline-small-functions", "-fno-plt")


def translate(folder: str = "build") -> list[Extension]:
    """Turn the engines into C files in `folder`, and return the extensions to build from them."""
    from mypyc.build import mypycify

    found = (file for hot in HOT for file in Path("src/birdsaway").glob(hot))
    files = sorted(str(file) for file in found if file.name not in COLD)
    # Only these files are checked here: the libraries that the rest import are not installed yet.
    options = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    return mypycify(
        [*options, *files],
        opt_level="2",
        debug_level="0",
        group_name="birdsaway.hot",
        target_dir=folder,
    )


def fall_back(error: BaseException) -> None:
    """Say that the engines will be interpreted, or fail if they have to be compiled."""
    if os.environ.get("BIRDSAWAY_COMPILE") == "1":
        raise error
    print(f"Not compiling birdsaway, which will run interpreted: {error!r}", file=sys.stderr)


class AllOrNothing(build_ext):
    """Each module's extension only points into one shared library, so half a build is no use."""

    def finalize_options(self) -> None:
        super().finalize_options()
        # The hundred small extensions are built while the library is.
        self.parallel = self.parallel or 2

    def build_extension(self, extension: Extension) -> None:
        if self.compiler.compiler_type != "msvc":
            extension.extra_compile_args = [*extension.extra_compile_args, *FLAGS]
        if sys.platform == "linux":
            extension.extra_compile_args = [*extension.extra_compile_args, *LINUX_FLAGS]
        super().build_extension(extension)

    def run(self) -> None:
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            fall_back(error)
            for built in self.get_outputs():
                Path(built).unlink(missing_ok=True)
            self.extensions = []


class WithManual(build_py):
    """Copy docs/ into the package, which serves it as the manual."""

    def run(self) -> None:
        super().run()
        manual = Path(self.build_lib, "birdsaway", "manual")
        shutil.rmtree(manual, ignore_errors=True)
        shutil.copytree("docs", manual)


def extensions() -> list[Extension]:
    building_wheel = "bdist_wheel" in sys.argv
    if not building_wheel or os.environ.get("BIRDSAWAY_COMPILE") == "0":
        return []
    try:
        return translate()
    # mypyc exits when it finds a type error, as a newer mypy may in unchanged code.
    except (Exception, SystemExit) as error:
        fall_back(error)
        return []


if __name__ == "__main__":
    setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing, "build_py": WithManual})
