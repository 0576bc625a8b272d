"""PgBouncer on loopback, in front of a test's database."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from yarl import URL

PROGRAM = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


@contextmanager
def pooling(address, mode, *, port=None, **settings):
    """Yields the address of the same database through a pooler in that mode, with further `settings` of PgBouncer's."""
    if not PROGRAM:
        pytest.skip("PgBouncer is not installed")
    server = URL(address)
    if port is None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "users").write_text(f'"{server.user}" "{server.password}"\n')
        settings = {
            "listen_addr": "127.0.0.1",
            "listen_port": port,
            "unix_socket_dir": "",
            "auth_type": "plain",
            "auth_file": "users",
            "pool_mode": mode,
            **settings,
        }
        for key, value in settings.items():
            if isinstance(value, bytes):  # a file's content
                (folder / key).write_bytes(value)
                settings[key] = key
        lines = ["[databases]", f"* = host={server.host} port={server.port}", "[pgbouncer]"]
        lines += [f"{key} = {value}" for key, value in settings.items()]
        (folder / "pgbouncer.ini").write_text("\n".join(lines) + "\n")
        user = "nobody" if os.geteuid() == 0 else None  # PgBouncer refuses to run as root
        if user:
            for path in (folder, *folder.iterdir()):
                shutil.chown(path, user)
        with subprocess.Popen([PROGRAM, "--quiet", "pgbouncer.ini"], cwd=folder, user=user) as process:
            try:
                _wait_until_listening(process, port)
                yield str(server.with_port(port))
            finally:
                process.kill()


def _wait_until_listening(process, port):
    deadline = time.monotonic() + 20
    while process.poll() is None and time.monotonic() < deadline:
        with socket.socket() as client:
            if client.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.01)
    pytest.fail("PgBouncer did not start")
