"""The games, set-ups and positions that the contract is checked on."""

import os
from functools import cache

import pytest

from bot.features.move.offers import offers, shortcuts
from engines.core.chance import FastChance
from engines.core.orders import form_of
from engines.core.setup import Setup
from engines.core.walking import Step
from engines.games import GAMES
from engines.players.simulation import Match
from engines.store.models.table import Seat, Status, Table
from engines.tables.play.sitting import Sitting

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


def few_setups(game):
    """The fewest players and the most."""
    return [Setup(players) for players in sorted({game.players[0], game.players[-1]})]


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
    the topics that the rules explained, and the events that they told."""
    states, topics, events = [], set(), []
    for agent in ("random", "normal"):
        match = Match(game, setup, [agent] * setup.players, seed=7)
        states.append(match.state.clone())
        match.referee.silent = False
        while not match.over:
            states.append(match.play(1).state.clone())
        game.start(game.house_pack, setup, match.referee)
        topics |= {topic for _, topic in match.referee.topics}
        events += match.referee.events
    return states, topics, events


def events_of(game, setup):
    return played(game, setup)[2]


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


def asked_steps(game, setup, positions_wanted, walks):
    """Steps at which a person is asked, each with its state and seat."""
    chance = FastChance(3)
    for state in some(game, setup, positions_wanted):
        for seat, asked in menus(game, setup, state):
            for step in {step.path: step for step in steps(asked, chance, walks)}.values():
                if not step.taken or not step.only_answer():
                    yield state, seat, step


def sitting_at(game, names, state):
    due = game.due(state)
    seats = [Seat(name, n + 1, awaited=n in due) for n, name in enumerate(names)]
    status = Status.RUNNING if due else Status.FINISHED
    table = Table(1, game.key, 1, 1, len(names), "", bytes(32), status, seats=seats)
    return Sitting(table, game, game.house_pack, state)


def wording(step):
    form, said = form_of(step), [step.menu.prompt, *(c.warning for c in step.choices())]
    return (
        said,
        offers(step, presume=False),
        offers(step, presume=True),
        shortcuts(step),
        form and form.fields,
    )


def alike(canvas, other):
    """Whether two pictures are the same. They are painted only if they were not drawn in the same way."""
    return canvas.cut() == other.cut() or canvas.painted().tobytes() == other.painted().tobytes()
