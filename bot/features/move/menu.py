"""One step of the choice tree as a question with buttons, or with lists, in the room that the screen has for it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from discord import ButtonStyle, SelectOption, ui

from bot.features.move import forms, tools
from bot.features.move.controls import Choose, ChooseFromList, Confirm, OpenForm
from bot.features.move.offers import BLOCKED, Offer, offers, remarks, shortcuts
from bot.features.move.tools import Tools
from bot.messages import screen
from bot.messages.direction import isolated
from bot.messages.post import Part, packed, page_turners
from bot.messages.writer import MarkdownWriter
from engines.core.choices import Tone
from engines.core.forms import Form
from engines.core.keys import WIDTH, path_key
from engines.core.messages import Joined, Message, Text
from engines.core.orders import form_of
from engines.core.walking import Step
from engines.core.words import shorten

_MOST_ROWS, _MOST_BUTTONS, _ROWS_WORTH_A_LIST = 7, 18, 5
_LONGEST_PROMPT, _LONGEST_TRAIL, _LONGEST_REASONS = 700, 200, 110
_IN_A_LIST, _LISTS_ON_A_PAGE, _LONGEST_OPTION = 25, 3, 100
_MOST_BESIDE_LISTS = 4
_STYLES = {Tone.USUAL: ButtonStyle.primary, Tone.QUIET: ButtonStyle.secondary, Tone.RISKY: ButtonStyle.danger}
# Each is how many buttons should fill a row, and the room for tools.
_LAYOUTS = (
    (1, Tools.OWN_ROW),
    (1, Tools.SHARED_ROW),
    (2, Tools.OWN_ROW),
    (2, Tools.SHARED_ROW),
    (2, Tools.NO_HINT),
    (2, Tools.FEWEST),
)
_BACK = Message("‹ Back")


def question(
    say: MarkdownWriter,
    seat: int,
    step: Step,
    page: int = 0,
    *,
    lead: Text = "",
    note: Text = "",
    base: Choose | None = None,
    room: int = screen.HEIGHT,
) -> list[Part]:
    """The prompt, and the controls that answer it. What each choice does in full is behind Explain.

    Choices come with their usual answers, and shortcuts and a form with them, unless a page is asked for.
    The controls are for the writer's table as it stands, or else like `base`. `lead` stands before the prompt,
    and `note` under it. It takes the fullest layout that fits `room` pixels, or else the one that comes nearest.
    """
    assert step.menu is not None
    prompt = shorten(say(Joined([lead, step.menu.prompt])), _LONGEST_PROMPT)
    words = "\n".join(filter(None, [_trail(say, step), prompt, say.small(note)]))
    answers, tried = _Answers.of(say, step, _choosing(say, seat, step, base), page), []
    for layout in answers.as_buttons(words):
        if screen.height(layout) <= room:
            return layout
        tried.append(layout)
    listed = answers.as_lists(words, Tools.SHARED_ROW)
    for fewer in (Tools.NO_HINT, Tools.FEWEST):
        if screen.height(listed) > room:
            listed = min(listed, answers.as_lists(words, fewer), key=screen.height)
    # A list hides its answers and takes two taps, so it has to be worth that.
    lowest = min(tried, key=screen.height, default=None)
    if lowest is None:
        return listed
    helps = screen.height(listed) <= max(room, screen.height(lowest[:-2]))  # it fits, or saves two rows
    return listed if helps and len(lowest[1:]) >= _ROWS_WORTH_A_LIST else lowest


def confirmation(say: MarkdownWriter, seat: int, move: Step, base: Choose | None = None) -> list[Part]:
    """Asks before a move that has a warning."""
    control = _choosing(say, seat, move, base)
    back = replace(control, key=path_key(asked.path if (asked := move.back()) else ()))
    anyway = say.button(control.as_a(Confirm), Message("Do it anyway"), ButtonStyle.danger)
    buttons = packed(anyway, say.button(back, _BACK), tools.board(say, control.table))
    return [f"{_trail(say, move)}\n⚠️ {say(move.warning)}", *buttons]


def _trail(say: MarkdownWriter, step: Step) -> str:
    """The choices so far as a small line, without the steps that had one answer and so were not asked."""
    labels, at = list[Text](), step
    while at.before:
        if at.before.before is None or not at.before.only_answer():
            labels.insert(0, at.taken[-1].label)
        at = at.before
    return say.small(shorten(say.plain(Joined(labels, " › ")), _LONGEST_TRAIL))


def _choosing(say: MarkdownWriter, seat: int, step: Step, base: Choose | None) -> Choose:
    assert say.table is not None
    base = base or Choose(say.table.id, say.table.revision, seat)
    return replace(base, page=0, key=path_key(step.path))


@dataclass(frozen=True, slots=True)
class _Answers:
    """All that answers one step, and the ways to lay it out."""

    say: MarkdownWriter
    step: Step
    control: Choose
    page: int
    offered: list[Offer]
    form: Form | None
    has_other_ways: bool  # than the presumed answers

    @classmethod
    def of(cls, say: MarkdownWriter, step: Step, control: Choose, page: int) -> "_Answers":
        assert step.menu is not None
        usual = not page and len(step.menu.options) <= _IN_A_LIST
        quick, form = (shortcuts(step), form_of(step)) if usual else ([], None)
        offered, other_ways = offers(step, presume=usual), False
        if form and form.replaces:
            covered = {path_key(answer.tokens[:1]) for field in form.fields for answer in field.answers}
            offered = [offer for offer in offered if offer.passes_by or offer.key[:WIDTH] not in covered]
        else:
            other_ways = any(offer.passes_by for offer in offered)
        taken = {offer.key for offer in quick}
        offered = [*quick, *(offer for offer in offered if offer.key not in taken)]
        return cls(say, step, control, page, offered, form, other_ways)

    @property
    def open(self) -> list[Offer]:
        return [offer for offer in self.offered if not offer.blocked]

    def as_buttons(self, words: str) -> Iterator[list[Part]]:
        """Ever lower layouts: without the closed choices' reasons, with fewer tools, and with shorter labels."""
        if len(self.open) > _MOST_BUTTONS:
            return
        closed = "\n".join(map(self.say.small, remarks(self.say, [o for o in self.offered if o.blocked])))
        form, onward = self._inline_form(), self._onward()
        buttons = cache(lambda across: [self._button(offer, across) for offer in self.open])
        for across, room in _LAYOUTS:
            rows = [*form, *self._with_tools([*buttons(across), *onward], room)]
            if len(rows) > _MOST_ROWS:
                continue
            if closed and len(closed) <= _LONGEST_REASONS and (across, room) == _LAYOUTS[0]:
                yield [f"{words}\n{closed}", *rows]
            yield [words, *rows]

    def as_lists(self, words: str, room: Tools) -> list[Part]:
        """A list that the question names comes before the form, and any other after it."""
        # The way out of a decision is never buried in a list. A detour is, where room is shortest.
        quiet = [offer for offer in self.open if offer.tone is Tone.QUIET][:_MOST_BESIDE_LISTS]
        if room is Tools.FEWEST:
            quiet = [offer for offer in quiet if not offer.is_detour]
        listed = sorted((offer for offer in self.offered if offer not in quiet), key=lambda o: o.blocked)
        lists = [listed[start : start + _IN_A_LIST] for start in range(0, len(listed), _IN_A_LIST)]
        pages = max(1, -(-len(lists) // _LISTS_ON_A_PAGE))
        page = min(max(self.page, 1), pages)
        selects = [
            self._select(number, each, alone=len(lists) == 1)
            for number, each in enumerate(lists[(page - 1) * _LISTS_ON_A_PAGE : page * _LISTS_ON_A_PAGE])
        ]
        turners = page_turners(self.say, self.control, page, pages)
        buttons = [*(self._button(offer, 2) for offer in quiet), *self._onward(), *turners]
        assert self.step.menu is not None
        form = self._inline_form()
        rows = [*selects, *form] if self.step.menu.question.list_label else [*form, *selects]
        return [words, *rows, *self._with_tools(buttons, room)]

    def _inline_form(self) -> list[Part]:
        inline = self.form and forms.is_inline(self.form)
        return [forms.inline(self.say.plain, self.form, self.control)] if self.form and inline else []

    def _onward(self) -> list[ui.Button[Any]]:
        """The buttons to the pop-up, and to the answers that were not presumed."""
        assert self.step.menu is not None
        say, buttons = self.say, []
        if self.form and not forms.is_inline(self.form):
            label = Message("{form}…", form=self.form.title)
            buttons.append(say.button(self.control.as_a(OpenForm), label, ButtonStyle.primary))
        if self.has_other_ways:
            label = Message("Other ways…")
            buttons.append(say.button(replace(self.control, page=1), self.step.menu.otherwise or label))
        return buttons

    def _with_tools(self, buttons: Sequence[ui.Button[Any]], room: Tools) -> list[Part]:
        """The buttons in rows, and after them the tools."""
        say, step, control = self.say, self.step, self.control
        if back := (step if self.page == 1 and _has_quicker_ways(step) else step.back()):
            going_back = say.button(replace(control, key=path_key(back.path)), _BACK)
            return packed(*buttons, going_back, tools.explain(say, control), tools.board(say, control.table))
        hint, own = tools.for_a_learner(say, control, room), tools.by_a_question(say, control, room)
        if room is Tools.OWN_ROW and not control.plan:
            return [*packed(*buttons, *hint), *packed(*own)]
        return packed(*buttons, *hint, *own)

    def _button(self, offer: Offer, across: int) -> ui.Button[Any]:
        control = replace(self.control, key=self.control.key + offer.key)
        button = control.button(offer.on_button(self.say.plain, across), _STYLES[offer.tone])
        button.emoji = self.say.emoji_of(offer.sign)
        return button

    def _select(self, number: int, offered: list[Offer], *, alone: bool) -> Part:
        def cut(text: Text) -> str:
            return shorten(isolated(self.say.plain(text)), _LONGEST_OPTION)

        options = [
            SelectOption(
                label=cut(offer.words),
                value=offer.key,
                description=cut(offer.remark) or None,
                emoji=BLOCKED if offer.blocked else None,
            )
            for offer in offered
        ]
        assert self.step.menu is not None
        named = self.step.menu.question.list_label or Message("Choose…")
        hint = named if alone else Joined([offered[0].label, offered[-1].label], " … ")
        control = replace(self.control, page=number).as_a(ChooseFromList)
        return ui.ActionRow(ui.Select(custom_id=str(control), placeholder=cut(hint), options=options))


def _has_quicker_ways(step: Step) -> bool:
    return len(step.choices()) <= _IN_A_LIST and any(offer.passes_by for offer in offers(step, presume=True))
