"""The illustrations. Each is a piece, which knows nothing of where it will lie."""
