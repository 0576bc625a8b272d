"""The private picture: stocks, dice, the elites on the mat, abilities and the feat."""

from bot.render import frame
from bot.render.fonts import BOLD
from bot.render.frame import SIZE, TOP
from bot.render.games.wroth import cards, style, text
from bot.render.games.wroth.style import CORRA, THEME
from bot.render.layout import grid
from bot.render.phone import SMALLEST_TEXT, PhoneCanvas
from engines.core.messages import Listing, Message, Wordings, name_of
from engines.core.writer import Writer
from engines.games.wroth import words
from engines.games.wroth.phases import control, outcomes
from engines.games.wroth.state import State


def draw(state: State, say: Writer, seat: int) -> PhoneCanvas:
    army = state.armies[seat]
    dice, due = army.all_dice, control.prospect(state, seat)
    status = Wordings(Message("Scoring pays you {n} now", n=due), Message("+{n} due", n=due))
    canvas = frame.sheet(THEME, name_of(army.faction), status, say=say)
    goods = (
        (style.GEM, CORRA, words.corra(army.corra)),
        ("meeple", THEME.ink, Message("Reserve {n}", n=army.reserve)),
        ("tombstone", THEME.faint, Message("Discard {n}", n=army.discard)),
    )
    stocks = grid(TOP - 6, 3, 76, 3, 12)
    for (icon, colour, amount), box in zip(goods, stocks, strict=True):
        canvas.rounded(box, THEME.paper)
        canvas.token(icon, box.x + 42, box.middle, 56, colour)
        canvas.text(amount, box.x + 82, box.middle, SIZE, THEME.ink, BOLD, room=box.width - 90)
    throws = grid(stocks[0].bottom + 12, 3, 104, len(dice), 12)
    for (face, all_seeing), box in zip(dice, throws, strict=True):
        canvas.rounded(box, THEME.paper)
        style.die(canvas, face, box.x + 44, box.middle, 68, all_seeing=all_seeing)
        gist = outcomes.of_face(state, seat, face)
        canvas.text(face.label, box.x + 84, box.y + 30, SMALLEST_TEXT, THEME.ink, BOLD, room=box.width - 86)
        canvas.text(gist, box.x + 84, box.y + 76, SMALLEST_TEXT, THEME.faint, room=box.width - 86)
    shown = [
        cards.of_elite(state, seat, kind, Message("{n} left", n=army.on_mat(kind)))
        for kind in army.faction.elites
    ]
    shown += [cards.of_power(ability) for ability in army.faction.abilities]
    if army.feat:
        shown.append(cards.of_power(army.feat, text.standing_of_feat(state, seat, army.feat)))
    else:
        names = Listing(army.faction.feats, "or")
        shown.append(cards.Card(cards.sign_of(army.faction.feats[0]), Message("A feat to pick"), names))
    return canvas.trimmed(cards.stack(canvas, shown, (throws or stocks)[-1].bottom + 18) + 8)
