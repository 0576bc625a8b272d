"""A server's statistics. They name nobody."""

from bot.features.server_stats.controls import ShowServerStats
from bot.messages.post import Post, rows
from bot.messages.writer import MarkdownWriter
from bot.render.artist import Picture
from engines.club.activity import WEEKS, Tally
from engines.core.messages import Joined, Message, Plural, Text

_WHAT_COUNTS = Message(
    "A game counts in the week in which it ended. It is abandoned if it was given up near the start, "
    "or ended early by idleness, a deadline or a moderator."
)


def no_games(say: MarkdownWriter, open_tables: int) -> Post:
    none = Message("No game has ended here in the last {n} weeks.", n=WEEKS)
    return Post([say(Joined([none, _open_now(open_tables)]))])


def stats(say: MarkdownWriter, total: Tally, open_tables: int, chart: Picture, *, as_text: bool) -> Post:
    in_all = Message(
        "In {n} weeks: {games} ({abandoned:,} abandoned) and {players}.",
        n=WEEKS,
        games=Plural("{n:,} game", "{n:,} games", total.games),
        abandoned=total.abandoned,
        players=Plural("{n:,} player", "{n:,} players", len(total.players)),
    )
    label = Message("As a chart") if as_text else Message("As text")
    buttons = [] if say.text_first else rows(say.button(ShowServerStats(not as_text, in_place=True), label))
    post = Post([say(Joined([in_all, _open_now(open_tables)])), chart, say.small(_WHAT_COUNTS), *buttons])
    return post.in_words(say) if as_text else post


def _open_now(tables: int) -> Text:
    return Plural("{n:,} table is open.", "{n:,} tables are open.", tables) if tables else ""
