"""Adds icons to assets/icons, as grey masks that the drawing kit colours, or pictures in colour to assets/art.

Needs the `bench` extra (for cairosvg) and `icons.json` from an npm package. Icons come from @iconify-json/game-icons:

    python scripts/import_icons.py path/to/icons.json wheat anvil

A picture comes from @iconify-json/fluent-emoji-flat, and takes the name of the bundled icon that it stands for:

    python scripts/import_icons.py path/to/icons.json sheep=ewe castle=castle
"""

import io
import json
import sys
from pathlib import Path

import cairosvg
from PIL import Image

SIZE = 192
ASSETS = Path(__file__).parent.parent / "assets"


def _drawn(body: str, side: int) -> Image.Image:
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}">{body}</svg>'
    return Image.open(io.BytesIO(cairosvg.svg2png(svg.encode(), output_width=SIZE, output_height=SIZE)))


def main(file: str, *names: str) -> None:
    collection = json.loads(Path(file).read_text(encoding="utf-8"))
    for name in names:
        icon, _, picture = name.partition("=")
        drawn = _drawn(collection["icons"][picture or icon]["body"], collection["height"])
        if picture:
            drawn.quantize(128).save(ASSETS / "art" / f"{icon}.png", optimize=True)
        else:
            drawn.getchannel("A").save(ASSETS / "icons" / f"{icon}.png", optimize=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
