"""A finished game as an animated GIF."""

import io

from PIL import Image

from bot.render import painting
from bot.render.artist import artist_for, drawable_names
from bot.render.canvas import Canvas
from engines.core.languages import ENGLISH, Language
from engines.store.models.log import MOVES
from engines.tables import game_log
from engines.tables.records.record import GameRecord, replay

MOST_BYTES = 8_000_000  # Discord takes 10 MiB
_MOST_FRAMES, _WIDTH, _TALLEST, _FRAME_MS, _LAST_MS = 60, 540, 1100, 700, 4000


def replay_gif(record: GameRecord, language: Language = ENGLISH) -> bytes:
    """A GIF of the moves that stand. Those that were taken back are left out."""
    gone, names, boards = game_log.undone(record.entries), drawable_names(record.shown_names, language), []
    line = [record.entries[0], *(e for e in record.entries if e.kind in MOVES and e.revision not in gone)]
    wanted = {line[round((len(line) - 1) * n / (_MOST_FRAMES - 1))].revision for n in range(_MOST_FRAMES)}
    for moment in replay(record):
        if moment.entry.revision in wanted:
            artist = artist_for(moment.game, language)
            boards.append(artist.draw_board(moment.game.view(moment.state, None), names)[0].canvas)
    with painting.sparing_memory():
        frames = _frames(boards, artist.theme.ground)
    while len(data := _encoded(frames)) > MOST_BYTES and len(frames) > 1:
        frames = frames[::-2][::-1]
    return data


def _frames(boards: list[Canvas], ground: str) -> list[Image.Image]:
    """The boards at one size, with a palette each."""
    width, height = max(each.bounds.width for each in boards), max(each.bounds.height for each in boards)
    scale, frames = min(_WIDTH / width, _TALLEST / height), []
    for board in boards:
        frame = Image.new("RGB", (round(width * scale), round(height * scale)), ground)
        frame.paste(board.painted(scale))
        frames.append(frame.quantize(256, Image.Quantize.FASTOCTREE))
    return frames


def _encoded(frames: list[Image.Image]) -> bytes:
    output, times = io.BytesIO(), [_FRAME_MS] * (len(frames) - 1) + [_LAST_MS]
    frames[0].save(output, "GIF", save_all=True, append_images=frames[1:], duration=times, loop=0)
    return output.getvalue()
