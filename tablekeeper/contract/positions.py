"""The games, set-ups and positions that the contract is checked on."""

import os
from functools import cache

import pytest

from bot.features.move.offers import offers, shortcuts
from engines.core.orders import form_of
from engines.core.setup import Setup
from engines.core.walking import Step
from engines.core.words import spell
from engines.games import GAMES
from engines.players.simulation import Match

CHECKED = [game for key, game in GAMES.items() if os.environ.get("CONTRACT_GAME", key) == key]


def about(players, game):
    """So many players, or the nearest number that the game is for."""
    return min(game.players, key=lambda number: abs(number - players))


def setups(game):
    """Every player count with the first setting's first three values; three players with the others', and in
    each earlier edition."""
    main, *others = [
        [{setting.key: value.key} for value in setting.values[1:3]]
        for setting in game.settings(game.house_pack)
    ] or [[]]
    usual = [Setup(players, chosen) for players in game.players for chosen in ({}, *main)]
    earlier = [Setup(about(3, game), edition=edition.number) for edition in game.editions[:-1]]
    return usual + [Setup(about(3, game), chosen) for options in others for chosen in options] + earlier


SETUPS = [(game, setup) for game in CHECKED for setup in setups(game)]
every_setup = pytest.mark.parametrize(
    ("game", "setup"),
    SETUPS,
    ids=[
        "-".join([g.key, str(s.players), *s.options.values(), *[f"edition{s.edition}"] * bool(s.edition)])
        for g, s in SETUPS
    ],
)
every_game = pytest.mark.parametrize("game", CHECKED, ids=lambda game: game.key)

# The names that grow most when escaped, and scripts that need fallback fonts.
WORST_NAMES = ["*_" * 16] * 6
NAMES = ["Wolfgang Maximilian Wittelsbach", "山田太郎", "محمد علي", "🎲🎲", "Zoë", "Ярослав"]


@cache
def played(game, setup):
    """Every state of one random game and of one with sensible play, which reaches what random play does not,
    and the topics that the rules explained."""
    states, topics = [], set()
    for agent in ("random", "normal"):
        match = Match(game, setup, [agent] * setup.players, seed=7)
        states.append(match.state.clone())
        match.referee.silent = False
        while not match.over:
            states.append(match.play(1).state.clone())
        game.start(game.house_pack, setup, match.referee)
        topics |= {topic for _, topic in match.referee.topics}
    return states, topics


def positions(game, setup):
    return played(game, setup)[0]


def some(game, setup, number):
    """About that many positions, spread over the games, the last among them."""
    states = positions(game, setup)
    return states[:: -max(1, len(states) // number)]


def menus(game, setup, state):
    return [(seat, asked) for seat in range(setup.players) if (asked := game.menu(state, seat))]


def steps(asked, chance, walks=4):
    """The steps along a few random moves."""
    for _ in range(walks):
        step = Step(asked)
        while not step.whole:
            yield step
            step = step.take(chance.pick(step.menu.open_choices()))


def wording(step):
    form, said = form_of(step), [spell(step.menu.prompt), *(spell(c.warning) for c in step.choices())]
    return (
        said,
        offers(step, presume=False),
        offers(step, presume=True),
        shortcuts(step),
        form and form.fields,
    )
