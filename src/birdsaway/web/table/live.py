"""Live updates. A stream has news only when a seat's own status changes, so it tells no secret."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import suppress
from hashlib import sha256
from time import monotonic
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse

from birdsaway.core.faults import BadInput
from birdsaway.play.status import Status
from birdsaway.web.host import Host, TheHost
from birdsaway.web.seats import take_seat

router = APIRouter(tags=["table"])
# The command line may change a battle too, and it notifies nobody.
POLL_SECONDS = 2
# A page that hears nothing for a few of these takes its stream for lost (static/live.js).
HEARTBEAT_SECONDS = 5
MOST_SEATS = 50


def stamp(status: Status) -> str:
    return sha256(json.dumps(status).encode()).hexdigest()[:16]


@router.get("/api/live", response_class=StreamingResponse)
async def live(
    host: TheHost, seat: Annotated[list[str], Query(max_length=MOST_SEATS)]
) -> StreamingResponse:
    """Server-sent events for each `seat`, written `BATTLE/TOKEN`.

    An event gives a seat's `index` in that list and its `stamp`: at once, and whenever it changes.
    A `heartbeat` event comes every few seconds.
    """
    return StreamingResponse(_events(host, seat), media_type="text/event-stream")


async def _events(host: Host, seats: list[str]) -> AsyncIterator[str]:
    sent: dict[int, str | None] = {}
    # The heartbeat keeps its own time, so that a secret change cannot shift it.
    beat_at = monotonic() + HEARTBEAT_SECONDS
    yield "retry: 1000\n\n"
    with host.notifier.listen() as changed:
        while not host.notifier.closed:
            changed.clear()
            stamps = await run_in_threadpool(lambda: [_stamp_of(host, seat) for seat in seats])
            for index, latest in enumerate(stamps):
                if sent.get(index, "") != latest:
                    sent[index] = latest
                    yield f"data: {json.dumps({'index': index, 'stamp': latest})}\n\n"
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), min(POLL_SECONDS, beat_at - monotonic()))
            if monotonic() >= beat_at:
                beat_at += HEARTBEAT_SECONDS
                yield "event: heartbeat\ndata:\n\n"


def _stamp_of(host: Host, link: str) -> str | None:
    battle, _, token = link.partition("/")
    try:
        seat = take_seat(host, battle, token)
        return stamp(seat.battle.status(seat.name))
    except (HTTPException, BadInput):
        return None
