"""The questions of a fight. Each shows both sides."""

from bot.render.games.empires import battle, keys, map_steps, rows, text
from bot.render.games.empires.asking import Asking
from bot.render.games.empires.rows import Row
from bot.render.games.empires.territory import Marking
from bot.render.phone import TALLEST
from engines.core.choices import Tone
from engines.core.messages import Joined, Listing, Message, Text
from engines.games.empires.pack import Card
from engines.games.empires.phases.combat import dice, odds
from engines.games.empires.phases.marching import forecasts
from engines.games.empires.phases.standing_orders import TO_THE_END
from engines.games.empires.state import Fight
from engines.games.empires.units import NOBODY, Squad

_ROOM_FOR_OPTIONS = 330


def _clash(fight: Fight | None) -> Text:
    if not (fight and fight.round):
        return ""
    return (
        Message("Clash {n}", n=fight.round)
        if any(map(any, fight.hits))
        else Message("After clash {n}", n=fight.round)
    )


def _sides(asking: Asking, place: int, attackers: Squad | None = None) -> tuple[int, Squad]:
    state, fight = asking.state, asking.state.fight
    if attackers is None:
        shot = fight and not fight.battle and not fight.by_card
        attackers = state.active[fight.source] if fight and shot else state.invaders.get(place, NOBODY)
    top = asking.title(state.ground.label(place), _clash(fight))
    asking.key += keys.of_battle(state, attackers, state.active[place])
    asking.said.append(text.territory(state, place))
    for roll in fight.rolls if fight else ():
        player, faces = state.name(dice.sides(state, place)[roll.side]), Listing(roll.faces, "commas")
        asking.said.append(
            Message("{player} needed {n}+ and rolled {dice}.", player=player, n=roll.stun, dice=faces)
        )
    if battle.has_odds(state, place, attackers):
        asking.said.append(
            Message("The attacker’s odds to win are {odds}.", odds=odds.figure(state, place, attackers))
        )
    return battle.draw(asking.canvas, state, top, place, attackers), attackers


def _options(asking: Asking) -> list[Row]:
    components = asking.state.pack.components
    return [
        rows.of_card(card, asking.state.empires[asking.seat], asking.seat)
        if isinstance(card := components.get(c.token), Card)
        else Row(c.label, c.outcome)
        for c in asking.answers
        if c.tone is not Tone.QUIET
    ]


def before(asking: Asking, place: int, marching: Squad | None = None) -> int:
    """Draws an attack that is about to be made, or to be answered with a card."""
    state, canvas = asking.state, asking.canvas
    top, attackers = _sides(asking, place, marching and forecasts.force(state, place, marching))
    if not state.fight or state.fight.battle:
        defence = dice.defence(state, place)
        ground = Message("The ground gives attackers {n:+}, counted in above.", n=-defence) if defence else ""
        stakes = (
            Joined([forecasts.gain(state, place), forecasts.bounty(state, place)])
            if asking.seat == state.turn
            else ""
        )
        top = asking.note(top, Joined([ground, forecasts.immunity(state, place, attackers) or stakes]))
    options = _options(asking)
    asking.explain(options)
    return rows.draw(canvas, top, options, min(_ROOM_FOR_OPTIONS, TALLEST - top))


def losses(asking: Asking) -> int:
    state, canvas, fight = asking.state, asking.canvas, asking.state.fight
    assert fight
    top, _ = _sides(asking, fight.place)
    hits = fight.hits[dice.sides(state, fight.place).index(asking.seat)]
    meanings = [
        Message("A knockout takes a unit off the map.") if hits.knockouts else "",
        Message("A stun lasts for this round.") if hits.stuns else "",
    ]
    top = asking.note(top, Joined(meanings))
    if asking.menu.form:  # its list of every way takes the place of these answers
        return top
    options = [Row(choice.label) for choice in asking.answers if choice.tone is not Tone.QUIET]
    return rows.draw(canvas, top, options, TALLEST - top)


def retreat(asking: Asking) -> int:
    fight = asking.state.fight
    assert fight
    top, _ = _sides(asking, fight.place)
    tokens = {choice.token for choice in asking.answers}
    return map_steps.draw_map(
        asking,
        top,
        fight.place,
        markings={fight.place: Marking(Message("Stay"))} if "stay" in tokens else {},
        below=[Row(c.label, c.outcome) for c in asking.answers if c.token == TO_THE_END],
        ring=Message("battle"),
    )
