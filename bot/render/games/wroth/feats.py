"""The pick of a feat: the faction's own card, and its feats."""

from functools import lru_cache

from bot.render import frame
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.wroth import cards, counters, furniture, mats, powers, style
from bot.render.games.wroth.cards import ART, TALL, WIDE, Held
from bot.render.games.wroth.furniture import GAP, HEADER
from bot.render.games.wroth.style import IVORY, LARGE, PARCHMENT, SMALL, THEME
from bot.render.keys import KeyEntry
from bot.render.layout import MARGIN, WIDTH, Box
from bot.render.painting import Piece
from bot.render.phone import PhoneCanvas
from engines.core.messages import Listing, Message, name_of
from engines.core.writer import Writer
from engines.games.wroth.effects import Damage, Face, Gather, Mine, Reap
from engines.games.wroth.state import State

_DICE = {
    Face.BATTLE: Message("Battle is a die that attacks."),
    Face.MANEUVER: Message("Maneuver is a die that moves troops."),
    Face.EXTEND: Message("Extend is a die that adds troops."),
    Face.MINE: Message("Mine is a die that takes Corra."),
}


def key(state: State, seat: int) -> list[KeyEntry]:
    """What a newcomer must know to read the feats."""
    feats, (gem, _), (grave, _) = state.armies[seat].faction.feats, *mats.stocks(state, seat)[::2]
    effects, perks = {type(feat.once) for feat in feats}, [feat.always for feat in feats]
    boons = [boon for perk in perks for boon in (perk.each_round, perk.attacked) if boon]
    faces = dict.fromkeys(perk.boosts for perk in perks if perk.boosts)
    entries: list[KeyEntry] = [(counters.die(face), _DICE[face]) for face in faces if face in _DICE]
    if Mine in effects or Face.MINE in faces or any(p.discount for p in perks) or any(b.corra for b in boons):
        entries.append((gem, Message("Corra gems buy elites: special troops.")))
    if effects & {Gather, Reap} or any(boon.revive for boon in boons):
        entries.append((grave, Message("Your discard holds your fallen troops.")))
    if Damage in effects or Face.BATTLE in faces:
        entries.append((counters.burst(1), Message("1 damage defeats 1 basic troop.")))
    if any(perk.wins_ties for perk in perks):
        entries.append((counters.crown(), Message("Most troops in a region controls it.")))
    return entries


@lru_cache(maxsize=16)
def faction_card(people: int, look: int, name: str, motto: str) -> Piece:
    front = cards.blank(WIDE, TALL)
    inside = front.bounds.inset(7)
    front.fill(inside, PARCHMENT)
    mats.banner(front, people, look, inside._replace(height=ART))
    front.passage(name, Box(22, 12, 230, ART - 16), LARGE, THEME.accent, face=THEME.face)
    front.passage(motto, Box(22, ART + 10, WIDE - 44, TALL - ART - 20), SMALL, THEME.ink)
    return front.cut(radius=16)


def draw(state: State, say: Writer, seat: int) -> PhoneCanvas:
    army, faction, canvas = state.armies[seat], state.armies[seat].faction, furniture.sheet(state, say, seat)
    rows = len(faction.feats) // 2 + 1
    own, *places = Box(GAP, HEADER + GAP, WIDTH - 2 * GAP, rows * (TALL + 16) - 16).cells(2, rows)
    card = faction_card(style.people_of(state, seat), seat, say(name_of(faction)), say(faction.motto))
    canvas.place(card, own.centre, own.middle)
    for feat, box in zip(faction.feats, places, strict=False):
        remark = Message("picked") if feat is army.feat else ""
        cards.lay(
            canvas, Held(cards.of(state, say, seat, feat)._replace(name=""), remark), box.centre, box.middle
        )
        width = min(WIDE - 170, canvas.width(name_of(feat), frame.SIZE, BOLD) + 32)
        frame.option(canvas, name_of(feat), box.x + 18 + width // 2, box.y + 48, width)
    return canvas.trimmed(_elites(canvas, state, seat, places[-1].bottom + GAP))


def _elites(canvas: Canvas, state: State, seat: int, top: int) -> int:
    elites, y = state.armies[seat].faction.elites, top + 42
    for place, kind in enumerate(elites):
        canvas.place(
            cards.thumbnail(style.people_of(state, seat), powers.painting(kind)),
            MARGIN + 34 + 78 * place,
            y,
            0.68,
        )
    left = MARGIN + 6 + 78 * len(elites)
    names = Message("Elites: {names}.", names=Listing(elites))
    canvas.text(names, left, y, SMALL, IVORY, room=WIDTH - MARGIN - left)
    return y + 52
