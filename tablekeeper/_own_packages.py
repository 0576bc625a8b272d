"""`bot` and `engines` are common names. This sees to it that they mean ours, or says what is in the way."""

import sys
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec
from pathlib import Path

_ROOT = Path(__file__).resolve().parent.parent


def secure() -> None:
    script = getattr(sys.modules.get("__main__"), "__file__", None)
    for name in ("engines", "bot"):
        found = find_spec(name)
        origin = Path(found.origin).resolve() if found and found.origin else None
        if origin == _ROOT / name / "__init__.py":
            continue
        if name != "bot" or name in sys.modules or not script or origin != Path(script).resolve():
            raise ImportError(
                f"{origin or name} hides tablekeeper's own package “{name}”. Give it another name."
            )
        # A host's script runs as `__main__`, so it has no use for its file's name.
        own = PathFinder.find_spec(name, [str(_ROOT)])
        assert own is not None
        assert own.loader is not None
        own.loader.exec_module(sys.modules.setdefault(name, module_from_spec(own)))
