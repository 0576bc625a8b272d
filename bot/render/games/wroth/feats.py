"""The pick of a feat."""

from bot.render import frame
from bot.render.frame import SIZE, TOP
from bot.render.games.wroth import cards, figures
from bot.render.games.wroth.style import THEME
from bot.render.layout import MARGIN, WIDTH, Box
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.messages import Joined, Listing, Message, Wordings, name_of
from engines.core.writer import Writer
from engines.games.wroth.effects import Damage, Deploy, Face, Gather, Mine, Reap
from engines.games.wroth.pack import Feat
from engines.games.wroth.state import State

_DICE = {
    Face.BATTLE: Message("Battle is a die that attacks."),
    Face.MANEUVER: Message("Maneuver is a die that moves troops."),
    Face.EXTEND: Message("Extend is a die that adds troops."),
    Face.MINE: Message("Mine is a die that takes Corra."),
}
_DAMAGE = Message("1 damage defeats 1 basic troop.")
_CORRA = Message("Corra gems buy elites: special troops.")
_CONTROL = Message("Most troops in a region controls it.")
_DEPLOY = Message("To deploy is to add new troops.")
_RESERVE = Message("Your reserve holds your unused troops.")
_DISCARD = Message("Your discard holds your fallen troops.")
_EFFECTS = {
    Damage: [_DAMAGE],
    Mine: [_CORRA],
    Deploy: [_DEPLOY],
    Gather: [_RESERVE, _DISCARD],
    Reap: [_DISCARD],
}


def _meanings(feat: Feat) -> list[Message]:
    """What a newcomer must know to read the feat."""
    if feat.once:
        return _EFFECTS.get(type(feat.once), [])
    perk = feat.always
    boons = [boon for boon in (perk.each_round, perk.attacked) if boon]
    needs = (
        (_DAMAGE, perk.boosts in (Face.BATTLE, Face.STRIKE, Face.ASSAULT)),
        (_CORRA, perk.discount or perk.boosts is Face.MINE or any(boon.corra for boon in boons)),
        (_CONTROL, perk.wins_ties),
        (_DEPLOY, any(boon.deploy for boon in boons)),
        (_DISCARD, any(boon.revive for boon in boons)),
    )
    die = [_DICE[perk.boosts]] if perk.boosts in _DICE else []
    return die + [meaning for meaning, needed in needs if needed]


def draw(state: State, say: Writer, seat: int) -> PhoneCanvas:
    army, faction = state.armies[seat], state.armies[seat].faction
    canvas = frame.sheet(THEME, name_of(faction), Message("Pick one feat"), say=say)
    figures.warrior(canvas, seat, army.troops[0], MARGIN + 80, TOP + 88, 1.5)
    figures.medallion(canvas, faction.icon or "shield", WIDTH - MARGIN - 76, TOP + 88, 140)
    elites = Message("Elites: {names}.", names=Listing(faction.elites))
    introduction = Wordings(Joined([faction.motto, elites]), faction.motto)
    canvas.passage(introduction, Box(MARGIN + 180, TOP - 12, 690, 200), SIZE, THEME.paper)
    feats = [
        cards.of_power(one)._replace(option=True, remark=Message("picked") if one is army.feat else "")
        for one in faction.feats
    ]
    top = cards.stack(canvas, feats, TOP + 200)
    for meaning in dict.fromkeys(meaning for feat in faction.feats for meaning in _meanings(feat)):
        if top + cards.text_height(say, meaning) <= TALLEST:
            top = cards.write(canvas, meaning, MARGIN + 20, top, ink=THEME.paper)
    return canvas.trimmed(top + 16)
