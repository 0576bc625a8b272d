"""What spans tables: bans and blocks, finding a game, leagues, and history."""
