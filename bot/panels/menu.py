"""One step of the choice tree as buttons, or as lists where there are many choices."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from discord import ButtonStyle, SelectOption, ui

from bot.panels import text
from bot.panels.controls import Action, Control
from bot.panels.offers import BLOCKED, Offer, notes, offers
from bot.panels.post import Part, Post, page_turners, rows
from bot.render import scenes
from bot.render.artist import Picture
from bot.render.scenes import Scene
from engines.core.choices import Tone
from engines.core.keys import path_key
from engines.core.walking import Step
from engines.core.words import shorten, spell, with_names
from engines.store.records import Table
from engines.tables.sitting import Sitting

_MOST_BUTTONS, _MOST_SHORT_BUTTONS, _SHORT_LABEL = 15, 20, 4
_LONGEST_PROMPT, _LONGEST_NOTES, _MOST_NOTES = 700, 1200, 9
_IN_A_LIST, _LISTS_ON_A_PAGE, _LONGEST_OPTION = 25, 3, 100
_MOST_BESIDE_LISTS = 4
_STYLES = {Tone.USUAL: ButtonStyle.primary, Tone.QUIET: ButtonStyle.secondary, Tone.RISKY: ButtonStyle.danger}


def trail(step: Step) -> str:
    return " › ".join(choice.label for choice in step.taken)


def scene(sitting: Sitting, seat: int, step: Step) -> Scene | None:
    """Where a question is about places, a picture of those on offer."""
    if not (step.menu and step.menu.on_map):
        return None
    places = {c.token: c.label for c in step.menu.answers() if c.tone is not Tone.QUIET}
    return Scene(sitting.game, sitting.view(seat), partial(scenes.reach, places)) if len(places) > 1 else None


def reach(sitting: Sitting, seat: int, step: Step) -> list[Picture]:
    return shown.draw() if (shown := scene(sitting, seat, step)) else []


def question(table: Table, seat: int, step: Step, page: int = 0, lead: str = "") -> list[Part]:
    """The prompt, what each choice does or why it is closed, and the controls.

    Choices come with their usual answers, unless a page is asked for.
    """
    assert step.menu is not None
    control = Control(Action.CHOOSE, table.id, table.revision, seat, key=path_key(step.path))
    prompt = lead + shorten(text.told(spell(step.menu.prompt), table), _LONGEST_PROMPT)
    if step.taken:
        prompt = f"-# {text.escape(shorten(trail(step), 200))}\n{prompt}"
    offered = offers(step, presume=not page and len(step.menu.options) <= _IN_A_LIST)
    extra = [replace(control, page=1).button(step.menu.otherwise)] * any(o.passes_by for o in offered)
    if back := step.back():
        extra.append(replace(control, key=path_key(back.path)).button("‹ Back"))
    lines = notes(offered, table)
    most = _MOST_SHORT_BUTTONS if all(len(o.label) <= _SHORT_LABEL for o in offered) else _MOST_BUTTONS
    if len(offered) <= most and sum(map(len, lines)) <= _LONGEST_NOTES and len(lines) <= _MOST_NOTES:
        return ["\n".join([prompt, *lines]), *rows(*(_button(control, offer) for offer in offered), *extra)]
    # The way out of a decision is never buried in a list.
    quiet = [offer for offer in offered if offer.tone is Tone.QUIET][:_MOST_BESIDE_LISTS]
    extra = [*(_button(control, offer) for offer in quiet), *extra]
    offered = sorted((offer for offer in offered if offer not in quiet), key=lambda offer: offer.blocked)
    lists = [offered[start : start + _IN_A_LIST] for start in range(0, len(offered), _IN_A_LIST)]
    pages = -(-len(lists) // _LISTS_ON_A_PAGE)
    page = min(max(page, 1), pages)
    shown = lists[(page - 1) * _LISTS_ON_A_PAGE : page * _LISTS_ON_A_PAGE]
    selects = [
        _select(replace(control, action=Action.CHOOSE_FROM_LIST, page=number), listed, table, len(lists) == 1)
        for number, listed in enumerate(shown)
    ]
    return [prompt, *selects, *rows(*extra, *page_turners(control, page, pages))]


def _button(control: Control, offer: Offer) -> ui.Button[Any]:
    style = ButtonStyle.secondary if offer.blocked else _STYLES[offer.tone]
    return replace(control, key=control.key + offer.key).button(offer.label, style, off=offer.blocked)


def _select(control: Control, offered: list[Offer], table: Table, alone: bool) -> Part:
    options = [
        SelectOption(
            label=shorten(offer.label, _LONGEST_OPTION),
            value=offer.key,
            description=shorten(with_names(offer.remark, table.names), _LONGEST_OPTION) or None,
            emoji=BLOCKED if offer.blocked else None,
        )
        for offer in offered
    ]
    hint = "Choose…" if alone else shorten(f"{offered[0].label} … {offered[-1].label}", _LONGEST_OPTION)
    return ui.ActionRow(ui.Select(custom_id=str(control), placeholder=hint, options=options))


def hints(table: Table, seat: int, moves: Sequence[Step]) -> Post:
    """Whole moves, each with what it does and a button that plays it."""
    lines, buttons = ["**The computer likes:**"], []
    for number, move in enumerate(moves, 1):
        details = "; ".join(filter(None, (spell(choice.detail) for choice in move.taken)))
        lines.append(f"{number}. {text.escape(shorten(trail(move), 200))}")
        lines += [f"-# {text.told(shorten(details, 400), table)}"] * bool(details)
        control = Control(Action.CHOOSE, table.id, table.revision, seat, key=path_key(move.path))
        buttons.append(control.button(f"Play {number}", ButtonStyle.primary))
    return Post(["\n".join(lines), *rows(*buttons)])
