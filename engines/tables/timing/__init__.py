"""Deadlines, reminders, time off and idle tables, and the clock that they are measured on."""
