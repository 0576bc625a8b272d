"""The rules, the computer players and the tables. Nothing here knows Discord or draws."""
