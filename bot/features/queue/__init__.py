"""`/play`: waiting to be matched with opponents."""
