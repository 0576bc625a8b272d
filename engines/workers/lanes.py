"""The kinds of work that run in other processes. Each has processes of its own, so none waits for another."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Lane:
    name: str
    processes: int
    megabytes: int  # resident, of each
    niceness: int  # the higher, the more it yields the cores to the others
    quick: float = 0  # a server whose jobs end within so many seconds may use every process
    patience: float = 0  # how long a job waits for a running process before another is started
    linger: float = 0  # how long it waits before it runs beside another job, where the caches are colder
    most_waiting: int | None = None  # of one server's jobs
    makes_way: bool = False  # in a rush, a server that has just been served waits
    follows_cores: bool = False  # it has a process for each core, and `processes` is the least


PICTURES = Lane(
    "pictures", processes=2, megabytes=400, niceness=7, quick=0.5, patience=1, linger=0.03, follows_cores=True
)
MOVES = Lane(
    "computer moves", processes=2, megabytes=200, niceness=10, quick=0.5, patience=2, follows_cores=True
)
HINTS = Lane("hints", processes=1, megabytes=200, niceness=14, most_waiting=5, makes_way=True)
FILES = Lane(
    "replays and uploads", processes=2, megabytes=300, niceness=17, patience=2, most_waiting=5, makes_way=True
)
