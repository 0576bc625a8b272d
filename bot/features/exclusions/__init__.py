"""`/block` and `/gm ban`."""
