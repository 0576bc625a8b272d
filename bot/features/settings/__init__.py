"""`/settings` and `/holiday`."""
