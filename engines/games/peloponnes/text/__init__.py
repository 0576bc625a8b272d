"""What players read about the game: the rulebook, the glossary, lessons and hints."""
