"""One move of a plan, with its fallbacks."""

from typing import Any

from discord import ButtonStyle, SelectOption, ui

from bot.features.plans.controls import Edit, editing
from bot.features.plans.panel import IN_A_LIST, Panel, move_in_words, save_button, unsaved
from bot.messages import text
from bot.messages.post import Part, packed
from engines.core.words import shorten, with_names
from engines.tables.plans.editing import MOST_FALLBACKS, PlanEditor


def one_step(editor: PlanEditor, number: int) -> Panel:
    step, names = editor.step(number), editor.sitting.table.names
    tries = [text.escape(shorten(with_names(move_in_words(move), names), 200)) for move in step.moves]
    tries += ["Pass" if step.passes else "The plan stops, and I call you"]
    lines = [f"📝 **Move {number + 1} of your plan**", f"-# {text.escape(step.status)}", tries[0]]
    lines += [f"-# If that fails:\n{each}" for each in tries[1:]]
    if step.repeats:
        lines.append("🔁 Again for as long as it is possible, in this phase.")
    lines += unsaved(editor)
    last = step.moves[-1] if step.moves else None
    offers = (
        (Edit.FALLBACK, "Add a fallback", last and len(step.moves) <= MOST_FALLBACKS),
        (
            Edit.PASS,
            "Stop if it fails" if step.passes else "Pass if it fails",
            last and (step.passes or step.can_pass),
        ),
        (Edit.REPEAT, "Only once" if step.repeats else "Repeat while possible", True),
        (Edit.AGAIN, "Choose again", True),
        (Edit.REMOVE, "Remove", True),
    )
    onward = (
        [editing(editor, Edit.GO_ON).button("Plan more", ButtonStyle.primary)]
        if editor.copy().decision
        else []
    )
    return Panel(
        [
            "\n".join(lines),
            *_limits(editor, number),
            *packed(
                *(editing(editor, edit, number).button(label) for edit, label, wanted in offers if wanted)
            ),
            ui.Separator(),
            *packed(*save_button(editor), *onward, editing(editor, Edit.SHOW).button("My plan")),
        ]
    )


def _limits(editor: PlanEditor, number: int) -> list[Part]:
    """The list of limits for a bid, which those who move before may have made dearer."""
    if not (amounts := [int(amount) for amount in editor.bids(number)]):
        return []
    bid = editor.step(number).moves[-1]
    own = bid.at_least or int(bid.path[-1])
    ranges = {(own, own): f"Exactly {own}"} | {
        (own, n): f"{own}, or up to {n} if needed" for n in amounts if n > own
    }
    ranges |= {(0, own): f"The least that will do, up to {own}"} if own > amounts[0] else {}
    listed = ui.Select[Any](
        custom_id=str(editing(editor, Edit.UP_TO, number)),
        placeholder=shorten(f"Bid limit: {bid.words.rpartition(' › ')[0]}…", 100),
        options=[SelectOption(label=label, value=f"{a}-{b}") for (a, b), label in ranges.items()][:IN_A_LIST],
    )
    note = "-# A limit helps if someone bids before you. If you are outbid afterwards, I call you."
    return [note, ui.ActionRow(listed)] if len(ranges) > 1 else []
