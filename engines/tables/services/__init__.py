"""The parts of `Tables`. All reading and writing of stored tables happens here."""
