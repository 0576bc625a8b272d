"""A finished game as a file: verifying, replaying and reviewing it. No I/O."""
