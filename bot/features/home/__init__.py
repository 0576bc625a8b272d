"""The home post: a server's front door, which keeps itself current."""
