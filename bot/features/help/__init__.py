"""`/help`, choosing a game, a game's rules, and looking a word up."""
