"""Gather the licence of everything that the site hands to a browser."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

# What is compiled into Pyodide, whose npm package holds no notices.
INSIDE_PYODIDE = (
    ("Python", "PSF-2.0", "https://docs.python.org/3/license.html"),
    ("Emscripten", "MIT OR NCSA", "https://github.com/emscripten-core/emscripten"),
    ("musl", "MIT", "https://musl.libc.org"),
    ("libc++ and compiler-rt", "Apache-2.0 WITH LLVM-exception", "https://llvm.org"),
    ("bzip2", "bzip2-1.0.6", "https://sourceware.org/bzip2"),
    ("Expat", "MIT", "https://libexpat.github.io"),
    ("HACL*", "MIT", "https://github.com/hacl-star/hacl-star"),
    ("hiwire", "MPL-2.0", "https://github.com/pyodide/hiwire"),
    ("libffi", "MIT", "https://github.com/libffi/libffi"),
    ("liblzma", "public domain or 0BSD", "https://tukaani.org/xz"),
    ("mpdecimal", "BSD-2-Clause", "https://www.bytereef.org/mpdecimal"),
    ("SQLite", "public domain", "https://sqlite.org/copyright.html"),
    ("zlib", "Zlib", "https://zlib.net"),
    ("Zstandard", "BSD-3-Clause", "https://github.com/facebook/zstd"),
)
MYPYC = ("mypyc's runtime", "MIT AND PSF-2.0", "https://github.com/python/mypy")


def licences(stage: Path, pyodide: Path) -> Iterator[str]:
    """Yield a section for Pyodide, and for each library that is installed under `stage`."""
    package = json.loads((pyodide / "package.json").read_text("utf-8"))
    itself = ("Pyodide", package["license"], package["homepage"])
    yield _listed(f"Pyodide {package['version']}", [itself, *INSIDE_PYODIDE])
    yield _listed("The compiled engines", [MYPYC])
    for about in sorted(stage.glob("*/*.dist-info")):
        for file in sorted(filter(Path.is_file, about.rglob("*"))):
            if re.search("licen[cs]e|copying|notice", str(file.relative_to(about)), re.IGNORECASE):
                yield f"==== {about.stem}: {file.name} ====\n\n{file.read_text('utf-8')}"
        for bill in sorted(about.glob("sboms/*.cyclonedx.json")):
            yield _listed(f"{about.stem}: its parts", list(_parts(bill)))


def _parts(bill: Path) -> Iterator[tuple[str, str, str]]:
    """Read what is compiled into a wheel from its CycloneDX bill of materials."""
    for part in json.loads(bill.read_text("utf-8")).get("components", []):
        if part.get("scope") == "excluded":
            continue
        author = f", by {part['author']}" if "author" in part else ""
        terms = (
            each.get("expression") or each["license"].get("id") or each["license"]["name"]
            for each in part.get("licenses", [])
        )
        sources = [e["url"] for e in part.get("externalReferences", []) if e["type"] == "vcs"]
        yield f"{part['name']} {part['version']}{author}", " AND ".join(terms), " ".join(sources)


def _listed(title: str, parts: list[tuple[str, str, str]]) -> str:
    lines = (f"{name}\n    {licence}\n    {address}" for name, licence, address in parts)
    intro = "Each part's licence, and where to find its source and the licence's full text:"
    return "\n".join([f"==== {title} ====\n\n{intro}\n", *lines])
