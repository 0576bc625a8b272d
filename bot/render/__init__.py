"""Pictures and text forms, made from views alone."""
