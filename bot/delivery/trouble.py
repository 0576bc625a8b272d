"""What people are told when a table cannot be shown as usual."""

from enum import Enum

from bot.messages.post import Post
from bot.messages.titles import title
from engines.core.game import AnyGame
from engines.store.models.table import Status, Table
from engines.tables import options


class Obstacle(Enum):
    """Why the bot cannot post in a place, and what mends that."""

    NO_ACCESS = (
        "Discord gives me no access to it. If it is a private thread, mention me in it, which adds me. "
        "Otherwise a moderator can let me in."
    )
    NO_PERMISSION = "I lack a permission in it. A moderator can give me Send Messages and Attach Files."
    LOCKED = "It is locked. A moderator can unlock it."
    DELETED = "It has been deleted."
    DMS_CLOSED = "Your direct messages are closed to me. Allow them in a server that we share."
    OTHER = "Discord refuses my messages there. The host's log has its reason."


def blocked(game: AnyGame, table: Table, place: int, obstacle: Obstacle) -> Post:
    way_on = (
        f"Open a table with `/{game.key} new` where I can post."
        if table.status is Status.LOBBY
        else f"Every move is kept. `/{game.key} here` brings the board to another channel where I can post."
    )
    if options.is_private(table) and table.status is not Status.LOBBY:
        way_on = "Every move is kept. A moderator can also move the table."
    return Post(
        [f"⚠️ {title(game, table)}: I cannot post in <#{place}>. {obstacle.value} {way_on}"], plain=True
    )


def moved(game: AnyGame, table: Table, *, locked: bool) -> Post:
    fate = "locked" if locked else "deleted"
    return Post([f"{title(game, table)} goes on here, because its thread was {fate}."], plain=True)


def broken(game: AnyGame, table: Table) -> Post:
    return Post(
        [
            f"⚠️ {title(game, table)}: I could not show the board, through a fault of mine. Every move is kept, "
            f"and I will try again. If this lasts, try `/{game.key} undo`, or ask a moderator to rewind or end "
            "the game. The host's log has the cause."
        ],
        plain=True,
    )
