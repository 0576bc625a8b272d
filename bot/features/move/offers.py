"""What one tap offers: a choice, a choice together with its usual answer, or a shortcut."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.messages.post import label_fits
from bot.messages.writer import MarkdownWriter
from engines.core.choices import GOES_ON, Choice, Tone
from engines.core.forms import Shortcut
from engines.core.keys import path_key
from engines.core.messages import Joined, Listing, Message, Text, WithSign, Wordings
from engines.core.walking import Step
from engines.core.writer import Writer, variants

BLOCKED = "⛔"


@dataclass(frozen=True, slots=True)
class Offer:
    key: str  # of the path from the question onward
    name: Text  # of the choice alone
    label: Text
    remark: Text  # what it does, or why it is closed
    blocked: bool
    tone: Tone
    passes_by: bool = False  # other answers than the presumed one
    outcome: Text = ""
    is_detour: bool = False  # a quiet choice that only opens another menu, such as of settings

    @property
    def words(self) -> Text:
        """All that its button says."""
        if not self.outcome:
            return self.label
        outcomes = self.outcome.items if isinstance(self.outcome, Wordings) else (self.outcome,)
        said = Wordings(*(each for each in outcomes if each != GOES_ON))
        whole = Message("{choice}: {outcome}", choice=self.label, outcome=said)
        return Wordings(whole, Message("{choice}…", choice=self.label)) if GOES_ON in outcomes else whole

    @property
    def sign(self) -> str:
        """The sign of the good or die that it is, if it is one."""
        name = self.name.items[0] if isinstance(self.name, Wordings) else self.name
        return name.sign if isinstance(name, WithSign) else ""

    def on_button(self, say: Writer, across: int = 1) -> str:
        """Its longest wording with which so many buttons fill a row, or else one does. At worst, it has no outcome."""
        whole = self.words
        for buttons, text in ((across, whole), (1, whole), (1, self.label)):
            for words in map(say, variants(text)):
                if label_fits(words, buttons, with_emoji=bool(self.sign)):
                    return words
        return say.wordings(self.label)[-1]


def offers(step: Step, *, presume: bool) -> list[Offer]:
    return [_offer(choice, step.presumed(choice) if presume else None, step) for choice in step.choices()]


def shortcuts(step: Step) -> list[Offer]:
    return (
        [_shortcut(each, step) for each in step.menu.shortcuts()] if step.menu and step.menu.shortcuts else []
    )


def _shortcut(shortcut: Shortcut, step: Step) -> Offer:
    taken = step.reach(shortcut.tokens).taken[len(step.taken) :]
    key, remark = path_key(choice.token for choice in taken), taken[-1].detail
    return Offer(key, shortcut.label, shortcut.label, remark, False, _tone(taken), outcome=shortcut.outcome)


def _tone(taken: Sequence[Choice]) -> Tone:
    if any(choice.warning for choice in taken):
        return Tone.RISKY
    return next((choice.tone for choice in taken if choice.tone is not Tone.USUAL), Tone.USUAL)


def _offer(choice: Choice, move: Step | None, step: Step) -> Offer:
    key, name = path_key([choice.token]), choice.label
    if choice.blocked:
        return Offer(key, name, name, choice.reason, True, choice.tone)
    if move is None or (asked := move.back()) is None:
        tone = choice.tone if choice.tone is Tone.QUIET else _tone([choice])
        detour = tone is Tone.QUIET and choice.then is not None and not choice.passes
        return Offer(key, name, name, choice.detail, False, tone, outcome=choice.outcome, is_detour=detour)
    answer = move.taken[len(asked.taken)]
    return Offer(
        path_key(move.path[len(step.taken) :]),
        name,
        Joined([name, answer.label], " › "),
        Joined([choice.detail, answer.detail], " › "),
        False,
        _tone([choice, answer]),
        len(asked.choices()) > 1,
        answer.outcome or choice.outcome,
    )


def remarks(say: MarkdownWriter, offered: Sequence[Offer]) -> list[Text]:
    """A line for each remark, naming all that it is true of."""
    names: dict[tuple[bool, Text], list[Text]] = {}
    for offer in offered:
        if offer.remark:
            names.setdefault((offer.blocked, offer.remark), []).append(say.bold(offer.name))
    return [
        Joined(
            [
                BLOCKED if blocked else "",
                Message("{choices}: {remark}", choices=Listing(named, "commas"), remark=remark),
            ]
        )
        for (blocked, remark), named in names.items()
    ]
