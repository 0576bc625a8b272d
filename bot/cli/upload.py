"""A game's upload command, such as `tablekeeper shelf`: reads the file as a lobby would."""

import json
import sys
import tomllib
from argparse import Namespace

from bot.cli import files
from engines.core.setup import Upload
from engines.games import GAMES


def main(options: Namespace) -> None:
    upload: Upload = options.upload
    if options.template:
        sys.stdout.buffer.write(upload.template().encode())
        return
    game = next(game for game in GAMES.values() if game.upload is upload)
    pack_text = upload.added_to(game.house_pack_text, files.read(options.file, upload.most_bytes))
    entries = tomllib.loads(pack_text)[upload.name]
    if options.json:
        print(json.dumps(entries))
    for entry in () if options.json else entries:
        print(", ".join(f"{key} {value}" for key, value in entry.items() if key != "id"))
    files.print_notes(game.pack_notes(game.pack_type.parse(pack_text)))
