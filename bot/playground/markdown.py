"""Discord's Markdown as HTML. Discord reads blocks line by line, and has its own tags for mentions, times and emoji."""

import re
from collections.abc import Iterator
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup

from bot.playground.server import SimulatedServer

_LINE = re.compile(r"(#{1,3} |-# |[-*] |> |)(.*)")
_CLASSES = {"# ": "h1", "## ": "h2", "### ": "h3", "-# ": "small", "- ": "item", "* ": "item", "> ": "quote"}
_TAG = re.compile(r"<(?P<kind>@&|@|#|t:|a?:(?P<name>\w+):)(?P<number>\d{1,20})(?::(?P<style>[a-zA-Z]))?>")
_IN_DISCORD = re.compile(r"https://discord\.com/channels/(?:@me|\d+)/(\d+)(?:/(\d+))?")


def _read_tag(state: StateInline, silent: bool) -> bool:
    if not (found := _TAG.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("tag", "", 0).meta = found.groupdict()
    state.pos = found.end()
    return True


_PARSER = MarkdownIt("zero").enable(["escape", "backticks", "emphasis", "strikethrough", "link"])
_PARSER.inline.ruler.after("link", "tag", _read_tag)


@lru_cache(maxsize=4096)
def _tokens(line: str) -> list[Token]:
    return _PARSER.parseInline(line)[0].children or []


def address(url: str) -> str:
    """Where a link leads. One to a channel or message stays in the playground, relative to the viewer's page."""
    if found := _IN_DISCORD.fullmatch(url):
        channel, message = found.groups()
        return f"{channel}?to={message}#message-{message}" if message else channel
    return url if url.startswith("https://") else "#"


def html(text: str, server: SimulatedServer) -> Markup:
    lines = []
    for prefix, rest in (_LINE.findall(line)[0] for line in text.split("\n")):
        inside = Markup("").join(_inline(rest, server)) or Markup("<br>")
        lines.append(Markup('<div class="{}">{}</div>').format(_CLASSES.get(prefix, "line"), inside))
    return Markup("").join(lines)


def words(text: str, server: SimulatedServer) -> str:
    """The text without its styles, as a notification has it."""
    return " ".join(html(line, server).striptags() for line in text.split("\n"))


def _inline(line: str, server: SimulatedServer) -> Iterator[str]:
    """The line's pieces. Only those that are `Markup` become HTML: the rest is escaped when they are joined."""
    for token in _tokens(line):
        if token.type == "tag":
            yield _tag(server, token.meta["kind"], int(token.meta["number"]), token.meta)
        elif token.type == "link_open":
            yield Markup('<a href="{}">').format(address(str(token.attrs["href"])))
        elif token.type == "code_inline":
            yield Markup("<code>{}</code>").format(token.content)
        elif token.nesting:
            yield Markup("<{}>" if token.nesting > 0 else "</{}>").format(token.tag)
        else:
            yield token.content


def _tag(server: SimulatedServer, kind: str, number: int, more: dict[str, str | None]) -> Markup:
    if kind == "t:":
        return Markup('<time data-at="{}" data-style="{}"></time>').format(number, more["style"] or "f")
    if kind == "#":
        channel = server.channels.get(number)
        return Markup('<a class="mention" href="{}">#{}</a>').format(
            number, channel.name if channel else "unknown"
        )
    if kind in ("@", "@&"):
        named = server.users.get(number) or server.guild.roles.get(number)
        return Markup('<span class="mention">@{}</span>').format(
            named.name.lstrip("@") if named else "unknown"
        )
    return Markup('<img class="emoji" src="/emoji/{}" alt="">').format(number)
