"""What a bidder needs besides the tiles: their last win and last land, the disasters, and the coming supply."""

from bot.render import fonts
from bot.render.canvas import Box, Canvas
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import goods, page, pieces, text
from bot.render.games.peloponnes.style import DANGER, LINE, RULE, SIZE, THEME
from engines.core.words import listing, sentence
from engines.games.peloponnes.pack import Disaster, Tile
from engines.games.peloponnes.state import State
from engines.games.peloponnes.text import forecasts

_TRACK = 106


def supply_notes(state: State, seat: int, tile: Tile | None = None) -> list[page.Note]:
    """The food forecast, with the tile if one is given. Empty while no supply round is near."""
    later = forecasts.at_supply(state, state.cities[seat], tile)
    if later is None:
        return []
    when = "Last supply" if state.last_round else "Supply soon"
    words = (
        f"{when} needs {later.inhabitants} food{' with it' if tile else ''}; you will have about {later.food}"
    )
    short = max(0, later.inhabitants - later.food)
    if covered := min(short, later.luxury // state.pack.numbers.luxury_per_good):
        words += f". Luxury could feed {covered} more"
    return [(f"{words}.", DANGER if covered < short else THEME.ink)]


def notes(state: State, seat: int) -> list[page.Note]:
    left = [disaster for disaster in Disaster if state.chits_to_go(disaster)]
    certain = (
        [(sentence(f"{listing(left)} will strike this round"), DANGER)] if state.last_round and left else []
    )
    return certain + supply_notes(state, seat)


def height(state: State, seat: int) -> int:
    if not state.last_auction:
        return LINE * len(lines) + 20 + page.GAP if (lines := page.lines_of(notes(state, seat))) else 0
    return (
        LINE * (1 + len(page.lines_of(notes(state, seat)))) + _TRACK * (not state.last_round) + 20 + page.GAP
    )


def card(canvas: Canvas, top: int, state: State, seat: int) -> int:
    """Draws the outlook's card, and returns the top of what follows. The first auction has no past to show."""
    if not (tall := height(state, seat)):
        return top
    box, y = page.card(canvas, top, tall - page.GAP), top + 35
    if state.last_auction:
        if not state.last_round:
            track(canvas, state, box, y)
            y += _TRACK
            canvas.fill(Box(box.x + page.PAD, y - 29, box.width - 2 * page.PAD, 3), RULE)
        _past(canvas, state, seat, box, y)
        y += LINE
    page.write(canvas, page.lines_of(notes(state, seat)), box.x + page.PAD, y)
    return top + tall


def _past(canvas: Canvas, state: State, seat: int, box: Box, y: int) -> None:
    city, x, right = state.cities[seat], box.x + page.PAD, box.right - page.PAD
    deed = text.deed(state, seat)[-1]
    x += canvas.text(f"You {deed[0].lower()}{deed[1:]}.", x, y, SIZE, THEME.ink, room=560) + 24
    if not city.lands:
        return
    for good in sorted(city.lands[-1].produces):
        goods.sign(canvas, good, right - 22, y, 44)
        right -= 50
    named = f"Last land: {city.lands[-1].name}"
    words = named if fonts.width(named, SIZE) <= right - x else "Last land:"
    canvas.text(words, right - 4, y, SIZE, THEME.ink, align="right")


def track(canvas: Canvas, state: State, box: Box, top: int, *, mark_new: bool = False) -> None:
    """Draws each disaster's name, at `top`, over its chits."""
    numbers = state.pack.numbers
    needed = numbers.chits_per_disaster
    widths = [max(fonts.width(disaster.capitalize(), 39, BOLD), 47 * needed) for disaster in Disaster]
    gap = (box.width - sum(widths)) // (len(widths) + 1)
    fresh = state.chits[-((len(state.chits) - 1) % numbers.chits_per_round + 1) :]
    x = box.x + gap
    for disaster, width in zip(Disaster, widths, strict=True):
        centre, to_go, y = x + width // 2, state.chits_to_go(disaster), top + 47
        canvas.text(
            disaster.capitalize(), centre, top, 39, THEME.ink if to_go else THEME.faint, BOLD, "centre"
        )
        if to_go:
            left, out = centre - 47 * needed // 2, needed - to_go
            pieces.chits(canvas, disaster, out, needed, left, y)
            for place in range(out - fresh.count(disaster) * mark_new, out):
                pieces.underline(canvas, left + 22 + 47 * place, y, 44)
        elif disaster in fresh:
            canvas.text("struck!", centre, y, SIZE, DANGER, BOLD, "centre")
        else:
            canvas.text("over", centre, y, SIZE, THEME.faint, align="centre")
        x += width + gap
