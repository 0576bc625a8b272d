"""Brings the lobby, the thread and each direct message up to a table's latest revision."""
