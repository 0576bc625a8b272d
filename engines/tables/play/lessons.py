"""At a table for learning, each topic of the rules is explained when it first comes up."""

from engines.core.events import Event, Referee
from engines.tables.play.sitting import Sitting

LESSON_SIGN = "📖"


def insert_new(sitting: Sitting, referee: Referee) -> None:
    """Puts each lesson that is new to the table before the events that it explains."""
    taught, texts = sitting.table.lessons, sitting.game.lessons
    if taught is None:
        return
    coming = [] if sitting.over else [(len(referee.events), sitting.game.topic(sitting._state))]
    inserted = 0
    for at, topic in (*referee.topics, *coming):
        if topic in texts and topic not in taught:
            referee.events.insert(at + inserted, Event(f"{LESSON_SIGN} {texts[topic]}", lesson=True))
            taught.append(topic)
            inserted += 1
