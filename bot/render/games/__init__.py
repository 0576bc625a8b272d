"""One package a game, named by its key, with its `ARTIST`."""
