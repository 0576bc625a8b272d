"""`/daily`, and the ranking that is posted when a day closes."""
