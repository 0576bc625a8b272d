import zlib

from engines.store.copying import PARTS


async def everything_in(database):
    """Every row as text, with the snapshots unpacked."""
    rows = [tuple(row) for part in PARTS for row in await database.rows(f"SELECT * FROM {part}")]
    states = [zlib.decompress(state) for (state,) in await database.rows("SELECT state FROM snapshots")]
    return repr([*rows, *states])
