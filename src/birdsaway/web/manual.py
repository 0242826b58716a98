"""Serve the manual from the same Markdown files that the repository holds."""

from functools import cache
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

from birdsaway.web.pages import page

pages = APIRouter(include_in_schema=False)

_PACKAGE = Path(__file__).parents[1]
# A build copies docs/ into the package. A checkout reads it where it lies.
FOLDER = _PACKAGE / "manual" if (_PACKAGE / "manual").is_dir() else _PACKAGE.parents[1] / "docs"


@cache
def _files() -> dict[str, Path]:
    """List the manual's pages and pictures by address, so that no other file can be asked for."""
    found = (*FOLDER.rglob("*.md"), *FOLDER.rglob("*.webp"))
    return {file.relative_to(FOLDER).as_posix(): file for file in found}


def _as_html(markdown: str) -> str:
    # Imported here, so that starting the table does not wait for them.
    from markdown_it import MarkdownIt
    from mdit_py_plugins.anchors import anchors_plugin

    parser = MarkdownIt("commonmark").enable("table").use(anchors_plugin, max_level=4)
    return str(parser.render(markdown))


@pages.get("/manual/{address:path}")
def manual_page(request: Request, address: str) -> Response:
    file = _files().get(address or "README.md")
    if file is None:
        raise HTTPException(404, "The manual has no such page.")
    if file.suffix == ".webp":
        return Response(file.read_bytes(), media_type="image/webp")
    markdown = file.read_text(encoding="utf-8")
    title = next(line[2:] for line in markdown.splitlines() if line.startswith("# "))
    return page(request, "manual.html", title=title, article=_as_html(markdown))
