"""What every registered game must do, at every player count. A new game gets all of this by being registered."""

import io
from functools import partial
from itertools import islice

import pytest
from PIL import Image
from simcord.components import validate_message_state, walk_components

from bot.features.board import panel as board
from bot.features.board.controls import BoardAsText
from bot.features.hand import panel as hand
from bot.features.hand.controls import HandAsText
from bot.features.help import panel as guides
from bot.features.help.controls import ShowRules
from bot.features.move import menu
from bot.features.move.offers import offers
from bot.features.move.suggestions import suggest
from bot.messages.controls import CustomId
from bot.messages.post import PAGE_LENGTH, Post
from bot.messages.writer import MarkdownWriter
from bot.render.artist import Picture, artist_for
from bot.render.scoresheet import score_sheet
from engines.core import snapshots
from engines.core.chance import FastChance
from engines.core.events import Referee
from engines.core.keys import follow_key, path_key
from engines.core.orders import form_of
from engines.core.setup import Setup
from engines.core.typed import read_move
from engines.core.walking import Step, all_moves, random_move
from engines.core.writer import Writer
from engines.players import AGENTS
from engines.players.simulation import Match, simulate
from engines.store.models.table import Seat, Status, Table
from engines.tables.play.sitting import Sitting
from tablekeeper.contract.positions import (
    NAMES,
    WORST_NAMES,
    about,
    alike,
    every_game,
    every_setup,
    menus,
    positions,
    some,
    steps,
    wording,
)


@every_setup
def test_seeded_random_games_end_and_repeat(game, setup):
    first, second = (simulate(game, setup, ["random"], 3, range(12)) for _ in range(2))
    assert first.finished == 12
    assert (first.moves, first.wins_by_seat) == (second.moves, second.wins_by_seat)


@every_setup
def test_a_finished_game_has_a_score_sheet_and_no_moves(game, setup):
    state = positions(game, setup)[-1]
    result = game.result(state)
    assert not menus(game, setup, state)
    assert len(result.totals) == len(result.places) == setup.players
    assert {len(line.figures) for line in result.lines} == {setup.players}


@every_setup
def test_every_offered_choice_leads_to_a_whole_move(game, setup):
    chance = FastChance(1)
    for state in some(game, setup, 120):
        assert set(game.due(state)) <= {seat for seat, _ in menus(game, setup, state)}
        for _, asked in menus(game, setup, state):
            for step in steps(asked, chance):
                choices = step.choices()
                assert len({choice.token for choice in choices}) == len(choices)
                for choice in choices:
                    assert [bool(choice.then), bool(choice.play), bool(choice.reason)].count(True) == 1
                    assert choice.blocked == bool(choice.reason)
                    assert not choice.then or choice.then().open_choices(), (*step.path, choice.token)


@every_setup
def test_offered_moves_can_be_played_and_conserve_the_components(game, setup):
    chance, box = FastChance(2), game.census(positions(game, setup)[0])
    assert box
    assert all(game.census(state) == box for state in positions(game, setup))
    for state in some(game, setup, 60):
        before = snapshots.save(game, state)
        for seat, asked in menus(game, setup, state):
            moves = [*islice(all_moves(asked), 12), *(random_move(asked, chance) for _ in range(12))]
            for path in {move.path: None for move in moves}:
                copy = state.clone()
                game.play(copy, Step(game.menu(copy, seat)).follow(path), Referee(chance))
                assert game.census(copy) == box, path
        assert snapshots.save(game, state) == before, "a clone shares something with its original"


@every_setup
def test_a_game_saved_and_loaded_at_every_step_goes_the_same_way(game, setup):
    straight, reloaded = (Match(game, setup, ["random"] * setup.players, seed=4) for _ in range(2))
    reloaded.referee.silent = False  # telling the story must change nothing either
    while not straight.over:
        reloaded.state = snapshots.load(game, game.house_pack, snapshots.save(game, reloaded.state))
        assert reloaded.state == straight.state
        straight.play(1)
        reloaded.play(1)
    assert game.result(reloaded.state) == game.result(straight.state)


