"""Pictures and text forms, made from views alone."""

from pathlib import Path

__path__.append(str(Path(__file__).parents[1] / "deprecated" / "render"))  # modules that have been renamed
