"""Work on a pack's file that is too slow for the bot's own process."""

from collections.abc import Mapping

from bot.features.packs.check import check_pack
from bot.render import pack_changes as drawing
from bot.render.artist import Picture, artist_for
from engines.core.game import AnyGame
from engines.core.languages import ENGLISH, Language
from engines.core.messages import Text
from engines.core.writer import Writer
from engines.games import GAMES
from engines.tables import pack_names, packs
from engines.uploads import pack_changes


def checked(
    data: bytes, games: Mapping[str, AnyGame] = GAMES, language: Language = ENGLISH
) -> tuple[str, str]:
    """An uploaded file's game and its text as TOML, once it has passed the whole check."""
    text = packs.text_of(data, new=True, games=games)
    return check_pack(text, games, language), text


def read(data: bytes, name: str | None, games: Mapping[str, AnyGame]) -> tuple[str, str, str]:
    """An uploaded file's game, its text as TOML and the name to keep it under. This is the quick part of the check."""
    text = packs.text_of(data, new=True, games=games)
    game = packs.game_of(text, games)
    written = packs.parse(game, text, new=True).name
    return game.key, text, pack_names.typed(game, name) if name else pack_names.own(game, written)


def changes(
    say: Writer, old: str, new: str, games: Mapping[str, AnyGame] = GAMES
) -> tuple[list[Text], Picture | None]:
    """What differs between two packs of a game, apart from their names, in lines and as a picture."""
    game = packs.game_of(new, games)
    pack = packs.parse(game, new)
    found = pack_changes.between(packs.parse(game, pack_names.renamed(old, pack.name)), pack)
    picture = drawing.draw(say, artist_for(game).theme, game.title, found).picture(()) if found else None
    return [change.text for change in found], picture


def workbook(text: str, games: Mapping[str, AnyGame] = GAMES) -> bytes:
    # It brings openpyxl, which takes a tenth of a second to import.
    from engines.uploads import pack_writer

    game = packs.game_of(text, games)
    return pack_writer.write(packs.parse(game, text), game.folder)
