"""Encodes a picture as a palette PNG, which takes a fraction of the time and the bytes of a full-colour one."""

import io

from PIL import Image


def encode(image: Image.Image) -> bytes:
    # Choosing the palette is slow, and every sixth pixel of every sixth row is enough to choose it from.
    sample = image.resize((image.width // 6, image.height // 6), Image.Resampling.NEAREST)
    palette, output = sample.quantize(256, Image.Quantize.FASTOCTREE), io.BytesIO()
    image.quantize(palette=palette, dither=Image.Dither.NONE).save(output, "PNG", compress_level=2)
    return output.getvalue()
