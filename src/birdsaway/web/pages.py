"""Filling in the HTML templates."""

from pathlib import Path

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from birdsaway.web.host import is_host

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def printable_page(html: str) -> HTMLResponse:
    """Printed aids are one file, with a style of their own and no script."""
    policy = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"
    return HTMLResponse(html, headers={"Content-Security-Policy": policy})


def page(request: Request, template: str, status: int = 200, **values: object) -> HTMLResponse:
    values = {"path": request.url.path, "is_host": is_host(request), "status": status, **values}
    return HTMLResponse(_TEMPLATES.get_template(template).render(values), status)
