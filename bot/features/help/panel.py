"""The help page, and the pages of a game's rules."""

from collections.abc import Mapping

from discord import ButtonStyle

from bot.features.help.controls import ShowRules
from bot.features.lobby.controls import Learn, NewTable
from bot.features.privacy.controls import ShowPrivacy
from bot.messages import text
from bot.messages.post import PAGE_LENGTH, Part, Post, paged, rows
from bot.messages.writer import UNSTATED
from engines.core.editions import find_edition
from engines.core.game import AnyGame, RulesPage
from engines.core.packs import Pack
from engines.core.words import listing

_MOST_GAMES = 9
_HELP = """\
**Open a table** with a Play button below, or with `/{game} new`. Friends press Join, and computers can fill seats.
**Only with friends?** Add `invite:` to that command, and `access:Private` to play unwatched. `/block` avoids someone.
**Find opponents** with `/play`, see open seats with `/lobbies`, or enter a league under `/league list`.
**Move** with the buttons under the board, or type `/{game} move` and follow the suggestions.
**Your hand** is behind the Hand button{also}. Only you see it.
**Take your time.** Every move is saved, and you are pinged when it is your turn.
**Plan ahead** lines up moves that are played while you are away.
**New to a game?** Learn explains it as you play, and `/{game} lookup` finds any word, card or rule.
`/next` lists the games that wait for you, `/tables` all of them, and `/history` the finished ones.
`/settings` can tell you of your turns by one direct message instead, or once a day.
`/daily` is a solo challenge, and Review shows where a finished game was lost.
`/holiday` stops your clocks, and `/gm` is for moderators."""


def help_page(games: Mapping[str, AnyGame], *, direct_messages: bool = True) -> Post:
    also = ", and comes by direct message" if direct_messages else ""
    how = _HELP.format(game=next(iter(games)), also=also)
    return Post(
        [
            f"## tablekeeper\nI run board games, and I know the rules for you.\n\n{how}",
            *rows(ShowPrivacy().button("Privacy")),
            *_shelf(games),
        ]
    )


def front_page(games: Mapping[str, AnyGame]) -> Post:
    return Post(
        ["**Learn** a game against an easy computer, or **Play** one at a table of your own.", *_shelf(games)]
    )


def _shelf(games: Mapping[str, AnyGame]) -> list[Part]:
    """The games with their buttons. With more than a message has room for, the rest go by their commands."""
    shown, rest = list(games.values())[:_MOST_GAMES], list(games)[_MOST_GAMES:]
    parts: list[Part] = []
    for game in shown:
        parts.append(f"**{game.title}** · {game.players[0]} to {game.players[-1]} players\n-# {game.tagline}")
        parts += rows(
            NewTable(game=game.key).button(f"Play {game.title}", ButtonStyle.primary),
            Learn(game=game.key).button("Learn", ButtonStyle.success),
        )
    return [*parts, f"Also: {listing(f'`/{key}`' for key in rest)}." if rest else ""]


def rules(game: AnyGame, pack: Pack, control: ShowRules, edition: int | None = None) -> Post:
    """The newest rules. For an earlier edition, a first page says where it differs."""
    own, book = find_edition(game.editions, edition), list(game.rules(pack))
    if own.differences:
        lead = (
            f"This table plays by edition {own.number} of the rules. It differs from the pages that follow:"
        )
        book.insert(0, RulesPage("at this table", (lead, *own.differences)))
    notice = (
        f"-# {game.title}: {game.credit}. This version is unofficial: it has none of the publisher's art or text, "
        "and its components are its own."
    )
    pages = [
        "\n\n".join(
            [
                f"## {game.title}: {page.title}",
                *map(text.escape, page.paragraphs),
                *(
                    ["\n".join(f"**Ruling:** {text.escape(ruling)}" for ruling in page.rulings)]
                    if page.rulings
                    else []
                ),
                notice,
            ]
        )
        for page in book
    ]
    # A server's own pack can have more to say than one message holds.
    return paged(
        UNSTATED,
        [part for page in pages for part in text.paginate(page.split("\n"), 2 * PAGE_LENGTH)],
        control,
    )
