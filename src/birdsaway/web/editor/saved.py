"""Routes for the drafts that are kept in the data folder."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter
from pydantic import AfterValidator

from birdsaway.core.faults import FaultJson, pick
from birdsaway.scenario.drafts.draft import Draft, plain
from birdsaway.scenario.drafts.folder import Summary, TabEdit, version_of
from birdsaway.scenario.drafts.text import read_draft, with_house_rules, write_draft
from birdsaway.scenario.files import built_in, decode, read_text
from birdsaway.web.archive import Archived
from birdsaway.web.bodies import Body, JsonRoute, PlainDraft, Word
from birdsaway.web.host import TheHost

Text = Annotated[str, AfterValidator(plain)]
router = APIRouter(prefix="/drafts", route_class=JsonRoute)


class Contents(Body):
    """A draft's file: the text in `toml`, with any `draft` written into it around its comments."""

    toml: Text = ""
    draft: PlainDraft | None = None

    def text(self) -> str:
        # As it will read when it comes back from its file.
        text = decode(self.toml.encode())
        return write_draft(self.draft, text) if self.draft else text


class NewDraft(Contents):
    built_in: Word | None = None


class Saving(Contents):
    """A save over the `version` last seen. `tab` names the writer; `edit` counts its changes."""

    version: Word
    tab: Word
    edit: int


class TakingHouseRules(Contents):
    house_rules: Text


@dataclass(frozen=True)
class DraftFile:
    """A file's text and faults. It has no `draft` while it can only be mended as text."""

    toml: str
    draft: Draft | None
    faults: list[FaultJson]


@dataclass(frozen=True)
class SavedDraft(DraftFile):
    name: str
    version: str


def _parsed(text: str) -> DraftFile:
    draft, faults = read_draft(text)
    return DraftFile(text, draft, [fault.as_json() for fault in faults])


def _saved(name: str, text: str) -> SavedDraft:
    return SavedDraft(**vars(_parsed(text)), name=name, version=version_of(text))


@router.get("")
def list_drafts(host: TheHost) -> list[Summary]:
    """Every draft, the latest first."""
    return host.drafts.summaries()


@router.post("", status_code=201)
def add_draft(host: TheHost, body: NewDraft) -> SavedDraft:
    """Keep a new draft: a built-in scenario, a file's text, or the data of a draft."""
    if body.built_in is None:
        text = body.text()
    else:
        files = built_in()
        text = read_text(files[pick("built-in scenario", body.built_in, files, "built_in")])
    return _saved(host.drafts.add(text), text)


@router.post("/house-rules")
def take_house_rules(body: TakingHouseRules) -> DraftFile:
    """A draft's file with a house-rules file written into it. Nothing is saved."""
    return _parsed(with_house_rules(body.text(), body.house_rules))


@router.get("/{name}")
def read_saved_draft(host: TheHost, name: str) -> SavedDraft:
    """A draft as its file now stands."""
    return _saved(name, host.drafts.read(name))


@router.put("/{name}")
def save_draft(host: TheHost, name: str, body: Saving) -> SavedDraft:
    """Save a draft. If another writer has changed its file, this is kept under a new `name`."""
    text = body.text()
    return _saved(host.drafts.save(name, text, body.version, TabEdit(body.tab, body.edit)), text)


@router.delete("/{name}")
def archive_draft(host: TheHost, name: str) -> Archived:
    """Take a draft off the list. Its file moves to the folder `drafts/archive`."""
    return {"name": host.drafts.archive(name)}
