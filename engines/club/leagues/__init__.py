"""Leagues and tournaments. Only `service` and `running` do any I/O."""
