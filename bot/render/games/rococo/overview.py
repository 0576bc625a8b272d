"""The one picture for the channel: the palace from its halls to its kitchens, and who leads."""

from collections.abc import Collection, Sequence

from bot.render import frame, seats
from bot.render.canvas import Box, Canvas, grid, mix
from bot.render.fonts import BOLD
from bot.render.games.rococo import ballroom, signs, style
from bot.render.games.rococo.signs import SMALL
from bot.render.games.rococo.style import BLUSH, THEME, WALLS
from bot.render.phone import TALLEST, PhoneCanvas
from engines.games.rococo.pack import Ornament
from engines.games.rococo.phases import flow, scoring
from engines.games.rococo.state import Change, Phase, Spot, State

_CORNICE, _CAPTION, _PLAYER, _GAP, _TALLEST_ROW = 48, 46, 54, 6, 118
_MOST_CARDS, _FAVOR = 4, Spot(favor=True)
_GROUNDS = (
    (Ornament.STATUE, "Statues"),
    (None, "All Halls"),
    (Ornament.LEFT_KITCHEN, "Left kitchen"),
    (Ornament.RIGHT_KITCHEN, "Right kitchen"),
)


def draw(state: State, viewer: int | None, names: Sequence[str]) -> PhoneCanvas:
    canvas, news = frame.sheet(THEME, "Rococo", flow.status(state)), ballroom.news_for(state, viewer)
    if state.favor is not None and Change(state.favor, state.round, _FAVOR) in state.latest(viewer):
        news.add(_FAVOR)
    key = [
        signs.LIVRE_KEY, *signs.NOTION_KEYS, signs.TILE_KEY, (signs.thimble().draw, "thimble"),
        (signs.CARD.draw, "in hand"), *([(signs.FAVOR.draw, "Favor")] if state.favor is not None else []),
        *ballroom.colour_key(state), *([signs.NEW_KEY] if news else []),
    ]  # fmt: skip
    top, table = frame.TITLE_BAR + 8, _CAPTION + _PLAYER * len(state.shops) + 8
    pitch = min(_TALLEST_ROW, (TALLEST - top - _CORNICE - table - frame.key_height(key) - 12) // 8)
    ballroom.columns(canvas, state, cornice := style.band(top, _CORNICE - 2))
    halls = grid(cornice.bottom + 2, 1, pitch - _GAP, len(state.side.halls), _GAP)
    for number, box in enumerate(halls):
        canvas.card(box, WALLS[number], mix(WALLS[number], THEME.ink, 0.55), 10)
        ballroom.hall(canvas, state, number, box, news)
    ballroom.fireworks(canvas, state, sky := style.band(halls[-1].bottom + _GAP + 2, pitch - _GAP), news)
    grounds = grid(sky.bottom + _GAP, 2, pitch - _GAP, len(_GROUNDS), _GAP)
    for (kind, title), box in zip(_GROUNDS, grounds, strict=True):
        _ground(canvas, state, kind, title, box, news)
    _standings(canvas, state, names, news, box := style.band(grounds[-1].bottom + _GAP + 4, table))
    return canvas.trimmed(frame.key(canvas, THEME, box.bottom + 4, key) + 4)


def _ground(
    canvas: Canvas, state: State, kind: Ornament | None, title: str, box: Box, news: Collection[Spot]
) -> None:
    canvas.card(box, BLUSH, THEME.shadow, 10)
    words = title.split()
    for line, text in enumerate(words):
        canvas.text(
            text, box.x + 10, box.middle + 42 * line - 21 * (len(words) - 1), SMALL, THEME.ink, THEME.face
        )
    numbers = state.side.numbers[kind] if kind else range(len(state.side.all_halls))
    row = ballroom.cells(box, len(numbers), 160, 88)
    if not kind:
        ballroom.all_halls(canvas, state, row, news)
        ballroom.remark(canvas, [("for being", "in each")], row[-1].right + 6, box, THEME.ink)
    for number, cell in zip(numbers if kind else (), row, strict=False):
        ballroom.site(canvas, state, number, cell, news)


def _standings(canvas: Canvas, state: State, names: Sequence[str], news: Collection[Spot], box: Box) -> None:
    """Draws the standings. A bar is the prestige that its seat would have if the game ended now."""
    canvas.rounded(box, THEME.paper, 14)
    result = scoring.standing(state)
    when = "" if state.phase is Phase.OVER else " if the game ended now"
    caption = f"Prestige{when}{', Livre aside' if not scoring.counts_livre(state) else ''}"
    signs.line(canvas, [signs.shield(), signs.word(caption, THEME.faint)], box.x + 10, box.y + 27, box.width)
    best, leaders = max(*result.totals, 1), result.winners
    for seat, (shop, total) in enumerate(zip(state.shops, result.totals, strict=True)):
        y = box.y + 4 + _CAPTION + _PLAYER * seat + _PLAYER // 2
        frame.nameplate(canvas, seat, names[seat], box.x + 6, y, THEME.ink, 310, SMALL)
        track, look = Box(box.x + 326, y - 22, 390, 44), seats.LOOKS[seat]
        canvas.rounded(track, BLUSH, 10)
        bar = track._replace(width=max(36, (track.width - 20) * total // max(best, 8)))
        canvas.rounded(bar, look.colour, 10)
        signs.shield(total).draw(canvas, bar.right - 6, y)
        if seat in leaders and len(leaders) < len(state.shops):
            text, inside = "wins" if state.phase is Phase.OVER else "leads", bar.width > 170
            x, ink = (bar.x + 14, look.ink) if inside else (bar.right + 34, THEME.ink)
            canvas.text(text, x, y, SMALL, ink, BOLD)
        signs.coin(shop.livre).draw(canvas, box.x + 780, y)
        held = min(_MOST_CARDS, len(shop.hand) + shop.unseen_cards)
        signs.line(canvas, [signs.CARD] * held, box.x + 836, y, 130)
        if state.favor == seat:
            if _FAVOR in news:
                signs.halo(canvas, Box(box.right - 54, y - 22, 44, 44), 22)
            signs.FAVOR.draw(canvas, box.right - 32, y)
