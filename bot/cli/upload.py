"""A game's upload command, such as `tablekeeper shelf`: reads the file as a lobby would."""

import json
import sys
from argparse import Namespace

from bot.cli import files
from engines.core.setup import Upload


def main(options: Namespace) -> None:
    upload: Upload = options.upload
    if options.template:
        sys.stdout.buffer.write(upload.template().encode())
        return
    entries = upload.read(files.read(options.file, upload.most_bytes))
    if options.json:
        print(json.dumps(entries))
    for entry in () if options.json else entries:
        print(", ".join(f"{key} {value}" for key, value in entry.items() if key != "id"))
