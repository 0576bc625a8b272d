"""What people are told of the files that they bring."""

import io

import openpyxl

from bot.features.packs import files
from engines.games import GAMES
from tests.support.server import answer, words

SHELF = "Name,Part number,Price\nПожарная машина,1234,9.99\nFarm,2345,5\n"


async def upload(server, name, data):
    return words(answer(await server.moderator().slash(server.channel, "gm pack upload", file=(name, data))))


async def test_the_lobby_shows_a_name_from_a_shelf_that_was_not_unicode(server):
    for encoding, shown in (("cp1251", True), ("utf-8", False)):
        await server.ann.slash(server.channel, "playmobattle new", shelf=("s.csv", SHELF.encode(encoding)))
        lobby = words(server.channel.last_message)
        assert ("Cyrillic text, with “Пожарная машина” in it" in lobby) is shown


async def test_a_pack_that_was_not_unicode_is_quoted(server):
    text = GAMES["peloponnes"].house_pack_text.replace('name = "Well"', 'name = "São João"')
    assert "“São João” in it. If that looks wrong" in await upload(server, "p.toml", text.encode("cp1252"))


async def test_long_faults_are_not_cut_off(server):
    book = openpyxl.load_workbook(io.BytesIO(files.workbook(GAMES["rococo"].house_pack_text)))
    for row in range(4, 8):
        book["numbers"].cell(row, 1).value = f"misspelt {row}"
    book.save(file := io.BytesIO())
    assert (await upload(server, "p.xlsx", file.getvalue())).count("there is no such field") == 4
