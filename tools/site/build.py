"""Build the static site: `python -m tools.site.build FOLDER`, after `npm install`."""

import gzip
import html
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import tomllib
from collections import defaultdict
from importlib.metadata import distributions
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from resvg_py import svg_to_bytes

from tools.site.licences import licences
from tools.site.release import APP, LATER, write_release

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parents[1]
PACKAGE = PROJECT / "src" / "birdsaway"
PYODIDE = PROJECT / "node_modules" / "pyodide"

RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
# For the command line, for listening on a port, and for PNG files, which a browser draws itself.
NOT_NEEDED = {"font-source-sans-pro", "ifaddr", "platformdirs", "resvg-py", "typer", "uvicorn"}
UNUSED = (
    # Rich needs it only to colour source code.
    "libraries/pygments*",
    # FastAPI imports it, if it can, only to refuse its models.
    "libraries/pydantic/v1",
    *("stdlib/_pyrepl", "stdlib/unittest", "stdlib/pdb.py", "stdlib/doctest.py", "stdlib/xmlrpc"),
)
NOT_FOR_RUNNING = (
    *("bin", "tests", "__pycache__", "RECORD", "*.pyi", "*.pxd", "*.h", "*.c", "*.a"),
    # Code for this machine. Those that have no wheel for Pyodide also come as plain Python.
    *("*-linux-*.so", "*-darwin.so", "*.abi3.so", "*.pyd"),
)
SECTION = '<section class="stack"><h3>{game}</h3><div class="cards">\n{cards}\n</div></section>\n'
CARD = (
    '<button type="button" data-name="{name}" aria-pressed="false">'
    '<img src="library/{name}.svg" alt="" loading="lazy">'
    '<b>{title}</b><span class="dim small">{briefing}</span></button>'
)


def build(site: Path, engines: Path) -> None:
    """Build the site with the compiled engines that are in a folder, which may be empty."""
    with tempfile.TemporaryDirectory() as folder:
        stage = Path(folder)
        _gather(stage)
        subprocess.run(["node", HERE / "precompile.mjs", stage], check=True)
        write_page(site, stage / "library")
        (site / "pyodide").mkdir()
        for name in RUNTIME:
            shutil.copy(PYODIDE / name, site / "pyodide")
        _move_pictures(stage / "libraries" / PACKAGE.name, site / APP)
        _move_replaced(engines, stage / "libraries", stage / "interpreted")
        packs = {
            "stdlib": _zipped(stage / "stdlib", ZIP_STORED),
            "libraries": _joined(stage / "libraries"),
            "engines": _joined(engines),
            "interpreted": _joined(stage / "interpreted"),
        }
        for name, archive in packs.items():
            # Smaller than compressing file by file, and the browser undoes it faster than Python.
            (site / f"{name}.pack").write_bytes(gzip.compress(archive, mtime=0))
        for name in LATER:
            (site / f"{name}.zip").write_bytes(_zipped(stage / name, ZIP_DEFLATED))
        (site / "licences.txt").write_text("\n\n".join(licences(stage, PYODIDE)), encoding="utf-8")
    write_release(site)


def write_page(site: Path, library: Path) -> None:
    """Write the site's own page, which shows the library of scenarios while Python starts."""
    shutil.copytree(HERE / "page", site)
    for name in ("base.css", "icon.svg"):
        shutil.copy(PACKAGE / "web" / "static" / name, site)
    icon = svg_to_bytes((site / "icon.svg").read_text("utf-8"), width=512, background="#070b11")
    (site / "icon.png").write_bytes(icon)
    shutil.copytree(library, site / "library", ignore=shutil.ignore_patterns("*.json"))
    scenarios = json.loads((library / "scenarios.json").read_text("utf-8"))
    cards: dict[str, list[str]] = defaultdict(list)
    for each in scenarios:
        words = {key: html.escape(each[key]) for key in ("name", "title", "briefing")}
        cards[html.escape(each["game"])].append(CARD.format_map(words))
    sections = (SECTION.format(game=game, cards="\n".join(each)) for game, each in cards.items())
    page = (site / "index.html").read_text("utf-8")
    (site / "index.html").write_text(page.replace("<!-- library -->", "".join(sections)), "utf-8")


def _move_pictures(package: Path, app: Path) -> None:
    """Make the manual's pictures files of the site, so that Python starts without them."""
    for picture in sorted((package / "manual").rglob("*.webp")):
        moved = app / picture.relative_to(package)
        moved.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(picture, moved)


