"""The tests that every game passes. `tablekeeper check-game` runs them against a game from another package."""
