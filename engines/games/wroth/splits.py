"""Forms that divide troops at one go: an exodus over several regions, and a gathering from several places."""

from collections import Counter
from collections.abc import Sequence

from engines.core.forms import Answer, Field, Form
from engines.core.words import count, listing
from engines.games.wroth import control
from engines.games.wroth.order import Order
from engines.games.wroth.state import Piece

DONE, NO_ELITES = "done", "no elites"
_FIELDS, _ANSWERS = 5, 25

# A place's name, and an answer for each number of troops from 1 up.
_Amounts = tuple[str, list[Answer]]


def exodus(order: Order, source: int) -> Form | None:
    """The elites go last: while one is still there, every move has to say which elites go."""
    state, army, pack = order.state, order.army, order.state.pack
    regions, basics, here = pack.neighbours[source], army.basics(source), army.elites(source)
    if army.troops[source] < 2 or len(regions) < 2:
        return None
    sent: dict[Answer, Counter[Piece | None]] = {}
    amounts: list[_Amounts] = []
    for region in regions if basics else ():
        needed = control.shortfall(state, order.seat, region)
        amounts.append((f"{pack.names[region]} (worth {state.tokens[region - 1].points})", []))
        for number in range(1, min(basics, army.troops[source] - 1) + 1):  # all to one region is no split
            tokens = (pack.tokens_of_places[region], *[NO_ELITES] * bool(here), str(number))
            label = f"{army.faction.some(number)} to {pack.names[region]}"
            amounts[-1][1].append(answer := Answer(label, tokens, "Takes control" * (number == needed)))
            sent[answer] = Counter({None: number})
    leaders = []
    for piece, copies in Counter(here).items():
        for number in range(1, copies + 1):
            for region in regions:
                tokens = (pack.tokens_of_places[region], " ".join([piece.token] * number), "0")
                label = f"{piece.name}{f' ×{number}' * (number > 1)} to {pack.names[region]}"
                leaders.append(answer := Answer(label, tokens))
                sent[answer] = Counter({piece: number})

    def objection(picked: Sequence[Answer]) -> str:
        wanted = sum((sent[answer] for answer in picked if answer.tokens), Counter[Piece | None]())
        places = [answer.tokens[0] for answer in picked if answer.tokens and sent[answer][None]]
        if len(set(places)) < len(places):
            return "Pick one number for each region."
        if wanted[None] > basics:
            return f"That sends {wanted[None]}, but you have {army.faction.some(basics)} {state.at(source)}."
        twice = [piece.name for piece in wanted if piece and wanted[piece] > here.count(piece)]
        return f"Each elite can go to only one region: check {listing(twice)}." if twice else ""

    title = f"Split {count(army.troops[source], 'troop')}"
    fields = _fields(f"{title} at once…", amounts, leaders, len(here))
    return Form(title, fields, separate=True, closing=(DONE,), objection=objection)


def gathering(order: Order, most: int, sources: Sequence[tuple[str, str, int]]) -> Form | None:
    """Each source has a token, a name and its troops."""
    if len(sources) < 2 or most < 2:
        return None
    some = order.army.faction.some
    amounts = [
        (name, [Answer(f"{some(n)} from {name}", (token, str(n))) for n in range(1, min(most, there) + 1)])
        for token, name, there in sources
    ]

    def objection(picked: Sequence[Answer]) -> str:
        taken = [(answer.tokens[0], int(answer.tokens[1])) for answer in picked if answer.tokens]
        if len(dict(taken)) < len(taken):
            return "Pick one number for each place."
        total = sum(number for _, number in taken)
        return f"That gathers {total}, but the most is {most}." if total > most else ""

    fields = _fields("Take from several at once…", amounts)
    return Form(f"Gather up to {most}", fields, separate=True, closing=(DONE,), objection=objection)


def _fields(
    hint: str, amounts: Sequence[_Amounts], leaders: Sequence[Answer] = (), elites: int = 0
) -> list[Field]:
    """One list, which leaves the map in view. If that is too long, a field for each place, or for two."""
    everything = [*(answer for _, answers in amounts for answer in answers), *leaders]
    if len(everything) <= _ANSWERS:
        return [Field(hint, everything, 1, len(amounts) + elites)]
    fields, rest = [], list(amounts)
    for left in range(min(_FIELDS - bool(leaders), len(rest)), 0, -1):
        size = len(rest) // left
        own, rest = rest[:size], rest[size:]
        if size == 1:
            name, answers = own[0]
            fields.append(Field(name, [Answer("None", usual=True), *answers[: _ANSWERS - 1]]))
        else:
            shared = [answer for _, answers in own for answer in answers[: _ANSWERS // size]]
            fields.append(Field(listing(name for name, _ in own), shared, 0, size))
    return fields + [Field("Elites", leaders[:_ANSWERS], 0, elites)] * bool(leaders)
