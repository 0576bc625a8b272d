"""Deprecated: use `engines.workers`."""

import os
import subprocess
import sys

from engines.workers.lanes import MOVES
from engines.workers.pool import T, Workers
from engines.workers.process import WorkerDied

__all__ = ["WORKERS", "T", "WorkerDied", "Workers", "spawn"]

WORKERS = MOVES.processes


def spawn(module: str, **environment: str) -> subprocess.Popen[bytes]:
    """Runs a module with our imports, without the token, and with a pipe each way."""
    return subprocess.Popen(
        [sys.executable, "-P", "-m", module],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "DISCORD_TOKEN": "", **environment},
    )
