"""Work that must not hold up the event loop: rules in a thread, and everything longer in another process."""
