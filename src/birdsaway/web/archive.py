"""Listing the battles and drafts that have been archived, and bringing one back."""

from typing import Literal

from fastapi import APIRouter
from typing_extensions import TypedDict

from birdsaway.web.editor.saved import TheFolder, draft_found
from birdsaway.web.host import TheHost
from birdsaway.web.routing import JsonRoute

router = APIRouter(prefix="/archive", route_class=JsonRoute)

ListName = Literal["battles", "drafts"]


class ArchivedItem(TypedDict):
    """`list` is the one that it came from, and `saved` is in seconds since 1970."""

    list: ListName
    name: str
    title: str
    saved: float


class Restored(TypedDict):
    """`name` is what it is now called in its list."""

    name: str


@router.get("")
def list_archive(host: TheHost, drafts: TheFolder) -> list[ArchivedItem]:
    """List every archived battle and draft, the latest first."""
    items = [
        ArchivedItem(list="battles", name=name, title=title, saved=saved)
        for name, title, saved in host.store.archived()
    ]
    items += [
        ArchivedItem(list="drafts", name=each.name, title=each.title, saved=each.saved)
        for each in drafts.archived()
    ]
    return sorted(items, key=lambda item: item["saved"], reverse=True)


@router.post("/battles/{name}")
def restore_battle(host: TheHost, name: str) -> Restored:
    """Put an archived battle back on the list. Its players' links work again."""
    return {"name": host.store.restore(name)}


@router.post("/drafts/{name}")
def restore_draft(drafts: TheFolder, name: str) -> Restored:
    """Put an archived draft back on the list."""
    with draft_found():
        return {"name": drafts.restore(name)}
