"""The private picture: stocks, dice, the elites on the mat, abilities and the feat."""

from bot.render import frame
from bot.render.canvas import grid
from bot.render.fonts import BOLD
from bot.render.frame import SIZE, TOP
from bot.render.games.wroth import cards, style, text
from bot.render.games.wroth.style import CORRA, THEME
from bot.render.phone import SMALLEST_TEXT, PhoneCanvas
from engines.core.words import listing
from engines.games.wroth.effects import Face
from engines.games.wroth.phases import available_actions, control
from engines.games.wroth.state import State


def draw(state: State, seat: int) -> PhoneCanvas:
    army = state.armies[seat]
    dice = [(face, all_seeing) for face, all_seeing, copies in text.dice(state, seat) for _ in range(copies)]
    canvas = frame.sheet(THEME, army.faction.name, f"Scoring pays you {control.prospect(state, seat)} now")
    goods = (
        (style.GEM, CORRA, f"{army.corra} Corra"),
        ("meeple", THEME.ink, f"Reserve {army.reserve}"),
        ("tombstone", THEME.faint, f"Discard {army.discard}"),
    )
    stocks = grid(TOP - 6, 3, 76, 3, 12)
    for (icon, colour, words), box in zip(goods, stocks, strict=True):
        canvas.rounded(box, THEME.paper)
        canvas.token(icon, box.x + 42, box.middle, 56, colour)
        canvas.text(words, box.x + 82, box.middle, SIZE, THEME.ink, BOLD, room=box.width - 90)
    throws = grid(stocks[0].bottom + 12, 3, 104, len(dice), 12)
    for (face, all_seeing), box in zip(dice, throws, strict=True):
        canvas.rounded(box, THEME.paper)
        style.die(canvas, face, box.x + 44, box.middle, 68, all_seeing=all_seeing)
        gist = "repeat a die" if face is Face.DOUBLE else available_actions.of_face(state, seat, face)
        canvas.text(face.capitalize(), box.x + 84, box.y + 30, SMALLEST_TEXT, THEME.ink, BOLD)
        canvas.text(gist, box.x + 84, box.y + 76, SMALLEST_TEXT, THEME.faint, room=box.width - 86)
    shown = [cards.of_elite(state, seat, kind, f"{army.on_mat(kind)} left") for kind in army.faction.elites]
    shown += [cards.of_power(ability) for ability in army.faction.abilities]
    if army.feat:
        shown.append(cards.of_power(army.feat, text.standing_of_feat(state, seat)))
    else:
        names = listing((feat.name for feat in army.faction.feats), "or")
        shown.append(cards.Card(cards.sign_of(army.faction.feats[0]), "A feat to pick", f"{names}."))
    return canvas.trimmed(cards.stack(canvas, shown, (throws or stocks)[-1].bottom + 18) + 8)
