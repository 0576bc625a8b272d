"""What a lobby decides about the table itself, whatever the game."""

from engines.core.setup import Setting, Setup, Value
from engines.core.typed import words_of
from engines.store.records import Table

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
TIMEOUT = Setting(
    "timeout",
    "When time is up",
    (Value("wait", "Keep waiting"), Value("computer", "The computer decides", "That one decision only")),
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
        Value("on", "On", "The game is unrated"),
        Value("off", "Off"),
    ),
)
LEVEL = Setting(
    "level", "Computer level", (Value("normal", "Normal"), Value("easy", "Easy"), Value("hard", "Hard"))
)
SETTINGS = {setting.key: setting for setting in (PACE, TIMEOUT, BANK, HINTS, LEVEL)}


def chosen(table: Table, setting: Setting) -> str:
    return setting.value(table.options.get(setting.key)).key


def among_people(table: Table) -> bool:
    return len(table.seats) > 1 and all(seat.person for seat in table.seats)


def has_hints(table: Table) -> bool:
    hints = chosen(table, HINTS)
    return hints == "on" or (hints == "auto" and (table.unrated or not among_people(table)))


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
