"""The pictures, 1,080 wide, and the text that says the same. They are given views, which hold no secret."""

from collections.abc import Sequence

from tablekeeper import (
    BOLD,
    Artist,
    Box,
    Canvas,
    Section,
    Sheet,
    Theme,
    View,
    count,
    frame,
    grid,
    icon_or,
    listing,
    who,
)

from .rules import STALLS, State

THEME = Theme("Baloo2-ExtraBold.ttf", "#24443c", "#152b26", "#fbf4e2", "#2b2118", "#7a6a55", "#ffc857")
_MARKET, _ROW = 320, 150


def _basket(canvas: Canvas, box: Box, state: State, seat: int, name: str) -> None:
    canvas.rounded(box, THEME.paper, 20)
    frame.nameplate(canvas, seat, name, box.x + 16, box.y + 40, THEME.ink, box.width - 300)
    canvas.text(count(state.score(seat), "point"), box.right - 24, box.y + 40, 44, THEME.ink, BOLD, "right")
    for place, good in enumerate(sorted(state.baskets[seat], key=lambda good: good.id)):
        canvas.token(icon_or(good.icon, "cube"), box.x + 56 + 76 * place, box.y + 106, 68, THEME.ground)


def _basket_in_words(state: State, seat: int) -> str:
    held = listing(sorted(good.name for good in state.baskets[seat]))
    return f"{who(seat)} has {held}: {count(state.score(seat), 'point')}."


class MarketArtist(Artist[State]):
    theme = THEME

    def draw_board(self, view: View[State], names: Sequence[str]) -> list[Sheet]:
        state, seats = view.known, len(view.known.baskets)
        rows = grid(frame.TOP + _MARKET + 24, 1, _ROW, seats)
        canvas = frame.sheet(
            THEME, "Market", f"Round {state.round} of {state.pack.rounds}", rows[-1].bottom + 24
        )
        for good, box in zip(state.market, grid(frame.TOP, STALLS, _MARKET, STALLS), strict=True):
            canvas.rounded(box, THEME.paper, 20)
            canvas.icon(icon_or(good.icon, "cube"), box.centre, box.y + 96, 150, THEME.ground)
            canvas.text(count(good.points, "point"), box.centre, box.y + 206, 44, THEME.ink, BOLD, "centre")
            frame.option(canvas, good.name, box.centre, box.bottom - 46, box.width - 16)
        for seat, box in enumerate(rows):
            _basket(canvas, box, state, seat, names[seat])
        return [Sheet("board", canvas, self.board_text(view))]

    def draw_hand(self, view: View[State], names: Sequence[str]) -> Canvas:
        [box], seat = grid(frame.TOP, 1, _ROW, 1), view.seat or 0
        canvas = frame.sheet(THEME, "Your basket", height=box.bottom + 24)
        _basket(canvas, box, view.known, seat, names[seat])
        return canvas

    def board_text(self, view: View[State]) -> list[Section]:
        state = view.known
        return [
            Section("Market", [f"{good.name}: {count(good.points, 'point')}." for good in state.market]),
            Section("Baskets", [_basket_in_words(state, seat) for seat in range(len(state.baskets))]),
        ]

    def hand_text(self, view: View[State]) -> list[Section]:
        return [Section("Your basket", [_basket_in_words(view.known, view.seat or 0)])]


ARTIST = MarketArtist()
