"""At a table for learning, each topic of the rules is explained when it first comes up."""

from engines.core.events import Event, Referee
from engines.core.messages import Joined, Text
from engines.tables.play.sitting import Sitting

_SIGN, _AIM = "📖", "the aim"


def insert_new(sitting: Sitting, referee: Referee) -> None:
    """Puts each lesson that is new to the table before the events that it explains. The first is the game's aim."""
    taught, game, state = sitting.table.lessons, sitting.game, sitting._state
    if taught is None:
        return
    texts: dict[str, Text] = {**game.lessons_for(sitting.pack), _AIM: game.aim_in(state)}
    first = [] if taught else [(0, _AIM)]
    # A lesson for the computer's decision would be read beside some other question.
    person_is_asked = any(seat.awaited and seat.person for seat in sitting.table.seats)
    coming = [(len(referee.events), game.topic(state))] if person_is_asked and not sitting.over else []
    inserted = 0
    for at, topic in (*first, *referee.topics, *coming):
        if topic in texts and topic not in taught:
            referee.events.insert(at + inserted, Event(Joined([_SIGN, texts[topic]]), lesson=True))
            taught.append(topic)
            inserted += 1
