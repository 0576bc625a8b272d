"""Encodes a picture as a palette PNG, which takes a fraction of the time and the bytes of a full-colour one."""

import io
import struct

from PIL import Image
from PIL.PngImagePlugin import putchunk
from zlib_ng import zlib_ng

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _PALETTE_COLOUR = 8, 3


def encode(image: Image.Image) -> bytes:
    """Pillow's own writer takes three times as long as zlib-ng, and would be the largest cost of a move."""
    # Choosing the palette is slow, and every sixth pixel of every sixth row is enough to choose it from.
    sample = image.resize((image.width // 6, image.height // 6), Image.Resampling.NEAREST)
    palette = sample.quantize(256, Image.Quantize.FASTOCTREE)
    indexed = image.quantize(palette=palette, dither=Image.Dither.NONE)
    # Each row begins with a 0, for "not filtered". It is the padding of the row before.
    rows, packer = memoryview(indexed.tobytes("raw", "P", image.width + 1)), zlib_ng.compressobj(2)
    output = io.BytesIO()
    output.write(_SIGNATURE)
    putchunk(output, b"IHDR", struct.pack(">IIBBxxx", *image.size, _BITS, _PALETTE_COLOUR))
    putchunk(output, b"PLTE", bytes(indexed.getpalette() or ()))
    putchunk(output, b"IDAT", packer.compress(b"\0") + packer.compress(rows[:-1]) + packer.flush())
    putchunk(output, b"IEND")
    return output.getvalue()
