"""Custom ids. Each holds all that its click needs, so buttons outlive the process."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from discord import ButtonStyle, ui

from bot.panels.direction import isolated
from engines.core.words import shorten

LONGEST_LABEL = 80


class Action(StrEnum):
    NEW = "new"
    LEARN = "learn"
    JOIN = "join"
    LEAVE = "leave"
    ADD_COMPUTER = "add"
    REMOVE_COMPUTER = "remove"
    SET = "set"
    FACTION = "faction"
    START = "start"
    PLAYERS = "players"
    SEATS = "seats"
    INVITE = "invite"
    UNINVITE = "uninvite"
    TURN_DOWN = "nothanks"
    MY_MOVE = "move"
    CHOOSE = "go"
    CHOOSE_FROM_LIST = "pick"
    CONFIRM = "sure"
    OPEN_FORM = "form"
    FILL = "fill"
    EXPLAIN = "why"
    PLAN = "plan"
    EDIT_PLAN = "edit"
    BOARD = "board"
    BOARD_TEXT = "text"
    HAND = "hand"
    HAND_TEXT = "handtext"
    RETRY_DMS = "dms"
    LOG = "log"
    RULES = "rules"
    TABLES = "tables"
    RESIGN = "resign"
    ASK_TO_RESIGN = "quit"
    CANCEL = "cancel"
    SETTINGS = "settings"
    REMATCH = "rematch"
    HINT = "hint"
    CATCH_UP = "since"
    MORE = "more"
    UNDO = "undo"
    PAUSE = "pause"
    RESUME = "resume"
    HALT = "halt"
    VOID = "void"
    AGREE = "agree"
    DECLINE = "decline"
    OFFER_SEAT = "offer"
    STEP_AWAY = "away"
    TAKE_SEAT = "take"
    TAKE_BACK = "back"
    NUDGE = "nudge"
    DECIDE_FOR = "decide"
    OPEN_SEAT = "open"
    BRING_HERE = "here"
    EXPORT = "export"
    REPLAY = "replay"
    REVIEW = "review"
    MISTAKES = "mistakes"
    # For these, a control's revision is the number of moves that have been made.
    MOMENT = "moment"
    PLAY_ON = "playon"
    DAILY = "daily"
    FORGET = "forget"
    PRIVACY = "privacy"
    LOBBIES = "lobbies"
    ALERTS = "alerts"
    QUEUE_FORM = "queueform"
    QUEUE = "queue"
    UNQUEUE = "unqueue"
    BLOCKS = "blocks"
    UNBLOCK = "unblock"
    HISTORY = "history"
    RIVALS = "rivals"
    PAST_GAME = "past"
    LEADERS = "leaders"
    # For these, a control's revision is the league's number.
    LEAGUE_FORM = "leagueform"
    LEAGUE_NEW = "leaguenew"
    LEAGUES = "leagues"
    LEAGUE = "league"
    SIGN_UP = "signup"
    ASK_TO_WITHDRAW = "leaguequit"
    WITHDRAW = "withdraw"
    STANDINGS = "standings"
    FIXTURES = "fixtures"
    LEAGUE_RULES = "leaguerules"
    LEAGUE_CANCEL = "leaguecancel"
    GM_BAN = "gmban"
    GM_BANS = "gmbans"
    GM_UNBAN = "gmunban"
    GM_TABLES = "gmtables"
    GM_AUDIT = "gmaudit"
    GM_CONFIRM = "gm"
    GM_RESET = "gmreset"


_ID = re.compile(
    rf"tk:({'|'.join(Action)})" + r":([0-9]{1,15})" * 4 + r":([a-z0-9-]*)(?::([a-z][0-9]{0,2}))?"
)


@dataclass(frozen=True, slots=True)
class Control:
    action: Action
    table: int = 0
    revision: int = 0
    seat: int = 0
    page: int = 0  # from 1; 0 leaves it to the panel. An action without pages has this place for `carrying`
    key: str = ""  # a path's key, a game's or a setting's
    plan: str = ""  # for a question in a plan's copy of the game: what its answer is to become

    def carrying(
        self,
        *,
        tenure: int = 0,
        rewind_to: int = 0,
        division: int = 0,
        in_place: bool = False,
        off_lobby: bool = False,
        asks_first: bool = False,
        has_seat: bool = False,
    ) -> "Control":
        """The control with one of the properties below. They share a place in the custom id, as posted buttons do."""
        return replace(
            self, page=int(tenure or rewind_to or division or in_place or off_lobby or asks_first or has_seat)
        )

    @property
    def tenure(self) -> int:
        """How often the seat had changed hands when a moderator was asked to replace its player."""
        return self.page

    @property
    def rewind_to(self) -> int:
        """The revision that a moderator has been asked to go back to."""
        return self.page

    @property
    def division(self) -> int:
        """The size of a new league's divisions."""
        return self.page

    @property
    def in_place(self) -> bool:
        """Whether the answer replaces the private panel that the control is on."""
        return bool(self.page)

    @property
    def off_lobby(self) -> bool:
        """Whether a lobby's button stands on another message, so that its click needs an answer of its own."""
        return bool(self.page)

    @property
    def asks_first(self) -> bool:
        """Whether stepping away is to be confirmed if a result is at stake."""
        return bool(self.page)

    @property
    def has_seat(self) -> bool:
        """Whether the seat in which to play on has been chosen."""
        return bool(self.page)

    def __str__(self) -> str:
        plan = f":{self.plan}" * bool(self.plan)
        return f"tk:{self.action}:{self.table}:{self.revision}:{self.seat}:{self.page}:{self.key}{plan}"

    @classmethod
    def parse(cls, custom_id: str) -> "Control | None":
        found = _ID.fullmatch(custom_id)
        return found and cls(
            Action(found[1]),
            int(found[2]),
            int(found[3]),
            int(found[4]),
            int(found[5]),
            found[6],
            found[7] or "",
        )

    @staticmethod
    def is_ours(custom_id: str) -> bool:
        """Whether this bot posted it, even if it cannot be parsed."""
        return custom_id.startswith("tk:")

    def button(
        self, label: str, style: ButtonStyle = ButtonStyle.secondary, *, off: bool = False
    ) -> ui.Button[Any]:
        return ui.Button(
            label=shorten(isolated(label), LONGEST_LABEL), style=style, custom_id=str(self), disabled=off
        )
