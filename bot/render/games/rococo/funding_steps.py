"""The steps that fund a decoration: which kind, and then which space."""

from collections import Counter
from collections.abc import Collection

from bot.render.canvas import Canvas
from bot.render.games.rococo import halls, plinths, powers, signs, style, sums
from bot.render.games.rococo.art import scenery
from bot.render.games.rococo.asking import Asking, Drawn, captioned, note, pairs, remark_on
from bot.render.games.rococo.style import GAP, THEME
from bot.render.layout import Box
from engines.core.messages import Message, Ordinal, Plural, Text
from engines.games.rococo import words
from engines.games.rococo.kinds import Colour, Measure, Ornament
from engines.games.rococo.phases import forecasts, funding, rounds, scoring, tokens
from engines.games.rococo.state import Spot

_KIND, _NAME, _LINE = 200, 280, 64
_GROUNDS = {
    Ornament.MUSICIAN: "#6b5440",
    Ornament.STATUE: scenery.LAWN,
    Ornament.FIREWORK: scenery.SKY,
    Ornament.LEFT_KITCHEN: scenery.CELLAR,
    Ornament.RIGHT_KITCHEN: scenery.CELLAR,
}


def _news(asking: Asking, *kinds: Ornament) -> Collection[Spot]:
    numbers = [number for kind in kinds for number in asking.state.side.numbers[kind]]
    return {spot for spot in halls.news_for(asking.state, asking.seat) if spot.site in numbers}


def decorations(asking: Asking, discount: int) -> Drawn:
    state, news = asking.state, _news(asking, *Ornament)
    canvas, y = asking.begin(Message("Fund"), discount)
    for kind in Ornament:
        choice, box = asking.choices[kind], style.band(y, _KIND)
        caption = remark_on(choice) if choice.blocked else choice.detail
        scene = captioned(canvas, box, caption, 1, closed=choice.blocked)
        canvas.rounded(scene, _GROUNDS[kind], 13, bottom=False)
        halls.name(
            canvas, choice.label, box.x + 12, scene.middle, _NAME, offered=not choice.blocked, ink=THEME.paper
        )
        row = Box(scene.x + _NAME + 10, scene.y, scene.width - _NAME - 10, scene.height - 4)
        plinths.row(canvas, state, kind, row, news, discount, worth=1)
        y = box.bottom + 8
    return asking.end(canvas, y + 2)


def sites(asking: Asking, kind: Ornament, discount: int) -> Drawn:
    state, news = asking.state, _news(asking, kind)
    canvas, y = asking.begin(words.ORNAMENTS[kind], discount)
    y = note(canvas, funding.use_of(kind, state.pack.numbers, state.side), y, lines=1)
    y = _holdings(canvas, asking, kind, y)
    numbers = state.side.numbers[kind]
    lines = 1 if kind in funding.KITCHENS else 2  # of each option's sum
    boxes = pairs(len(numbers), y, 140 + 48 * lines)
    for number, box in zip(numbers, boxes, strict=True):
        choice = asking.choices.get(tokens.site(state.side, number))
        if choice is None:
            caption: Text = Message("taken")
        elif choice.blocked:
            caption = Message("too dear")
        else:
            caption = sums.of(forecasts.of_funding(state, asking.seat, number, discount))
        view = captioned(canvas, box, caption, lines, closed=choice is None or choice.blocked)
        canvas.rounded(view, _GROUNDS[kind], 13, bottom=False)
        plinths.site(canvas, state, number, view.x + 58, view.bottom - 4, news, discount)
        canvas.place(signs.shield(state.side.sites[number][1].prestige), view.x + 144, view.middle)
        if choice and not choice.blocked:
            halls.name(canvas, choice.label, view.x + 180, view.middle, view.width - 182, offered=True)
    return asking.end(canvas, boxes[-1].bottom + GAP)


def _holdings(canvas: Canvas, asking: Asking, kind: Ornament, top: int) -> int:
    """Draws what the player already has that this kind of decoration works on."""
    if kind is Ornament.STATUE:
        lines = [_colours_rented(asking)]
    else:
        lines = _on_the_balcony(asking) if kind is Ornament.FIREWORK else [_income(asking, kind)]
    box = style.band(top, _LINE * len(lines) + 12)
    canvas.rounded(box, THEME.shadow)
    for row, items in enumerate(lines):
        y = box.y + 6 + _LINE * row + _LINE // 2
        signs.line(canvas, items, box.centre, y, box.width - 28, "centre", ink=THEME.paper)
    return box.bottom + GAP


def _colours_rented(asking: Asking) -> list[signs.Item]:
    worn = Counter(guest.garment.colour for guest in asking.shop.guests)
    if not worn:
        return [Message("You have rented out nothing yet.")]
    items: list[signs.Item] = [Message("You have rented out")]
    for colour in sorted(worn, key=list(Colour).index):
        items += [signs.space(), signs.figure(worn[colour], THEME.paper), powers.counted(Measure(colour))]
    return items


def _on_the_balcony(asking: Asking) -> list[list[signs.Item]]:
    state = asking.state
    royal = [signs.shield(g.garment.prestige) for g in asking.shop.guests if g.hall == scoring.ROYAL_HALL]
    prizes: list[signs.Item] = []
    for place, (points, holders) in enumerate(
        halls.paid(state, scoring.firework_podium(state), state.side.firework_prizes)
    ):
        prizes += [signs.space(2), Ordinal(place + 1), signs.shield(points), *map(signs.token, holders)]
    return [
        [Message("Your garments there are worth"), *royal]
        if royal
        else [Message("You have no garment there yet.")],
        [Message("Most fireworks, then the dearest:"), *prizes],
    ]


def _income(asking: Asking, kind: Ornament) -> list[signs.Item]:
    state, seat = asking.state, asking.seat
    more = state.patrons.count(seat) + 1 if kind is Ornament.LEFT_KITCHEN else len(asking.shop.guests)
    if kind is Ornament.RIGHT_KITCHEN and state.funded(seat, Ornament.LEFT_KITCHEN):
        more += 1
    now, left = rounds.income(state, seat), state.pack.numbers.rounds - state.round + 1
    added: list[signs.Item] = [signs.coin(now), "+", signs.coin(more), "=", signs.coin(now + more)]
    return [
        Message("Income:"),
        *added,
        signs.space(),
        Plural("paid {n} more time", "paid {n} more times", left),
    ]
