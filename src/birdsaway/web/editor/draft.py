"""Request bodies that carry a draft, or part of one."""

from typing import Annotated

from pydantic import BeforeValidator

from birdsaway.core.sheets import DesignSpec
from birdsaway.scenario.drafts.draft import Draft, plain
from birdsaway.validation.described import DescribedAs
from birdsaway.web.bodies import Body, Plain

PlainDesign = Annotated[Plain, DescribedAs(DesignSpec)]
PlainDraft = Annotated[Draft, BeforeValidator(plain)]


class Drafted(Body):
    """`draft` is what /api/editor/open gives, changed as you please."""

    draft: PlainDraft
