"""The whole check of a pack: that it reads, can be played, and can be drawn."""

from bot.render import scenes
from bot.render.artist import artist_for
from engines.core.errors import BadPack
from engines.tables import packs


def check_pack(text: str) -> str:
    """Returns the key of the game that it is for."""
    game = packs.game_of(text)
    artist = artist_for(game)
    for state in packs.try_out(game, packs.parse(game, text)):
        names = ["Player"] * len(game.result(state).totals)
        try:
            scenes.details(names, game, game.view(state, None))
            for seat in game.due(state)[:1]:
                scenes.step(names, seat, (), game, game.view(state, seat))
            artist.hand(game.view(state, 0), names)
        except Exception as error:
            raise BadPack(
                f"A trial game for {len(names)} could not be drawn ({type(error).__name__})."
            ) from None
    return game.key
