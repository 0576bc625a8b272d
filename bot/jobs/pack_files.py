"""Work on a pack's file that is too slow for the bot's own process."""

from bot.jobs.pack_check import check_pack
from bot.render import pack_changes as drawing
from bot.render.artist import Picture, artist_for
from engines.tables import packs
from engines.uploads import pack_changes


def checked(data: bytes) -> tuple[str, str]:
    """An uploaded file's game and its text as TOML, once it has passed the whole check."""
    text = packs.text_of(data, new=True)
    return check_pack(text), text


def changes(old: str, new: str) -> tuple[list[str], Picture | None]:
    """What differs between two packs of a game, in lines and as a picture."""
    game = packs.game_of(new)
    found = pack_changes.between(packs.parse(game, old), packs.parse(game, new))
    picture = drawing.draw(artist_for(game).theme, game.title, found).picture(()) if found else None
    return list(map(str, found)), picture


def workbook(text: str) -> bytes:
    # It brings openpyxl, which takes a tenth of a second to import.
    from engines.uploads import pack_writer

    return pack_writer.write(packs.parse(packs.game_of(text), text))
