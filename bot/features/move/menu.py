"""One step of the choice tree as buttons, or as lists where there are many choices."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from discord import ButtonStyle, SelectOption, ui

from bot.features.move import forms
from bot.features.move.controls import Choose, ChooseFromList, Confirm, Explain, Hint, MyMove, OpenForm
from bot.features.move.offers import BLOCKED, Offer, notes, offers, shortcuts
from bot.messages import text
from bot.messages.direction import isolated
from bot.messages.post import Part, packed, page_turners
from bot.render import scenes
from bot.render.scenes import Scene
from engines.core.choices import Tone
from engines.core.keys import WIDTH, path_key
from engines.core.orders import form_of
from engines.core.walking import Step
from engines.core.words import shorten, spell, with_names
from engines.store.models.table import Table
from engines.tables import options
from engines.tables.play.sitting import Sitting

# Rows of buttons: the most that fit under a picture, and the most at which closed choices are still named.
_MOST_ROWS, _ROOMY_ROWS, _MOST_BUTTONS = 6, 4, 18
_LONGEST_PROMPT, _LONGEST_REASONS = 700, 110
_IN_A_LIST, _LISTS_ON_A_PAGE, _LONGEST_OPTION = 25, 3, 100
_MOST_BESIDE_LISTS = 4
_STYLES = {Tone.USUAL: ButtonStyle.primary, Tone.QUIET: ButtonStyle.secondary, Tone.RISKY: ButtonStyle.danger}


def trail(step: Step) -> str:
    return " › ".join(choice.label for choice in step.taken)


def _chosen(step: Step) -> str:
    """The trail as a small line, without the steps that had one answer and so were not asked."""
    labels, at = list[str](), step
    while at.before:
        if at.before.before is None or not at.before.only_answer():
            labels.append(at.taken[-1].label)
        at = at.before
    return f"-# {text.escape(shorten(' › '.join(reversed(labels)), 200))}"


def people_to_move(sitting: Sitting) -> list[int]:
    table = sitting.table
    return [seat for seat in sitting.awaited if table.seats[seat].person and not table.paused]


def asked_in_public(sitting: Sitting) -> int | None:
    """The seat that is asked on the spot, if one person's public decision is all that is awaited.

    Anything else is asked in private.
    """
    people = people_to_move(sitting)
    alone = len(people) == len(sitting.awaited) == 1
    return people[0] if alone and not sitting.question(people[0]).secret else None


def my_move_button(table_id: int) -> ui.Button[Any]:
    return MyMove(table_id).button("My move", ButtonStyle.primary)


def scene(sitting: Sitting, seat: int, step: Step) -> Scene:
    """The picture of what the step decides."""
    return Scene(sitting.game, sitting.view(seat), partial(scenes.step, sitting.table.names, seat, step.path))


def _choosing(table: Table, seat: int, step: Step, base: Choose | None) -> Choose:
    base = base or Choose(table.id, table.revision, seat)
    return replace(base, page=0, key=path_key(step.path))


def question(
    table: Table, seat: int, step: Step, page: int = 0, lead: str = "", base: Choose | None = None
) -> list[Part]:
    """The prompt, and the controls that answer it. What each choice does in full is behind Explain.

    Choices come with their usual answers, and shortcuts and a form with them, unless a page is asked for.
    The controls are for the table as it stands, or else like `base`.
    """
    assert step.menu is not None
    control = _choosing(table, seat, step, base)
    prompt = lead + shorten(text.told(spell(step.menu.prompt), table), _LONGEST_PROMPT)
    if step.taken:
        prompt = f"{_chosen(step)}\n{prompt}"
    offered, above, extra = _offered(step, control, page)
    open_ = [offer for offer in offered if not offer.blocked]
    answers = [*(_button(control, offer, table) for offer in open_), *extra]
    buttons = [*above, *(packed(*answers) if control.plan else _with_hint(table, step, answers))]
    if len(buttons) <= _MOST_ROWS and len(open_) <= _MOST_BUTTONS:
        closed = "\n".join(notes([offer for offer in offered if offer.blocked], table))
        roomy = len(buttons) <= _ROOMY_ROWS and len(closed) <= _LONGEST_REASONS
        return [f"{prompt}\n{closed}" if closed and roomy else prompt, *buttons]
    # The way out of a decision is never buried in a list.
    quiet = [o for o in offered if o.tone is Tone.QUIET and not o.blocked][:_MOST_BESIDE_LISTS]
    extra = [*(_button(control, offer, table) for offer in quiet), *extra]
    offered = sorted((offer for offer in offered if offer not in quiet), key=lambda offer: offer.blocked)
    lists = [offered[start : start + _IN_A_LIST] for start in range(0, len(offered), _IN_A_LIST)]
    pages = max(1, -(-len(lists) // _LISTS_ON_A_PAGE))
    page = min(max(page, 1), pages)
    selects = [
        _select(replace(control, page=number).as_a(ChooseFromList), listed, table, len(lists) == 1)
        for number, listed in enumerate(lists[(page - 1) * _LISTS_ON_A_PAGE : page * _LISTS_ON_A_PAGE])
    ]
    return [prompt, *above, *selects, *packed(*extra, *page_turners(control, page, pages))]


def _with_hint(table: Table, step: Step, buttons: Sequence[ui.Button[Any]]) -> list[Part]:
    """The buttons in rows. A first question gets a Hint button, if the table has hints and the last row has room."""
    hinted = [*buttons, Hint(table.id).button("Hint")]
    wanted = options.has_hints(table) and not step.back() and len(packed(*hinted)) == len(packed(*buttons))
    return packed(*(hinted if wanted else buttons))


def _offered(step: Step, control: Choose, page: int) -> tuple[list[Offer], list[Part], list[ui.Button[Any]]]:
    """The offers, what stands above them, and the buttons that follow them."""
    assert step.menu is not None
    usual = not page and len(step.menu.options) <= _IN_A_LIST
    quick, form = (shortcuts(step), form_of(step)) if usual else ([], None)
    offered = offers(step, presume=usual)
    above: list[Part] = []
    extra: list[ui.Button[Any]] = []
    if form and forms.is_inline(form):
        above.append(forms.inline(form, control))
    elif form:
        extra.append(control.as_a(OpenForm).button(f"{form.title}…", ButtonStyle.primary))
    if form and form.replaces:
        covered = {path_key(answer.tokens[:1]) for field in form.fields for answer in field.answers}
        offered = [offer for offer in offered if offer.passes_by or offer.key[:WIDTH] not in covered]
    elif any(offer.passes_by for offer in offered):
        extra.append(replace(control, page=1).button(step.menu.otherwise))
    if back := (step if page == 1 and _has_quicker_ways(step) else step.back()):
        extra.append(replace(control, key=path_key(back.path)).button("‹ Back"))
    extra.append(control.as_a(Explain).button("Explain"))
    taken = {offer.key for offer in quick}
    return [*quick, *(offer for offer in offered if offer.key not in taken)], above, extra


def _has_quicker_ways(step: Step) -> bool:
    return len(step.choices()) <= _IN_A_LIST and any(offer.passes_by for offer in offers(step, presume=True))


def confirmation(table: Table, seat: int, move: Step, base: Choose | None = None) -> list[Part]:
    """Asks before a move that has a warning."""
    control = _choosing(table, seat, move, base)
    back = replace(control, key=path_key(asked.path if (asked := move.back()) else ()))
    return [
        f"{_chosen(move)}\n⚠️ {text.told(move.warning, table)}",
        *packed(control.as_a(Confirm).button("Do it anyway", ButtonStyle.danger), back.button("‹ Back")),
    ]


def _button(control: Choose, offer: Offer, table: Table) -> ui.Button[Any]:
    label = with_names(offer.words, table.names)
    return replace(control, key=control.key + offer.key).button(label, _STYLES[offer.tone])


def _select(control: ChooseFromList, offered: list[Offer], table: Table, alone: bool) -> Part:
    options = [
        SelectOption(
            label=shorten(isolated(with_names(offer.words, table.names)), _LONGEST_OPTION),
            value=offer.key,
            description=shorten(isolated(with_names(offer.remark, table.names)), _LONGEST_OPTION) or None,
            emoji=BLOCKED if offer.blocked else None,
        )
        for offer in offered
    ]
    hint = (
        "Choose…"
        if alone
        else shorten(isolated(f"{offered[0].label} … {offered[-1].label}"), _LONGEST_OPTION)
    )
    return ui.ActionRow(ui.Select(custom_id=str(control), placeholder=hint, options=options))
