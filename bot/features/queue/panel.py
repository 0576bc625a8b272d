"""The queue's form, and what someone who waits is shown."""

from collections.abc import Mapping, Sequence

from discord import ui

from bot.features.open_seats.controls import ShowOpenSeats
from bot.features.queue.controls import JoinQueue, LeaveQueue, OpenQueueForm
from bot.messages import pop_ups, text
from bot.messages.markdown import Markup
from bot.messages.post import Post, rows
from bot.messages.writer import MarkdownWriter
from engines.club.queue import could_meet
from engines.core.game import AnyGame
from engines.core.messages import Joined, Listing, Message, Plural, Text
from engines.core.setup import Value
from engines.store.tickets import Ticket
from engines.tables import options
from engines.tables.results import forfeits
from engines.tables.timing import deadlines

_MOST_OTHERS = 5


def form(say: MarkdownWriter, games: Sequence[AnyGame], pace: str, own: Ticket | None) -> ui.Modal:
    titles = [
        Value(game.key, game.title, Plural("Up to {n} player", "Up to {n} players", game.players[-1]))
        for game in games
    ]
    sizes = pop_ups.table_sizes(max(game.players[-1] for game in games))
    wanted = own.games if own else [game.key for game in games]
    game_list = pop_ups.choice(say, "games", titles, wanted, several=True)
    pace_list = pop_ups.choice(say, "pace", options.PACE.values, [own.pace if own else pace])
    size_list = pop_ups.choice(say, "players", sizes, [str(own.players if own else 2)])
    return pop_ups.pop_up(
        say,
        Message("Find opponents"),
        JoinQueue(),
        (Message("Games"), Message("Any of these will do"), game_list),
        (options.PACE.title, "", pace_list),
        (Message("Table"), Message("You included"), size_list),
    )


def _wish(games: Mapping[str, AnyGame], ticket: Ticket) -> Text:
    titles = Listing((games[key].title for key in ticket.games if key in games), "or")
    size = Plural("{n} player", "{n} players", ticket.players)
    return Joined([titles, size, options.time_allowed(ticket.pace)], " · ")


def waiting(say: MarkdownWriter, games: Mapping[str, AnyGame], own: Ticket, others: Sequence[Ticket]) -> Post:
    lines = [say.heading(Message("You are in the queue")), _wish(games, own)]
    if alike := sum(could_meet(own, each) for each in others):
        lines.append(
            Plural("{n} other person waits for the same.", "{n} other people wait for the same.", alike)
        )
    outlook = Message(
        "The game starts as soon as there are enough players. If none are found, you leave the queue {when}.",
        when=text.moment(own.until),
    )
    lines.append(outlook)
    if deadlines.PACES[own.pace].limit:
        strikes = Message(
            "It is rated. If you run out of time {n} times, you lose it.", n=forfeits.MOST_MISSED
        )
        lines.append(say.small(strikes))
    else:
        lines.append(say.small(Message("It is rated.")))
    unlike = {(each.games, each.players, each.pace): each for each in others if not could_meet(own, each)}
    if unlike:
        lines.append(say.bold(Message("Others wait for")))
        lines += [Markup(f"- {say(_wish(games, each))}") for each in list(unlike.values())[:_MOST_OTHERS]]
    buttons = (
        say.button(OpenQueueForm(), Message("Change")),
        say.button(ShowOpenSeats(), Message("Open seats")),
        say.button(LeaveQueue(), Message("Leave the queue")),
    )
    return Post([say.lines(lines), *rows(*buttons)])
