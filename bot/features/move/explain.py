"""What the Explain button shows: each choice in full, and the words that the question uses."""

from dataclasses import replace

from bot.features.move.controls import Choose, Explain
from bot.features.move.offers import notes, offers
from bot.messages import text
from bot.messages.post import PAGE_LENGTH, Post, paged, rows
from engines.core import lookup
from engines.core.walking import Step
from engines.core.words import shorten, spell
from engines.tables.play.sitting import Sitting

_ONE_SCREEN = 750  # characters


def explanation(sitting: Sitting, step: Step, control: Explain, *, own: bool) -> Post:
    """The post that explains a question. Someone's `own` question has a way back to it."""
    assert step.menu is not None
    table, game, offered = sitting.table, sitting.game, offers(step, presume=False)
    choices = [shorten(line.removeprefix("-# "), PAGE_LENGTH) for line in notes(offered, table)]
    asked = lookup.terms_in(
        game, sitting.pack, " ".join([spell(step.menu.prompt), *(o.words for o in offered)])
    )
    told = lookup.terms_in(game, sitting.pack, " ".join(offer.remark for offer in offered))
    lines = [
        *choices,
        *(
            f"📖 **{text.escape(term.name)}**: {text.escape(term.text)}"
            for term in dict.fromkeys(asked + told)
        ),
        f"> {text.escape(game.aim)}\n-# `/{game.key} lookup` finds any other word.",
    ]
    page = paged(text.paginate(lines, max(_ONE_SCREEN, *map(len, lines))), control)
    back = replace(control, page=0).as_a(Choose).button(f"‹ Back to my {'plan' if control.plan else 'move'}")
    return Post([*page.parts, *rows(back)]) if own else page
