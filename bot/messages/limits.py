"""Discord's limits on a message or a pop-up, checked on what would be sent."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from discord import ComponentType, ui

from bot.messages.post import Post
from engines.core.messages import Message

_MOST_COMPONENTS, _MOST_TEXT, _MOST_FIELDS, _MOST_OPTIONS, _IN_A_ROW = 40, 4000, 5, 25, 5
_LONGEST_OPTION = 100
_OF_A_CONTROL = {
    "custom_id": (100, Message("characters in a button’s hidden id")),
    "placeholder": (150, Message("characters on a list")),
    "label": (80, Message("characters in a label")),
}
_OF_AN_OPTION = {
    "label": Message("characters in an entry’s label"),
    "value": Message("characters in an entry’s value"),
    "description": Message("characters in an entry’s description"),
}

Payload = Mapping[str, Any]


def breaches(panel: Post | ui.Modal) -> list[Message]:
    """Each reason for which Discord would refuse it."""
    if isinstance(panel, ui.Modal):
        form = panel.to_dict()
        fields = _over(len(form["components"]), _MOST_FIELDS, Message("fields"))
        return list(dict.fromkeys([*fields, *_of_parts([*_walk([form])])]))
    try:
        parts = list(_walk(panel.layout().to_components()))  # type: ignore[no-untyped-call]
    except ValueError:  # discord.py counts them as they are added
        return [Message("It has more than Discord’s limit of {n} components.", n=_MOST_COMPONENTS)]
    text = sum(len(part.get("content", "")) for part in parts)
    return list(dict.fromkeys([*_over(text, _MOST_TEXT, Message("characters")), *_of_parts(parts)]))


def _of_parts(parts: Sequence[Payload]) -> Iterator[Message]:
    yield from _alike(parts, "custom_id")
    for part in parts:
        for field, (most, things) in _OF_A_CONTROL.items():
            yield from _over(len(part.get(field) or ""), most, things)
        if part.get("type") == ComponentType.action_row.value:
            yield from _over(len(part["components"]), _IN_A_ROW, Message("buttons in a row"))
        if "options" in part or part.get("type") == ComponentType.string_select.value:
            yield from _of_list(part.get("options", ()), part.get("min_values") or 0)


def _of_list(options: Sequence[Payload], least: int) -> Iterator[Message]:
    yield from _alike(options, "value")
    yield from _over(len(options), _MOST_OPTIONS, Message("entries in a list"))
    if len(options) < max(1, least):
        yield Message("It has a list with too few entries to pick from.")
    for option in options:
        for field, things in _OF_AN_OPTION.items():
            yield from _over(len(option.get(field) or ""), _LONGEST_OPTION, things)


def _over(amount: int, most: int, things: Message) -> Iterator[Message]:
    if amount > most:
        yield Message(
            "It has {n:,} {things}, and Discord’s limit is {most:,}.", n=amount, things=things, most=most
        )


def _alike(parts: Sequence[Payload], key: str) -> Iterator[Message]:
    labels = defaultdict[str, list[str]](list)
    for part in parts:
        if key in part:
            labels[part[key]].append(part.get("label") or part.get("placeholder", ""))
    for first, second, *_ in (same for same in labels.values() if len(same) > 1):
        yield Message(
            "It has two choices that Discord cannot tell apart, “{first}” and “{second}”.",
            first=first,
            second=second,
        )


def _walk(parts: Sequence[Payload]) -> Iterator[Payload]:
    for part in parts:
        yield part
        yield from _walk(
            [*part.get("components", ()), *(part[k] for k in ("accessory", "component") if k in part)]
        )
