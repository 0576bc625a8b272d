"""The pictures, 1,080 wide, and the text that says the same. They are given views, which hold no secret."""

from collections.abc import Sequence

from tablekeeper import (
    BOLD,
    Artist,
    Box,
    Canvas,
    Listing,
    Message,
    Section,
    Sheet,
    Text,
    Theme,
    View,
    frame,
    grid,
    icon_or,
    name_of,
    who,
)

from .lessons import points
from .rules import STALLS, State

THEME = Theme("Baloo2-ExtraBold.ttf", "#24443c", "#152b26", "#fbf4e2", "#2b2118", "#7a6a55", "#ffc857")
_MARKET, _ROW = 320, 150


def _basket(canvas: Canvas, box: Box, state: State, seat: int, name: str) -> None:
    canvas.rounded(box, THEME.paper, 20)
    frame.nameplate(canvas, seat, name, box.x + 16, box.y + 40, THEME.ink, box.width - 340)
    canvas.text(points(state.score(seat)), box.right - 24, box.y + 40, 44, THEME.ink, BOLD, "right")
    for place, good in enumerate(sorted(state.baskets[seat], key=lambda good: good.id)):
        canvas.token(icon_or(good.icon, "cube"), box.x + 56 + 76 * place, box.y + 106, 68, THEME.ground)


def _basket_in_words(state: State, seat: int) -> Text:
    if held := Listing(sorted(state.baskets[seat], key=lambda good: good.id)):
        return Message(
            "{player} has {goods}: {points}.", player=who(seat), goods=held, points=points(state.score(seat))
        )
    return Message("{player} has nothing yet.", player=who(seat))


class MarketArtist(Artist[State]):
    theme = THEME

    def draw_board(self, view: View[State], names: Sequence[str]) -> list[Sheet]:
        state, seats = view.known, len(view.known.baskets)
        rows = grid(frame.TOP + _MARKET + 24, 1, _ROW, seats)
        status = Message("Round {n} of {last}", n=state.round, last=state.pack.rounds)
        canvas = frame.sheet(THEME, Message("Market"), status, rows[-1].bottom + 24, say=self.writer(names))
        for good, box in zip(state.market, grid(frame.TOP, STALLS, _MARKET, STALLS), strict=True):
            canvas.rounded(box, THEME.paper, 20)
            canvas.icon(icon_or(good.icon, "cube"), box.centre, box.y + 96, 150, THEME.ground)
            canvas.text(points(good.points), box.centre, box.y + 206, 44, THEME.ink, BOLD, "centre")
            frame.option(canvas, name_of(good), box.centre, box.bottom - 46, box.width - 16)
        for seat, box in enumerate(rows):
            _basket(canvas, box, state, seat, names[seat])
        return [Sheet("board", canvas, self.board_text(view))]

    def draw_hand(self, view: View[State], names: Sequence[str]) -> Canvas:
        [box], seat = grid(frame.TOP, 1, _ROW, 1), view.seat or 0
        canvas = frame.sheet(THEME, Message("Your basket"), height=box.bottom + 24, say=self.writer(names))
        _basket(canvas, box, view.known, seat, names[seat])
        return canvas

    def board_text(self, view: View[State]) -> list[Section]:
        state = view.known
        return [
            Section(Message("Market"), [good.summary for good in state.market]),
            Section(
                Message("Baskets"), [_basket_in_words(state, seat) for seat in range(len(state.baskets))]
            ),
        ]

    def hand_text(self, view: View[State]) -> list[Section]:
        return [Section(Message("Your basket"), [_basket_in_words(view.known, view.seat or 0)])]


ARTIST = MarketArtist()
