"""Questions that are answered with a place on the map."""

from collections.abc import Mapping, Sequence

from bot.render import frame
from bot.render.games.empires import header, hexmap, keys, pieces, rows, style, territory, text, tiles
from bot.render.games.empires.asking import COMFORTABLE, Asking
from bot.render.games.empires.rows import Row
from bot.render.games.empires.style import THEME
from bot.render.games.empires.territory import Marking
from bot.render.games.empires.tiles import Spot
from bot.render.layout import MARGIN, WIDTH, Box
from engines.core.messages import Joined, Message, Text, Wordings, name_of
from engines.games.empires import words
from engines.games.empires.effects import Timing
from engines.games.empires.pack import Card
from engines.games.empires.phases import cards, flow
from engines.games.empires.phases.combat import conquest, odds, shot_words
from engines.games.empires.phases.marching import forecasts, moving
from engines.games.empires.phases.marching.routes import Marches
from engines.games.empires.phases.question_subjects import Destination, Scene
from engines.games.empires.state import Ask, Phase
from engines.games.empires.units import Squad

_TALLEST = 1276  # of a step with a map: the largest map, the shop above it and one row of options
_GAPS = 10  # above and below the options
_SIDE_BY_SIDE, _ROOM_FOR_OPTIONS = 304, 240


def draw_map(
    asking: Asking,
    top: int,
    centre: int | None = None,
    *,
    markings: Mapping[int, Marking] | None = None,
    below: Sequence[Row] = (),
    ring: Text = "",
) -> int:
    """Draws the whole map, or a `centre` with its neighbours and the options. Returns where it ends."""
    state, canvas = asking.state, asking.canvas
    markings = {p: Marking(state.ground.layout.names[p]) for p in asking.places} | dict(markings or {})
    places = hexmap.in_play(state) if centre is None else hexmap.around(state, centre, markings)
    playground = hexmap.HexMap(state, places, plain=centre is None or bool(state.fight))
    news = [] if centre is not None and state.phase is Phase.BUILD else hexmap.news(state)
    bottom = _lay_out(asking, playground, top, below)
    playground.draw(canvas, news, markings, centre)
    if ring:
        asking.key.append((pieces.ring(), ring))
    asking.key += keys.marks(state, places, news, large=playground.large)
    asking.whole_map = centre is None
    if state.phase is not Phase.BUILD:
        asking.said += [_described(asking, place, markings[place]) for place in asking.places]
    return bottom


def draw_map_in_brief(asking: Asking, top: int, below: Sequence[Row]) -> int:
    """Draws who holds what with how many, and the options. Returns where they end."""
    playground = hexmap.BriefMap(asking.state)
    bottom = _lay_out(asking, playground, top, below)
    playground.draw_in_brief(asking.canvas)
    asking.key.append(keys.army(asking.seat))
    asking.whole_map = True
    return bottom


