"""Self-contained HTML pages, from the templates beside this file."""

from collections.abc import Iterator

from jinja2 import Environment, PackageLoader, StrictUndefined

from birdsaway.render.drawing.symbols import side_icon, side_icons

_TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def page_parts(template: str, **content: object) -> Iterator[str]:
    """Yield a page as it is made, for one that is too large to hold in memory."""
    found = _TEMPLATES.get_template(template)
    return found.generate(side_icon=side_icon, side_icons=side_icons, **content)
