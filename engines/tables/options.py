"""What a lobby decides about the table itself, whatever the game."""

from engines.core.game import AnyGame
from engines.core.packs import Pack
from engines.core.setup import Setting, Setup, Value
from engines.core.typed import words_of
from engines.store.records import Status, Table

PACE = Setting(
    "pace",
    "Pace",
    (
        Value("daily", "Daily", "24 hours for each decision"),
        Value("live", "Live", "10 minutes for each decision"),
        Value("hourly", "Hourly", "1 hour for each decision"),
        Value("two-days", "2 days", "48 hours for each decision"),
        Value("three-days", "3 days", "72 hours for each decision"),
        Value("none", "No clock", "One reminder, after 3 days"),
    ),
)
STRICT = "strict"
TIMEOUT = Setting(
    "timeout",
    "When time is up",
    (
        Value("wait", "Keep waiting"),
        Value("computer", "The computer decides", "That one decision only"),
        Value(STRICT, "Three strikes", "The computer decides, and the third time you are out"),
    ),
)
BANK = Setting(
    "bank",
    "Time bank",
    (
        Value("0", "None"),
        Value("2", "Small", "For the whole game, each player has twice the pace’s time in reserve"),
        Value("6", "Large", "For the whole game, each player has six times the pace’s time in reserve"),
    ),
)
HINTS = Setting(
    "hints",
    "Hints",
    (
        Value("auto", "Only where it is unrated anyway", "Alone, or with computer seats"),
        Value("on", "On", "The game is unrated", unrated=True),
        Value("off", "Off"),
    ),
)
LEVEL = Setting(
    "level",
    "Computer level",
    (
        Value("normal", "Normal", "Takes the move that looks best now"),
        Value("easy", "Easy", "For a first game. It often misses the best move"),
        Value("hard", "Hard", "Thinks a few moves ahead"),
        Value("expert", "Expert", "The strongest. It also gives the hints and reviews"),
    ),
)
OPEN, INVITED, PRIVATE = "open", "invited", "private"
ACCESS = Setting(
    "access",
    "Who can join",
    (
        Value(OPEN, "Anyone"),
        Value(INVITED, "By invitation", "Anyone can watch"),
        Value(PRIVATE, "Private", "By invitation, in a private thread"),
    ),
)
AUTOSTART = Setting("autostart", "When full", (Value("off", "Wait for Start"), Value("on", "Start at once")))
RELIABILITY = Setting(
    "reliability",
    "Reliability",
    (Value("off", "Not shown"), Value("on", "Shown", "How many of their latest games each player finished")),
)
SETTINGS = {s.key: s for s in (PACE, TIMEOUT, BANK, HINTS, LEVEL, ACCESS, AUTOSTART, RELIABILITY)}


def chosen(table: Table, setting: Setting) -> str:
    return setting.value(table.options.get(setting.key)).key


def among_people(table: Table) -> bool:
    return len(table.seats) > 1 and all(seat.person for seat in table.seats)


def has_hints(table: Table) -> bool:
    hints = chosen(table, HINTS)
    unrated = not among_people(table) if table.status is Status.LOBBY else table.unrated
    return hints == "on" or (hints == "auto" and unrated)


def is_private(table: Table) -> bool:
    return chosen(table, ACCESS) == PRIVATE


def why_unrated(table: Table, game: AnyGame, pack: Pack) -> str:
    """What would keep a lobby's game from being rated, if anything."""
    if not all(seat.person for seat in table.seats):
        return "a computer plays"
    for setting in (HINTS, *game.settings(pack)):
        if (value := setting.value(table.options.get(setting.key))).unrated:
            return f"{setting.title} is set to {value.label}"
    return ""


def is_rated(table: Table) -> bool:
    return not table.unrated and chosen(table, HINTS) != "on"


def setup(table: Table) -> Setup:
    """What the game is told of the lobby."""
    own = {key: value for key, value in table.options.items() if key not in SETTINGS}
    return Setup(
        len(table.seats),
        own,
        tuple(seat.faction for seat in table.seats),
        table.roll_call,
        table.host,
        table.edition,
    )


def roll_call(table: Table) -> tuple[int, ...]:
    """The seats by the last word of their names, whatever its case and accents."""
    return tuple(
        sorted(range(len(table.seats)), key=lambda seat: words_of(table.seats[seat].name.split()[-1]))
    )
