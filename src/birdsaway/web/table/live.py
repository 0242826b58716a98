"""Live updates, by long polling: each answer is whole, so no proxy can hold a part of it back.

There is news only when a seat's own status changes, so it tells no secret.
"""

import asyncio
import json
from contextlib import suppress
from hashlib import sha256
from time import monotonic
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Request
from fastapi.concurrency import run_in_threadpool
from typing_extensions import TypedDict

from birdsaway.core.faults import BadInput
from birdsaway.play.status import Status
from birdsaway.web.bodies import JsonRoute
from birdsaway.web.host import Host, TheHost
from birdsaway.web.limits import LIVE, TheAllowance

router = APIRouter(tags=["table"], route_class=JsonRoute)
# The command line may change a battle too, and it notifies nobody.
POLL_SECONDS = 2
# A page that hears nothing for rather longer takes its request for lost (static/live.js).
WAIT_SECONDS = 8
MOST_SEATS = 50


class Stamps(TypedDict):
    """One of `stamps` for each seat, null if its link leads nowhere. `seen` stands for them all."""

    stamps: list[str | None]
    seen: str


def stamp(value: Status | list[str | None]) -> str:
    return sha256(json.dumps(value).encode()).hexdigest()[:16]


@router.get(LIVE)
async def live(
    request: Request,
    host: TheHost,
    allowance: TheAllowance,
    seat: Annotated[list[str], Query(max_length=MOST_SEATS)],
    seen: Annotated[str, Query(description="From the last answer.")] = "",
) -> Stamps:
    """The stamp of each `seat`, written `BATTLE/TOKEN`. It changes when that seat's status does.

    With `seen`, the answer waits until there is a change, or for a few seconds.
    """
    # Fixed now, so that a secret change cannot shift it.
    deadline = monotonic() + WAIT_SECONDS
    with allowance.listening.take(), host.notifier.listen() as changed:
        while True:
            changed.clear()
            async with allowance.working():
                stamps = await run_in_threadpool(lambda: [_stamp_of(host, each) for each in seat])
            answer: Stamps = {"stamps": stamps, "seen": stamp(stamps)}
            if answer["seen"] != seen or host.notifier.closed:
                return answer
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), min(POLL_SECONDS, deadline - monotonic()))
            if monotonic() >= deadline or await request.is_disconnected():
                return answer


def _stamp_of(host: Host, link: str) -> str | None:
    name, _, token = link.partition("/")
    with suppress(BadInput, HTTPException), host.store.reading(name) as battle:
        if seat := battle.seat_for(token):
            return stamp(battle.status(seat))
    return None
