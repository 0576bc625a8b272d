"""Old Market, for tablekeeper."""

from .rules import OldMarketGame

__all__ = ["OldMarketGame"]
