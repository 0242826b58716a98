"""Taking a battle's own file away, and bringing one in, between any two tables."""

from contextlib import ExitStack

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from typing_extensions import TypedDict

from birdsaway.core.output import safe_stem
from birdsaway.core.seats import REFEREE
from birdsaway.play.battle import Battle
from birdsaway.play.storage.file import contents, write_copy
from birdsaway.web.battle_store import SUFFIX, BattleStore, file_name
from birdsaway.web.bodies import Word
from birdsaway.web.host import HOST_ONLY, TheHost
from birdsaway.web.pages import attachment
from birdsaway.web.routing import JsonRoute
from birdsaway.web.seats import seat_link
from birdsaway.web.security import BATTLE_FILES

router = APIRouter(
    prefix=BATTLE_FILES, tags=["host"], dependencies=[HOST_ONLY], route_class=JsonRoute
)


class UploadedBattle(TypedDict):
    """`link` is the referee's seat."""

    name: str
    link: str


@router.get("/{name}", response_class=Response)
def download_battle(host: TheHost, name: str) -> Response:
    """A battle's file, with every secret, as the command line reads it."""
    path = host.store.open(name).path
    return Response(contents(path), headers=attachment(file_name(path)))


@router.post("", status_code=201)
async def upload_battle(request: Request, host: TheHost, file: Word = "") -> UploadedBattle:
    """Add a copy of the battle file that is sent as the body. Its seats get new links.

    It keeps the name of its `file`, as far as that is safe and free.
    """
    return await run_in_threadpool(_add, host.store, await request.body(), file)


def _add(store: BattleStore, data: bytes, file: str) -> UploadedBattle:
    path = store.free_path(safe_stem(file.removesuffix(SUFFIX), "battle"))
    write_copy(path, data)
    with ExitStack() as on_failure:
        on_failure.callback(path.unlink)
        battle = Battle(path)
        battle.status()
        on_failure.pop_all()
    name = store.add_file(path)
    return {"name": name, "link": seat_link(name, battle.tokens()[REFEREE])}
