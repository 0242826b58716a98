"""No failure to compile, and no change to the source, leaves an install broken or stale."""

import subprocess
import sys
from pathlib import Path

import pytest

if sys.platform == "win32":
    pytest.skip("make run is for Linux and macOS.", allow_module_level=True)

from tools.install import compile as compiling

ROOT = Path(__file__).parents[1]
KILLED_HALFWAY = """
import os, sys
from pathlib import Path
from tools.install.compile import build

def install(project, target):
    (target / "birdsaway").mkdir(parents=True)
    (target / "birdsaway" / "__init__.py").write_text("half a")
    os.kill(os.getpid(), 9)

build(Path(sys.argv[1]), Path(sys.argv[2]), install)
"""


class Checkout:
    """A project of one line, installed as `make run` installs it."""

    def __init__(self, folder):
        self.project, self.packages = folder / "project", folder / "packages"
        self.builds = folder / "builds"
        self.source = self.project / "src" / "birdsaway" / "__init__.py"
        for made in (self.source.parent, self.packages):
            made.mkdir(parents=True)
        for name in ("setup.py", "pyproject.toml"):
            (self.project / name).touch()
        self.write("one")
        (self.packages / "__editable__.birdsaway.pth").write_text(str(self.project / "src"))
        compiling.add_hook(self.packages, self.project, self.builds)

    def write(self, version):
        self.source.write_text(f"print('source {version}')")

    def install(self, _, target):
        (target / "birdsaway").mkdir(parents=True)
        built = self.source.read_text().replace("source", "build")
        (target / "birdsaway" / "__init__.py").write_text(built)

    def build(self, install=None):
        compiling.build(self.project, self.builds, install or self.install)

    def runs(self):
        start = f"import site; site.addsitedir({str(self.packages)!r}); import birdsaway"
        return subprocess.check_output([sys.executable, "-ISBc", start], text=True).strip()


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


def test_a_build_runs_from_the_next_start_until_the_source_changes(checkout):
    assert checkout.runs() == "source one"
    checkout.build()
    assert checkout.runs() == "build one"
    checkout.build(lambda *_: pytest.fail("It was built again."))
    for version in ("second", "the third", "and a fourth"):
        checkout.write(version)
        assert checkout.runs() == f"source {version}"
        checkout.build()
        assert checkout.runs() == f"build {version}"
    assert sum(each.is_dir() for each in checkout.builds.iterdir()) == 2


def test_a_change_made_during_a_build_leaves_it_unused(checkout):
    def overtaken(project, target):
        checkout.install(project, target)
        checkout.write("second")

    checkout.build(overtaken)
    assert checkout.runs() == "source second"


def test_a_build_that_fails_or_is_killed_is_not_used_and_is_made_again(checkout):
    def failing(project, target):
        checkout.install(project, target)
        raise subprocess.CalledProcessError(1, "cc")

    with pytest.raises(subprocess.CalledProcessError):
        checkout.build(failing)
    killed = [sys.executable, "-c", KILLED_HALFWAY, checkout.project, checkout.builds]
    assert subprocess.run(killed, cwd=ROOT).returncode == -9
    assert checkout.runs() == "source one"
    checkout.build()
    assert checkout.runs() == "build one"
    assert list(checkout.builds.glob("unfinished-*")) == []


def test_without_a_compiler_the_user_is_told_and_nothing_starts(monkeypatch, tmp_path):
    monkeypatch.setattr(compiling, "BUILDS", tmp_path)
    monkeypatch.setattr(compiling, "LOG", tmp_path / "log")
    monkeypatch.setenv("CC", "no-such-compiler -pthread")
    monkeypatch.delenv("BIRDSAWAY_COMPILE", raising=False)
    assert "no C compiler (no-such-compiler)" in compiling.start_in_background()
    assert list(tmp_path.iterdir()) == []


def test_when_mypy_finds_an_error_the_wheel_is_interpreted(monkeypatch, tmp_path):
    wrong = tmp_path / "src" / "birdsaway" / "core" / "dice.py"
    wrong.parent.mkdir(parents=True)
    wrong.write_text("FACES: int = 'six'\n")
    script = "import runpy, sys; print(runpy.run_path(sys.argv[1])['extensions']())"
    command = [sys.executable, "-c", script, ROOT / "setup.py", "bdist_wheel"]

    monkeypatch.delenv("BIRDSAWAY_COMPILE", raising=False)
    allowed = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert allowed.stdout.endswith("[]\n")
    assert "will run interpreted" in allowed.stderr
    monkeypatch.setenv("BIRDSAWAY_COMPILE", "1")
    assert subprocess.run(command, cwd=tmp_path, capture_output=True).returncode == 1


def test_every_pattern_of_files_to_compile_finds_some():
    listed = subprocess.check_output(
        [sys.executable, "-c", "import runpy; print(*runpy.run_path('setup.py')['HOT'])"],
        cwd=ROOT,
        text=True,
    )
    package = ROOT / "src" / "birdsaway"
    assert [pattern for pattern in listed.split() if not any(package.glob(pattern))] == []
