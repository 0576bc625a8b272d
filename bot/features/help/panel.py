"""The help page, and the pages of a game's rules."""

from collections.abc import Collection, Mapping, Sequence

from discord import ButtonStyle

from bot.features.help.controls import ShowRules
from bot.features.lobby.controls import Learn, NewTable
from bot.features.privacy.controls import ShowPrivacy
from bot.messages import text
from bot.messages.markdown import Markup
from bot.messages.post import PAGE_LENGTH, Part, Post, paged, rows
from bot.messages.writer import MarkdownWriter
from engines.core.editions import find_edition
from engines.core.game import AnyGame, RulesPage
from engines.core.messages import Listing, Message
from engines.core.packs import Pack

_MOST_GAMES = 9


def help_page(
    say: MarkdownWriter, games: Mapping[str, AnyGame], closed: Collection[str] = (), *, in_server: bool = True
) -> Post:
    """How to begin, and the games that are not `closed`. Outside a server, they can only be learnt."""
    game = Markup(next(iter(games)))
    how = (
        say.heading(Message("I run board games, and know the rules for you")),
        Message("**Learn** teaches a game as you play. **Play** opens a table for friends and computers."),
        Message(
            "`/{game} new invite:` holds seats for friends. `/play`, `/lobbies` and `/league list` find opponents.",
            game=game,
        ),
        Message(
            "Move with the buttons, or type `/{game} move`. Every move is saved. **More** has everything else.",
            game=game,
        ),
        Message("`/next` lists what waits for you, `/tables` your games, and `/history` the finished ones."),
        Message("`/settings` sets how I reach you. Its `text_first` gives words in place of pictures."),
        say.small(
            Message(
                "Also: `/daily`, `/holiday`, `/block`, `/{game} lookup`, and `/gm` for moderators.", game=game
            )
        ),
    )
    offered = [each for each in games.values() if each.key not in closed]
    privacy = say.button(ShowPrivacy(), Message("Privacy"))
    return Post([say.lines(how), *rows(privacy), *_shelf(say, offered, in_server=in_server)])


def front_page(say: MarkdownWriter, games: Mapping[str, AnyGame]) -> Post:
    lead = Message("**Learn** a game against an easy computer, or **Play** one at a table of your own.")
    return Post([say(lead), *_shelf(say, list(games.values()), in_server=True)])


def _shelf(say: MarkdownWriter, games: Sequence[AnyGame], *, in_server: bool) -> list[Part]:
    """The games with their buttons. With more than a message has room for, the rest go by their commands."""
    parts: list[Part] = []
    for game in games[:_MOST_GAMES]:
        name = Message(
            "**{game}** · {least} to {most} players",
            game=game.title,
            least=game.players[0],
            most=game.players[-1],
        )
        play = say.button(
            NewTable(game=game.key), Message("Play {game}", game=game.title), ButtonStyle.primary
        )
        learn = say.button(Learn(game=game.key), Message("Learn"), ButtonStyle.success)
        parts.append(say.lines([name, say.small(game.tagline)]))
        parts += rows(play, learn) if in_server else rows(learn)
    if rest := Listing(Markup(f"`/{game.key}`") for game in games[_MOST_GAMES:]):
        parts.append(say(Message("Also: {commands}.", commands=rest)))
    return parts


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
