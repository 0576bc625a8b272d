"""`/history`, and the channel in which results are posted."""
