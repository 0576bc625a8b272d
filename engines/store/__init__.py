"""SQLite. All of the program's SQL is in this package."""
