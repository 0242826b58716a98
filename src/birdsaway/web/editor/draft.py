"""Request bodies that carry a draft, or part of one."""

from typing import Annotated

from pydantic import BeforeValidator

from birdsaway.scenario.drafts.draft import Draft, Unchecked, plain
from birdsaway.web.bodies import Body

Plain = Annotated[Unchecked, BeforeValidator(plain)]
PlainDraft = Annotated[Draft, BeforeValidator(plain)]


class Drafted(Body):
    """`draft` is what /api/editor/open gives, changed as you please."""

    draft: PlainDraft
