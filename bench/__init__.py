"""Benchmarks. Each compares with a peer in the same run, and prints a ratio."""
