"""What one tap offers: a choice, a choice together with its usual answer, or a shortcut."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from bot.messages import text
from engines.core.choices import Choice, Tone
from engines.core.forms import Shortcut
from engines.core.keys import path_key
from engines.core.walking import Step
from engines.core.words import listing, spell
from engines.store.models.table import Table

BLOCKED = "⛔"


@dataclass(frozen=True, slots=True)
class Offer:
    key: str  # of the path from the question onward
    name: str  # of the choice alone
    label: str
    remark: str  # what it does, or why it is closed
    blocked: bool
    tone: Tone
    passes_by: bool = False  # other answers than the presumed one
    outcome: str = ""

    @property
    def words(self) -> str:
        """All that its button says."""
        return (
            f"{self.label}{', ' if ': ' in self.label else ': '}{self.outcome}"
            if self.outcome
            else self.label
        )


def offers(step: Step, *, presume: bool) -> list[Offer]:
    return [_offer(choice, step.presumed(choice) if presume else None, step) for choice in step.choices()]


def shortcuts(step: Step) -> list[Offer]:
    return (
        [_shortcut(each, step) for each in step.menu.shortcuts()] if step.menu and step.menu.shortcuts else []
    )


def _shortcut(shortcut: Shortcut, step: Step) -> Offer:
    taken = step.reach(shortcut.tokens).taken[len(step.taken) :]
    key, remark = path_key(choice.token for choice in taken), spell(taken[-1].detail)
    return Offer(key, shortcut.label, shortcut.label, remark, False, _tone(taken), outcome=shortcut.outcome)


def _tone(taken: Sequence[Choice]) -> Tone:
    if any(spell(choice.warning) for choice in taken):
        return Tone.RISKY
    return next((choice.tone for choice in taken if choice.tone is not Tone.USUAL), Tone.USUAL)


def _offer(choice: Choice, move: Step | None, step: Step) -> Offer:
    remark, name = spell(choice.blocked or choice.detail), choice.label
    asked = move.back() if move else None
    if choice.blocked:
        return Offer(path_key([choice.token]), name, name, remark, True, choice.tone)
    if move is None or asked is None:
        tone = choice.tone if choice.tone is Tone.QUIET else _tone([choice])
        return Offer(path_key([choice.token]), name, name, remark, False, tone, outcome=spell(choice.outcome))
    answer = move.taken[len(asked.taken)]
    return Offer(
        path_key(move.path[len(step.taken) :]),
        name,
        f"{name} › {answer.label}",
        " › ".join(filter(None, (remark, spell(answer.detail)))),
        False,
        _tone([choice, answer]),
        len(asked.choices()) > 1,
        spell(answer.outcome) or spell(choice.outcome),
    )


def notes(offered: Sequence[Offer], table: Table) -> list[str]:
    """A line for each remark, naming all that it is true of. “A1: 2 red” goes by “A1”, if no other does."""
    heads = Counter(offer.name.partition(": ")[0] for offer in offered)
    names: dict[tuple[bool, str], list[str]] = {}
    for offer in offered:
        if offer.remark:
            head = offer.name.partition(": ")[0]
            name = head if heads[head] == 1 else offer.name
            names.setdefault((offer.blocked, offer.remark), []).append(f"**{text.escape(name)}**")
    return [
        f"-# {f'{BLOCKED} ' if blocked else ''}{listing(named)}: {text.told(remark, table)}"
        for (blocked, remark), named in names.items()
    ]
