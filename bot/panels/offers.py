"""What one tap offers: a choice, or a choice together with its usual answer."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from bot.panels import text
from engines.core.choices import Choice, Tone
from engines.core.keys import path_key
from engines.core.walking import Step
from engines.core.words import listing, spell
from engines.store.records import Table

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


def offers(step: Step, *, presume: bool) -> list[Offer]:
    return [_offer(choice, step.presumed(choice) if presume else None, step) for choice in step.choices()]


def _offer(choice: Choice, move: Step | None, step: Step) -> Offer:
    remark = spell(choice.blocked or choice.detail)
    asked = move.back() if move else None
    if move is None or asked is None:
        return Offer(
            path_key([choice.token]), choice.label, choice.label, remark, bool(choice.blocked), choice.tone
        )
    answer = move.taken[len(asked.taken)]
    return Offer(
        path_key(move.path[len(step.taken) :]),
        choice.label,
        f"{choice.label} › {answer.label}",
        " › ".join(filter(None, (remark, spell(answer.detail)))),
        False,
        answer.tone if choice.tone is Tone.USUAL else choice.tone,
        len(asked.choices()) > 1,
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
        f"-# {f'{BLOCKED} ' * blocked}{listing(named)}: {text.told(remark, table)}"
        for (blocked, remark), named in names.items()
    ]
