"""The seats' tokens. They belong to a file where it lies, so that a link never opens a copy."""

import hmac
import os
import secrets
from base64 import urlsafe_b64encode
from hashlib import sha256
from pathlib import Path

from birdsaway.core.pieces import name_key
from birdsaway.play.storage.records import Records
from birdsaway.play.storage.stored import SeatRecord

_TOKEN_BYTES = 18


def new_token() -> str:
    return secrets.token_urlsafe(_TOKEN_BYTES)


def new_seat(name: str, place: int | None = None) -> SeatRecord:
    """Return a new seat with a fresh token.

    A seat's `place` shows in its guards, so by default it comes from the name: a count could give
    away hidden sides.
    """
    return SeatRecord(name_key(name) if place is None else place, name, new_token(), 0, False, None)


def place_of(path: Path) -> str:
    """Return a hash of where a file lies, which tells nothing of the host's folders."""
    return sha256(os.fsencode(os.path.normcase(path.resolve()))).hexdigest()


def tokens(records: Records, path: Path) -> dict[str, str]:
    """Return each seat's token. A moved or copied file derives new ones with its secret."""
    stored = {name: seat.token for name, seat in records.seats().items()}
    place = place_of(path)
    if place == records.place:
        return stored
    key = f"links {records.secret}".encode()
    signed = {n: hmac.digest(key, f"{place} {t}".encode(), "sha256") for n, t in stored.items()}
    return {name: urlsafe_b64encode(own[:_TOKEN_BYTES]).decode() for name, own in signed.items()}
