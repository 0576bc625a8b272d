"""What the Explain button shows: each choice in full, and the words that the question uses."""

from dataclasses import replace

from bot.features.move.controls import Choose, Explain
from bot.features.move.offers import offers, remarks
from bot.messages import text
from bot.messages.post import PAGE_LENGTH, Post, paged, rows
from bot.messages.writer import MarkdownWriter
from engines.core import lookup
from engines.core.messages import Joined, Message
from engines.core.walking import Step
from engines.core.words import shorten
from engines.tables.play.sitting import Sitting

_ONE_SCREEN = 700  # characters
_FEW_CHOICES = 7


def explanation(say: MarkdownWriter, sitting: Sitting, step: Step, control: Explain, *, own: bool) -> Post:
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
    more = say.small(Message("`/{game} lookup` finds any other word.", game=game.key))
    # Behind pages of choices, nobody would find the words.
    lines = [*terms, *choices] if len(choices) > _FEW_CHOICES else [*choices, *terms]
    lines.append(f"> {say(sitting.aim)}\n{more}")
    page = paged(say, text.paginate(lines, max(_ONE_SCREEN, *map(len, lines))), control)
    label = Message("‹ Back to my plan") if control.plan else Message("‹ Back to my move")
    return (
        Post([*page.parts, *rows(say.button(replace(control, page=0).as_a(Choose), label))]) if own else page
    )
