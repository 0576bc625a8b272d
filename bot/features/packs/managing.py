"""A moderator lists the server's packs, chooses the usual one, and deletes one."""

from discord import app_commands

from bot.features.packs import controls, panel
from bot.interactions.moderators import moderator
from bot.interactions.reply import Reply, number_in
from bot.messages.confirmation import confirmation
from engines.core.errors import Refusal
from engines.core.game import AnyGame
from engines.core.messages import Joined, Message
from engines.tables import pack_moderation, server_packs
from engines.tables.moderation import Moderator
from engines.tables.server_packs import GamePacks


async def _open(reply: Reply, game_key: str) -> tuple[Moderator, AnyGame, GamePacks]:
    acting, game = await moderator(reply), reply.tables.loader.game(game_key)
    return acting, game, await server_packs.of(reply.tables, game, acting.guild_id)


@app_commands.describe(game="Which game")
async def list_packs(reply: Reply, game: str = "") -> None:
    if game:
        _, found, packs = await _open(reply, game)
        await reply.show(panel.of_game(reply.say, found, packs))
    else:
        server = await reply.tables.directory.server((await moderator(reply)).guild_id)
        await reply.show(panel.games(reply.say, reply.tables.games.values(), server.games_with_packs))


async def show_packs(reply: Reply, control: controls.ShowPacks) -> None:
    await list_packs(reply, control.game)


async def pick_game(reply: Reply, control: controls.PickGameForPacks) -> None:
    await list_packs(reply, reply.picked)


async def pick_pack(reply: Reply, control: controls.PickPackToManage) -> None:
    _, game, packs = await _open(reply, control.game)
    await reply.show(panel.of_pack(reply.say, game, packs, packs.numbered(number_in(reply.picked))))


async def make_usual(reply: Reply, control: controls.MakePackUsual) -> None:
    acting, game, packs = await _open(reply, control.game)
    change = await pack_moderation.make_usual(acting, game, packs.numbered(control.pack))
    await reply.show(panel.of_game(reply.say, game, change.after))


async def bring_back(reply: Reply, control: controls.BringBackPack) -> None:
    acting, game, packs = await _open(reply, control.game)
    change = await pack_moderation.bring_back(acting, game, pack := packs.numbered(control.pack))
    news = Message("**{name}** is as it was before. Bring back swaps the two again.", name=pack.name)
    await reply.show(panel.of_game(reply.say, game, change.after, news))


async def ask_to_delete(reply: Reply, control: controls.AskToDeletePack) -> None:
    _, game, packs = await _open(reply, control.game)
    pack = packs.numbered(control.pack)
    question = [
        Message("Delete **{name}**? Export it first to keep a copy.", name=pack.name),
        Message("Tables and leagues that have it play on with it."),
    ]
    if pack == packs.usual:
        question.append(Message("New tables of {game} will begin with the house pack.", game=game.title))
    delete = controls.DeletePack(game.key, pack.number)
    await reply.show(confirmation(reply.say, Joined(question), Message("Delete"), delete))


async def delete(reply: Reply, control: controls.DeletePack) -> None:
    acting, game, packs = await _open(reply, control.game)
    change = await pack_moderation.delete(acting, game, pack := packs.numbered(control.pack))
    news = Message("**{name}** is deleted.", name=pack.name)
    await reply.show(panel.of_game(reply.say, game, change.after, news))


@app_commands.describe(game="Which game")
async def ask_to_reset(reply: Reply, game: str) -> None:
    _, found, packs = await _open(reply, game)
    if packs.usual == packs.house:
        raise Refusal(Message("New tables of {game} begin with the house pack already.", game=found.title))
    question = Message(
        "Begin new tables of {game} with the house pack? A host can still pick **{name}**.",
        game=found.title,
        name=packs.usual.name,
    )
    await reply.send(confirmation(reply.say, question, Message("Reset"), controls.ResetPack(game)))


async def reset(reply: Reply, control: controls.ResetPack) -> None:
    acting, game, packs = await _open(reply, control.game)
    change = await pack_moderation.make_usual(acting, game, packs.house)
    await reply.show(panel.of_game(reply.say, game, change.after))
