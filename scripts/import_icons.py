"""Adds icons from the game-icons collection to assets/icons, as grey masks that the drawing kit colours.

Needs the `bench` extra (for cairosvg) and `icons.json` from the npm package @iconify-json/game-icons:

    python scripts/import_icons.py path/to/icons.json wheat anvil
"""

import io
import json
import sys
from pathlib import Path

import cairosvg
from PIL import Image

SIZE = 192
FOLDER = Path(__file__).parent.parent / "assets" / "icons"


def main(collection: str, *names: str) -> None:
    icons = json.loads(Path(collection).read_text(encoding="utf-8"))["icons"]
    for name in names:
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">{icons[name]["body"]}</svg>'
        drawn = cairosvg.svg2png(svg.encode(), output_width=SIZE, output_height=SIZE)
        Image.open(io.BytesIO(drawn)).getchannel("A").save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
