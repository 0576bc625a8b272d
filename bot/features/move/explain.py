"""What the Explain button shows: the key to the picture, each choice in full, and the words that the question uses."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import accumulate

from bot.features.move import news, pictures
from bot.features.move.controls import Choose, Explain
from bot.features.move.offers import offers, remarks
from bot.interactions.reply import Reply
from bot.messages import screen, text
from bot.messages.post import PAGE_LENGTH, Part, Post, paged, rows
from bot.messages.writer import MarkdownWriter
from bot.render.scenes import Scene
from engines.core import lookup
from engines.core.messages import Joined, Message
from engines.core.walking import Step
from engines.core.words import shorten
from engines.tables.play.sitting import Sitting

_ONE_SCREEN = 700  # characters
_FEW_CHOICES = 7
_BUTTONS = 88  # pixels, for the two rows under a page


async def key_picture(reply: Reply, sitting: Sitting, scene: Callable[[], Scene]) -> Sequence[Part]:
    """Nothing if the picture has no key, or if the person gets words in its place."""
    if reply.say.text_first:
        return []
    return (await pictures.draw(reply.say.at(sitting.table), reply.tables, sitting, scene)).pictures


def explanation(
    say: MarkdownWriter,
    sitting: Sitting,
    step: Step,
    control: Explain,
    key: Sequence[Part] = (),
    *,
    own: bool,
) -> Post:
    """The post that explains a question. Someone's `own` question has a way back to it."""
    assert step.menu is not None
    game, offered = sitting.game, offers(step, presume=False)
    asked, told = Joined([step.menu.prompt, *(o.words for o in offered)]), Joined(o.remark for o in offered)
    met = [lookup.terms_in(game, sitting.pack, each, say.language) for each in (asked, told)]
    terms = [
        say(Message("📖 **{term}**: {text}", term=t.name, text=t.text))
        for t in dict.fromkeys(met[0] + met[1])
    ]
    choices = [shorten(say(line), PAGE_LENGTH) for line in remarks(say, offered)]
    # Behind pages of choices, nobody would find the words.
    lines = [*terms, *choices] if len(choices) > _FEW_CHOICES else [*choices, *terms]
    page = paged(say, _pages([*lines, aim_and_lookup(say, sitting)], key), control)
    label = Message("‹ Back to my plan") if control.plan else Message("‹ Back to my move")
    back = rows(say.button(replace(control, page=0).as_a(Choose), label)) if own else []
    return Post([*(key if control.page <= 1 else ()), *page.parts, *back])


def aim_and_lookup(say: MarkdownWriter, sitting: Sitting) -> str:
    more = say.small(Message("`/{game} lookup` finds any other word.", game=sitting.game.key))
    return f"> {say(sitting.aim)}\n{more}"


def _pages(lines: Sequence[str], key: Sequence[Part]) -> list[str]:
    """The key stands on the first page, which has fewer words if both would not be in view."""
    limit = max(_ONE_SCREEN, *map(len, lines))
    if not key:
        return text.paginate(lines, limit)
    room = news.ROOM - screen.height(key) - _BUTTONS
    first = max(1, sum(height <= room for height in accumulate(map(screen.lines_height, lines))))
    return ["\n".join(lines[:first]), *text.paginate(lines[first:], limit)]
