"""Where the program's own files are. `assets` is found by path, since a host may have a package of that name."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
ASSETS = ROOT / "assets"
