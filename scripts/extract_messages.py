"""Writes the catalogue that a translation starts from: `python scripts/extract_messages.py FILE.pot`."""

import sys
from pathlib import Path

from babel.messages.pofile import write_po

from tablekeeper.contract.templates import catalogue

ROOT = Path(__file__).resolve().parent.parent

if __name__ == "__main__":
    with Path(sys.argv[1]).open("wb") as file:
        write_po(file, catalogue([ROOT / "bot", ROOT / "engines"]), width=120)