def _move_replaced(engines: Path, libraries: Path, apart: Path) -> None:
    """Set apart the modules that the engines replace, which few browsers will need."""
    apart.mkdir()
    for extension in engines.rglob("*.so"):
        module = extension.relative_to(engines).with_suffix(".pyc")
        if (libraries / module).exists():
            (apart / module).parent.mkdir(parents=True, exist_ok=True)
            shutil.move(libraries / module, apart / module)


def _gather(stage: Path) -> None:
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = {re.split(r"[^\w-]", each)[0]: each for each in project["dependencies"]}
    libraries = stage / "libraries"
    _install(libraries, *(each for n, each in wanted.items() if n not in {*NOT_NEEDED, *LATER}))
    (core,) = distributions(name="pydantic_core", path=[str(libraries)])
    _install(libraries, *_for_pyodide(), "--upgrade", f"pydantic-core=={core.version}")
    for name in LATER:
        _install(stage / name, *_for_pyodide(), wanted[name])

    installed_only = shutil.ignore_patterns("cli", "__main__.py", "server.py")
    shutil.copytree(PACKAGE, libraries / PACKAGE.name, ignore=installed_only)
    shutil.copytree(PROJECT / "docs", libraries / PACKAGE.name / "manual")
    about = libraries / f"{project['name']}-{project['version']}.dist-info"
    about.mkdir()
    (about / "METADATA").write_text(f"Name: {project['name']}\nVersion: {project['version']}\n")
    shutil.copy(PROJECT / "LICENSE", about)

    shutil.unpack_archive(PYODIDE / "python_stdlib.zip", stage / "stdlib")
    unwanted = [path for pattern in UNUSED for path in stage.glob(pattern)]
    for path in unwanted + [path for pattern in NOT_FOR_RUNNING for path in stage.rglob(pattern)]:
        shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)


def _install(target: Path, *arguments: str) -> None:
    quietly = ("--quiet", "--disable-pip-version-check", "--no-warn-conflicts", "--no-compile")
    pip = (sys.executable, "-m", "pip", "install", *quietly)
    subprocess.run([*pip, "--target", target, *arguments], check=True)


def _pyodide_info() -> dict[str, str]:
    info: dict[str, str] = json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8"))["info"]
    return info


def _for_pyodide() -> list[str]:
    info = _pyodide_info()
    platform = f"pyemscripten_{info['abi_version']}_{info['arch']}"
    wheels = ["--no-deps", "--only-binary=:all:", "--ignore-requires-python"]
    return [*wheels, "--platform", platform, "--python-version", info["python"]]


def _joined(folder: Path) -> bytes:
    """A line of JSON with each file's path and size, and then the files.

    A script unpacks this at once. Python would add a tenth to every start, unzipping as many files.
    """
    files = sorted(filter(Path.is_file, folder.rglob("*")))
    sizes = [(file.relative_to(folder).as_posix(), file.stat().st_size) for file in files]
    return b"".join([json.dumps(sizes).encode(), b"\n", *map(Path.read_bytes, files)])


def _zipped(folder: Path, compression: int) -> bytes:
    """With no dates, so that the same files make the same release."""
    archive = BytesIO()
    with ZipFile(archive, "w") as packed:
        for file in sorted(filter(Path.is_file, folder.rglob("*"))):
            entry = ZipInfo(file.relative_to(folder).as_posix())
            packed.writestr(entry, file.read_bytes(), compression)
    return archive.getvalue()


def _compile_engines(folder: Path) -> None:
    """Fill the folder with the compiled engines, or say why the site will be slow."""
    version = ".".join(_pyodide_info()["python"].split(".")[:2])
    wanted = os.environ.get("BIRDSAWAY_COMPILE")
    if wanted == "0":
        lack = "BIRDSAWAY_COMPILE is 0"
    elif sysconfig.get_python_version() != version or not shutil.which("emcc"):
        lack = f"compiling its engines needs Emscripten's emcc and Python {version}"
    else:
        print("Compiling the site's engines, which takes a minute or two.", flush=True)
        if subprocess.run([sys.executable, HERE / "engines.py", folder]).returncode == 0:
            return
        shutil.rmtree(folder)
        folder.mkdir()
        lack = "its engines did not compile"
    if wanted == "1":
        sys.exit(f"Cannot build the compiled site: {lack}.")
    print(f"Building the slow site: {lack}.", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as engines:
        _compile_engines(Path(engines))
        build(Path(sys.argv[1]), Path(engines))


if __name__ == "__main__":
    main()
