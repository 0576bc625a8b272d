"""A started game, and how it moves on. No I/O. Only this package touches a game's state (`Sitting._state`)."""
