"""The one picture for the channel: the palace from its halls to its kitchens, and who leads."""

from collections.abc import Collection

from bot.render import fonts, frame, seats
from bot.render.canvas import Canvas
from bot.render.colours import mix
from bot.render.fonts import BOLD
from bot.render.games.rococo import ballroom, signs, style
from bot.render.games.rococo.signs import SMALL
from bot.render.games.rococo.style import BLUSH, THEME, WALLS
from bot.render.layout import Box, grid
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.messages import Message, Text
from engines.core.writer import Writer
from engines.games.rococo import Rococo, words
from engines.games.rococo.kinds import Ornament
from engines.games.rococo.phases import flow, scoring
from engines.games.rococo.state import Change, Phase, Spot, State

_CORNICE, _CAPTION, _PLAYER, _GAP, _TALLEST_ROW = 48, 46, 54, 6, 118
_TITLE, _MOST_CARDS, _FAVOR = 148, 4, Spot(favor=True)
_GROUNDS = (
    (Ornament.STATUE, Message("Statues")),
    (None, Message("All Halls")),
    (Ornament.LEFT_KITCHEN, words.ORNAMENTS[Ornament.LEFT_KITCHEN]),
    (Ornament.RIGHT_KITCHEN, words.ORNAMENTS[Ornament.RIGHT_KITCHEN]),
)


def draw(state: State, viewer: int | None, say: Writer) -> PhoneCanvas:
    canvas, news = (
        frame.sheet(THEME, Rococo.title, flow.status(state), say=say),
        ballroom.news_for(state, viewer),
    )
    if state.favor is not None and Change(state.favor, state.round, _FAVOR) in state.latest(viewer):
        news.add(_FAVOR)
    key = _key(state, news)
    top, table = frame.TITLE_BAR + 8, _CAPTION + _PLAYER * len(state.shops) + 8
    pitch = min(_TALLEST_ROW, (TALLEST - top - _CORNICE - table - frame.key_height(key, say) - 12) // 8)
    ballroom.columns(canvas, state, cornice := style.band(top, _CORNICE - 2))
    halls = grid(cornice.bottom + 2, 1, pitch - _GAP, len(state.side.halls), _GAP)
    for number, box in enumerate(halls):
        canvas.card(box, WALLS[number], mix(WALLS[number], THEME.ink, 0.55), 10)
        ballroom.hall(canvas, state, number, box, news)
    ballroom.fireworks(canvas, state, sky := style.band(halls[-1].bottom + _GAP + 2, pitch - _GAP), news)
    grounds = grid(sky.bottom + _GAP, 2, pitch - _GAP, len(_GROUNDS), _GAP)
    for (kind, title), box in zip(_GROUNDS, grounds, strict=True):
        _ground(canvas, state, kind, title, box, news)
    _standings(canvas, state, news, box := style.band(grounds[-1].bottom + _GAP + 4, table))
    return canvas.trimmed(frame.key(canvas, THEME, box.bottom + 4, key) + 4)


def _key(state: State, news: Collection[Spot]) -> list[frame.KeyEntry]:
    key = [signs.LIVRE_KEY, *signs.NOTION_KEYS, signs.TILE_KEY]
    key += [(signs.thimble().draw, Message("thimble")), (signs.CARD.draw, Message("in hand"))]
    if state.favor is not None:
        key.append((signs.FAVOR.draw, Message("Favor")))
    return [*key, *ballroom.colour_key(state), *([signs.NEW_KEY] if news else [])]


def _ground(
    canvas: Canvas, state: State, kind: Ornament | None, title: Text, box: Box, news: Collection[Spot]
) -> None:
    canvas.card(box, BLUSH, THEME.shadow, 10)
    lines = fonts.wrapped(canvas.say(title), SMALL, _TITLE, THEME.face)
    for at, line in enumerate(lines):
        y = box.middle + 42 * at - 21 * (len(lines) - 1)
        canvas.text(line, box.x + 10, y, SMALL, THEME.ink, THEME.face, room=_TITLE)
    numbers = state.side.numbers[kind] if kind else range(len(state.side.all_halls))
    row = ballroom.cells(box, len(numbers), 160, 88)
    if not kind:
        ballroom.all_halls(canvas, state, row, news)
        ballroom.remark(
            canvas,
            [Message("be in all {n} halls", n=len(state.side.halls))],
            row[-1].right + 6,
            box,
            THEME.ink,
        )
    for number, cell in zip(numbers if kind else (), row, strict=False):
        ballroom.site(canvas, state, number, cell, news)


def _caption(state: State) -> Text:
    if state.phase is Phase.OVER:
        return Message("Prestige")
    if scoring.counts_livre(state):
        return Message("Prestige if the game ended now")
    return Message(
        "Prestige so far. At the end, 1 more per {n} Livre", n=state.pack.numbers.livre_per_prestige
    )


def _leader(state: State, *, shared: bool) -> Text:
    if state.phase is Phase.OVER:
        return Message("wins")
    return Message("tied") if shared else Message("leads")


def _standings(canvas: Canvas, state: State, news: Collection[Spot], box: Box) -> None:
    """Draws the standings. A bar is the prestige that its seat would have if the game ended now."""
    canvas.rounded(box, THEME.paper, 14)
    result = scoring.standing(state)
    signs.line(
        canvas,
        [signs.shield(), signs.Word(_caption(state), THEME.faint)],
        box.x + 10,
        box.y + 27,
        box.width - 20,
    )
    best, leaders = max(*result.totals, 1), result.winners
    for seat, (shop, total) in enumerate(zip(state.shops, result.totals, strict=True)):
        y = box.y + 4 + _CAPTION + _PLAYER * seat + _PLAYER // 2
        frame.nameplate(canvas, seat, canvas.say.names[seat], box.x + 6, y, THEME.ink, 310, SMALL)
        track, look = Box(box.x + 326, y - 22, 390, 44), seats.LOOKS[seat]
        canvas.rounded(track, BLUSH, 10)
        bar = track._replace(width=max(36, (track.width - 20) * total // max(best, 8)))
        canvas.rounded(bar, look.colour, 10)
        signs.shield(total).draw(canvas, bar.right - 6, y)
        if seat in leaders and len(leaders) < len(state.shops):
            text, inside = _leader(state, shared=len(leaders) > 1), bar.width > 170
            x, ink = (bar.x + 14, look.ink) if inside else (bar.right + 34, THEME.ink)
            canvas.text(text, x, y, SMALL, ink, BOLD)
        signs.coin(shop.livre).draw(canvas, box.x + 780, y)
        held = min(_MOST_CARDS, len(shop.hand) + shop.unseen_cards)
        signs.line(canvas, [signs.CARD] * held, box.x + 836, y, 130)
        if state.favor == seat:
            if _FAVOR in news:
                signs.halo(canvas, Box(box.right - 54, y - 22, 44, 44), 22)
            signs.FAVOR.draw(canvas, box.right - 32, y)
