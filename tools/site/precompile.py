"""Under Pyodide: save the library, and turn what the site loads into bytecode.

Bytecode is larger than source, so the modules that nothing imports stay as they are.
"""

import json
import py_compile
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

STAGE = Path("/stage")
WHOLE = STAGE / "libraries" / "birdsaway"
LATER = ("icepool", "numpy")
# It reads its own source.
LEFT = STAGE / "libraries" / "anyio" / "__init__.py"


async def main() -> None:
    sys.dont_write_bytecode = True
    sys.path += [str(STAGE / name) for name in ("libraries", *LATER)]
    await save_library(STAGE / "library")
    # Importing all of ours also fails the build if any needs a library that is not here.
    ours = (module.name for module in walk_packages([str(WHOLE)], "birdsaway."))
    for name in (*ours, "anyio._backends._asyncio", "zipfile", *LATER):
        import_module(name)
    compile_imported()


async def save_library(folder: Path) -> None:
    """Start the application, and save its list of scenarios and their maps."""
    from birdsaway.web.in_browser.start import open_site

    url = "https://localhost/"
    site = await open_site("/data", url, (), bool)

    async def get(path: str) -> bytes:
        status, _, body = await site.answer("GET", url + path, (), memoryview(b""))
        if status != 200:
            raise RuntimeError(f"/{path} answered {status}: {body!r}")
        return body

    folder.mkdir()
    scenarios = await get("api/scenarios")
    (folder / "scenarios.json").write_bytes(scenarios)
    for name in (each["name"] for each in json.loads(scenarios)):
        (folder / f"{name}.svg").write_bytes(await get(f"api/scenarios/{name}/map.svg"))


def compile_imported() -> None:
    sources = set(WHOLE.rglob("*.py"))
    for module in list(sys.modules.values()):
        file = getattr(module, "__file__", None) or ""
        _, in_zip, within = file.partition(".zip/")
        sources.add(STAGE / "stdlib" / within if in_zip else Path(file))
    for source in sources - {LEFT}:
        if source.suffix == ".py" and source.is_relative_to(STAGE):
            py_compile.compile(
                str(source),
                f"{source}c",
                doraise=True,
                # Our docstrings describe the HTTP API. Nobody reads the others'.
                optimize=0 if source.is_relative_to(WHOLE) else 2,
                invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
            )
            source.unlink()
