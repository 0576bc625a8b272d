"""The chooser: a shelf of games, and one game with the buttons that start it."""

from collections.abc import Sequence
from typing import Any

from discord import ButtonStyle, ui

from bot.features.help.controls import ChooseGame, ShowCommands, ShowGame, ShowRules
from bot.features.lobby.controls import Learn, NewTable
from bot.features.privacy.controls import ShowPrivacy
from bot.features.reports.controls import ReportProblem
from bot.features.watch.controls import ShowWatchable
from bot.messages.post import Part, Post, packed, page_of
from bot.messages.writer import MarkdownWriter
from bot.render import covers
from bot.render.artist import Picture, Section
from engines.core import box_facts
from engines.core.game import AnyGame
from engines.core.messages import Joined, Message, Text

_PLAYING = Message("**Play** opens a table for friends and computers.")
_LEARNING = Message("**Learn** teaches you against an easy computer.")


def on_page(say: MarkdownWriter, games: Sequence[AnyGame], control: ChooseGame) -> Sequence[AnyGame]:
    return page_of(say, games, control, covers.ON_A_SHELF)[0]


def shelf(
    say: MarkdownWriter,
    games: Sequence[AnyGame],
    control: ChooseGame,
    picture: Picture | None,
    *,
    in_server: bool,
) -> Post:
    """One page of the games. Without its picture, words say the same."""
    shown, turners = page_of(say, games, control, covers.ON_A_SHELF)
    picks = [
        say.button(ShowGame(game.key, control.learning, control.in_help), game.title, ButtonStyle.primary)
        for game in shown
    ]
    if not games:
        lead = Message("This server's moderators have switched every game off.")
    elif control.learning or not in_server:
        lead = Message("**Pick a game** to learn.")
    else:
        lead = Message("**Pick a game** to play or learn.")
    boxes = picture or _in_words(say, [covers.shelf_text(game) for game in shown])
    tools = _help_buttons(say, in_server=in_server) if control.in_help else []
    return Post([say(lead), boxes, *packed(*picks, *turners), *packed(*tools)])


def one_game(
    say: MarkdownWriter, game: AnyGame, back: ChooseGame, picture: Picture | None, *, in_server: bool
) -> Post:
    """Outside a server, a game can only be learnt."""
    ways = [(_LEARNING, say.button(Learn(game.key), Message("Learn"), ButtonStyle.success))]
    if in_server:
        play = (_PLAYING, say.button(NewTable(game.key), Message("Play"), ButtonStyle.primary))
        ways = [*ways, play] if back.learning else [play, *ways]
    rules = say.button(ShowRules(game=game.key), Message("Rules"))
    parts: list[Part] = [
        picture or _in_words(say, [covers.cover_text(game)]),
        say(game.fun),
        _facts(say, game),
        say.lines(say.small(meaning) for meaning, _ in ways),
        *packed(*(button for _, button in ways), rules, say.button(back, Message("‹ All games"))),
    ]
    return Post(parts)


def _facts(say: MarkdownWriter, game: AnyGame) -> str:
    lines: list[Text] = [say.bold(Joined([box_facts.players(game), box_facts.complexity(game)], " · "))]
    if duration := box_facts.duration(game):
        lines.append(Message("**{time}**, or over days", time=duration))
    return say.lines(lines)


def _help_buttons(say: MarkdownWriter, *, in_server: bool) -> list[ui.Button[Any]]:
    watch = [say.button(ShowWatchable(), Message("Watch"))] if in_server else []
    return [
        say.button(ShowCommands(), Message("Commands")),
        *watch,
        say.button(ShowPrivacy(), Message("Privacy")),
        say.button(ReportProblem(), Message("Report a problem")),
    ]


def _in_words(say: MarkdownWriter, sections: Sequence[Section]) -> str:
    return "\n\n".join(say.lines([say.bold(section.title), *section.lines]) for section in sections)
