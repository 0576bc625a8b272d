"""`tablekeeper pack`: the check that an uploaded pack gets, and a pack as a file to edit."""

from argparse import Namespace

from bot.cli import files
from bot.features.packs import files as pack_files
from engines.core.errors import Refusal
from engines.core.packs import MOST_BYTES
from engines.games import GAMES
from engines.tables import packs
from engines.uploads import pack_changes, pack_notes


def main(options: Namespace) -> None:
    (_export if getattr(options, "out", None) else _check)(options)


def _check(options: Namespace) -> None:
    data = files.read(options.file, MOST_BYTES)
    with files.trying_a_pack():
        key, text = pack_files.checked(data)
    game = GAMES[key]
    print(f"This is a good pack for {game.title}: trial games were played and drawn.")
    if changes := pack_changes.between(game.house_pack, packs.parse(game, text)):
        print("It differs from the house pack in:", *(change.text for change in changes), sep="\n- ")
    files.print_notes(pack_notes.on_reading(data, text))


def _export(options: Namespace) -> None:
    text, kind = files.pack_text(GAMES[options.game], options.pack), options.out.suffix.lower()
    if kind not in (".xlsx", ".toml"):
        raise Refusal(f"{options.out} must end in .xlsx or .toml.")
    files.write(options.out, pack_files.workbook(text) if kind == ".xlsx" else text.encode())
