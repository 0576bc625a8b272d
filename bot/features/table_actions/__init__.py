"""What players do to a running table besides moving: undo, votes, handing a seat over, and resigning."""
