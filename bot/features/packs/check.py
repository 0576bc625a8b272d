"""The whole check of a pack: that it keeps its limits, can be played and drawn, and that Discord takes its panels.

What is wrong with the pack is raised as `BadPack`. Any other error is a bug, for the caller to log.
"""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import replace
from enum import Enum

from discord import ui

from bot.features.board import panel as board
from bot.features.board.controls import BoardAsText
from bot.features.hand import panel as hand
from bot.features.hand.controls import HandAsText
from bot.features.help import panel as guides
from bot.features.help.controls import ShowRules
from bot.features.lobby import host_panels
from bot.features.lobby import panel as lobby
from bot.features.move import asking, forms, menu
from bot.features.move.controls import Choose, Explain
from bot.features.move.explain import explanation
from bot.messages import limits
from bot.messages.post import PAGE_LENGTH, Post, items
from bot.messages.writer import MarkdownWriter
from bot.render import painting
from bot.render.artist import Picture, artist_for
from engines.core.errors import BadPack, Refusal
from engines.core.game import AnyGame
from engines.core.keys import path_key
from engines.core.languages import ENGLISH, Language
from engines.core.messages import Joined, Message, Text
from engines.core.orders import form_of
from engines.core.packs import Pack
from engines.core.setup import Setup
from engines.core.walking import Step
from engines.core.words import shorten
from engines.games import GAMES
from engines.store.models.table import Seat, Status, Table
from engines.tables import packs, trial_games
from engines.tables.play.sitting import Sitting

# A table's number and revision take room in every custom id, and names in every text.
_TABLE, _REVISION, _NAME = 9_999_999, 99_999, "Player with a rather long name"
_BOARD_EVERY, _DRAWN_AT = 40, 30  # moves
_IN_A_LIST = 25
_PICTURE = Picture("board.jpg", b"", "")

Panels = Iterator[tuple[Text, Post | ui.Modal]]  # each with what a refusal calls it


def check_pack(text: str, games: Mapping[str, AnyGame] = GAMES, language: Language = ENGLISH) -> str:
    """Checks a pack, and returns the key of the game that it is for."""
    game = packs.game_of(text, games)
    check_panels(game, packs.parse(game, text, new=True), language)
    return game.key


def check_panels(game: AnyGame, pack: Pack, language: Language = ENGLISH) -> None:
    """Plays the trial games, and builds and draws what their players would see."""
    try:
        with painting.sparing_memory():
            for name, panel in _Tour(MarkdownWriter(language), game, pack).panels():
                for breach in limits.breaches(panel):
                    refused = Message("With this pack, Discord would refuse {panel}.", panel=name)
                    raise BadPack(Joined([refused, breach]))
    except BadPack:
        raise
    except Refusal as refusal:
        raise RuntimeError("a panel offered something that the rules refused") from refusal


class _Tour:
    """A tour of the trial games' panels.

    Building every panel of every move would take minutes, so it builds each that is unlike those before.
    """

    def __init__(self, say: MarkdownWriter, game: AnyGame, pack: Pack) -> None:
        self._say, self._game, self._pack = say, game, pack
        self._seen = set[Hashable]()

    def _is_new(self, *kind: Hashable) -> bool:
        new = kind not in self._seen
        self._seen.add(kind)
        return new

    def panels(self) -> Panels:
        game, pack = self._game, self._pack
        for setup in trial_games.setups(game, pack):
            table = _table(game, setup)
            if self._is_new("lobby", setup.options.get(next((s.key for s in game.settings(pack)), ""))):
                yield Message("the lobby"), lobby.lobby(self._say, game, pack, table)
                yield Message("the settings"), host_panels.settings(self._say, game, pack, table)
            for position in trial_games.play(game, pack, setup):
                yield from self._of_position(table, position, draw=not setup.options)
        control: ShowRules | None = ShowRules(_TABLE)
        while control:
            yield Message("the rules"), (post := guides.rules(self._say, game, pack, control))
            control = _next_page(post, control)

    def _of_position(self, table: Table, position: trial_games.Position, *, draw: bool) -> Panels:
        due = self._game.due(position.state)
        table.status = Status.RUNNING if due else Status.FINISHED
        for number, seat in enumerate(table.seats):
            seat.awaited = number in due
        sitting = Sitting(table, self._game, self._pack, position.state)
        if not due or position.number % _BOARD_EVERY == 0:
            yield from _of_table(self._say.at(table), sitting, position)
        if draw and (not due or position.number == _DRAWN_AT):
            _draw(self._say.at(table), sitting)
        if position.move:
            step = Step(sitting.question(due[0]))
            for choice in position.move.taken:
                yield from self._of_step(sitting, due[0], step)
                step = step.take(choice)
            if step.warning and self._is_new("warning", len(step.taken)):
                yield Message("a warning"), Post(menu.confirmation(self._say.at(table), due[0], step))

    def _of_step(self, sitting: Sitting, seat: int, step: Step) -> Panels:
        assert step.menu is not None
        about = step.menu.about
        subject = about if isinstance(about, Enum) else type(about).__name__
        answers = len(step.menu.options)
        size = min(answers, _IN_A_LIST + answers.bit_length())  # past one list, only a doubling is news
        if not self._is_new("question", subject, len(step.taken), size):
            return
        table, say = sitting.table, self._say.at(sitting.table)
        question = shorten(say.plain(step.menu.prompt), 80)
        name = Message("the question “{question}”", question=question)
        if self._is_new("picture", subject):
            asking.scene(say, sitting, seat, step).draw()
        control = Choose(table.id, table.revision, seat, key=path_key(step.path))
        yield name, Post([_PICTURE, *menu.question(say, seat, step)])
        yield name, Post([_PICTURE, *menu.question(say, seat, step, page=1)])
        yield name, explanation(say, sitting, step, control.as_a(Explain), own=True)
        if (form := form_of(step)) and not forms.is_inline(form):
            yield (
                Message("the form of the question “{question}”", question=question),
                forms.pop_up(say, form, control),
            )


def _table(game: AnyGame, setup: Setup) -> Table:
    factions = setup.factions or ("",) * setup.players
    seats = [Seat(f"{_NAME} {n}", 10**18 + n, faction=faction) for n, faction in enumerate(factions)]
    table = Table(_TABLE, game.key, 1, 1, game.players[-1], "", bytes(32), revision=_REVISION, seats=seats)
    return replace(table, options=dict(setup.options))


def _of_table(say: MarkdownWriter, sitting: Sitting, position: trial_games.Position) -> Panels:
    yield Message("the board"), board.board(say, sitting, [_PICTURE] * 3, "." * PAGE_LENGTH)
    yield Message("the board as text"), board.board_as_text(say, sitting, BoardAsText(_TABLE))
    yield Message("a hand"), hand.hand(say, sitting, _PICTURE, place=1)
    for seat in sitting.awaited[:1]:
        yield Message("a hand as text"), hand.hand_as_text(say, sitting, seat, HandAsText(_TABLE))


def _draw(say: MarkdownWriter, sitting: Sitting) -> None:
    """Lays out the whole table, and paints the board and a hand.

    Painting the table too would take longer than the rest of the check, and most of a worker's memory.
    """
    artist, view = artist_for(sitting.game, say.language), sitting.view(None)
    artist.draw_table(view, say.plain.names)
    artist.board(view, say.plain.names)
    hand.scene(say, sitting, 0).draw()


def _next_page(post: Post, control: ShowRules) -> ShowRules | None:
    following = replace(control, page=max(1, control.page) + 1)
    return (
        following
        if any(getattr(item, "custom_id", "") == str(following) for item in items(post.parts))
        else None
    )
