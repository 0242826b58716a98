import asyncio
import errno
import os
import re
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import MagicMock

import httpx2
import ifaddr
import pytest

from birdsaway.core.faults import BadInput
from birdsaway.play.battle import Battle
from birdsaway.scenario.load import load_scenario
from birdsaway.web import network, server
from tests.command import birdsaway


@pytest.fixture
def taken():
    with socket.create_server((server.LOOPBACK, 0)) as ours:
        yield ours.getsockname()[1]


def test_it_listens_on_loopback_and_passes_over_a_busy_usual_port(taken, monkeypatch):
    monkeypatch.setattr(server, "USUAL_PORTS", [taken])
    with server.listen(None, lan=False) as listener:
        address, port = listener.getsockname()
    assert address == "127.0.0.1"
    assert port != taken


def test_a_busy_port_that_was_asked_for_is_refused(taken, tmp_path):
    ran = birdsaway("serve", "--port", str(taken), "--data", str(tmp_path), "--no-browser")
    assert ran.code == 2
    assert f"Cannot listen on port {taken}: it is in use" in ran.err


def test_a_missing_battle_or_an_unusable_folder_is_refused(tmp_path):
    missing = birdsaway("serve", str(tmp_path / "none.battle"), "--data", str(tmp_path))
    assert (missing.code, "no such battle file" in missing.err) == (2, True)
    (tmp_path / "file").touch()
    unusable = birdsaway("serve", "--data", str(tmp_path / "file"))
    assert (unusable.code, "Cannot keep battles here" in unusable.err) == (2, True)


@pytest.mark.parametrize("first_on_lan", [False, True])
def test_two_tables_never_share_a_port_even_where_the_system_allows_it(first_on_lan, monkeypatch):
    listening = set()

    class Lenient(MagicMock):
        """As on Windows and macOS: only the very same address is in use."""

        def bind(self, address):
            if address in listening:
                raise OSError(errno.EADDRINUSE, "in use")
            self.address = address

        def listen(self):
            listening.add(self.address)

    def make(*_):
        made = Lenient()
        made.__enter__.return_value = made
        return made

    monkeypatch.setattr(server, "socket", MagicMock(socket=make))
    assert server.listen(None, lan=first_on_lan).address[1] == 8420
    assert server.listen(None, lan=not first_on_lan).address[1] == 8421
    with pytest.raises(BadInput, match="port 8420: it is in use"):
        server.listen(8420, lan=not first_on_lan)


def test_small_answers_are_not_held_back():
    async def accepted_without_delay():
        accepted = asyncio.Queue()
        listener = server.listen(0, lan=False)
        async with await asyncio.start_server(lambda _, to: accepted.put_nowait(to), sock=listener):
            with socket.create_connection(listener.getsockname()):
                writer = await accepted.get()
                connection = writer.get_extra_info("socket")
                option = connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
                writer.close()
        return option

    # Playwright's loop may hold this thread.
    with ThreadPoolExecutor() as threads:
        assert threads.submit(asyncio.run, accepted_without_delay()).result()


def pretend_network(monkeypatch, adapters, routed=None, name="galley"):
    def adapter(label, interface):
        address, bits = interface.split("/")
        six = ifaddr.IP(("fe80::1", 0, 1), 64, label)
        return ifaddr.Adapter(label, label, [six, ifaddr.IP(address, int(bits), label)])

    listed = [adapter(*each) for each in {"lo": "127.0.0.1/8", **adapters}.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)
    sockets = MagicMock()
    probe = sockets.socket.return_value.__enter__.return_value
    probe.getsockname.return_value = (routed, 50000)
    probe.connect.side_effect = None if routed else OSError
    sockets.gethostname.return_value = name
    monkeypatch.setattr(network, "socket", sockets)


@pytest.mark.parametrize(
    ("adapters", "routed", "expected"),
    [
        ({"eth0": "192.168.1.4/24", "wlan0": "10.0.0.7/24"}, "10.0.0.7", "10.0.0.7"),
        ({"utun3": "10.8.0.2/24", "en0": "10.0.0.7/24"}, "10.8.0.2", "10.0.0.7"),
        ({"office": "10.8.0.2/32", "wlan0": "172.20.10.3/28"}, "10.8.0.2", "172.20.10.3"),
        ({"Unheard-of": "10.8.0.2/30", "Wi-Fi 6": "192.168.1.4/24"}, "10.8.0.2", "192.168.1.4"),
        ({"TAP-Windows Adapter V9": "10.8.0.2/24", "Wi-Fi": "10.0.0.7/8"}, "10.8.0.2", "10.0.0.7"),
        ({"docker0": "172.17.0.1/16", "wlan0": "10.42.0.1/24"}, None, "10.42.0.1"),
        ({"Ethernet": "169.254.3.9/16", "Wi-Fi": "10.0.0.7/24"}, None, "10.0.0.7"),
    ],
)
def test_the_network_address_is_the_rooms_and_not_a_vpns(adapters, routed, expected, monkeypatch):
    pretend_network(monkeypatch, adapters, routed)
    assert network.lan_address() == expected


@pytest.mark.parametrize("name", ["galley", "galley.local", "galley.example"])
def test_with_no_address_the_machines_name_ends_in_local_once(name, monkeypatch):
    pretend_network(monkeypatch, {}, name=name)
    assert network.lan_address() == "galley.local"


@pytest.mark.skipif(os.name == "nt", reason="It sends a POSIX signal.")
def test_the_printed_link_opens_the_battle_and_ctrl_c_stops_it_quietly(tmp_path):
    battle = Battle.create(tmp_path / "night.db", load_scenario("duel"))
    command = [sys.executable, "-c", "from birdsaway.cli.main import main; main()", "serve"]
    command += [str(battle.path), "--port", "0", "--no-browser"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    home = {**os.environ, "BIRDSAWAY_DATA": str(tmp_path / "data")}
    with subprocess.Popen(command, env=home, **pipes) as process:
        try:
            link = next(line.strip() for line in process.stdout if "http://" in line)
            assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\?key=\S{32}", link)
            with httpx2.Client(trust_env=False, follow_redirects=True, timeout=30) as client:
                page = client.get(link)
                assert page.url.path.endswith(battle.tokens()["referee"])
                seat = page.url.path.removeprefix("/table/")
                assert client.get(page.url.join("/api/live"), params={"seat": seat}).is_success
                process.send_signal(signal.SIGINT)
                _, errors = process.communicate(timeout=20)
        finally:
            process.kill()
    assert (process.returncode, errors) == (0, "")
    assert (tmp_path / "data" / "host.key").exists()
