"""`export --format chat`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from birdsaway.cli.play.shared import say
from birdsaway.cli.shared import print_json, write_file

if TYPE_CHECKING:
    from birdsaway.render.story.chat import Chat

_BETWEEN = "\n\n-------- next message --------\n\n"


def deliver_chat(chat: "Chat", file: Path | None, as_json: bool) -> None:
    text = _BETWEEN.join(chat["messages"]) + "\n"
    if file:
        write_file(file, text, ".txt", ".md")
    if as_json:
        print_json(chat)
    elif file:
        say(f"Wrote {file}.")
    else:
        sys.stdout.write(text)
