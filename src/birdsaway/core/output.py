"""Naming a file, and writing one over another without risking it."""

import os
import re
import secrets
import shutil
from collections.abc import Iterable
from pathlib import Path

# Windows keeps these names for devices.
_RESERVED = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def safe_stem(words: str, kind: str) -> str:
    """Return a file name, with no suffix, that any system takes. `kind` stands in for no words."""
    stem = "-".join(re.findall(r"\w+", words.lower()))[:50] or kind
    return f"{stem}-{kind}" if _RESERVED.fullmatch(stem) else stem


def replace_file(path: Path, contents: bytes | str | Iterable[str]) -> None:
    """Write a whole file, or raise and leave the old one as it was. Text may come in parts."""
    whole = contents.encode() if isinstance(contents, str) else contents
    parts = [whole] if isinstance(whole, bytes) else map(str.encode, whole)
    if path.exists() and not path.is_file():
        # A pipe or a device holds nothing to lose, and must stay what it is.
        with path.open("wb") as stream:
            stream.writelines(parts)
        return
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".new-{secrets.token_hex(8)}")
    try:
        with draft.open("xb") as file:
            if path.exists():
                # Renaming would get round a file's being read-only.
                path.open("a").close()
                shutil.copymode(path, draft)
            file.writelines(parts)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
