"""Builds the static site: `python tools/site/build.py FOLDER`, after `npm install`."""

import gzip
import json
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from base64 import b64encode
from collections.abc import Iterator
from hashlib import sha256
from importlib.metadata import distributions
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parents[1]
PACKAGE = PROJECT / "src" / "birdsaway"
PYODIDE = PROJECT / "node_modules" / "pyodide"

RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
# For the command line, for listening on a port, and for PNG files, which a browser draws itself.
NOT_NEEDED = {"font-source-sans-pro", "ifaddr", "platformdirs", "resvg-py", "typer", "uvicorn"}
# Fetched when the site has started, and loaded when odds are first asked for.
LATER = ("icepool", "numpy")
UNUSED = (
    # Rich needs these only to colour source code and to read Markdown.
    *("libraries/pygments*", "libraries/markdown_it*", "libraries/mdurl*"),
    *("stdlib/_pyrepl", "stdlib/unittest", "stdlib/pdb.py", "stdlib/doctest.py", "stdlib/xmlrpc"),
)
NOT_FOR_RUNNING = (
    *("bin", "tests", "__pycache__", "RECORD", "*.pyi", "*.pxd", "*.h", "*.c", "*.a"),
    # Code for this machine. Those that have no wheel for Pyodide also come as plain Python.
    *("*-linux-*.so", "*-darwin.so", "*.abi3.so", "*.pyd"),
)


def build(site: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        stage = Path(folder)
        _gather(stage)
        subprocess.run(["node", HERE / "precompile.mjs", stage], check=True)
        shutil.copytree(HERE / "page", site)
        (site / "pyodide").mkdir()
        for name in RUNTIME:
            shutil.copy(PYODIDE / name, site / "pyodide")
        for name in ("base.css", "icon.svg"):
            shutil.copy(PACKAGE / "web" / "static" / name, site)
        stdlib, libraries = _zipped(stage / "stdlib", ZIP_STORED), _joined(stage / "libraries")
        for name, archive in (("stdlib", stdlib), ("libraries", libraries)):
            # Smaller than compressing file by file, and the browser undoes it faster than Python.
            (site / f"{name}.pack").write_bytes(gzip.compress(archive, mtime=0))
        for name in LATER:
            (site / f"{name}.zip").write_bytes(_zipped(stage / name, ZIP_DEFLATED))
        (site / "licences.txt").write_text("\n\n".join(_licences(stage)), encoding="utf-8")
    write_release(site)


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


def _for_pyodide() -> list[str]:
    info = json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8"))["info"]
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


def _licences(stage: Path) -> Iterator[str]:
    # Its npm package names its licence, but holds no copy.
    pyodide = json.loads((PYODIDE / "package.json").read_text("utf-8"))
    yield (
        f"==== Pyodide {pyodide['version']} ====\n\nUnder the licence {pyodide['license']}. "
        "It holds Python, which is under the Python Software Foundation License. "
        f"Its source, with the licences in full, is at {pyodide['homepage']}"
    )
    for about in sorted(stage.glob("*/*.dist-info")):
        for file in sorted(filter(Path.is_file, about.rglob("*"))):
            if re.search("licen[cs]e|copying|notice", str(file.relative_to(about)), re.IGNORECASE):
                yield f"==== {about.stem}: {file.name} ====\n\n{file.read_text('utf-8')}"


def write_release(site: Path) -> None:
    """The list of files that the service worker keeps. Any change to one makes a new release."""
    files = [
        {
            "path": file.relative_to(site).as_posix(),
            "bytes": file.stat().st_size,
            "integrity": f"sha256-{b64encode(sha256(file.read_bytes()).digest()).decode()}",
            "later": file.stem in (*LATER, "licences"),
        }
        for file in sorted(filter(Path.is_file, site.rglob("*")))
        if file.name not in ("release.js", "service-worker.js")
    ]
    release = {"name": sha256(json.dumps(files).encode()).hexdigest()[:16], "files": files}
    (site / "release.js").write_text(f"self.release = {json.dumps(release, indent=1)};\n")


if __name__ == "__main__":
    build(Path(sys.argv[1]))
