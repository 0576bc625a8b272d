"""Leagues and tournaments. Only `service` and `running` do any I/O.

`rounds` and `pairing` say who plays whom; `points`, `tie_breaks` and `standings` rank the entrants.
"""
