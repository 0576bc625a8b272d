"""The table's public message, which shows the game and calls whoever is to move."""
