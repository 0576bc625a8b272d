"""Moving armies: where they can go, choosing a march, and what it will lead to."""
