"""`tablekeeper render`: the pictures of a random game, as files."""

from argparse import Namespace

from bot.cli import files
from bot.cli.game_arguments import setup_from
from bot.render import finale, scoresheet
from bot.render.artist import artist_for
from engines.core.walking import first_question
from engines.games import GAMES
from engines.players.simulation import Match


def main(options: Namespace) -> None:
    game = GAMES[options.game]
    game.check_players(options.players)
    pack = game.pack_type.parse(files.pack_text(game, getattr(options, "pack", None)))
    match = Match(game, setup_from(options), ["random"] * options.players, f"{options.seed}/0", pack)
    match.play(options.moves)
    artist, names = artist_for(game), [f"Player {seat + 1}" for seat in range(options.players)]
    view = game.view(match.state, None)
    sheets = [*artist.draw_board(view, names), artist.draw_table(view, names)]
    drawn = {sheet.name: sheet.canvas for sheet in sheets}
    for seat in game.due(match.state)[:1] if getattr(options, "step", False) else ():
        asked = game.menu(match.state, seat)
        assert asked is not None
        drawn["step"] = artist.draw_step(
            game.view(match.state, seat), names, seat, first_question(asked)
        ).canvas
    for seat in range(options.players):
        drawn[f"hand-{seat + 1}"] = artist.draw_hand(game.view(match.state, seat), names)
    if match.over:
        result = game.result(match.state)
        drawn["score"] = scoresheet.draw(artist.theme, game.title, result, artist.writer(names)).canvas
        drawn["final"] = finale.draw(artist, game.title, view, names, result).canvas
    for name, canvas in drawn.items():
        files.write(options.out / f"{name}.png", canvas.png())
