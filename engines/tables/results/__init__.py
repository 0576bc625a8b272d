"""Places, forfeits and ratings. No I/O."""