@every_setup
def test_declared_secrets_change_nothing_that_another_seat_gets(game, setup):
    """`test_secrets.py` looks for undeclared ones, and checks the panels and pictures."""
    for number, state in enumerate(some(game, setup, 40)):
        for seat in (None, *range(setup.players)):
            seen = game.view(state, seat)
            other = game.imagine(seen, FastChance(number))
            assert game.view(other, seat) == seen, "`guess` changes what no secret blanks, such as the deck"
            assert game.census(other) == game.census(state)
            assert (game.status(other), list(game.due(other))) == (game.status(state), list(game.due(state)))
            # A spectator sees the one decision that the board shows.
            public = [due for due in game.due(state) if not game.menu(state, due).secret]
            for asked in public if seat is None else [seat] * bool(game.menu(state, seat)):
                walks = [steps(game.menu(world, asked), FastChance(number), 2) for world in (state, other)]
                for real, imagined in islice(zip(*walks, strict=True), 1 if seat is None else None):
                    assert wording(real) == wording(imagined), (
                        "a menu shows a secret, and is not marked `secret`"
                    )
            if number == 20 and seat in game.due(state):
                choices = [
                    AGENTS["normal"].choose(
                        game, game.menu(w, seat), lambda w=w, s=seat: game.view(w, s), FastChance(1)
                    )
                    for w in (state, other)
                ]
                assert choices[0].path == choices[1].path


@every_setup
def test_suggestions_and_keys_read_back_as_the_same_move(game, setup):
    chance = FastChance(5)
    for state in some(game, setup, 25):
        for _, asked in menus(game, setup, state):
            for step in steps(asked, chance, 1):
                assert follow_key(Step(asked), path_key(step.path)).path == step.path
                here = step.skip_ahead()
                wanted = [here.take(c).skip_ahead() for c in here.choices() if not c.blocked] or [here]
                found = suggest(asked, " ".join(step.path), Writer(names=WORST_NAMES))
                assert len(found) == min(25, len(wanted))
                for suggestion, target in zip(found, wanted, strict=False):
                    assert max(len(suggestion.name), len(suggestion.value)) <= 100
                    assert suggestion.value.endswith(" …") != target.whole
                    for typed in (suggestion.name, f"  {suggestion.value.upper().replace(' ', '  ')}"):
                        assert read_move(asked, typed).path == target.path, typed


@every_game
def test_a_button_plays_what_it_says_and_hides_no_move(game):
    chance, setup, table = (
        FastChance(8),
        Setup(about(3, game)),
        Table(1, game.key, 1, 1, 6, "", b"", seats=[Seat("P")] * 6),
    )
    for state in some(game, setup, 60):
        for seat, asked in menus(game, setup, state):
            for step in steps(asked, chance, 2):
                panel = Post(menu.question(MarkdownWriter().at(table), seat, step)).layout()
                labels = [getattr(item, "label", "") for item in panel.walk_children()]
                for choice, offer in zip(step.choices(), offers(step, presume=True), strict=True):
                    if offer.label != choice.label:
                        move = follow_key(step, offer.key)
                        assert move.whole
                        assert set(offer.label.items) <= {taken.label for taken in move.taken}
                        others = len(step.take(choice).skip_ahead().choices()) > 1
                        by_form = (form := form_of(step)) and form.replaces
                        assert (
                            not others
                            or by_form
                            or str(step.menu.otherwise or "Other ways…") in labels
                            or len(step.menu.options) > 25
                        )


def check_limits(post):
    components = post.layout().to_components()
    validate_message_state(components, flags=1 << 15, content=None, embeds=[])
    parts = list(walk_components(components))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(parts) <= 40
    assert sum(len(part["content"]) for part in parts if part["type"] == 10) <= 4000
    assert len(set(ids)) == len(ids)
    assert all(len(custom_id) <= 100 and CustomId.parse(custom_id) for custom_id in ids)
    assert "\\ue000" not in str(components), "a seat was left unnamed"


