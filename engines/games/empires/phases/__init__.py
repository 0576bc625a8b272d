"""The rules: who acts, what they may do, and what it changes. `flow` has the order of play."""
