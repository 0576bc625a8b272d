"""`tablekeeper check-game`: runs the contract that every game keeps against one of them."""

import os
import subprocess
import sys
from argparse import Namespace
from importlib.util import find_spec

from engines.core.errors import Refusal
from engines.core.installation import ROOT


def main(options: Namespace) -> None:
    if not (find_spec("pytest") and find_spec("simcord")):
        raise Refusal("The contract needs the contract extra. Run: pip install pytest simcord")
    suite = ROOT / "tablekeeper" / "contract"
    command = [sys.executable, "-m", "pytest", "-c", str(suite / "pytest.ini"), str(suite)]
    if subprocess.run(command, env=os.environ | {"CONTRACT_GAME": options.game}, check=False).returncode:
        raise Refusal(f"The game “{options.game}” does not keep the contract.")
