"""A player's private hand, by direct message and behind the Hand button."""
