"""The questions of a fight. Each shows both sides."""

from bot.render import frame
from bot.render.games.empires import battle, keys, map_steps, rows, text
from bot.render.games.empires.asking import COMFORTABLE, Asking
from bot.render.games.empires.rows import Row
from bot.render.games.empires.territory import Marking
from bot.render.phone import TALLEST
from engines.core.choices import Tone
from engines.core.words import count, listing, sentence, spell
from engines.games.empires.pack import Card
from engines.games.empires.phases.combat import dice
from engines.games.empires.phases.marching import forecasts
from engines.games.empires.phases.standing_orders import TO_THE_END
from engines.games.empires.units import NOBODY, Squad


def _sides(asking: Asking, place: int, attackers: Squad | None = None) -> tuple[int, Squad]:
    state, fight = asking.state, asking.state.fight
    if attackers is None:
        shot = fight and not fight.battle and not fight.by_card
        attackers = state.active[fight.source] if fight and shot else state.invaders.get(place, NOBODY)
    clash = (
        f"{'Clash' if any(map(any, fight.hits)) else 'After clash'} {fight.round}"
        if fight and fight.round
        else ""
    )
    asking.title(state.ground.labels[place], clash or asking.score)
    asking.said.append(text.territory(state, place))
    for roll in fight.rolls if fight else ():
        name, faces = state.name(dice.sides(state, place)[roll.side]), listing(map(str, roll.faces))
        asking.said.append(sentence(f"{name} needed {roll.stun}+ and rolled {faces}"))
    return battle.draw(asking.canvas, state, asking.names, frame.TOP, place, attackers), attackers


def _options(asking: Asking) -> list[Row]:
    components = asking.state.pack.components
    return [
        rows.of_card(card, asking.state.empires[asking.seat])
        if isinstance(card := components.get(c.token), Card)
        else Row(c.label, spell(c.outcome))
        for c in asking.answers
        if c.tone is not Tone.QUIET
    ]


def _terrain(asking: Asking, place: int) -> str:
    defence = dice.defence(asking.state, place)
    return f"The ground gives attackers {-defence:+}, counted in above. ".replace("-", "−") if defence else ""


def before(asking: Asking, place: int, marching: Squad | None = None) -> int:
    """Draws an attack that is about to be made, or to be answered with a card."""
    state, canvas = asking.state, asking.canvas
    top, attackers = _sides(asking, place, marching and forecasts.force(state, place, marching))
    top = keys.draw(canvas, top, battle.key(state, place, attackers)) + 8
    if not state.fight or state.fight.battle:
        stakes = sentence(forecasts.gain(state, place)) if asking.seat == state.turn else ""
        top = rows.note(
            canvas, top, _terrain(asking, place) + (forecasts.immunity(state, place, attackers) or stakes)
        )
    return rows.draw(canvas, top, _options(asking), TALLEST - top)


def losses(asking: Asking) -> int:
    state, canvas, fight = asking.state, asking.canvas, asking.state.fight
    assert fight
    top, attackers = _sides(asking, fight.place)
    top = keys.draw(canvas, top, battle.key(state, fight.place, attackers)) + 8
    hits = fight.hits[dice.sides(state, fight.place).index(asking.seat)]
    taken = [f"{count(hits.knockouts, 'knockout')} (off the map)"] if hits.knockouts else []
    if hits.stuns:
        taken.append(f"{count(hits.stuns, 'stun')} (down for this round)")
    amounts = [c.label for c in asking.answers if c.tone is not Tone.QUIET and c.token != TO_THE_END]
    among = f" You pick who, with {listing(reversed(amounts), 'or')} among them." if len(amounts) < 7 else ""
    top = rows.card(canvas, top, "You take", f"{listing(taken)}.{among}")
    ending = [
        Row(c.label, "no retreat, and losses by your orders") for c in asking.answers if c.token == TO_THE_END
    ]
    return rows.draw(canvas, top, ending, TALLEST - top)


def retreat(asking: Asking) -> int:
    state, fight = asking.state, asking.state.fight
    assert fight
    top, attackers = _sides(asking, fight.place)
    tokens = {choice.token for choice in asking.answers}
    return map_steps.draw_map(
        asking,
        top,
        fight.place,
        markings={fight.place: Marking("Stay")} if "stay" in tokens else {},
        below=[Row(c.label, "stay, and never retreat") for c in asking.answers if c.token == TO_THE_END],
        more_keys=battle.key(state, fight.place, attackers),
        ring="battle",
        tallest=COMFORTABLE + 80,
    )
