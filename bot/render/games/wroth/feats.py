"""The pick of a feat."""

from bot.render import frame
from bot.render.canvas import MARGIN, WIDTH, Box
from bot.render.frame import SIZE, TOP
from bot.render.games.wroth import cards, figures
from bot.render.games.wroth.style import THEME
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.typed import words_of
from engines.core.words import listing
from engines.games.wroth.state import State

_WORDS = {
    "battle": "Battle is a die that attacks.",
    "maneuver": "Maneuver is a die that moves troops.",
    "extend": "Extend is a die that adds troops.",
    "mine": "Mine is a die that takes Corra.",
    "damage": "1 damage defeats 1 basic troop.",
    "corra": "Corra gems buy elites: special troops.",
    "elites": "Corra gems buy elites: special troops.",
    "control": "Most troops in a region controls it.",
    "deploy": "To deploy is to add new troops.",
    "reserve": "Your reserve holds your unused troops.",
    "discard": "Your discard holds your fallen troops.",
}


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
    used = words_of(" ".join(feat.text for feat in faction.feats))
    meanings = list(dict.fromkeys(meaning for word, meaning in _WORDS.items() if word in used))
    top = cards.stack(canvas, feats, TOP + 200)
    for meaning in meanings[: (TALLEST - top) // cards.LINE]:
        top = cards.write(canvas, meaning, MARGIN + 20, top, ink=THEME.paper)
    return canvas.trimmed(top + 16)
