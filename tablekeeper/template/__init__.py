"""The package that `tablekeeper new-game` copies."""
