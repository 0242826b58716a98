"""Fill in the HTML templates, and say what each page may load and run."""

from base64 import b64encode
from collections.abc import Iterable
from functools import partial
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from birdsaway.web import static_files
from birdsaway.web.host import is_host

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
# The Content Security Policy.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


def printable_page(html: str) -> HTMLResponse:
    """Return a response for printed aids, which may have their own style but no script."""
    policy = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"
    return HTMLResponse(html, headers={"Content-Security-Policy": policy})


def attachment(name: str) -> dict[str, str]:
    """Return the headers of an answer that is to be saved as a file."""
    named = f'filename="{name}"' if quote(name) == name else f"filename*=utf-8''{quote(name)}"
    return {
        "Content-Type": "application/octet-stream",
        "Content-Disposition": f"attachment; {named}",
    }


def page_path(request: Request) -> str:
    """Return a request's path, less the sub-path under which the static site may be published."""
    return request.url.path.removeprefix(request.scope.get("root_path", ""))


def page(request: Request, template: str, status: int = 200, **values: object) -> HTMLResponse:
    root = request.scope.get("root_path", "")
    inline = {
        "import_map": static_files.import_map(root),
        "load_again": (static_files.FOLDER / "load-again.js").read_text("utf-8"),
    }
    rendered = _TEMPLATES.get_template(template).render(
        root=root,
        static=partial(static_files.versioned, root),
        inline=inline,
        path=page_path(request),
        is_host=is_host(request),
        in_browser=request.app.state.host.in_browser,
        status=status,
        **values,
    )
    return HTMLResponse(
        rendered, status, {"Content-Security-Policy": _policy_allowing(inline.values())}
    )


def _policy_allowing(scripts: Iterable[str]) -> str:
    """Return the policy for a page that holds these scripts inline."""
    hashes = (f"'sha256-{b64encode(sha256(each.encode()).digest()).decode()}'" for each in scripts)
    return POLICY.replace("script-src 'self'", " ".join(["script-src 'self'", *hashes]))
