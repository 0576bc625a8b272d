"""Long jobs that both play and draw. The bot runs them in a worker process, and the command line directly."""

from pathlib import Path

__path__.append(str(Path(__file__).parents[1] / "deprecated" / "jobs"))  # modules that have been renamed
