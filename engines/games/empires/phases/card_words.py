"""The words for playing a card: its button, its questions, and what the table is told."""

from enum import Enum, auto

from engines.core.choices import Description, Question, Tone
from engines.core.events import Referee
from engines.core.messages import Joined, Listing, Message, Text, Wordings, name_of
from engines.core.words import who
from engines.games.empires import effect_words
from engines.games.empires.effects import Draw, Muster, Score, Stun, Timing, Volley
from engines.games.empires.pack import Card
from engines.games.empires.phases.question_subjects import Placing, Scene
from engines.games.empires.state import State


class Hindrance(Enum):
    """Why a card cannot be played now."""

    NO_PLACE = auto()
    TOO_LITTLE_LAND = auto()
    NOBODY_STUNNED = auto()
    SHOT_MISSES = auto()
    FULL_HAND = auto()


_REASONS = {
    Hindrance.NO_PLACE: Message("there is no place for it now"),
    Hindrance.TOO_LITTLE_LAND: Message("you do not hold enough for it"),
    Hindrance.NOBODY_STUNNED: Message("nobody is stunned there"),
    Hindrance.SHOT_MISSES: Message("the shot misses already"),
    Hindrance.FULL_HAND: Message("your hand is full"),
}


def blocked(card: Card, why: Hindrance) -> Description:
    return Description(name_of(card), reason=_REASONS[why])


def playing(state: State, seat: int, card: Card) -> Description:
    """A card that is played at once. An attacker may be asked for another, so it does not promise a battle."""
    description = choosing(state, seat, card)
    description.warning = _price_in_full(state, seat, card)
    if card.when is Timing.ATTACK:
        description.label = Wordings(Message("Play {card}", card=card), name_of(card))
    return description


def choosing(state: State, seat: int, card: Card) -> Description:
    return Description(
        name_of(card),
        Joined([card.effect, _price(state, seat, card)]),
        promise=lambda after: card not in after.empires[seat].cards,
    )


def _given_up(state: State, seat: int, card: Card) -> list[Card]:
    empire = state.empires[seat]
    return [] if card in empire.plans else [other for other in empire.faction.cards if other is not card]


def _price(state: State, seat: int, card: Card) -> Text:
    others = _given_up(state, seat, card)
    return Message("You then lose {cards}.", cards=Listing(others)) if others else ""


def _price_in_full(state: State, seat: int, card: Card) -> Text:
    others = _given_up(state, seat, card)
    each = [Message("{card} (“{effect}”)", card=other, effect=other.gist) for other in others]
    return Message("You then lose {cards}.", cards=Listing(each)) if others else ""


def ask_where(state: State, seat: int, card: Card) -> Question:
    prompt = Joined([Message("Where do you play {card}?", card=card), _price_in_full(state, seat, card)])
    return Question(prompt, Placing(card))


def place(state: State, card: Card, at: int) -> Description:
    squad = state.active[at]
    futile = type(card.does) is Stun and sum(squad) == squad.leaders
    warning = Message("Only leaders stand there, and they cannot be stunned.") if futile else ""
    return Description(state.ground.layout.names[at], warning=warning)


def ask_for_reaction(state: State) -> Question:
    if not (fight := state.fight):
        prompt = Message("Play a card before the awards?")
    elif fight.battle:
        prompt = Message("{place} is attacked. Play a card?", place=state.ground.name(fight.place))
    else:
        prompt = Message("{place} is shot at. Play a card?", place=state.ground.name(fight.place))
    return Question(prompt, Scene.REACTION)


def no_card() -> Description:
    return Description(Message("No card"), tone=Tone.QUIET)


def tell_played(state: State, seat: int, card: Card, at: int | None, referee: Referee) -> None:
    """An attacker's card is a step of the battle, but the attacker must not miss a defender's.

    The points of a card are counted with the awards.
    """
    deed, player = card.does, who(seat)
    if type(deed) is Score:
        scored = Message("{player} plays {card} and scores {n}.", player=player, card=card, n=deed.score)
        referee.tell(scored, routine=True)
        return
    if at is None:
        played = Message("{player} plays {card}.", player=player, card=card)
    else:
        played = Message(
            "{player} plays {card} on {place}.", player=player, card=card, place=state.ground.name(at)
        )
    if type(deed) is Muster:
        deed = Muster(muster=deed.muster.within(state.supply(seat)))
    gist = "" if type(deed) is Draw else effect_words.in_brief(deed, card.when)  # it may draw fewer
    referee.tell(
        Joined([played, gist]),
        routine=card.when is Timing.ATTACK,
        vital=card.when in (Timing.DEFEND, Timing.BOMBARDED),
    )
    if type(deed) is Volley:
        referee.explain("bombard")
