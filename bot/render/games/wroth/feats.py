"""The pick of a feat."""

from bot.render import frame
from bot.render.canvas import MARGIN, WIDTH, Box
from bot.render.frame import SIZE, TOP
from bot.render.games.wroth import cards, figures
from bot.render.games.wroth.style import THEME
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.words import listing
from engines.games.wroth.state import State

_WORDS = "Elites are special troops, bought with Corra gems. Mine, extend, maneuver and battle are your dice."


def draw(state: State, seat: int) -> PhoneCanvas:
    army, faction = state.armies[seat], state.armies[seat].faction
    canvas = frame.sheet(THEME, faction.name, "Pick one feat")
    figures.warrior(canvas, seat, army.troops[0], MARGIN + 80, TOP + 88, 1.5)
    figures.medallion(canvas, faction.icon or "shield", WIDTH - MARGIN - 76, TOP + 88, 140)
    elites = listing(kind.name for kind in faction.elites)
    canvas.passage(
        f"{faction.style} Elites: {elites}.", Box(MARGIN + 180, TOP - 12, 690, 200), SIZE, THEME.paper
    )
    feats = [
        cards.of_power(one, "picked" if one is army.feat else " ")._replace(option=True)
        for one in faction.feats
    ]
    top = cards.stack(canvas, feats, TOP + 200, TALLEST - 4 * cards.LINE)
    return canvas.trimmed(cards.write(canvas, _WORDS, MARGIN + 20, top, ink=THEME.paper) + 16)
