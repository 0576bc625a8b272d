"""Finds what a seat can tell of what it was never told.

Each check starts from two true states, and goes through a `Sitting` and the panels, as the bot does.
"""

from bot.features.board import panel as board
from bot.features.board.call import call
from bot.features.hand import panel as hand
from bot.features.move import asking, menu
from bot.features.move.controls import Explain
from bot.features.move.explain import explanation
from bot.messages.post import Post
from bot.messages.writer import MarkdownWriter
from bot.render.artist import artist_for
from engines.core.chance import FastChance
from engines.core.setup import Setup
from engines.core.walking import first_question
from tablekeeper.contract.positions import NAMES, about, sitting_at, steps, wording
from tablekeeper.contract.twins import played_on, twins


def own_steps(sitting, seat):
    asked = None if seat is None else sitting.menu(seat)
    return [first_question(asked), *steps(asked, FastChance(0), 1)] if asked else []


def views(sitting, seat):
    return sitting.view(seat)


def panels(sitting, seat):
    table, asked = sitting.table, own_steps(sitting, seat)
    say, control = MarkdownWriter().at(table), Explain(table.id)
    if seat is None:
        posts, digest = (
            [board.board(say, sitting, []), board.board_as_text(say, sitting, control)],
            board.digest(sitting),
        )
        posts += [call(say, sitting, [])]
    else:
        posts, digest = [hand.hand_as_text(say, sitting, seat, control)], hand.digest(sitting, seat)
        posts += [Post(menu.question(say, seat, step)) for step in asked]
        posts += [explanation(say, sitting, step, control, own=True) for step in asked[:1]]
    return digest, [wording(step) for step in asked], [post.layout().to_components() for post in posts]


def pictures(sitting, seat):
    say = MarkdownWriter().at(sitting.table)
    if seat is None:
        scenes = [board.scene(say, sitting), board.key_scene(say, sitting)]
    else:
        asked = own_steps(sitting, seat)[:1]
        scenes = [hand.scene(say, sitting, seat), *(asking.scene(say, sitting, seat, step) for step in asked)]
    whole_table = artist_for(sitting.game).table(sitting.view(seat), say.plain.names)
    return [whole_table, *(scene.draw() for scene in scenes)]


def leaks(game, gets, *, pairs=3, moves=6, watchers=3, played_as=None):
    """Where a seat `gets` different things from twins: so many `pairs` of each kind, for so many more `moves`."""
    kinds = {}
    for players in (about(3, game), game.players[-1]):
        for kind, found in twins(game, Setup(players)).items():
            kinds.setdefault(kind, []).extend((players, pair) for pair in found)
    for kind, found in kinds.items():
        for players, first in found[:: -(-len(found) // pairs)]:
            for pair in played_on(game, first, moves):
                one, other = (sitting_at(played_as or game, NAMES[:players], state) for state in pair.states)
                for seat in pair.watchers[:watchers]:
                    if gets(one, seat) != gets(other, seat):
                        yield f"seat {seat} of {players} can tell {pair.cause}, by {sorted(kind)}"


def leaks_in_pictures(game):
    return leaks(game, pictures, pairs=1, moves=0, watchers=2)
