"""Planning ahead: a private copy of the game, and the list of moves that come of it."""
