"""`start` and `test` for every system: `python scripts/launch.py start|test [ARGUMENT…]`.

It makes `.venv` if need be, and installs the project there. It runs before that, so it uses only Python's own library.
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
EXTRAS = {"start": "demo,postgres", "test": "dev"}
INSTALL_FAILED = """\
Installing failed. If pip tried to compile something: Python 3.11 to 3.15 needs no compiler on 64-bit Linux,
macOS and Windows. To use another Python, delete .venv and name that Python in PYTHON."""
CHECKS = (
    "ruff check .",
    "ruff format --check .",
    "mypy",
    "lint-imports",
    # Or each worker process compiles them anew, where Python may write no bytecode.
    "python -m compileall -q bot engines",
)


def run(program: str, *arguments: str) -> None:
    if code := subprocess.call([str(PROGRAMS / program), *arguments]):
        sys.exit(code)


def become(program: str, *arguments: str) -> None:
    """Runs the program in this one's place, so that it is the one that gets Ctrl+C and SIGTERM."""
    if os.name != "nt":
        os.execv(PROGRAMS / program, [str(PROGRAMS / program), *arguments])
    signal.signal(signal.SIGINT, lambda *_: None)
    run(program, *arguments)


def install(extras: str) -> None:
    if not shutil.which("python", path=PROGRAMS):
        if sys.version_info < (3, 11):  # noqa: UP036
            sys.exit("tablekeeper needs Python 3.11 or newer. Install it, or name it in PYTHON.")
        print("Making the environment in .venv", file=sys.stderr)
        if subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
            shutil.rmtree(VENV, ignore_errors=True)
            sys.exit(1)
    files = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    wanted, stamp = hashlib.sha256(os.fsencode(ROOT) + files).digest(), VENV / f"installed-{extras}"
    if not stamp.exists() or stamp.read_bytes() != wanted:
        print("Installing what tablekeeper needs", file=sys.stderr)
        pip = [
            "-m",
            "pip",
            "install",
            "--quiet",
            "--constraint",
            "constraints.txt",
            "--editable",
            f".[{extras}]",
        ]
        if subprocess.call([str(PROGRAMS / "python"), *pip]):
            sys.exit(INSTALL_FAILED)
        stamp.write_bytes(wanted)


def main(command: str = "", *arguments: str) -> None:
    if command not in EXTRAS:
        sys.exit("Usage: python scripts/launch.py start|test [ARGUMENT...]")
    os.chdir(ROOT)
    install(EXTRAS[command])
    os.environ["PATH"] = f"{PROGRAMS}{os.pathsep}{os.environ.get('PATH', '')}"
    if command == "start":
        become("tablekeeper", "start", *arguments)
    else:
        os.environ["PYTHONUTF8"] = "1"  # the tests read and write their files as UTF-8
        for check in CHECKS:
            run(*check.split())
        become("pytest", "--numprocesses", "auto", "--dist", "worksteal", *arguments)


if __name__ == "__main__":
    main(*sys.argv[1:])
