"""Questions that are answered with a place on the map."""

from collections.abc import Mapping, Sequence

from bot.render import frame, masks
from bot.render.games.empires import hexmap, keys, pieces, rows, style, text
from bot.render.games.empires.asking import COMFORTABLE, Asking
from bot.render.games.empires.rows import Row
from bot.render.games.empires.style import THEME
from bot.render.games.empires.territory import HEX, Detail, Marking, Spot
from bot.render.layout import WIDTH
from bot.render.phone import TALLEST
from engines.core.messages import Joined, Message, Text, name_of
from engines.games.empires import words
from engines.games.empires.effects import Timing
from engines.games.empires.pack import Card
from engines.games.empires.phases import cards
from engines.games.empires.phases.combat import conquest, odds, shot_words
from engines.games.empires.phases.marching import forecasts, moving
from engines.games.empires.phases.marching.routes import Marches
from engines.games.empires.phases.question_subjects import Destination, Scene
from engines.games.empires.state import Ask, Phase
from engines.games.empires.text import recent_moves
from engines.games.empires.units import Squad

_SIDE_BY_SIDE, _ROOM_FOR_OPTIONS = 340, 240
_KEY_ROWS, _TALLEST_WITH_KEY = 2, 1130


def draw_map(
    asking: Asking,
    top: int,
    centre: int | None = None,
    *,
    markings: Mapping[int, Marking] | None = None,
    below: Sequence[Row] = (),
    more_keys: Sequence[keys.Entry] = (),
    ring: Text = "",
) -> int:
    """Draws the whole map, or a `centre` with its neighbours and the options. Returns where it ends."""
    state, canvas, say = asking.state, asking.canvas, asking.canvas.say
    markings = {p: Marking(state.ground.layout.names[p]) for p in asking.places} | dict(markings or {})
    places = hexmap.in_play(state) if centre is None else hexmap.around(state, centre, markings)
    playground = hexmap.HexMap(state, places, plain=centre is None or bool(state.fight))
    news, spare = recent_moves.since_last_turn(state, asking.seat), TALLEST - top - playground.least_room - 8
    news = [] if centre is not None and state.phase is Phase.BUILD else news
    wanted = min(spare - keys.ROW, _ROOM_FOR_OPTIONS, rows.height_in_brief(say, below))
    under = rows.height(say, below, max(frame.OPTION_HEIGHT + rows.GAP, wanted))
    bottom = playground.fit(top, COMFORTABLE - top - under - _KEY_ROWS * keys.ROW - 8)
    playground.draw(canvas, news, markings, centre)
    marks = [
        *more_keys,
        *([keys.ring(ring)] if ring else []),
        *keys.marks(state, places, news, playground.detail),
    ]
    bottom = rows.draw(canvas, bottom + 4, below, under)
    asking.explain(below)
    asking.whole_map = centre is None
    if state.phase is not Phase.BUILD:
        asking.said += [_described(asking, place, markings[place]) for place in asking.places]
    return keys.draw(
        canvas, bottom, marks, max(keys.ROW, min(_KEY_ROWS * keys.ROW, _TALLEST_WITH_KEY - bottom))
    )


def _described(asking: Asking, place: int, marking: Marking) -> Text:
    """A place that is an answer, in words. An army says where it can go."""
    state, facts = asking.state, [text.territory(asking.state, place)]
    if marking.odds:
        facts.append(Message("The odds to win are {odds}.", odds=marking.odds))
    if isinstance(asking.menu.about, Destination):
        facts.append(forecasts.gain(state, place))
    if asking.menu.about is Scene.TURN:
        near, far = Marches(state).targets(place)
        facts.append(Message("They can reach {places}.", places=text.names(state, sorted(near | far))))
    return Joined(facts)


def turn(asking: Asking) -> int:
    state, open_now = asking.state, {choice.token for choice in asking.answers}
    below = [
        rows.of_card(card, state.empires[asking.seat])
        for card in cards.held(state, asking.seat, Timing.TURN)
        if card.id in open_now
    ]
    for choice in asking.answers:
        if choice.token == "bombard":
            below.insert(0, Row(choice.label, shot_words.rule(state)))
    asking.title(Message("Your turn"), asking.race)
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
    asking.title(Message("March from {place}", place=names[source]), asking.score)
    top = _squad_line(asking, frame.TOP, Message("Ready to march"), ready)
    marks = keys.units(ready) + ([keys.ODDS] if any(marking.odds for marking in markings.values()) else [])
    return draw_map(asking, top, source, markings=markings, more_keys=marks, ring=Message("from"))


def _squad_line(asking: Asking, top: int, caption: Text, squad: Squad) -> int:
    width = pieces.squad_width(squad)
    middle = (WIDTH + asking.canvas.width(caption, frame.SIZE) - width) // 2
    asking.canvas.text(caption, middle - 10, top + 24, frame.SIZE, THEME.paper, align="right")
    pieces.squad(
        asking.canvas, middle + 10 + width // 2, top + 24, squad, style.look(asking.state, asking.seat)
    )
    asking.said.append(Message("{caption}: {units}.", caption=caption, units=words.squad(squad)))
    return top + 70


