"""What the Explain button shows: each choice in full, and the words that the question uses."""

from dataclasses import replace

from bot.panels import text
from bot.panels.controls import Action, Control
from bot.panels.offers import notes, offers
from bot.panels.post import PAGE_LENGTH, Post, paged, rows
from engines.core import lookup
from engines.core.walking import Step
from engines.core.words import spell
from engines.tables.sitting import Sitting


def explanation(sitting: Sitting, step: Step, control: Control, *, own: bool) -> Post:
    """Someone's `own` question has a way back to it."""
    assert step.menu is not None
    table, game, offered = sitting.table, sitting.game, offers(step, presume=False)
    choices = [line.removeprefix("-# ") for line in notes(offered, table)]
    said = " ".join([spell(step.menu.prompt), *(f"{offer.words} {offer.remark}" for offer in offered)])
    terms = lookup.terms_in(game, sitting.pack, said)
    lines = [
        f"> {text.escape(game.aim)}",
        *[f"### Words\n-# `/{game.key} lookup` finds any other."] * bool(terms),
        *(f"**{text.escape(term.name)}**: {text.escape(term.text)}" for term in terms),
        *["### Your choices"] * bool(choices),
        *choices,
    ]
    page = paged(text.paginate(lines, PAGE_LENGTH), control)
    back = replace(control, action=Action.CHOOSE, page=0).button("‹ Back to my move")
    return Post([*page.parts, *rows(back)]) if own else page
