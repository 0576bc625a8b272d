"""The bot's real messages, for a table that is stored nowhere."""

from dataclasses import replace

from bot.features.board import panel as board
from bot.features.board.call import call
from bot.features.lobby import panel as lobby
from bot.messages.post import Post
from bot.messages.writer import MarkdownWriter
from engines.core.game import AnyGame
from engines.store.models.table import Seat, Table
from engines.tables.play.starting import start_game


class Samples:
    def __init__(self, game: AnyGame) -> None:
        seats = [Seat(f"Player {number + 1}", number + 1) for number in range(game.players[-1])]
        table = Table(0, game.key, 1, 1, len(seats), "", bytes(32), seats=seats)
        self.lobby = lobby.lobby(MarkdownWriter(), game, game.house_pack, replace(table, seats=seats[:1]))
        self._sitting = start_game(table, game, game.house_pack)
        self.say = MarkdownWriter().at(table)
        self.board = board.board(self.say, self._sitting, board.scene(self.say, self._sitting).draw())

    def call(self, user_id: int | None) -> Post:
        return call(self.say, self._sitting, [user_id] if user_id else [])
