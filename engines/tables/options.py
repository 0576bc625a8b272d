"""What a lobby decides about the table itself, whatever the game."""

from engines.core.game import AnyGame
from engines.core.packs import Pack
from engines.core.setup import Setting, Setup, Value
from engines.core.typed import words_of
from engines.store.models.table import Table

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
        Value("auto", "Only in casual games", "Alone, together, or with computer seats"),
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
        Value(PRIVATE, "Private", "By invitation, in a private thread, and unrated"),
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


def began_among_people(table: Table) -> bool:
    """Whether two or more people began the game, and no computer."""
    return len(table.seats) > 1 and all(seat.tenure or seat.user_id is not None for seat in table.seats)


def is_casual(table: Table) -> bool:
    """Whether the table was set up as a casual game. Nothing that happens after the start changes that."""
    if table.casual is not None:
        return table.casual
    unrated_from_the_start = table.unrated and not table.voided
    return unrated_from_the_start or not began_among_people(table) or chosen(table, HINTS) == "on"


def has_hints(table: Table) -> bool:
    hints = chosen(table, HINTS)
    return hints == "on" or (hints == "auto" and is_casual(table))


def is_private(table: Table) -> bool:
    return chosen(table, ACCESS) == PRIVATE


def is_unwatched(table: Table) -> bool:
    """Whether it plays in a private thread. Such a game changes no rating, since that would give it away."""
    return is_private(table) or table.in_private_thread


def why_casual(table: Table, game: AnyGame, pack: Pack) -> str:
    """What would make a lobby's game casual, if anything."""
    if not all(seat.person for seat in table.seats):
        return "a computer plays"
    for setting in (HINTS, *game.settings(pack)):
        if (value := setting.value(table.options.get(setting.key))).unrated:
            return f"{setting.title} is set to {value.label}"
    return ""


def why_unrated(table: Table, game: AnyGame, pack: Pack) -> str:
    """What would keep a lobby's game from being rated, if anything."""
    return why_casual(table, game, pack) or ("it is private" if is_unwatched(table) else "")


def is_rated(table: Table) -> bool:
    return not (table.unrated or is_unwatched(table) or chosen(table, HINTS) == "on")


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
