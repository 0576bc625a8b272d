"""Looking back on a finished game: its review, each of its moves, and playing on from one."""
