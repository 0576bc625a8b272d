"""Making a move, by buttons or by typing, and asking for a hint."""
