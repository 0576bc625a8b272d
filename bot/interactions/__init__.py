"""The way from a command or click to its handler, and the way back to the person."""
