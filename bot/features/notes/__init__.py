"""What a player writes down for themselves at a table. The hand shows it."""
