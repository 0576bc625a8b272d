"""Puts a game's emoji beside the names of its goods and dice. The words stay, so a missing emoji loses nothing."""

import re
from collections.abc import Mapping
from dataclasses import replace

from discord import ui

from bot.messages.post import Post, items

# Names are bold, and mentions, code and addresses must stay whole.
_LEFT_ALONE = r"\*\*.+?\*\*|<[^>]*>|`[^`]*`|https://\S+"


class Emoji:
    """One game's emoji, by the words in lower case that they stand beside."""

    def __init__(self, by_word: Mapping[str, str]) -> None:
        self._by_word = by_word
        words = "|".join(map(re.escape, sorted(by_word, key=len, reverse=True)))
        self._in_text = re.compile(rf"{_LEFT_ALONE}|\b({words})\b", re.IGNORECASE | re.ASCII)
        self._on_button = re.compile(rf"(?:\d+ )?({words})\b", re.IGNORECASE | re.ASCII)

    def added_to(self, post: Post) -> Post:
        """The post with emoji. Its text gets none if that would take it past Discord's limit."""
        if post.plain or not self._by_word:
            return post
        for item in items(post.parts):
            if isinstance(item, ui.Button) and (found := self._on_button.match(item.label or "")):
                item.emoji = self._by_word[found[1].lower()]
        parts = ["\n".join(map(self._line, p.split("\n"))) if isinstance(p, str) else p for p in post.parts]
        return dressed if (dressed := replace(post, parts=parts)).fits() else post

    def _line(self, line: str) -> str:
        """The line with emoji beside its words, each emoji once."""
        shown = set[str]()

        def beside(found: re.Match[str]) -> str:
            if not found[1] or (emoji := self._by_word[found[1].lower()]) in shown:
                return found[0]
            shown.add(emoji)
            return f"{emoji} {found[0]}"

        return self._in_text.sub(beside, line)


NONE = Emoji({})
