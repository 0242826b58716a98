"""Archive a battle, list what has been archived, and bring a battle or a draft back."""

from typing import Literal

from fastapi import APIRouter
from typing_extensions import TypedDict

from birdsaway.web.bodies import JsonRoute
from birdsaway.web.host import TheHost

router = APIRouter(route_class=JsonRoute)

ListName = Literal["battles", "drafts"]


class Archived(TypedDict):
    """The `name` under which /api/archive lists a battle or draft, and can restore it."""

    name: str


class ArchivedItem(TypedDict):
    """A battle or draft, the `list` that it came from, and when `saved` in seconds since 1970."""

    list: ListName
    name: str
    title: str
    saved: float


class Restored(TypedDict):
    """The `name` that a restored battle or draft now has in its list."""

    name: str


@router.get("/archive")
def list_archive(host: TheHost) -> list[ArchivedItem]:
    """List every archived battle and draft, the latest first."""
    items = [
        ArchivedItem(list="battles", name=name, title=title, saved=saved)
        for name, title, saved in host.store.archived()
    ]
    items += [
        ArchivedItem(list="drafts", name=each.name, title=each.title, saved=each.saved)
        for each in host.drafts.archived()
    ]
    return sorted(items, key=lambda item: item["saved"], reverse=True)


@router.post("/archive/battles/{name}")
def restore_battle(host: TheHost, name: str) -> Restored:
    """Put an archived battle back on the list. Its players' links work again."""
    return {"name": host.store.restore(name)}


@router.post("/archive/drafts/{name}")
def restore_draft(host: TheHost, name: str) -> Restored:
    """Put an archived draft back on the list."""
    return {"name": host.drafts.restore(name)}


@router.delete("/battles/{name}")
def archive_battle(host: TheHost, name: str) -> Archived:
    """Take a battle off the list. Its file moves to the `archive` folder."""
    archived = host.store.archive(name)
    host.notifier.notify()
    return {"name": archived}
