"""`/gm`: setting a server up, and acting on its tables."""
