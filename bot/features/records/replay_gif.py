"""A finished game as an animated GIF."""

import io

from PIL import Image

from bot.render.artist import artist_for, drawable_names
from engines.core.languages import ENGLISH, Language
from engines.store.models.log import MOVES
from engines.tables import game_log
from engines.tables.records.record import GameRecord, replay

MOST_BYTES = 8_000_000  # Discord takes 10 MiB
_MOST_FRAMES, _WIDTH, _TALLEST, _FRAME_MS, _LAST_MS = 60, 540, 1100, 700, 4000


def replay_gif(record: GameRecord, language: Language = ENGLISH) -> bytes:
    """A GIF of the moves that stand. Those that were taken back are left out."""
    gone, names, frames = game_log.undone(record.entries), drawable_names(record.shown_names, language), []
    line = [record.entries[0], *(e for e in record.entries if e.kind in MOVES and e.revision not in gone)]
    wanted = {line[round((len(line) - 1) * n / (_MOST_FRAMES - 1))].revision for n in range(_MOST_FRAMES)}
    for moment in replay(record):
        if moment.entry.revision in wanted:
            artist = artist_for(moment.game, language)
            canvas = artist.draw_board(moment.game.view(moment.state, None), names)[0].canvas
            frames.append(canvas.painted(min(_WIDTH / canvas.bounds.width, _TALLEST / canvas.bounds.height)))
    size = (max(frame.width for frame in frames), max(frame.height for frame in frames))
    for at, frame in enumerate(frames):
        sheet = Image.new("RGB", size, artist.theme.ground)
        sheet.paste(frame)
        frames[at] = sheet.quantize(128, Image.Quantize.FASTOCTREE)
    while len(data := _encoded(frames)) > MOST_BYTES and len(frames) > 1:
        frames = frames[::-2][::-1]
    return data


def _encoded(frames: list[Image.Image]) -> bytes:
    output, times = io.BytesIO(), [_FRAME_MS] * (len(frames) - 1) + [_LAST_MS]
    frames[0].save(output, "GIF", save_all=True, append_images=frames[1:], duration=times, loop=0)
    return output.getvalue()
