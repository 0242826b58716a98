"""nginx on loopback: in front of a table, with TLS and its default buffering, or serving files."""

import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

CONFIG = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
{servers}
}}
"""
PROXY = """
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate certificate.pem;
        ssl_certificate_key key.pem;
        location / {{
            proxy_pass {table};
            # As Cloudflare's quick tunnels do, it buffers whatever it is asked.
            proxy_ignore_headers X-Accel-Buffering;
        }}
    }}
"""
FILES = """
    include {types};
    default_type application/octet-stream;
    server {{
        listen 127.0.0.1:{port};
        root {root};
    }}
"""
CERTIFY = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 "
    "-subj /CN=localhost -keyout key.pem -out certificate.pem"
)


def nginx(folder, port, table):
    program = _program()
    subprocess.run(CERTIFY.split(), cwd=folder, check=True, capture_output=True)
    return _running(program, folder, port, PROXY.format(port=port, table=table))


def nginx_serving(folder, port, root):
    program = _program()
    built = subprocess.run([program, "-V"], capture_output=True, text=True).stderr
    types = Path(re.search(r"--conf-path=(\S+)", built)[1]).with_name("mime.types")
    return _running(program, folder, port, FILES.format(types=types, port=port, root=root))


def _program():
    """Without nginx its tests are skipped, unless they are required."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not (program and shutil.which("openssl")):
        stop = pytest.fail if os.environ.get("BIRDSAWAY_REQUIRE_NGINX") else pytest.skip
        stop("This needs nginx and openssl.")
    return program


@contextmanager
def _running(program, folder, port, servers):
    (folder / "nginx.conf").write_text(CONFIG.format(servers=servers))
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            while not _listening(port):
                assert process.poll() is None
                time.sleep(0.01)
            yield
        finally:
            process.terminate()


def _listening(port):
    with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False
