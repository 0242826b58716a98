"""Following a job of the workshop's."""

import time


def follow(client, news, until=lambda news: news["state"] != "running"):
    deadline = time.monotonic() + 90
    while not until(news):
        assert time.monotonic() < deadline
        time.sleep(0.05)
        news = client.get(f"/api/workshop/jobs/{news['job']}").json()
    return news
