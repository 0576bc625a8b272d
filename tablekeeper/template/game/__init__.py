"""Example Game, for tablekeeper."""

from .rules import ExampleGame

__all__ = ["ExampleGame"]