def _lay_out(asking: Asking, playground: hexmap.HexMap, top: int, below: Sequence[Row]) -> int:
    """Settles the map's size, and draws the options below it. Returns where they end."""
    say, spare = asking.canvas.say, _TALLEST - top - playground.least_room - _GAPS
    wanted = min(spare, _ROOM_FOR_OPTIONS, rows.height_in_brief(say, below))
    under = rows.height(say, below, max(frame.OPTION_HEIGHT + rows.GAP, wanted))
    # The map gives up only half of the options' room, since it is what the question is about.
    bottom = playground.fit(top, min(COMFORTABLE - under // 2, _TALLEST - under - _GAPS) - top)
    asking.explain(below)
    return rows.draw(asking.canvas, bottom + 4, below, under)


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
        rows.of_card(card, state.empires[asking.seat], asking.seat)
        for card in cards.held(state, asking.seat, Timing.TURN)
        if card.id in open_now
    ]
    for choice in asking.answers:
        if choice.token == "bombard":
            below.insert(0, Row(choice.label, shot_words.rule(state)))
    if asking.places:
        asking.key.append((keys.option(), Message("can march")))
    status = flow.status(state)
    with_goal = Wordings(Joined([header.race(state), status], " · "), status)
    return draw_map(asking, asking.title(Message("Your turn"), with_goal), below=below)


def destination(asking: Asking, source: int) -> int:
    state, marches = asking.state, Marches(asking.state)
    near, names, ready = marches.targets(source)[0], state.ground.layout.names, marches.ready(source)
    markings = {
        place: Marking(names[place], forecasts.winning(state, place, marches.able(source, place in near)))
        for place in asking.places
    }
    top = asking.title(Message("March from {place}", place=names[source]))
    top = _squad_line(asking, top, Message("Ready to march"), ready)
    if any(marking.odds for marking in markings.values()):
        asking.key.append((pieces.odds("%"), Message("odds to win")))
    return draw_map(asking, top, source, markings=markings, ring=Message("from"))


def _squad_line(asking: Asking, top: int, caption: Text, squad: Squad) -> int:
    canvas, line = asking.canvas, pieces.line_up(squad, asking.seat)
    width = canvas.width(caption, frame.SIZE) + line.width + 16
    box = Box.around(WIDTH // 2, top + 38, min(rows.INNER, width + 56), 76)
    canvas.rounded(box, THEME.paper, 38)
    canvas.text(caption, box.x + 28, box.middle, frame.SIZE, THEME.ink, room=box.width - line.width - 60)
    canvas.place(line, box.right - 28 - line.width // 2, box.middle)
    asking.said.append(Message("{caption}: {units}.", caption=caption, units=words.squad(squad)))
    return box.bottom + 10


def party(asking: Asking, source: int, place: int, among: Squad) -> int:
    """Draws where the units come from and where they go, large, and what each share of them would do."""
    state, canvas = asking.state, asking.canvas
    top = asking.title(Message("Who goes?"))
    y, marching = top + _SIDE_BY_SIDE // 2, state.asked is Ask.TURN
    for x, at in ((WIDTH // 2 - 260, source), (WIDTH // 2 + 260, place)):
        territory.alone(canvas, state, at, Spot(x, y, _SIDE_BY_SIDE, _SIDE_BY_SIDE, large=True))
        asking.said.append(text.territory(state, at))
    canvas.place(pieces.arrow(asking.seat if marching else None), WIDTH // 2, y, 3)
    top = _squad_line(asking, top + _SIDE_BY_SIDE + 12, Message("Choose among"), among)
    if marching:
        top = asking.note(top, forecasts.gain(state, place))
    options = [Row(choice.label, _share(asking, place, among, choice.token)) for choice in asking.answers]
    asking.key += keys.on_tiles(state, (source, place), large=True)
    asking.explain(options)
    return rows.draw(canvas, top, options, 420)


def _share(asking: Asking, place: int, among: Squad, token: str) -> Text:
    if token not in moving.shares(among):
        return Message("any number of each kind") if token == "some" else ""
    squad = moving.share(among, token)
    chance = forecasts.winning(asking.state, place, squad) if asking.state.asked is Ask.TURN else ""
    units = words.squad(squad)
    return Message("{odds} to win: {units}", odds=chance, units=units) if chance else units


def shooters(asking: Asking, source: int | None) -> int:
    state = asking.state
    top = asking.title(Message("Shoot"), "" if source is None else words.shots(state.shots[source]))
    top = asking.note(top, shot_words.rule(state))
    return draw_map(asking, top, source, ring="" if source is None else Message("shooters"))


def battles(asking: Asking) -> int:
    state = asking.state
    top = asking.title(Message("Your battles"))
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
    return draw_map(asking, top, below=below)


def placing(asking: Asking, card: Card) -> int:
    return draw_map(asking, asking.note(asking.title(name_of(card)), card.effect))


def tile(asking: Asking) -> int:
    state = asking.state
    assert state.tile
    home = state.ground.name(state.ground.homes[asking.seat])
    top = asking.title(Message("Place {tile}", tile=state.tile), Message("Your home: {place}", place=home))
    box = Box(MARGIN, top, rows.INNER, 130)
    asking.canvas.rounded(box, THEME.paper, 18)
    asking.canvas.place(tiles.sample(style.icon(state.pack, state.tile)), box.x + 74, box.middle, 0.8)
    asking.canvas.passage(state.tile.summary, Box(box.x + 150, top, box.width - 160, 130), 39, THEME.ink)
    asking.said.append(state.tile.summary)
    top = box.bottom + 10
    asking.said.append(Message("It can go on {places}.", places=text.names(state, asking.places)))
    return draw_map(asking, top)


def facing(asking: Asking, place: int) -> int:
    """Draws the tile both ways, and the place that it goes to."""
    state, canvas = asking.state, asking.canvas
    assert state.tile
    top = asking.title(state.ground.label(place), Message("Nobody crosses brown edges"))
    asking.said.append(Message("Nobody crosses the three edges that the mud faces."))
    for x, outward, choice in zip((WIDTH // 4, 3 * WIDTH // 4), (False, True), asking.answers, strict=True):
        mud = tuple(state.ground.layout.half(place, outward))
        canvas.place(tiles.sample(style.icon(state.pack, state.tile), mud), x, top + 168, 1.4)
        frame.option(canvas, choice.label, x, top + 30, WIDTH // 2 - 16)
    return draw_map(asking, top + 286, place, ring=Message("its place"))


def refuge(asking: Asking, title: Text, caption: Text, squad: Squad, centre: int | None = None) -> int:
    """Draws the map of where leaders return, recruits arrive, or units flee."""
    top = _squad_line(asking, asking.title(title), caption, squad)
    others = [
        Row(choice.label) for choice in asking.answers if choice.token not in asking.state.ground.tokens
    ]
    return draw_map(
        asking,
        top,
        centre,
        below=others,
        ring=Message("from") if centre is not None else "",
    )
