"""Seats changing hands, votes, late players, and whom a table waits for. No I/O."""
