"""The one import for embedding the bot and for writing a game. `docs/api.md` lists it.

Its names are those of `__init__.pyi`. Each is loaded when it is first used, so a game's rules load no Discord.
"""

import lazy_loader

from tablekeeper import _own_packages

_own_packages.secure()
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
