"""The contract that every game fulfils: choices, chance, events, views and packs."""

from pathlib import Path

__path__.append(str(Path(__file__).parents[1] / "deprecated" / "core"))  # modules that have been renamed
