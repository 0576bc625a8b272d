"""The words for the standing orders."""

from engines.core.choices import Description, Question, Tone
from engines.core.messages import Joined, Message, Text, Wordings
from engines.games.empires.pack import Card
from engines.games.empires.phases.combat import odds
from engines.games.empires.phases.question_subjects import Arming, Scene
from engines.games.empires.state import Armed, Ask, Losses, Orders, Retreat, State

FOLLOW = Description(
    Message("Follow my orders"), Message("when you are attacked; in your own attacks you are asked")
)
ASK_ME = Description(
    Message("Ask me"),
    Message("whenever a card could be played, even if you hold none, so that waiting tells nothing"),
)
AWAY = Description(Message("Never ask me"), Message("your orders decide in your own attacks too"))
LOSSES = {
    Losses.SLUGGERS: Description(Message("Sluggers first"), Message("they are the cheapest")),
    Losses.THROWERS: Description(Message("Throwers first"), Message("keeps your melee dice")),
    Losses.LEADERS: Description(
        Message("Leaders first"), Message("they come back free, but the enemy scores")
    ),
}
RETREATS = {
    Retreat.NEVER: Description(Message("Never"), Message("they fight to the last")),
    Retreat.HOPELESS: Description(
        Wordings(Message("When outnumbered 2 to 1"), Message("Against double")),
        Message("such as 3 against 6"),
    ),
    Retreat.OUTNUMBERED: Description(Message("When outnumbered"), Message("such as 3 against 4")),
    Retreat.ALWAYS: Description(Message("At the first chance"), Message("after the first clash")),
}
TRIGGERS = {
    Armed.ALWAYS: Description(Message("At the first chance")),
    Armed.OUTNUMBERED: Description(Message("When outnumbered")),
    Armed.VITAL: Description(Message("For home or Kidopolis")),
    Armed.NEVER: Description(Message("Never")),
}
_WHICH = Message("Which of your private orders do you change?")
ASK_WHICH = Question(_WHICH, Scene.ORDERS)
ASK_BETWEEN_MOVES = Question(Joined([Message("It is not your move."), _WHICH]), Scene.ORDERS)
ASK_MODE = Question(Message("Who decides on your losses, retreats and defence cards?"), Scene.ORDERS)
ASK_LOSSES = Question(Message("Who takes the hits?"), Scene.ORDERS)
ASK_RETREAT = Question(Message("When do your units retreat?"), Scene.ORDERS)


def mode_of(orders: Orders) -> Text:
    return (AWAY if orders.away else ASK_ME if orders.ask else FOLLOW).label


def ask_when(card: Card) -> Question:
    return Question(Message("When do your orders play {card}?", card=card), Arming(card))


def opening() -> Description:
    return Description(Message("Standing orders…"), Message("how your battles are fought"), tone=Tone.QUIET)


def to_the_end(state: State, place: int) -> Description:
    attackers = state.invaders[place]
    return Description(
        Wordings(Message("Fight to the end"), Message("To the end")),
        Message(
            "no more questions in this battle: you never retreat, and your standing orders pick your losses"
        ),
        Message("no retreat"),
        warning=odds.warning(state, place, attackers),
        tone=Tone.QUIET if state.asked is Ask.LOSSES else Tone.USUAL,
        promise=lambda after: after.fight.to_the_end,
    )
