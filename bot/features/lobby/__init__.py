"""Opening a table, and its lobby: seats, invitations, settings and the start."""
