"""What concerns the table and not the game: a pause, a vote, seats on offer, reminders, and the More panel."""

from typing import Any

from discord import ButtonStyle, ui

from bot.panels import text
from bot.panels.controls import Action, Control
from bot.panels.lobby import occasion, title
from bot.panels.post import Part, Post, rows
from engines.core.words import duration, listing, sentence, shorten, who
from engines.store.models import Motion, Pause, Seat, Table, Vote
from engines.tables import clock, forfeits, options, voting
from engines.tables.sitting import Sitting
from engines.tables.waits import Wait

_MOST_QUOTED = 4
_QUESTIONS = {
    Motion.UNDO: "take back their last move, and all that followed it",
    Motion.PAUSE: "pause the game",
    Motion.RESUME: "end the pause",
    Motion.OPEN_SEAT: "open {late}’s seat to a substitute. The game waits until one comes",
    Motion.VOID: "make the game unrated. It goes on, and changes nobody’s rating",
}


def parts(table: Table) -> list[Part]:
    """The pause, open seats and vote, for the board's message. Each thing's buttons stand right under its words."""
    found: list[Part] = []
    if table.paused:
        found.append(f"⏸️ **Paused{' by a moderator' * (table.paused is Pause.MODERATOR)}.**")
        if table.paused is not Pause.MODERATOR and not table.vote:
            found += rows(Control(Action.RESUME, table.id).button("Resume", ButtonStyle.success))
    if offered := [number for number, seat in enumerate(table.seats) if seat.offered]:
        found.append(
            "\n".join(f"🪑 Seat {n + 1}, {text.name(table, n)}, is open to a substitute." for n in offered)
        )
        found += rows(
            *(Control(Action.TAKE_SEAT, table.id, seat=n).button(f"Take seat {n + 1}") for n in offered)
        )
    if vote := table.vote:
        waiting = listing(text.mention(table, seat) for seat in voting.unheard(table))
        late = text.name(table, vote.target) if vote.motion is Motion.OPEN_SEAT else ""
        asks = f"🗳️ {text.name(table, vote.by)} asks to {_QUESTIONS[vote.motion].format(late=late)}."
        found.append("\n".join([asks, *_undo_terms(table, vote), f"Do you agree, {waiting}?"]))
        found += rows(
            Control(Action.AGREE, table.id, vote.opened).button("Agree", ButtonStyle.success),
            Control(Action.DECLINE, table.id, vote.opened).button("Decline"),
        )
    return found


def _undo_terms(table: Table, vote: Vote) -> list[str]:
    """What those who are asked would agree to."""
    if not vote.move:
        return []
    moves = [vote.move, *vote.later]
    quoted = [f"- {text.told(sentence(shorten(move, 120)), table)}" for move in moves[:_MOST_QUOTED]]
    more = [f"- And {len(moves) - _MOST_QUOTED} more."] * (len(moves) > _MOST_QUOTED)
    shown = (
        f"{listing(vote.seen)}. That stays known" if vote.seen else "no secret of others, and no roll or draw"
    )
    return [
        *quoted,
        *more,
        text.told(f"\nThese moves have shown {who(vote.by)} {shown}.", table),
        "-# If all agree, the game goes back to before them, and everyone has again what they had. Rolls and draws "
        "come out anew.",
    ]


def opening(wait: Wait, page: int = 0) -> Control:
    """The control that shows its person, in private, what the table waits for."""
    return Control(Action.BOARD if wait.for_a_vote else Action.MY_MOVE, wait.table.id, page=page)


def plan_button(table: Table, seat: int, page: int = 0) -> ui.Button[Any]:
    """The button to the plan. It is for the seat's own eyes, since it tells whether there is a plan."""
    return Control(Action.PLAN, table.id, page=page).button(
        "My plan" if table.seats[seat].plan.steps else "Plan ahead"
    )


def plan_news(table: Table, seat: int, longest: int = 400, *, unsaved: bool = True) -> list[str]:
    """What the seat's plan has done, and why it does no more. For the seat's own eyes."""
    plan, lines = table.seats[seat].plan, []
    if plan.played:
        lines.append(
            f"-# 📝 Your plan has played: {text.told(shorten('; '.join(plan.played), longest // 2), table)}"
        )
    if plan.stopped:
        lines.append(f"📝 **Your plan has stopped.** {text.told(shorten(plan.stopped, longest), table)}")
    elif unsaved and plan.draft and not plan.steps:
        what = "The rest of your plan is on hold" if plan.held else "You have a plan that is not saved"
        lines.append(f"-# 📝 {what}. To have it played, save it under **Plan ahead**.")
    return lines


