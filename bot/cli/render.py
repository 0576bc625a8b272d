"""`tablekeeper render`: the pictures of a random game, as files."""

from argparse import Namespace
from dataclasses import replace

from bot.cli import files
from bot.cli.main import setup_from
from bot.render import scenes
from bot.render.artist import artist_for
from bot.render.scoresheet import score_sheet
from engines.core.walking import first_question
from engines.core.writer import Writer
from engines.games import GAMES
from engines.players.simulation import Match


def main(options: Namespace) -> None:
    game = GAMES[options.game]
    game.check_players(options.players)
    pack = game.pack_type.parse(files.pack_text(game, getattr(options, "pack", None)))
    match = Match(game, setup_from(options), ["random"] * options.players, f"{options.seed}/0", pack)
    match.play(options.moves)
    artist, names = artist_for(game), [f"Player {seat + 1}" for seat in range(options.players)]
    pictures = scenes.details(Writer(names=names), game, game.view(match.state, None))
    for seat in game.due(match.state)[:1] if getattr(options, "step", False) else ():
        asked = game.menu(match.state, seat)
        assert asked is not None
        [step] = scenes.step(
            Writer(names=names), seat, first_question(asked).path, game, game.view(match.state, seat)
        )
        pictures.append(replace(step, name="step.png"))
    for seat in range(options.players):
        pictures.append(
            replace(artist.hand(game.view(match.state, seat), names), name=f"hand-{seat + 1}.png")
        )
    if match.over:
        pictures.append(score_sheet(artist.theme, game.title, game.result(match.state), Writer(names=names)))
    for picture in pictures:
        files.write(options.out / picture.name, picture.png)
