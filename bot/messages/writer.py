"""Words messages for Discord: a template is Markdown as it stands, and whatever is put into it stays text."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from discord import ButtonStyle, ui

from bot.messages.controls import Control
from bot.messages.markdown import Markup, escape
from bot.render.seats import LOOKS
from engines.core.languages import ENGLISH, Language
from engines.core.messages import Named, Text, Value
from engines.core.writer import Writer
from engines.store.models.settings import Person
from engines.store.models.table import Table

GameEmoji = Mapping[str, Mapping[str, str]]  # by game, and then by the name of a sign in lower case
EMOJI = re.compile(r"<:\w+:\d+> ")


@dataclass(frozen=True)
class MarkdownWriter(Writer):
    """`say(message)` is for the body of a post, and `say.plain(message)` for lists, pop-ups and pictures."""

    table: Table | None = None  # whose seats it names
    emoji: GameEmoji = field(default_factory=dict)
    text_first: bool = False  # its reader gets words in place of pictures, and no emoji

    def __call__(self, text: Value | Named) -> Markup:
        shown = set[str]()

        def once(emoji: re.Match[str]) -> str:
            repeated = emoji[0] in shown
            shown.add(emoji[0])
            return "" if repeated else emoji[0]

        return Markup(EMOJI.sub(once, self._word(text)))

    def at(self, table: Table) -> Self:
        """A writer that names this table's seats, and has its game's emoji."""
        names = [self._marked(n, f"**{escape(seat.name)}**") for n, seat in enumerate(table.seats)]
        return replace(self, table=table, names=names)

    @property
    def plain(self) -> Writer:
        return Writer(self.language, self.table.names if self.table else ())

    def lines(self, texts: Iterable[Text]) -> Markup:
        """Each text on a line of its own. Empty ones are left out."""
        return Markup("\n".join(self(text) for text in texts if text))

    def small(self, text: Text) -> Markup:
        return Markup(f"-# {self(text)}" if text else "")

    def bold(self, text: Text) -> Markup:
        """Names in the text lose their own emphasis, which would end this one."""
        unmarked = replace(self, names=[escape(name) for name in self.plain.names])
        return Markup(f"**{unmarked(text)}**")

    def title(self, text: Text) -> Markup:
        return Markup(f"## {self(text)}")

    def heading(self, text: Text) -> Markup:
        return Markup(f"### {self(text)}")

    def mention(self, seat: int) -> Markup:
        """The seat's person as a mention, or its computer's name."""
        assert self.table is not None
        sitter = self.table.seats[seat]
        return Markup(self._marked(seat, f"<@{sitter.user_id}>") if sitter.person else self.names[seat])

    def button(
        self, control: Control, label: Text, style: ButtonStyle = ButtonStyle.secondary, *, off: bool = False
    ) -> ui.Button[Any]:
        return control.button(self.plain(label), style, off=off)

    def emoji_of(self, sign: str) -> str | None:
        if self.table is None or self.text_first:
            return None
        return self.emoji.get(self.table.game, {}).get(sign.lower())

    def _marked(self, seat: int, name: str) -> str:
        return name if self.text_first else f"{LOOKS[seat].emoji} {name}"

    def _verbatim(self, text: str) -> str:
        return text if isinstance(text, Markup) else super()._verbatim(escape(text))

    def _signed(self, sign: str, words: str) -> str:
        return f"{emoji} {words}" if (emoji := self.emoji_of(sign)) else words


@dataclass
class Writers:
    """Decides how each audience is written to."""

    language: Language = ENGLISH
    emoji: GameEmoji = field(default_factory=dict)  # once they are uploaded

    def public(self, table: Table | None = None, people: Iterable[Person] = ()) -> MarkdownWriter:
        """For what a channel shares. A table goes without pictures if all its people have asked for that."""
        wishes = {person.text_first for person in people}
        say = MarkdownWriter(self.language, emoji=self.emoji, text_first=wishes == {True})
        return say.at(table) if table else say

    def private(self, person: Person, table: Table | None = None) -> MarkdownWriter:
        return self.public(table, [person])
