"""Forms that divide troops at one go: an exodus over several regions, and a gathering from several places."""

from collections import Counter
from collections.abc import Sequence

from engines.core.forms import Answer, Field, Form
from engines.core.messages import Listing, Message, Text
from engines.games.wroth.phases import control, measures
from engines.games.wroth.phases.order import Order
from engines.games.wroth.phases.question_subjects import Where
from engines.games.wroth.state import Piece, names_of

DONE, NO_ELITES = "done", "no elites"
_ANSWERS = 25
_FEWEST_AMOUNTS = 2  # for each region. Elites that would leave less room are sent afterwards


def exodus(about: Where) -> Form | None:
    """The form that splits an exodus among regions.

    The elites go last: while one is still there, every move has to say which elites go.
    """
    order, source = about.order, about.origin
    assert source is not None
    state, army, pack = order.state, order.army, order.state.pack
    regions, basics, here = pack.neighbours[source], army.basics(source), army.elites(source)
    if army.troops[source] < 2 or len(regions) < 2:
        return None
    leaders: dict[Answer, Counter[Piece | None]] = {}
    for piece, copies in Counter(here).items():
        for number in range(1, copies + 1):
            for region in regions:
                tokens = (pack.tokens_of_places[region], " ".join([piece.token] * number), "0")
                label = Message(
                    "{troops} to {place}", troops=names_of([piece] * number)[0], place=pack.names[region]
                )
                leaders[Answer(label, tokens)] = Counter({piece: number})
    complete = len(leaders) + len(regions) * min(basics, _FEWEST_AMOUNTS) <= _ANSWERS
    if not complete:
        leaders = {}
    sent: dict[Answer, Counter[Piece | None]] = {}
    most = min(basics, army.troops[source] - 1)  # all to one region is no split
    for region in regions:
        needed = control.shortfall(state, order.seat, region)
        for number in _amounts(most, (_ANSWERS - len(leaders)) // len(regions), needed):
            way = (pack.tokens_of_places[region], *([NO_ELITES] if here else []), str(number))
            going = army.faction.some(measures.basics_leaving(number, state, order.seat, source))
            label = Message("{troops} to {place}", troops=going, place=pack.names[region])
            sent[Answer(label, way, Message("Takes control") if 0 < needed <= number else "")] = Counter(
                {None: number}
            )
    sent |= leaders

    def objection(picked: Sequence[Answer]) -> Text:
        wanted = sum((sent[answer] for answer in picked), Counter[Piece | None]())
        if wanted[None] > basics:
            return Message(
                "That sends {n}, but you have {troops} there.",
                n=wanted[None],
                troops=army.faction.some(basics),
            )
        twice = [piece.name for piece in wanted if piece and wanted[piece] > here.count(piece)]
        return (
            Message("Each elite can go to only one region: check {elites}.", elites=Listing(twice))
            if twice
            else ""
        )

    if not sent:
        return None
    title = Message("Split the troops")
    label = Message("Split troops (the rest stay)") if complete else Message("Split troops among regions")
    field = Field(label, list(sent), 1, min(len(sent), army.troops[source]))
    return Form(title, [field], separate=True, closing=(DONE,) if complete else (), objection=objection)


def gathering(order: Order, region: int, most: int, sources: Sequence[tuple[str, Text, int]]) -> Form | None:
    """The form that gathers from several sources at once. Each source has a token, a name and its troops."""
    if len(sources) < 2 or most < 2:
        return None

    def coming(number: int) -> Text:
        return order.army.faction.some(measures.arriving(number, order.state, order.seat, region))

    answers = [
        Answer(Message("{troops} from {source}", troops=coming(number), source=name), (token, str(number)))
        for token, name, there in sources
        for number in _amounts(min(most, there), _ANSWERS // len(sources), min(most, there))
    ]

    def objection(picked: Sequence[Answer]) -> Text:
        taken = [(answer.tokens[0], int(answer.tokens[1])) for answer in picked]
        if len(dict(taken)) < len(taken):
            return Message("Pick one number for each place.")
        total = sum(number for _, number in taken)
        return (
            Message("That gathers {n}, but the most is {most}.", n=total, most=most) if total > most else ""
        )

    field = Field(Message("Tick several: gather up to {n}", n=most), answers, 1, len(sources))
    return Form(
        Message("Gather up to {n}", n=most), [field], separate=True, closing=(DONE,), objection=objection
    )


def _amounts(most: int, room: int, wanted: int) -> list[int]:
    """As many amounts as one list has room for: the one most wanted, and the smallest."""
    return sorted(sorted(range(1, most + 1), key=lambda number: number != wanted)[:room])
