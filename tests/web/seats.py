"""Sitting at a battle through the API."""

from birdsaway.play.battle import Battle


class Seat:
    def __init__(self, client, link):
        self.client = client
        self.link = link
        self.api = f"/api{link}"

    def battle(self, host):
        return host.store.open(self.link.split("/")[2])

    def get(self, path="", **query):
        return self.client.get(f"{self.api}/{path}".rstrip("/"), params=query)

    def post(self, path, **body):
        return self.client.post(f"{self.api}/{path}", json=body)

    @property
    def status(self):
        return self.get().json()["status"]

    def act(self, path, **body):
        return self.post(path, **{"guard": self.status["guard"], **body})

    def order(self, side, *orders, guard=None):
        guard = guard or self.get().json()["guards"].get(side, "")
        body = {"side": side, "orders": orders, "guard": guard}
        return self.client.put(f"{self.api}/orders", json=body)

    def amend(self, side, *orders, ready=None, guard=None):
        guard = guard or self.get().json()["guards"][side]
        body = {"side": side, "orders": orders, "ready": ready, "guard": guard}
        return self.client.patch(f"{self.api}/orders", json=body)


def links(host, scenario, name="test", **settings):
    """Each seat's link to a new battle, whose dice can be foreseen."""
    path = host.store.folder / f"{name}.battle"
    battle = Battle.create(path, scenario, **{"seed": 1, **settings})
    return {seat: f"/table/{host.store.add_file(path)}/{t}" for seat, t in battle.tokens().items()}


def sit(host, client, scenario, name="test", **settings):
    made = links(host, scenario, name, **settings)
    return {seat: Seat(client, link) for seat, link in made.items()}


def messages(response):
    return [fault["message"] for fault in response.json()["faults"]]
