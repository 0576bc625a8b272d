"""What people are told when a table cannot be shown as usual."""

from bot.delivery import codes
from bot.messages.markdown import Markup
from bot.messages.post import Post
from bot.messages.titles import title
from bot.messages.writer import MarkdownWriter
from engines.core.game import AnyGame
from engines.core.messages import Joined, Message, Text
from engines.store.models.table import Status, Table
from engines.tables import options

_OBSTACLES = {
    codes.NO_ACCESS: Message(
        "Discord gives me no access to it. If it is a private thread, mention me in it, which adds me. "
        "Otherwise a moderator can let me in."
    ),
    codes.NO_PERMISSION: Message(
        "I lack a permission in it. A moderator can give me Send Messages and Attach Files."
    ),
    codes.THREAD_LOCKED: Message("It is locked. A moderator can unlock it."),
    codes.UNKNOWN_CHANNEL: Message("It has been deleted."),
    **dict.fromkeys(
        codes.DMS_CLOSED,
        Message("Your direct messages are closed to me. Allow them in a server that we share."),
    ),
}


def obstacle(code: int) -> Text:
    """Why Discord refuses a post with this code, and what mends that."""
    return _OBSTACLES.get(code) or Message(
        "Discord refuses my messages there. The host's log has its reason."
    )


def blocked(say: MarkdownWriter, game: AnyGame, table: Table, place: int, code: int) -> Post:
    what = Message(
        "⚠️ {table}: I cannot post in {place}.", table=title(game, table), place=Markup(f"<#{place}>")
    )
    return Post([say(Joined([what, obstacle(code), _way_on(game, table)]))], plain=True)


def _way_on(game: AnyGame, table: Table) -> Text:
    command = Markup(game.key)
    if table.status is Status.LOBBY:
        return Message("Open a table with `/{game} new` where I can post.", game=command)
    if options.is_private(table):
        return Message("Every move is kept. A moderator can also move the table.")
    return Message(
        "Every move is kept. `/{game} here` brings the board to another channel where I can post.",
        game=command,
    )


def moved(say: MarkdownWriter, game: AnyGame, table: Table, *, locked: bool) -> Post:
    if locked:
        why = Message("{table} goes on here, because its thread was locked.", table=title(game, table))
    else:
        why = Message("{table} goes on here, because its thread was deleted.", table=title(game, table))
    return Post([say(why)], plain=True)


def broken(say: MarkdownWriter, game: AnyGame, table: Table) -> Post:
    words = Message(
        "⚠️ {table}: I could not show the board, through a fault of mine. Every move is kept, and I will try "
        "again. If this lasts, try `/{game} undo`, or ask a moderator to rewind or end the game. The host's log "
        "has the cause, and `/help` has **Report a problem**.",
        table=title(game, table),
        game=Markup(game.key),
    )
    return Post([say(words)], plain=True)
