"""The faces of the components that `lookup` has found, side by side on a low sheet."""

from collections.abc import Sequence
from typing import Any

from bot.render.artist import Artist, Section, Sheet
from bot.render.layout import WIDTH, Box
from bot.render.phone import PhoneCanvas
from engines.core.messages import Listing, Message, name_of
from engines.core.packs import Component, Pack

_EDGE, _GAP, _TALLEST_FACE = 40, 24, 520


def draw(artist: Artist[Any], pack: Pack, components: Sequence[Component]) -> Sheet | None:
    """None if the artist has a face for none of them."""
    faces = [(each, face) for each in components if (face := artist.draw_component(pack, each))]
    if not faces:
        return None
    row = Box(_EDGE, _EDGE, WIDTH - 2 * _EDGE, _TALLEST_FACE)
    room = row.cells(len(faces), gap=_GAP)[0].width
    row = row._replace(height=min(row.height, max(face.height * room // face.width for _, face in faces)))
    canvas = PhoneCanvas.blank(row.bottom + _EDGE, artist.theme.ground, say=artist.writer())
    for (_, face), box in zip(faces, row.cells(len(faces), gap=_GAP), strict=True):
        canvas.fit(face, box)
    shown = Listing(name_of(component) for component, _ in faces)
    return Sheet("faces", canvas, [Section(Message("Picture"), [shown])])
