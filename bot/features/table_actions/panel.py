"""The panel behind More."""

from bot.features.board.controls import BoardAsText
from bot.features.help.controls import ShowRules
from bot.features.move import tools
from bot.features.move.controls import MyMove
from bot.features.plans.controls import OpenPlan
from bot.features.table_actions import controls
from bot.messages import text
from bot.messages.markdown import Markup
from bot.messages.post import Part, Post, packed, rows
from bot.messages.titles import occasion, title
from bot.messages.writer import MarkdownWriter
from engines.core.messages import Listing, Message, Text
from engines.core.words import duration
from engines.store.models.table import Seat, Table
from engines.tables import options
from engines.tables.play.sitting import Sitting
from engines.tables.records.record import seeds_of
from engines.tables.results import forfeits
from engines.tables.timing import deadlines


def more(say: MarkdownWriter, sitting: Sitting, user_id: int) -> Post:
    """The panel behind More, with only what this person can do now."""
    table, number = sitting.table, sitting.table.seat_of(user_id)
    seat = None if number is None or table.seats[number].resigned or sitting.over else table.seats[number]
    playing = seat is not None and seat.person
    lent = not sitting.over and any(other.lender and other.lender[0] == user_id for other in table.seats)
    offers = (
        (
            MyMove(table.id),
            "My move",
            playing and number is not None and sitting.menu(number),
        ),
        (OpenPlan(table.id), "Plan ahead", playing),
        (controls.AskToPause(table.id), "Ask to pause", playing and not table.paused),
        (controls.AskToResume(table.id), "Ask to resume", playing and table.paused),
        (
            controls.OfferSeat(table.id),
            "Find a substitute",
            seat and not (seat.offered or table.direct or table.daily),
        ),
        (
            controls.StepAway(table.id, asks_first=True),
            "Let the computer play",
            playing and not table.daily,
        ),
        (
            controls.TakeSeatBack(table.id),
            "Take my seat back",
            lent or (seat and (seat.offered or not seat.person)),
        ),
        (controls.AskToVoid(table.id), "Ask to make it unrated", playing and options.is_rated(table)),
        (controls.AskToResign(table.id), "Resign", seat),
    )
    facts = " · ".join(
        f"{setting.title}: {setting.value(table.options.get(setting.key)).label.lower()}"
        for setting in (options.PACE, options.TIMEOUT)
    )
    if seat and deadlines.bank_left(table, seat):
        facts += f" · {duration(deadlines.bank_left(table, seat))} in your time bank"
    words = (
        f"**{title(sitting.game, table)}**\n-# {facts} · {'rated' if options.is_rated(table) else 'unrated'}"
    )
    late = [other for other in deadlines.late_seats(table) if playing and other != number]
    hint = ""
    if playing and not table.daily:
        hint = (
            "\nIf you give your own seat to the computer or a substitute, you can take it back at any time."
        )
    if seat and (cost := cost_of_absence(table, seat)):
        hint = f"\n{cost}"
    return Post(
        [
            *(part for other in late for part in _remedies(table, other)),
            "\n".join([words, *map(say, occasion(table))]) + hint,
            say.small(_proof_of_fair_dice(table)) if sitting.over and not table.daily else "",
            *packed(*(control.button(label) for control, label, wanted in offers if wanted)),
            *_tools(say, sitting, seated=number is not None, playing=playing),
        ]
    )


def _tools(say: MarkdownWriter, sitting: Sitting, *, seated: bool, playing: bool) -> list[Part]:
    """The tools that have no room by a move. They come last, since they are wanted most."""
    table, halt = sitting.table, sitting.game.halt
    buttons = []
    if playing and not table.paused:
        if halt:
            buttons.append(say.button(controls.Halt(table.id), Message("Pause: {name}", name=halt)))
        if not table.daily:
            buttons.append(say.button(controls.Undo(table.id, table.revision), Message("Undo")))
        if options.has_hints(table):
            buttons.append(tools.hint(say, table.id))
    if seated:
        buttons.append(tools.hand(say, table.id))
    rules, as_text = ShowRules(table.id), BoardAsText(table.id)
    buttons += [tools.board(say, table.id), tools.log(say, table.id)]
    return packed(*buttons, say.button(rules, Message("Rules")), say.button(as_text, Message("As text")))


def _proof_of_fair_dice(table: Table) -> Text:
    return Message(
        "For anyone who checks the Record for fair dice and cards: fingerprint `{fingerprint}`, seed {seeds}.",
        fingerprint=table.fingerprint,
        seeds=Listing(Markup(f"`{seed.hex()}`") for seed in seeds_of(table)),
    )


def cost_of_absence(table: Table, seat: Seat) -> str:
    """What it costs to have decisions made for one, if anything."""
    strict = options.chosen(table, options.TIMEOUT) == options.STRICT
    if forfeits.of(seat) or not (strict or forfeits.matter(table)):
        return ""
    fate = (
        "you are out of the game, and come last" if strict else "you can still play on, but are rated as last"
    )
    cost = (
        "You can hand your seat to the computer or a substitute, and take it back. "
        f"But once {forfeits.MOST_MISSED} decisions have been made for you, {fate}."
    )
    return f"{cost} So far: {seat.missed}." if seat.missed else cost


def _remedies(table: Table, late: int) -> list[Part]:
    offers = (
        (controls.Nudge(table.id, late), "Nudge", True),
        (controls.DecideFor(table.id, late), "Computer decides", True),
        (controls.OpenSeat(table.id, late), "Open their seat", not table.seats[late].offered),
    )
    words = (
        f"⏰ Time is up for {text.name(table, late)}. You can nudge them, have the computer make this one decision, "
        "or ask the others to open that seat to a substitute."
    )
    if options.is_rated(table):
        words += "\n-# The game stays rated. A missed decision counts against them alone."
    return [words, *rows(*(control.button(label) for control, label, wanted in offers if wanted))]
