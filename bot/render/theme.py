"""A game's colours and display font."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Theme:
    face: str  # the display font
    ground: str
    shadow: str
    paper: str
    ink: str
    faint: str  # lesser text on paper
    accent: str  # bright, for use on the ground
    # A bright colour for each seat, for a game whose own pieces have the usual ones. The shapes stay.
    seat_colours: tuple[str, ...] = ()
