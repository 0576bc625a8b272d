"""The answers to an uploaded pack."""

from collections.abc import Sequence

from bot.features.packs.controls import BringBackPack, MakePackUsual, ShowPacks
from bot.messages import text
from bot.messages.post import PAGE_LENGTH, Part, Post, packed
from bot.messages.writer import MarkdownWriter
from bot.render.artist import Picture
from engines.core.errors import BadPack
from engines.core.game import AnyGame
from engines.core.messages import Message, Plural, Text
from engines.core.words import shorten
from engines.tables import pack_names
from engines.tables.pack_moderation import Change

_LONGEST_CHANGE = 300


def not_uploaded(say: MarkdownWriter, faults: BadPack) -> Post:
    """The faults of a pack, which need more room than the one line of other refusals."""
    advice = Message("⛔ I did not take that pack. Mend it, and upload it again.")
    return Post([shorten(say.lines([advice, faults.text]), 2 * PAGE_LENGTH)])


def uploaded(
    say: MarkdownWriter,
    game: AnyGame,
    name: str,
    change: Change,
    differences: Sequence[Text],
    picture: Picture | None,
    notes: Sequence[Text],
) -> Post:
    """What became of the upload comes last, with the buttons that take it back, so that a phone shows it."""
    before, after = change
    new = after.named(name)
    assert new is not None
    replaced = before.named(name)
    buttons = []
    if replaced and replaced != new:
        kept = Message("This has replaced the pack **{name}**.", name=new.name)
        buttons.append(say.button(BringBackPack(game.key, new.number), Message("Bring back the last upload")))
    else:
        kept = Message("This pack is kept as **{name}**.", name=new.name)
    if after.usual != new:
        usual = Message(
            "A host can pick it in the lobby. New tables of {game} still begin with **{usual}**.",
            game=game.title,
            usual=pack_names.shown(after.usual.name),
        )
        buttons.append(say.button(MakePackUsual(game.key, new.number), Message("Make it the usual one")))
    elif before.usual != replaced:
        usual = Message(
            "New tables of {game} now begin with it. A host can still pick **{earlier}**.",
            game=game.title,
            earlier=pack_names.shown(before.usual.name),
        )
        label = Message("Keep the usual one as it was")
        buttons.append(say.button(MakePackUsual(game.key, before.usual.number), label))
    else:
        usual = Message("New tables of {game} begin with it.", game=game.title)
    return Post(
        [
            *_differences(say, pack_names.shown((replaced or before.usual).name), differences, picture),
            say.lines([*notes, kept, usual, say.small(Message("Open tables keep the pack that they have."))]),
            *packed(*buttons, say.button(ShowPacks(game.key), Message("All packs"))),
        ]
    )


def _differences(
    say: MarkdownWriter, compared: Text, differences: Sequence[Text], picture: Picture | None
) -> list[Part]:
    if picture is None:
        return [say(Message("Nothing in it differs from {pack}.", pack=compared))]
    [shown, *_] = text.paginate(
        [f"- {say(shorten(say.plain(each), _LONGEST_CHANGE))}" for each in differences], PAGE_LENGTH
    )
    lines = [say(Message("**What changed** from {pack}", pack=compared)), shown]
    if more := len(differences) - len(shown.splitlines()):
        lines.append(say(Plural("And {n} more change.", "And {n} more changes.", more)))
    return ["\n".join(lines), picture]
