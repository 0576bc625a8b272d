"""Discord, pictures and the command line."""
