"""What `/settings` and `/holiday` answer."""

from collections.abc import Iterator, Sequence

from bot.features.settings.controls import SetHeadsUp, SetTextFirst, SetWholeTable
from bot.messages import text
from bot.messages.post import Part, Post, packed
from bot.messages.titles import some_of
from bot.messages.writer import MarkdownWriter
from engines.core import zones
from engines.core.messages import Message, Plural, Text
from engines.store.models.settings import Calls, Person
from engines.tables.timing import time_off

_MOST_NAMED = 10  # tables


def settings(say: MarkdownWriter, person: Person, wall: float) -> Post:
    away, none = time_off.holiday(person, wall), Message("none")
    quiet = (
        Message("{start}:00 to {end}:00", start=person.quiet[0], end=person.quiet[1])
        if person.quiet
        else none
    )
    until = Message("until {time}", time=text.moment(away.end, "f")) if away else none
    lines: list[Text] = [
        say.heading(Message("Your settings")),
        _calls(person),
        Message("Hands and inbox by direct message: **{state}**", state=_switch(on=person.direct_messages)),
        Message("Pings: **{state}**", state=_switch(on=person.pings)),
        Message("A ping one turn ahead: **{state}**", state=_switch(on=person.heads_up)),
        Message("Words in place of pictures: **{state}**", state=_switch(on=person.text_first)),
        Message("Whole table with every step: **{state}**", state=_switch(on=person.whole_table)),
        Message("Time zone: **{zone}**", zone=zones.with_time(person.zone, wall)),
        Message("Quiet hours: **{hours}**", hours=quiet),
        Message("Holiday: **{time}**", time=until),
    ]
    return Post([say.lines([*lines, *map(say.small, _remarks(person, wall))]), *_buttons(say, person)])


def _buttons(say: MarkdownWriter, person: Person) -> list[Part]:
    when = Message("Ping me only on my turn") if person.heads_up else Message("Ping me one turn ahead")
    heads_up = say.button(SetHeadsUp(not person.heads_up), when)
    if person.text_first:
        return packed(say.button(SetTextFirst(on=False), Message("Show pictures again")), heads_up)
    label = (
        Message("Steps without the whole table")
        if person.whole_table
        else Message("Whole table with every step")
    )
    return packed(
        say.button(SetTextFirst(on=True), Message("Words in place of pictures")),
        say.button(SetWholeTable(not person.whole_table), label),
        heads_up,
    )


def _switch(*, on: bool) -> Text:
    return Message("on") if on else Message("off")


def _calls(person: Person) -> Text:
    match person.calls:
        case Calls.THREAD:
            return Message("Told of your turns: **in the table’s thread**")
        case Calls.DIRECT:
            return Message("Told of your turns: **by direct message**")
        case Calls.DIGEST:
            return Message(
                "Told of your turns: **in one daily digest, at {hour}:00**", hour=person.digest_hour
            )


def _remarks(person: Person, wall: float) -> Iterator[Text]:
    """What follows from the settings that the person has changed, and how to change them."""
    if person.calls is Calls.DIGEST:
        yield Message(
            "The next digest is {when}. At a daily pace, little of a turn's time may be left by then. "
            "Blitz, live and hourly tables still ping you in their threads.",
            when=text.moment(time_off.next_hour(person, person.digest_hour, wall)),
        )
    if person.heads_up and not person.pings:
        yield Message("With pings off, you get none ahead of your turn either.")
    elif person.heads_up:
        yield Message(
            "The early ping comes only if you have not touched that table for a few minutes, and the order is clear."
        )
    if person.text_first:
        yield Message("Where others at your table use pictures, **My move** gives you your turn in words.")
    if person.whole_table and person.text_first:
        yield Message("The whole table comes with every step only as a picture. **Board** gives it in words.")
    elif person.whole_table:
        yield Message(
            "The whole table is at the top of each step, so scroll up. Others never see your hand in it."
        )
    if person.quiet:
        yield Message(
            "In quiet hours you get no reminders, pings make no sound, and an hourly clock stops. "
            "A live table goes on, with its reminders."
        )
    yield Message("Change these with the command's options, and take days off with `/holiday`.")


def holiday(say: MarkdownWriter, person: Person, wall: float, quick_tables: Sequence[Text]) -> Post:
    """`quick_tables` are the titles of the person's quick games, which a holiday does not stop."""
    left = Plural(
        "You have {n} day left, of {yearly} a year.",
        "You have {n} days left, of {yearly} a year.",
        time_off.days_left(person, wall),
        yearly=time_off.HOLIDAYS_A_YEAR,
    )
    if (away := time_off.holiday(person, wall)) is None:
        return Post([say.lines([Message("You are not on holiday, so your clocks run."), say.small(left)])])
    resting = Message(
        "🏖️ You are on holiday until {time}. Your clock stands still at tables whose pace is a day or more, unless "
        "your time there is already up, and nothing that I send makes a sound. You can still move, and your plans "
        "are still played. `/holiday days:0` ends it early.",
        time=text.moment(away.end, "f"),
    )
    going_on = Message("At blitz, live and hourly tables your clock keeps running.")
    if quick_tables:
        going_on = Message(
            "⚠️ At blitz, live and hourly tables your clock keeps running: {tables}.",
            tables=some_of(quick_tables, _MOST_NAMED),
        )
    return Post([say.lines([resting, going_on, say.small(left)])])
