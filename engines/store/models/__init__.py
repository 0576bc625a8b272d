"""What the store keeps. Most of it is JSON with every field written out, so a default may change freely.

A new field needs a default that is right for what is already stored, or else a migration.
"""
