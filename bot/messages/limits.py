"""Discord's limits on a message or a pop-up, checked on what would be sent."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from discord import ComponentType, ui

from bot.messages.post import Post

_MOST_COMPONENTS, _MOST_TEXT, _MOST_FIELDS, _MOST_OPTIONS, _IN_A_ROW = 40, 4000, 5, 25, 5
_LONGEST_ID, _LONGEST_BUTTON, _LONGEST_OPTION, _LONGEST_PLACEHOLDER = 100, 80, 100, 150

Payload = Mapping[str, Any]


def breaches(panel: Post | ui.Modal) -> list[str]:
    """Each reason for which Discord would refuse it, worded to follow "would have"."""
    if isinstance(panel, ui.Modal):
        form = panel.to_dict()
        found = [*_over(len(form["components"]), _MOST_FIELDS, "fields"), *_of_parts([*_walk([form])])]
        return list(dict.fromkeys(found))
    try:
        parts = list(_walk(panel.layout().to_components()))  # type: ignore[no-untyped-call]
    except ValueError:  # discord.py counts them as they are added
        return [f"more than Discord’s limit of {_MOST_COMPONENTS} components"]
    text = sum(len(part.get("content", "")) for part in parts)
    return list(dict.fromkeys([*_over(text, _MOST_TEXT, "characters"), *_of_parts(parts)]))


def _of_parts(parts: Sequence[Payload]) -> Iterator[str]:
    yield from _alike(parts, "custom_id")
    for part in parts:
        yield from _over(len(part.get("custom_id", "")), _LONGEST_ID, "characters in a button’s hidden id")
        yield from _over(len(part.get("placeholder", "")), _LONGEST_PLACEHOLDER, "characters on a list")
        yield from _over(len(part.get("label") or ""), _LONGEST_BUTTON, "characters in a label")
        if part.get("type") == ComponentType.action_row.value:
            yield from _over(len(part["components"]), _IN_A_ROW, "buttons in a row")
        if "options" in part or part.get("type") == ComponentType.string_select.value:
            yield from _of_list(part.get("options", ()), part.get("min_values") or 0)


def _of_list(options: Sequence[Payload], least: int) -> Iterator[str]:
    yield from _alike(options, "value")
    yield from _over(len(options), _MOST_OPTIONS, "entries in a list")
    if len(options) < max(1, least):
        yield "a list with too few entries to pick from"
    for option in options:
        for field in ("label", "value", "description"):
            yield from _over(
                len(option.get(field) or ""), _LONGEST_OPTION, f"characters in an entry’s {field}"
            )


def _over(amount: int, most: int, things: str) -> Iterator[str]:
    if amount > most:
        yield f"{amount:,} {things}, and Discord’s limit is {most:,}"


def _alike(parts: Sequence[Payload], key: str) -> Iterator[str]:
    labels = defaultdict[str, list[str]](list)
    for part in parts:
        if key in part:
            labels[part[key]].append(part.get("label") or part.get("placeholder", ""))
    for first, second, *_ in (same for same in labels.values() if len(same) > 1):
        yield f"two choices that Discord cannot tell apart, “{first}” and “{second}”"


def _walk(parts: Sequence[Payload]) -> Iterator[Payload]:
    for part in parts:
        yield part
        yield from _walk(
            [*part.get("components", ()), *(part[k] for k in ("accessory", "component") if k in part)]
        )
