"""Questions that are answered with a place on the map."""

from collections.abc import Mapping, Sequence

from bot.render import fonts, frame, masks
from bot.render.canvas import WIDTH
from bot.render.games.empires import hexmap, keys, pieces, rows, style, text
from bot.render.games.empires.asking import COMFORTABLE, Asking
from bot.render.games.empires.rows import Row
from bot.render.games.empires.style import THEME
from bot.render.games.empires.territory import HEX, Detail, Marking, Spot
from bot.render.phone import TALLEST
from engines.core.words import count, sentence
from engines.games.empires.effects import Timing
from engines.games.empires.pack import Card
from engines.games.empires.phases import cards
from engines.games.empires.phases.combat import bombarding, conquest, dice, odds
from engines.games.empires.phases.marching import forecasts, moving
from engines.games.empires.phases.marching.routes import Marches
from engines.games.empires.state import Ask, Phase
from engines.games.empires.text import recent_moves
from engines.games.empires.units import Squad

_SIDE_BY_SIDE = 340


def draw_map(
    asking: Asking,
    top: int,
    centre: int | None = None,
    *,
    markings: Mapping[int, Marking] | None = None,
    below: Sequence[Row] = (),
    more_keys: Sequence[keys.Entry] = (),
    ring: str = "",
    tallest: int = COMFORTABLE,
) -> int:
    """Draws the whole map, or a `centre` with its neighbours and the options. Returns where it ends."""
    state, canvas = asking.state, asking.canvas
    markings = {p: Marking(state.ground.layout.names[p]) for p in asking.places} | dict(markings or {})
    places = hexmap.in_play(state) if centre is None else hexmap.around(state, centre, markings)
    playground = hexmap.HexMap(state, places, plain=centre is None or bool(state.fight))
    news, spare = recent_moves.since_last_turn(state, asking.seat), TALLEST - top - playground.least_room - 8
    news = [] if centre is not None and state.phase is Phase.BUILD else news
    under = rows.height(
        below, max(frame.OPTION_HEIGHT + rows.GAP, min(spare - keys.ROW, rows.height_in_brief(below)))
    )
    playground.fit(top, tallest - top - under - 3 * keys.ROW - 8)
    marks = [
        *more_keys,
        *([keys.ring(ring)] if ring else []),
        *keys.marks(state, places, news, playground.detail),
    ]
    bottom = playground.fit(top, TALLEST - top - under - keys.height(marks, spare - under) - 8)
    playground.draw(canvas, news, markings, centre)
    bottom = keys.draw(canvas, rows.draw(canvas, bottom + 4, below, under), marks)
    asking.said += [
        text.territory(state, place) for place in ([] if centre is None else [centre]) + asking.places
    ]
    return bottom


def turn(asking: Asking) -> int:
    state, open_now = asking.state, {choice.token for choice in asking.answers}
    below = [
        rows.of_card(card, state.empires[asking.seat])
        for card in cards.held(state, asking.seat, Timing.TURN)
        if card.id in open_now
    ]
    if "bombard" in open_now:
        most = state.pack.numbers.shots + state.powers(asking.seat).shots
        brief = f"{bombarding.shots_left(state)}: high ground gives up to {most}"
        below.insert(0, Row("Shoot at…", f"{brief}. Each is {bombarding.scoring_chance(state)}.", brief))
    asking.title("Your turn", asking.race)
    return draw_map(
        asking, frame.TITLE_BAR + 12, below=below, more_keys=[keys.MOVE_FROM] if asking.places else []
    )


def destination(asking: Asking, source: int) -> int:
    state, marches = asking.state, Marches(asking.state)
    near, names, ready = marches.targets(source)[0], state.ground.layout.names, marches.ready(source)
    markings = {
        place: Marking(names[place], forecasts.winning(state, place, marches.able(source, place in near)))
        for place in asking.places
    }
    asking.title(f"March from {names[source]}", asking.score)
    top = _squad_line(asking, frame.TOP, "Ready to march", ready)
    marks = keys.units(ready) + ([keys.ODDS] if any(marking.odds for marking in markings.values()) else [])
    return draw_map(asking, top, source, markings=markings, more_keys=marks, ring="from")


def _squad_line(asking: Asking, top: int, words: str, squad: Squad) -> int:
    width = pieces.squad_width(squad)
    middle = (WIDTH + fonts.width(words, frame.SIZE) - width) // 2
    asking.canvas.text(words, middle - 10, top + 24, frame.SIZE, THEME.paper, align="right")
    pieces.squad(
        asking.canvas, middle + 10 + width // 2, top + 24, squad, style.look(asking.state, asking.seat)
    )
    asking.said.append(f"{words}: {squad}.")
    return top + 70


