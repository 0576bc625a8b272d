"""`Tables`, which puts the parts in `engines.tables.services` together."""

from collections.abc import Callable, Mapping

from engines.core.game import AnyGame
from engines.core.registry import Registry
from engines.games import GAMES
from engines.store.database import Database
from engines.store.downtime import DowntimeStore
from engines.store.exclusions import ExclusionStore
from engines.store.inboxes import InboxStore
from engines.store.people import PeopleStore
from engines.store.restores import RestoreStore
from engines.store.results import ResultStore
from engines.store.servers import ServerStore
from engines.store.tables import TableStore
from engines.tables.services.admission import Admission
from engines.tables.services.computer import Computer
from engines.tables.services.directory import Directory
from engines.tables.services.finished import FinishedGames
from engines.tables.services.loader import Loader
from engines.tables.services.lobby import LobbyService
from engines.tables.services.moves import Moves
from engines.tables.services.privacy import Privacy
from engines.tables.services.scheduler import Scheduler
from engines.tables.services.scorekeeper import Scorekeeper
from engines.tables.services.transactions import Transactions
from engines.tables.timing.timekeeping import Clock
from engines.workers.pool import Workers


class Tables:
    """The service that plays tables in a database. Each change is committed before its call returns.

    Each job has its own part, such as `tables.lobby.start(...)` or `tables.moves.undo(...)`.
    `engines.tables.opening` opens new tables, and `engines.tables.moderation` acts for a moderator.
    """

    def __init__(
        self,
        database: Database,
        games: Mapping[str, AnyGame] = GAMES,
        wall: Callable[[], float] | None = None,
        *,
        workers: Workers | None = None,
    ) -> None:
        store, people, results = TableStore(database), PeopleStore(database), ResultStore(database)
        self._store, self.servers, self.inboxes = store, ServerStore(database), InboxStore(database)
        self.games, self.peers, self.workers = Registry(games), database.peers, workers or Workers()
        self.clock = clock = Clock(DowntimeStore(database), wall)
        self.admission = admission = Admission(ExclusionStore(database))

        # Reading, and writing under a table's lock.
        self.directory = directory = Directory(database, store)
        self.loader = loader = Loader(self.games, store)
        self.scorekeeper = scorekeeper = Scorekeeper(results, directory)
        self.transactions = transactions = Transactions(
            store, self.peers, directory, loader, admission, scorekeeper, clock
        )

        # The jobs that are built on those.
        self.lobby = LobbyService(transactions, loader, clock)
        self.moves = Moves(transactions, loader, store)
        self.computer = Computer(transactions, loader, directory, self.workers)
        self.scheduler = Scheduler(
            transactions, loader, directory, store, people, self.inboxes, clock, self.lobby
        )
        self.finished = FinishedGames(transactions, loader, directory, store, results, scorekeeper, clock)
        self.privacy = Privacy(
            transactions, loader, store, people, RestoreStore(database), admission, scorekeeper, clock
        )

        # Short ways to what nearly every caller needs.
        self.submit = self.moves.submit
        self.run_rules = loader.run_rules
        self.locked = transactions.locked  # any table, under its lock
        self.save = transactions.save
        self.transaction = transactions.running_game  # a running game, which is committed after the block
