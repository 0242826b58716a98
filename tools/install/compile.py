"""Compile this checkout's engines for its virtual environment: `python -m tools.install.compile`.

The environment imports the source until a build of that very source is finished and has fought a
battle. The build then takes its place by one rename, so stopping at any point breaks nothing.
With `--background`, this returns at once and the build goes on at low priority.
"""

import fcntl
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Callable
from pathlib import Path

from tools.install import builds

PROJECT = Path(__file__).resolve().parents[2]
BUILDS = Path(sys.prefix, "builds")
LOG = Path(sys.prefix, "compile.log")
TRIAL = "import birdsaway; assert birdsaway.compiled(); birdsaway.run('duel', seed=1)"


def add_hook(packages: Path, project: Path, folder: Path) -> None:
    """Make a Python that has this site-packages folder prefer the current build in `folder`."""
    call = f"birdsaway_builds.use_current({str(project)!a}, {str(folder)!a})"
    files = {
        "birdsaway_builds.py": Path(builds.__file__).read_text("utf-8"),
        # Its name sorts before that of the editable install's file, which adds the source.
        "0-birdsaway-builds.pth": f"import birdsaway_builds; {call}\n",
    }
    for name, text in files.items():
        draft = packages / f"{name}.{os.getpid()}"
        draft.write_text(text, "utf-8")
        draft.replace(packages / name)


def install_wheel(project: Path, target: Path) -> None:
    """Build a compiled wheel from a copy of the project, unpack it in `target`, and try it."""
    copy = target.with_name("source")
    for name in ("src/birdsaway", "docs"):
        shutil.copytree(project / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(project / name, copy)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    compiling = os.environ | {"BIRDSAWAY_COMPILE": "1"}
    subprocess.run([*pip, "--no-deps", "--target", target, copy], check=True, env=compiling)
    subprocess.run([sys.executable, "-c", TRIAL], check=True, cwd=target)
    # So that a change to the manual shows with no new build.
    shutil.rmtree(target / "birdsaway" / "manual")
    (target / "birdsaway" / "manual").symlink_to(project / "docs")


def build(project: Path, folder: Path, install: Callable[[Path, Path], None]) -> None:
    """Make the current build in `folder`, unless it is there. Only one is made at a time."""
    folder.mkdir(exist_ok=True)
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        # It is named before the source is read, so a change made meanwhile leaves it unused.
        finished = Path(builds.current(str(project), str(folder)))
        if finished.is_dir():
            return
        _clear_out(folder)
        with tempfile.TemporaryDirectory(prefix="unfinished-", dir=folder) as work:
            install(project, Path(work, "build"))
            # Or a power cut could leave the new name on empty files.
            os.sync()
            Path(work, "build").rename(finished)


def _clear_out(folder: Path) -> None:
    """Remove stopped and old builds, but for the latest, which a table may still be running."""
    unfinished = set(folder.glob("unfinished-*"))
    old = sorted(set(filter(Path.is_dir, folder.iterdir())) - unfinished, key=os.path.getmtime)
    for each in (*unfinished, *old[:-1]):
        # Renamed first, so that no half-removed build is ever taken for a whole one.
        shutil.rmtree(each.rename(folder / f"unfinished-{each.name}"), ignore_errors=True)


def start_in_background() -> str:
    """Start a build if one is needed and can be made, and return what to tell the user."""
    if Path(builds.current(str(PROJECT), str(BUILDS))).is_dir():
        return ""
    if os.environ.get("BIRDSAWAY_COMPILE") == "0":
        return ""
    compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")[0]
    if not shutil.which(compiler):
        return f"There is no C compiler ({compiler}), so forecasts and simulations will be slow.\n"
    with LOG.open("a") as log:
        # In a process group of its own, it goes on after the table is stopped.
        subprocess.Popen(
            ["nice", "-n", "19", sys.executable, "-m", "tools.install.compile"],
            cwd=PROJECT,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            process_group=0,
        )
    return (
        "The engines are being compiled in the background, for a minute or two. After that,\n"
        "forecasts will be far quicker from the next start.\n"
        f"If this message keeps coming, {LOG} says why.\n"
    )


def main() -> None:
    add_hook(Path(sysconfig.get_path("purelib")), PROJECT, BUILDS)
    if "--background" in sys.argv:
        print(start_in_background(), end="")
    else:
        build(PROJECT, BUILDS, install_wheel)


if __name__ == "__main__":
    main()
