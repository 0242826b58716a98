"""`birdsaway serve`: the browser table."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from birdsaway.cli.shared import say


def serve(
    battle: Annotated[
        Path | None, typer.Argument(metavar="[BATTLE]", help="A saved battle to open at once.")
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="Without it: 8420, or the next that is free."),
    ] = None,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let other devices on your network join.")
    ] = False,
    url: Annotated[
        str | None,
        typer.Option(
            "--url", metavar="URL", help="The address of a tunnel or proxy that players will use."
        ),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Print the link, and open no browser.")
    ] = False,
    data: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Keep battles here. Also: BIRDSAWAY_DATA."),
    ] = None,
) -> None:
    """Open the table in your browser."""
    import os
    import sys
    import threading
    import webbrowser

    from platformdirs import user_data_path

    from birdsaway.core.seats import REFEREE
    from birdsaway.web import server
    from birdsaway.web.host import open_host
    from birdsaway.web.network import lan_address, public_url
    from birdsaway.web.seats import seat_link

    folder = data or os.environ.get("BIRDSAWAY_DATA") or user_data_path("birdsaway", False)
    public = None if url is None else public_url(url, lan)
    host = open_host(Path(folder), lan_address() if lan else None, public)
    if battle:
        name = host.store.add_file(battle)
        host.first_page = seat_link(name, host.store.open(name).tokens()[REFEREE])
    with server.listen(port, lan) as listener, suppress(KeyboardInterrupt):
        table = server.Server(host)
        here = f"http://{server.LOOPBACK}:{listener.getsockname()[1]}"
        link = f"{here}/?key={host.key}"
        if public:
            joining = f"Players reach it at {public}, which must lead to {here}."
            joining += " Their links are under Seats."
        elif lan:
            joining = f"Other devices reach it at {host.lan}. Players' links are under Seats."
        else:
            joining = "Only this computer can reach it. For players' phones, start it with --lan."
        say(
            f"The table is open. This link is the host's; keep it to yourself:\n\n  {link}\n\n"
            f"{joining}\nBattles are saved in {folder} as you play. Ctrl-C stops it."
        )
        if not no_browser:
            # A browser that runs in the terminal would hold up the server.
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
        # A request gives up the interpreter at each read of a file, and must soon get it back
        # from a long export. The usual wait is 5 ms.
        sys.setswitchinterval(0.0005)
        table.run([listener])
