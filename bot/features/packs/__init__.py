"""A server's own components for a game: exporting, checking and uploading a pack."""
