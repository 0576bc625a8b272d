"""A game's upload command, such as `tablekeeper shelf`: reads the file as a lobby would."""

import json
import sys
from argparse import Namespace

from engines.core.errors import Refusal
from engines.core.setup import Upload


def main(options: Namespace) -> None:
    upload: Upload = options.upload
    if options.template:
        sys.stdout.buffer.write(upload.template().encode())
        return
    try:
        with options.file.open("rb") as file:
            data = file.read(upload.most_bytes + 1)
    except OSError as error:
        raise Refusal(f"Cannot read {options.file}: {error.strerror}.") from None
    entries = upload.read(data)
    if options.json:
        print(json.dumps(entries))
    for entry in () if options.json else entries:
        print(", ".join(f"{key} {value}" for key, value in entry.items() if key != "id"))
