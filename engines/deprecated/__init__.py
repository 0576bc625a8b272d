"""Modules that earlier releases had. Each is still imported by its old name: `tables/x.py` as `engines.tables.x`."""
