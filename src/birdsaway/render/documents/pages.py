"""Self-contained HTML pages, from the templates beside this file."""

from collections.abc import Iterator
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from birdsaway.render.drawing.symbols import side_icon, side_icons


@cache
def _templates() -> Environment:
    return Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def page(template: str, **content: object) -> str:
    return "".join(page_parts(template, **content))


def page_parts(template: str, **content: object) -> Iterator[str]:
    """Yield a page as it is made, for one that is too large to hold in memory."""
    return (
        _templates()
        .get_template(template)
        .generate(side_icon=side_icon, side_icons=side_icons, **content)
    )