def party(asking: Asking, source: int, place: int, among: Squad) -> int:
    """Draws where the units come from and where they go, large, and what each share of them would do."""
    state, canvas = asking.state, asking.canvas
    asking.title("Who goes?", asking.score)
    y = frame.TOP + _SIDE_BY_SIDE // 2
    for x, at in ((WIDTH // 2 - 270, source), (WIDTH // 2 + 270, place)):
        hexmap.alone(canvas, state, at, Spot(x, y, 380, _SIDE_BY_SIDE))
        asking.said.append(text.territory(state, at))
    look, marching = style.look(state, asking.seat), state.asked is Ask.TURN
    pieces.arrow(canvas, (WIDTH // 2 - 56, y), (WIDTH // 2 + 56, y), 34, look, retreat=not marching)
    top = _squad_line(asking, frame.TOP + _SIDE_BY_SIDE + 22, "Choose among", among)
    if marching:
        top = rows.note(canvas, top, sentence(forecasts.gain(state, place)))
    options = [Row(choice.label, _share(asking, place, among, choice.token)) for choice in asking.answers]
    marks = [*keys.units(among), *keys.marks(state, (source, place), (), Detail.LARGE)]
    top = rows.draw(canvas, top, options, 420)
    return keys.draw(canvas, top, [entry for entry in marks if entry is not keys.PATROL])


def _share(asking: Asking, place: int, among: Squad, token: str) -> str:
    if token not in moving.shares(among):
        return "any number of each kind" if token == "some" else ""
    squad = moving.share(among, token)
    chance = forecasts.winning(asking.state, place, squad) if asking.state.asked is Ask.TURN else ""
    words = f"{squad}{' (each kind is rounded)' if token == 'half' and 2 * sum(squad) != sum(among) else ''}"
    return f"{chance} to win: {words}" if chance else words


def shooters(asking: Asking, source: int | None) -> int:
    state = asking.state
    throw = dice.bombarding(state, asking.seat)
    asking.title(
        "Shoot", f"{count(state.shots[source], 'shot')} left" if source is not None else asking.score
    )
    rule = f"A d8 stuns on {throw.stun}+. On {throw.knockout}+ it knocks out, which scores 1, or more for a leader."
    asking.said.append(rule)
    return draw_map(
        asking,
        rows.note(asking.canvas, frame.TOP - 8, rule),
        source,
        ring="shooters" if source is not None else "",
    )


def battles(asking: Asking) -> int:
    state = asking.state
    asking.title("Your battles", asking.score)
    below = [
        Row(
            state.ground.layout.names[place],
            f"{sum(squad)} against {sum(state.active[place])}, {odds.figure(state, place, squad)} to win, "
            f"scores {conquest.worth(state, asking.seat, place)}",
        )
        for place, squad in sorted(state.invaders.items())
    ]
    return draw_map(asking, frame.TITLE_BAR + 12, below=below)


def placing(asking: Asking, card: Card) -> int:
    asking.title(card.name)
    asking.said.append(card.text)
    return draw_map(asking, rows.note(asking.canvas, frame.TOP - 10, card.effect))


def tile(asking: Asking) -> int:
    state = asking.state
    assert state.tile
    asking.title(
        f"Place {state.tile.name}", f"Your home: {state.ground.layout.names[state.ground.homes[asking.seat]]}"
    )
    asking.said.append(state.tile.summary)
    return draw_map(asking, rows.note(asking.canvas, frame.TOP - 10, sentence(state.tile.text)))


def facing(asking: Asking, place: int) -> int:
    """Draws the tile both ways, and the place that it goes to."""
    state, canvas = asking.state, asking.canvas
    assert state.tile
    asking.title(f"Mud on {state.ground.layout.names[place]}", "Nobody crosses brown edges")
    for x, outward, choice in zip((WIDTH // 4, 3 * WIDTH // 4), (False, True), asking.answers, strict=True):
        spot, (ground, ink) = Spot(x, frame.TOP + 170, 190, 210), style.GROUNDS[state.tile.kind]
        canvas.centred(masks.polygon(HEX, spot.width, spot.height), spot.x, spot.y, ground)
        canvas.icon(style.icon_of(state.tile), spot.x, spot.y, 90, ink)
        hexmap.mud(canvas, spot, state.ground.layout.half(place, outward))
        frame.option(canvas, choice.label, x, frame.TOP + 24)
    return draw_map(asking, frame.TOP + 296, place, ring="its place")


def refuge(asking: Asking, title: str, words: str, squad: Squad, centre: int | None = None) -> int:
    """Draws the map of where leaders return, recruits arrive, or units flee."""
    asking.title(title, asking.score)
    top = _squad_line(asking, frame.TOP, words, squad)
    others = [
        Row(choice.label) for choice in asking.answers if choice.token not in asking.state.ground.tokens
    ]
    return draw_map(
        asking,
        top,
        centre,
        below=others,
        more_keys=keys.units(squad),
        ring="from" if centre is not None else "",
    )
