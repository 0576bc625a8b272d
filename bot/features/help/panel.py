"""The list of commands, and the pages of a game's rules."""

from bot.features.help.controls import ShowRules
from bot.messages import text
from bot.messages.markdown import Markup
from bot.messages.post import PAGE_LENGTH, Post, paged
from bot.messages.writer import MarkdownWriter
from engines.core.editions import find_edition
from engines.core.game import AnyGame, RulesPage
from engines.core.messages import Message
from engines.core.packs import Pack


def commands(say: MarkdownWriter, example: AnyGame) -> Post:
    lines = (
        Message("You can play with buttons alone, and every move is saved."),
        Message("`/{game} new` opens a table, and can invite friends.", game=Markup(example.key)),
        Message("`/play`, `/lobbies` and `/league list` find opponents."),
        Message("`/next` lists what waits for you, `/tables` your games, and `/history` the finished ones."),
        Message("`/settings` sets how I reach you, and can give words in place of pictures."),
        say.small(
            Message(
                "Also: `/daily`, `/holiday`, `/block`, `/{game} move` and `lookup`, and `/gm` for moderators.",
                game=Markup(example.key),
            )
        ),
    )
    return Post([say.lines(lines)])


def rules(
    say: MarkdownWriter, game: AnyGame, pack: Pack, control: ShowRules, edition: int | None = None
) -> Post:
    """The newest rules. For an earlier edition, a first page says where it differs."""
    own, book = find_edition(game.editions, edition), list(game.rules(pack))
    if own.differences:
        lead = Message(
            "This table plays by edition {n} of the rules. It differs from the pages that follow:",
            n=own.number,
        )
        book.insert(0, RulesPage(Message("at this table"), (lead, *own.differences)))
    # A server's own pack can have more to say than one message holds.
    pages = [part for page in book for part in text.paginate(_lines(say, game, page), 2 * PAGE_LENGTH)]
    return paged(say, pages, control)


def _lines(say: MarkdownWriter, game: AnyGame, page: RulesPage) -> list[str]:
    notice = Message(
        "{game}: {credit}. This version is unofficial: it has none of the publisher's art or text, "
        "and its components are its own.",
        game=game.title,
        credit=game.credit,
    )
    blocks = (
        say(Message("## {game}: {page}", game=game.title, page=page.title)),
        *map(say, page.paragraphs),
        say.lines(Message("**Ruling:** {ruling}", ruling=ruling) for ruling in page.rulings),
        say.small(notice),
    )
    return "\n\n".join(filter(None, blocks)).splitlines()
