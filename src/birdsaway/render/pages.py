"""Self-contained HTML pages, from the templates beside this file."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from birdsaway.render.symbols import side_icon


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
    return _templates().get_template(template).render(side_icon=side_icon, **content)
