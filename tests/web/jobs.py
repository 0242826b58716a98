"""Following a job of the workshop's."""

import time


def follow(client, status, until=lambda status: status["state"] != "running"):
    deadline = time.monotonic() + 90
    while not until(status):
        assert time.monotonic() < deadline
        time.sleep(0.05)
        status = client.get(f"/api/workshop/jobs/{status['job']}").json()
    return status
