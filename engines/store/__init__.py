"""SQLite or PostgreSQL, with one set of queries. All of the program's SQL is in this package."""
