"""How long the editor's requests take as a scenario grows: `python -m benchmarks.editor`."""

import tempfile
import time
from pathlib import Path

from fastapi.testclient import TestClient

from birdsaway.games import GAMES
from birdsaway.web.app import create_app
from birdsaway.web.host import open_host

RENAME = {"do": "rename", "kind": "ship", "name": "Corvette", "to": "Sloop"}
REQUESTS = {
    "editor/review": {},
    "editor/map": {},
    "editor/change": {"change": RENAME},
    "editor/tables": {},
    "workshop/questions": {},
}


def milliseconds(client, route, body):
    """The least processor time of three tries."""
    times = []
    for _ in range(3):
        start = time.process_time()
        client.post(f"/api/{route}", json=body).raise_for_status()
        times.append(time.process_time() - start)
    return 1000 * min(times)


def main():
    with tempfile.TemporaryDirectory() as folder:
        host = open_host(Path(folder))
        cookies = {host.cookie: host.key}
        with TestClient(create_app(host), "http://127.0.0.1", cookies=cookies) as client:
            for rules in GAMES:
                draft = {"rules": rules}
                for count in range(1, 201):
                    change = {"do": "add ship", "like": "Corvette", "side": "AB"[count % 2]}
                    body = {"draft": draft, "change": change}
                    draft = client.post("/api/editor/change", json=body).json()
                    if count in (2, 20, 200):
                        times = (
                            f"{route} {milliseconds(client, route, {'draft': draft, **more}):.0f}"
                            for route, more in REQUESTS.items()
                        )
                        print(f"{rules}, {count} ships, in ms: {', '.join(times)}")


if __name__ == "__main__":
    main()