@every_setup
def test_every_panel_fits_discords_limits(game, setup):
    chance, drawn = FastChance(6), [Picture(f"board-{n}.jpg", b"", "alt") for n in range(3)]
    for state in some(game, setup, 40):
        due = game.due(state)
        seats = [Seat(WORST_NAMES[n], 10**18 + n, awaited=n in due) for n in range(setup.players)]
        status = Status.RUNNING if due else Status.FINISHED
        table = Table(
            9_999_999, game.key, 1, 1, setup.players, "", bytes(32), status, revision=99_999, seats=seats
        )
        say, sitting = MarkdownWriter().at(table), Sitting(table, game, game.house_pack, state)
        check_limits(board.board(say, sitting, drawn, "x" * PAGE_LENGTH, everyone=True))
        check_limits(board.board_as_text(say, sitting, BoardAsText(table.id)))
        check_limits(hand.hand(say, sitting, drawn[0], "x" * PAGE_LENGTH, place=1))
        check_limits(hand.hand_as_text(say, sitting, 0, HandAsText(table.id)))
        for seat, asked in menus(game, setup, state):
            for step in steps(asked, chance, 2):
                check_limits(Post(["x" * 900, *menu.question(say, seat, step)]))


@every_setup
def test_pictures_are_small_and_described(game, setup):
    artist, names = artist_for(game), NAMES[: setup.players]
    states = [positions(game, setup)[0], *some(game, setup, 6)]
    drawn = [score_sheet(artist.theme, game.title, game.result(states[1]), artist.writer(names))]
    for state in states:
        boards = artist.board(game.view(state, None), names)
        assert 1 <= len(boards) <= 3
        drawn += [*boards, artist.hand(game.view(state, setup.players - 1), names)]
    for picture in drawn:
        assert len(picture.data) <= 300_000
        assert 20 < len(picture.alt) <= 1024
        assert Image.open(io.BytesIO(picture.data)).width == 831


@every_game
def test_a_hand_with_the_same_text_has_the_same_picture(game):
    """Delivery compares the text to know whether a hand has changed."""
    artist, setup, pictures = artist_for(game), Setup(game.players[-1]), {}
    for state in positions(game, setup)[:80]:
        view = game.view(state, 0)
        drawn = artist.draw_hand(view, NAMES)
        assert alike(pictures.setdefault(repr(artist.hand_text(view)), drawn), drawn)


@every_game
def test_the_rules_fit_and_carry_the_notice(game):
    for page in range(1, len(game.rules(game.house_pack)) + 1):
        post = guides.rules(MarkdownWriter(), game, game.house_pack, ShowRules(page=page, game=game.key))
        check_limits(post)
        assert "unofficial" in post.parts[0]
        assert str(game.credit) in post.parts[0]


@every_game
def test_the_computer_does_better_than_a_random_player(game):
    """A game of much luck needs more games to show it."""
    if (players := about(2, game)) < 2:
        pytest.skip("it has no opponents")
    agents = ["normal", *["random"] * (players - 1)]
    wins = simulate(game, Setup(players), agents, 1, range(8)).wins_by_agent
    if wins["normal"] < 6 * wins["random"]:
        wins = simulate(game, Setup(players), agents, 1, range(400)).wins_by_agent
    assert wins["normal"] * (players - 1) > wins["random"], "`evaluate` does not tell good moves from bad"


@every_game
def test_each_earlier_edition_tells_its_players_how_it_differs(game):
    assert [edition.number for edition in game.editions] == list(range(1, len(game.editions) + 1))
    for edition in game.editions:
        post = guides.rules(MarkdownWriter(), game, game.house_pack, ShowRules(game=game.key), edition.number)
        check_limits(post)
        assert (f"edition {edition.number} " in post.parts[0]) == (edition is not game.editions[-1])


@every_game
@pytest.mark.parametrize("level", ["easy", "normal", "hard", "expert"])
def test_no_computer_level_cheats(game, level):
    """With other hidden facts and other dice to come, it makes the same move."""
    for number, state in enumerate(some(game, Setup(about(3, game)), 4)[1:]):
        for seat in game.due(state)[:1]:
            moves = set()
            for world in (state, game.imagine(game.view(state, seat), FastChance(number))):
                look = partial(game.view, world, seat)
                moves.add(AGENTS[level].choose(game, game.menu(world, seat), look, FastChance(1)).path)
            assert len(moves) == 1
