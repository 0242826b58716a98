"""Request bodies that carry a draft."""

from typing import Annotated

from pydantic import BeforeValidator

from birdsaway.scenario.drafts.draft import Draft, plain
from birdsaway.web.bodies import Body

PlainDraft = Annotated[Draft, BeforeValidator(plain)]


class Drafted(Body):
    """`draft` is what /api/editor/open gives, changed as you please."""

    draft: PlainDraft
