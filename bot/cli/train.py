"""`tablekeeper train`: learns a game's judge from self-play, on every core."""

from argparse import Namespace
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tqdm import tqdm

from bot.cli import files
from engines.games import GAMES
from engines.players import training
from engines.players.judge import Judge, file_of, judge_of

_USUAL_STAGES = (300, 600, 600)


def _play(key: str, judge: Judge | None, stage: int, number: int) -> training.Episode:
    return training.self_play(GAMES[key], judge, f"training {stage}", number)


def main(options: Namespace) -> None:
    """Trains a game's judge in stages. Each stage plays by the judge that all earlier games have given."""
    game, judge, episodes = GAMES[options.game], None, list[training.Episode]()
    shipped, out = judge_of(game), options.out or file_of(game)
    stages = options.games or (shipped.stages.astype(int).tolist() if shipped else _USUAL_STAGES)
    with ProcessPoolExecutor(options.jobs) as pool:
        for stage, games in enumerate(stages):
            played = pool.map(partial(_play, game.key, judge, stage), range(games), chunksize=5)
            episodes += tqdm(played, f"Stage {stage + 1} of {len(stages)}", games, disable=None, leave=False)
            judge = training.fit(episodes, stages[: stage + 1])
    assert judge is not None
    files.write(out, judge.dump())
    print(f"Wrote {out}, from {len(episodes)} games.")
