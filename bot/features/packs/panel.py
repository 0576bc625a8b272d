"""The panels in which a moderator looks after the server's packs."""

from collections.abc import Collection, Iterable

from discord import ButtonStyle

from bot.features.gm.controls import ShowSetup
from bot.features.lobby.lists import of_values
from bot.features.packs import controls
from bot.messages.post import Post, packed, rows
from bot.messages.writer import MarkdownWriter
from engines.core.game import AnyGame
from engines.core.messages import Message, Plural, Text
from engines.core.setup import Value
from engines.store.models.settings import NamedPack
from engines.tables import pack_names
from engines.tables.pack_moderation import MOST_UPLOADS
from engines.tables.server_packs import GamePacks

_WHAT_A_PACK_IS = Message(
    "A pack is a game’s cards and numbers. The house pack comes with me: export it, edit it and upload it "
    "to play your own version."
)


def games(say: MarkdownWriter, listed: Iterable[AnyGame], with_packs: Collection[str]) -> Post:
    values = [
        Value(game.key, game.title, Message("Has packs of this server") if game.key in with_packs else "")
        for game in listed
    ]
    return Post(
        [
            say.lines([say.heading(Message("Packs")), _WHAT_A_PACK_IS]),
            of_values(say, controls.PickGameForPacks(), Message("Which game?"), values),
            *rows(say.button(ShowSetup(), Message("‹ Set up"))),
        ]
    )


def of_game(say: MarkdownWriter, game: AnyGame, packs: GamePacks, news: Text = "") -> Post:
    names = [
        Message("- **{name}**, with which new tables begin", name=pack_names.shown(pack.name))
        if pack == packs.usual
        else Message("- {name}", name=pack_names.shown(pack.name))
        for pack in packs.all
    ]
    room = MOST_UPLOADS - len(packs.uploads)
    adding = (
        Plural("`/gm pack upload` can add {n} more.", "`/gm pack upload` can add {n} more.", room)
        if room
        else Message("There is no room for more.")
    )
    heading = say.heading(Message("Packs for {game}", game=game.title))
    return Post(
        [
            say.lines([heading, *names]),
            say.lines([say.small(adding), news]),
            of_values(say, controls.PickPackToManage(game.key), Message("Open a pack…"), packs.as_values()),
            *rows(say.button(controls.ShowPacks(), Message("‹ Games"))),
        ]
    )


def of_pack(say: MarkdownWriter, game: AnyGame, packs: GamePacks, pack: NamedPack) -> Post:
    which, buttons = (game.key, pack.number), []
    if pack == packs.usual:
        use = Message("New tables of {game} begin with it.", game=game.title)
    else:
        use = Message("A host can pick it in a lobby of {game}.", game=game.title)
        label = Message("Make it the usual one")
        buttons.append(say.button(controls.MakePackUsual(*which), label, ButtonStyle.primary))
    buttons.append(say.button(controls.ExportPack(*which), Message("Export")))
    if pack.earlier:
        buttons.append(say.button(controls.BringBackPack(*which), Message("Bring back the last upload")))
    if pack != packs.house:
        buttons.append(say.button(controls.AskToDeletePack(*which), Message("Delete")))
    buttons.append(say.button(controls.ShowPacks(game.key), Message("‹ Back")))
    return Post([say.lines([say.heading(pack_names.shown(pack.name)), use]), *packed(*buttons)])
