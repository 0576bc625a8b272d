"""What a lobby decides about the table itself, whatever the game."""

from dataclasses import replace

from engines.core.game import AnyGame
from engines.core.messages import Message, Text
from engines.core.packs import Pack
from engines.core.setup import Setting, Setup, Value
from engines.core.typed import words_of
from engines.store.models.table import Table

BLITZ, LIVE, NO_CLOCK = "blitz", "live", "none"
PACE = Setting(
    "pace",
    Message("Pace"),
    (
        Value("daily", Message("Daily"), Message("24 hours for each decision")),
        Value(BLITZ, Message("Blitz"), Message("45 seconds for each decision, and a bank of 5 minutes")),
        Value(LIVE, Message("Live"), Message("10 minutes for each decision")),
        Value("hourly", Message("Hourly"), Message("1 hour for each decision")),
        Value("two-days", Message("2 days"), Message("48 hours for each decision")),
        Value("three-days", Message("3 days"), Message("72 hours for each decision")),
        Value(NO_CLOCK, Message("No clock"), Message("One reminder, after 3 days")),
    ),
)
STRICT = "strict"
TIMEOUT = Setting(
    "timeout",
    Message("If late"),
    (
        Value("wait", Message("Keep waiting")),
        Value("computer", Message("The computer decides"), Message("That one decision only")),
        Value(
            STRICT, Message("Three strikes"), Message("The computer decides, and the third time you are out")
        ),
    ),
)
BANK = Setting(
    "bank",
    Message("Time bank"),
    (
        Value("0", Message("None")),
        Value(
            "2",
            Message("Small"),
            Message("For the whole game, each player has twice the pace’s time in reserve"),
        ),
        Value(
            "6",
            Message("Large"),
            Message("For the whole game, each player has six times the pace’s time in reserve"),
        ),
    ),
)
HINTS = Setting(
    "hints",
    Message("Hints"),
    (
        Value("auto", Message("Only in casual games"), Message("Alone, together, or with computer seats")),
        Value("on", Message("On"), Message("The game is unrated"), unrated=True),
        Value("off", Message("Off")),
    ),
)
LEVEL = Setting(
    "level",
    Message("Computer level"),
    (
        Value("normal", Message("Normal"), Message("Takes the move that looks best now")),
        Value("easy", Message("Easy"), Message("For a first game. It often misses the best move")),
        Value("hard", Message("Hard"), Message("Thinks a few moves ahead")),
        Value("expert", Message("Expert"), Message("The strongest. It also gives the hints and reviews")),
    ),
)
OPEN, INVITED, PRIVATE = "open", "invited", "private"
ACCESS = Setting(
    "access",
    Message("Who can join"),
    (
        Value(OPEN, Message("Anyone")),
        Value(INVITED, Message("By invitation"), Message("Anyone can watch")),
        Value(PRIVATE, Message("Private"), Message("By invitation, in a private thread, and unrated")),
    ),
)
AUTOSTART = Setting(
    "autostart",
    Message("When full"),
    (Value("off", Message("Wait for Start")), Value("on", Message("Start at once"))),
)
LEAST_RELIABILITY = {str(percent): percent for percent in (70, 80, 90)}
RELIABILITY = Setting(
    "reliability",
    Message("Reliability"),
    (
        Value("off", Message("No minimum")),
        Value("on", Message("Shown, no minimum"), Message("Shows how many games each player finished")),
        *(
            Value(
                key,
                Message("Finish {n}% of games", n=percent),
                Message("Keeps out those who finish fewer. Newcomers can join"),
            )
            for key, percent in LEAST_RELIABILITY.items()
        ),
    ),
)


def _rating_range(key: str, lowest: int | None, highest: int | None) -> Value:
    if lowest is None:
        return Value(key, Message("Up to {highest}", highest=highest or 0), Message("Newcomers can join"))
    if highest is None:
        label = Message("{lowest} or more", lowest=lowest)
    else:
        label = Message("{lowest} to {highest}", lowest=lowest, highest=highest)
    return Value(key, label, Message("Newcomers start below that"))


RATING_RANGES = {
    f"{lowest or ''}-{highest or ''}": (lowest, highest)
    for lowest, highest in (
        *((None, highest) for highest in (1100, 1200, 1400)),
        *((lowest, lowest + 200) for lowest in (1100, 1200, 1300, 1400)),
        *((lowest, None) for lowest in (1100, 1200, 1400, 1600)),
    )
}
RATINGS = Setting(
    "rating-range",
    Message("Ratings"),
    (Value("any", Message("Any")), *(_rating_range(key, *ends) for key, ends in RATING_RANGES.items())),
)
SETTINGS = {s.key: s for s in (PACE, TIMEOUT, BANK, HINTS, LEVEL, ACCESS, AUTOSTART, RELIABILITY, RATINGS)}
# A blitz game never keeps waiting, and has a bank of its own.
_IN_BLITZ = {
    TIMEOUT.key: replace(TIMEOUT, values=TIMEOUT.values[1:]),
    BANK.key: replace(BANK, values=BANK.values[:1]),
}


def is_blitz(table: Table) -> bool:
    return table.options.get(PACE.key) == BLITZ


def offered(table: Table, setting: Setting) -> Setting:
    """The setting with only the values that the table's pace allows."""
    return _IN_BLITZ.get(setting.key, setting) if is_blitz(table) else setting


def picked(table: Table, setting: Setting) -> Value:
    value, allowed = setting.value(table.options.get(setting.key)), offered(table, setting)
    return value if allowed is setting or value in allowed.values else allowed.values[0]


def chosen(table: Table, setting: Setting) -> str:
    return picked(table, setting).key


def time_allowed(pace: str) -> Text:
    """What a pace means for a player, as a label."""
    value = PACE.value(pace)
    return value.label if pace == NO_CLOCK else value.detail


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


def shows_reliability(table: Table) -> bool:
    return chosen(table, RELIABILITY) != "off"


def is_private(table: Table) -> bool:
    return chosen(table, ACCESS) == PRIVATE


def is_unwatched(table: Table) -> bool:
    """Whether it plays in a private thread. Such a game changes no rating, since that would give it away."""
    return is_private(table) or table.in_private_thread


def why_casual(table: Table, game: AnyGame, pack: Pack) -> Text:
    """What would make a lobby's game casual, if anything."""
    if not all(seat.person for seat in table.seats):
        return Message("Unrated, since a computer plays.")
    for setting in (HINTS, *game.settings(pack)):
        if (value := picked(table, setting)).unrated:
            return Message(
                "Unrated, since {setting} is set to {value}.", setting=setting.title, value=value.label
            )
    return ""


def why_unrated(table: Table, game: AnyGame, pack: Pack) -> Text:
    """What would keep a lobby's game from being rated if it started now, if anything."""
    if casual := why_casual(table, game, pack):
        return casual
    if is_unwatched(table):
        return Message("Unrated, since it is private.")
    return "" if began_among_people(table) else Message("Unrated, unless a second person joins.")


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
