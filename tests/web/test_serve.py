import os
import re
import signal
import socket
import subprocess
import sys
from unittest.mock import MagicMock

import httpx
import pytest

from birdsaway.play.battle import Battle
from birdsaway.scenario.load import load_scenario
from birdsaway.web import server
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


def test_the_network_address_is_the_routes_or_else_the_machines_name(monkeypatch):
    sockets = MagicMock()
    probe = sockets.socket.return_value.__enter__.return_value
    probe.getsockname.return_value = ("192.0.2.7", 50000)
    sockets.gethostname.return_value = "galley"
    monkeypatch.setattr(server, "socket", sockets)
    assert server.lan_address() == "192.0.2.7"
    probe.connect.side_effect = OSError
    assert server.lan_address() == "galley.local"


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
            with httpx.Client(trust_env=False, follow_redirects=True, timeout=30) as client:
                page = client.get(link)
                assert page.url.path.endswith(battle.tokens()["referee"])
                seat = page.url.path.removeprefix("/table/")
                with client.stream("GET", page.url.join("/api/live"), params={"seat": seat}):
                    process.send_signal(signal.SIGINT)
                    _, errors = process.communicate(timeout=20)
        finally:
            process.kill()
    assert (process.returncode, errors) == (0, "")
    assert (tmp_path / "data" / "host.key").exists()