def reminder(sitting: Sitting, seat: int) -> Post:
    table, own = sitting.table, sitting.table.seats[seat]
    pace, asked, ending = clock.pace_of(table), text.escape(sentence(sitting.status)), ""
    if pace.limit and own.reminders > len(pace.reminders):
        ending = " Another player has nudged you. If you cannot play on, see More."
    elif pace.limit and own.reminders == len(pace.reminders):
        ending = " Your time is up, but the table keeps waiting. If you cannot play on, see More."
        ending += (
            "\n-# Other players: under More, you can nudge, let the computer decide, or open the seat."
            * (len(table.people) > 1)
        )
    elif own.deadline and clock.is_enforced(table):
        ending = f" The computer decides for you <t:{own.deadline}:R>."
    buttons = [
        Control(action, table.id).button(label)
        for action, label in (
            (Action.MY_MOVE, "My move"),
            (Action.CATCH_UP, "Catch up"),
            (Action.MORE, "More"),
        )
    ]
    return Post(
        [
            f"⏰ {text.mention(table, seat)}, {title(sitting.game, table)} waits for you. {asked}{ending}",
            *rows(*buttons),
        ],
        [own.user_id or 0],
        plain=True,
    )


def more(sitting: Sitting, user_id: int) -> Post:
    """The panel behind More, with only what this person can do now."""
    table, number = sitting.table, sitting.table.seat_of(user_id)
    seat = None if number is None or table.seats[number].resigned or sitting.over else table.seats[number]
    playing = seat is not None and seat.person
    lent = not sitting.over and any(other.lender and other.lender[0] == user_id for other in table.seats)
    offers = (
        (Action.MY_MOVE, "My move", playing and number is not None and sitting.menu(number)),
        (Action.PLAN, "Plan ahead", playing),
        (Action.LOG, "Log", True),
        (Action.PAUSE, "Ask to pause", playing and not table.paused),
        (Action.RESUME, "Ask to resume", playing and table.paused),
        (Action.OFFER_SEAT, "Find a substitute", seat and not (seat.offered or table.direct or table.daily)),
        (Action.STEP_AWAY, "Let the computer play", playing and not table.daily),
        (Action.TAKE_BACK, "Take my seat back", lent or (seat and (seat.offered or not seat.person))),
        (Action.VOID, "Ask to make it unrated", playing and options.is_rated(table)),
        (Action.ASK_TO_RESIGN, "Resign", seat),
    )
    facts = " · ".join(
        f"{setting.title}: {setting.value(table.options.get(setting.key)).label.lower()}"
        for setting in (options.PACE, options.TIMEOUT)
    )
    if seat and clock.bank_left(table, seat):
        facts += f" · {duration(clock.bank_left(table, seat))} in your time bank"
    words = (
        f"**{title(sitting.game, table)}**\n-# {facts} · {'rated' if options.is_rated(table) else 'unrated'}"
    )
    late = [other for other in clock.late_seats(table) if playing and other != number]
    hint = (
        "\nIf you give your own seat to the computer or a substitute, you can take it back at any time."
        * (playing and not table.daily)
    )
    if seat and (cost := cost_of_absence(table, seat)):
        hint = f"\n{cost}"
    return Post(
        [
            *(part for other in late for part in _remedies(table, other)),
            "\n".join([words, *occasion(table)]) + hint,
            *rows(
                *(
                    Control(action, table.id).carrying(asks_first=action is Action.STEP_AWAY).button(label)
                    for action, label, wanted in offers
                    if wanted
                )
            ),
        ]
    )


def cost_of_absence(table: Table, seat: Seat) -> str:
    """What it costs to have decisions made for one, if anything."""
    strict = options.chosen(table, options.TIMEOUT) == options.STRICT
    if forfeits.of(seat) or not (strict or forfeits.matter(table)):
        return ""
    fate = (
        "you are out of the game, and come last" if strict else "you can still play on, but are rated as last"
    )
    return (
        "You can hand your seat to the computer or a substitute, and take it back. "
        f"But once {forfeits.MOST_MISSED} decisions have been made for you, {fate}."
        + f" So far: {seat.missed}."
        * bool(seat.missed)
    )


def _remedies(table: Table, late: int) -> list[Part]:
    offers = (
        (Action.NUDGE, "Nudge", True),
        (Action.DECIDE_FOR, "Computer decides", True),
        (Action.OPEN_SEAT, "Open their seat", not table.seats[late].offered),
    )
    words = (
        f"⏰ Time is up for {text.name(table, late)}. You can nudge them, have the computer make this one decision, "
        "or ask the others to open that seat to a substitute."
    )
    cost = "\n-# The game stays rated. A missed decision counts against them alone." * options.is_rated(table)
    buttons = (
        Control(action, table.id, seat=late).button(label) for action, label, wanted in offers if wanted
    )
    return [words + cost, *rows(*buttons)]