def party(asking: Asking, source: int, place: int, among: Squad) -> int:
    """Draws where the units come from and where they go, large, and what each share of them would do."""
    state, canvas = asking.state, asking.canvas
    asking.title(Message("Who goes?"), asking.score)
    y = frame.TOP + _SIDE_BY_SIDE // 2
    for x, at in ((WIDTH // 2 - 270, source), (WIDTH // 2 + 270, place)):
        hexmap.alone(canvas, state, at, Spot(x, y, 380, _SIDE_BY_SIDE))
        asking.said.append(text.territory(state, at))
    look, marching = style.look(state, asking.seat), state.asked is Ask.TURN
    pieces.arrow(canvas, (WIDTH // 2 - 56, y), (WIDTH // 2 + 56, y), 34, look, retreat=not marching)
    top = _squad_line(asking, frame.TOP + _SIDE_BY_SIDE + 22, Message("Choose among"), among)
    if marching:
        top = asking.note(top, forecasts.gain(state, place))
    options = [Row(choice.label, _share(asking, place, among, choice.token)) for choice in asking.answers]
    marks = [*keys.units(among), *keys.marks(state, (source, place), (), Detail.LARGE)]
    asking.explain(options)
    top = rows.draw(canvas, top, options, 420)
    return keys.draw(
        canvas, top, [entry for entry in marks if entry is not keys.PATROL], _KEY_ROWS * keys.ROW
    )


def _share(asking: Asking, place: int, among: Squad, token: str) -> Text:
    if token not in moving.shares(among):
        return Message("any number of each kind") if token == "some" else ""
    squad = moving.share(among, token)
    chance = forecasts.winning(asking.state, place, squad) if asking.state.asked is Ask.TURN else ""
    units = words.squad(squad)
    return Message("{odds} to win: {units}", odds=chance, units=units) if chance else units


def shooters(asking: Asking, source: int | None) -> int:
    state = asking.state
    asking.title(Message("Shoot"), asking.score if source is None else words.shots(state.shots[source]))
    top = asking.note(frame.TOP - 8, shot_words.rule(state))
    return draw_map(asking, top, source, ring="" if source is None else Message("shooters"))


def battles(asking: Asking) -> int:
    state = asking.state
    asking.title(Message("Your battles"), asking.score)
    below = [
        Row(
            state.ground.layout.names[place],
            Message(
                "{own} against {foes}, {odds} to win, scores {n}",
                own=sum(squad),
                foes=sum(state.active[place]),
                odds=odds.figure(state, place, squad),
                n=conquest.worth(state, asking.seat, place),
            ),
        )
        for place, squad in sorted(state.invaders.items())
    ]
    return draw_map(asking, frame.TITLE_BAR + 12, below=below)


def placing(asking: Asking, card: Card) -> int:
    asking.title(name_of(card))
    return draw_map(asking, asking.note(frame.TOP - 10, card.effect))


def tile(asking: Asking) -> int:
    state = asking.state
    assert state.tile
    home = state.ground.name(state.ground.homes[asking.seat])
    asking.title(Message("Place {tile}", tile=state.tile), Message("Your home: {place}", place=home))
    top = asking.note(frame.TOP - 10, state.tile.summary)
    asking.said.append(Message("It can go on {places}.", places=text.names(state, asking.places)))
    return draw_map(asking, top)


def facing(asking: Asking, place: int) -> int:
    """Draws the tile both ways, and the place that it goes to."""
    state, canvas = asking.state, asking.canvas
    assert state.tile
    asking.title(state.ground.label(place), Message("Nobody crosses brown edges"))
    asking.said.append(Message("Nobody crosses the three edges that the mud faces."))
    for x, outward, choice in zip((WIDTH // 4, 3 * WIDTH // 4), (False, True), asking.answers, strict=True):
        spot, (ground, ink) = Spot(x, frame.TOP + 170, 190, 210), style.GROUNDS[state.tile.kind]
        canvas.centred(masks.polygon(HEX, spot.width, spot.height), spot.x, spot.y, ground)
        canvas.icon(style.icon_of(state.tile), spot.x, spot.y, 90, ink)
        hexmap.mud(canvas, spot, state.ground.layout.half(place, outward))
        frame.option(canvas, choice.label, x, frame.TOP + 24, WIDTH // 2 - 16)
    return draw_map(asking, frame.TOP + 296, place, ring=Message("its place"))


def refuge(asking: Asking, title: Text, caption: Text, squad: Squad, centre: int | None = None) -> int:
    """Draws the map of where leaders return, recruits arrive, or units flee."""
    asking.title(title, asking.score)
    top = _squad_line(asking, frame.TOP, caption, squad)
    others = [
        Row(choice.label) for choice in asking.answers if choice.token not in asking.state.ground.tokens
    ]
    return draw_map(
        asking,
        top,
        centre,
        below=others,
        more_keys=keys.units(squad),
        ring=Message("from") if centre is not None else "",
    )
