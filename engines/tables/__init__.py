"""The async service around the rules: lobbies, moves and seats. Each change is committed before it returns."""

from pathlib import Path

__path__.append(str(Path(__file__).parents[1] / "deprecated" / "tables"))  # modules that have been renamed
