"""What every registered game must do for a person on a phone."""

import re
from contextlib import suppress
from dataclasses import replace

from bot.features.move import forms, menu
from bot.features.move.controls import FillForm
from bot.features.move.offers import offers, shortcuts
from bot.messages.post import Post, label_fits
from bot.messages.writer import MarkdownWriter
from bot.render import covers, finale, masks, scoresheet
from bot.render.artist import alt_text, artist_for, drawable_names
from bot.render.phone import PhoneCanvas
from bot.render.tabletop import TABLE
from engines.core import lookup, orders
from engines.core.chance import FastChance
from engines.core.choices import Tone
from engines.core.errors import Refusal
from engines.core.setup import Setup
from engines.core.typed import words_of
from engines.core.walking import Step, first_question, random_move
from engines.core.writer import Writer
from engines.store.models.table import Seat, Status, Table
from engines.tables.play.moves import play_order
from engines.tables.play.sitting import Sitting
from tablekeeper.contract.positions import (
    NAMES,
    about,
    alike,
    asked_steps,
    events_of,
    every_game,
    every_setup,
    played,
    positions,
    setups,
    some,
)

DRAWN_NAMES = drawable_names(NAMES)


def check(sheet):
    canvas = getattr(sheet, "canvas", sheet)
    assert isinstance(canvas, PhoneCanvas)
    assert canvas.flaws() == []
    assert "\ue000" not in "".join(line.text for line in canvas.written), "a seat was left unnamed"
    if sheet is not canvas:
        assert not alt_text(sheet.text, Writer(names=NAMES)).endswith("…"), (
            "the first section is too long for a summary"
        )


def check_with_key(artist, sheet):
    check(sheet)
    if sheet.key:
        for_a_learner, whole = artist.with_key(sheet), artist.key_to(sheet)
        assert for_a_learner.canvas.bounds.height > sheet.canvas.bounds.height, "no room is left for the key"
        check(for_a_learner)
        check(whole)
        assert len(whole.canvas.written) > len(sheet.key), "the key is too long"


def crowded(game):
    return Setup(game.players[-1])


@every_setup
def test_boards_and_hands_can_be_read_on_a_phone(game, setup):
    artist, names = artist_for(game), DRAWN_NAMES[: setup.players]
    for number, state in enumerate([positions(game, setup)[0], *some(game, setup, 10)]):
        [overview] = artist.draw_board(view := game.view(state, None), names)
        check_with_key(artist, overview)
        check(*artist.draw_board(game.view(state, number % setup.players), names))  # as under Board
        for sheet in artist.draw_details(view, names):
            check(sheet)
        check(artist.draw_hand(game.view(state, number % setup.players), names))
    result = game.result(last := positions(game, setup)[-1])
    check(scoresheet.draw(artist.theme, game.title, result, artist.writer(names)))
    for places in (result.places, (1,) * setup.players, (2,) * setup.players):
        check(finale.draw(artist, game.title, game.view(last, None), names, replace(result, places=places)))
    given_up_at_once = game.view(positions(game, setup)[0], None)
    check(finale.draw(artist, game.title, given_up_at_once, names, result))
    for sheet in artist.draw_lobby(game.house_pack, game.complete(game.house_pack, setup).options):
        check(sheet)


@every_setup
def test_the_whole_table_is_one_picture_and_a_players_own_has_their_hand(game, setup):
    artist, names = artist_for(game), DRAWN_NAMES[: setup.players]
    for state in (positions(game, setup)[0], *some(game, setup, 4), positions(game, setup)[-1]):
        public, own = (artist.draw_table(game.view(state, seat), names) for seat in (None, 0))
        for sheet in (public, own):
            assert (sheet.name, sheet.canvas.bounds, sheet.canvas.flaws()) == ("table", TABLE, [])
            assert not alt_text(sheet.text, Writer(names=NAMES)).endswith("…")
        assert all(section in own.text for section in artist.hand_text(game.view(state, 0)))


@every_setup
def test_every_step_has_a_picture_that_names_its_options(game, setup):
    artist, names = artist_for(game), DRAWN_NAMES[: setup.players]
    for state, seat, step in asked_steps(game, setup, 60 if setup == crowded(game) else 8, 1):
        sheet = artist.draw_step(game.view(state, seat), names, seat, step)
        check_with_key(artist, sheet)
        assert sheet.name in ("step", "board")
        assert any(section.lines for section in sheet.text)
        written = set(words_of(" ".join(line.text for line in sheet.canvas.written)))
        answers = [choice for choice in step.menu.answers() if choice.tone is not Tone.QUIET]
        if (form := orders.form_of(step)) and form.replaces:
            replaced = {answer.tokens[:1] for field in form.fields for answer in field.answers}
            answers = [choice for choice in answers if (choice.token,) not in replaced]
        heads = [{words_of(words)[0] for words in Writer().wordings(choice.label)} for choice in answers]
        # Of a long run of amounts, a picture need not show each.
        wanted = [own for own in heads if not (min(own).isdecimal() and len(heads) > 6)]
        assert all(own & written for own in wanted), (
            f"`draw_step` must name each answer to “{step.menu.prompt}” at {step.path}"
        )


@every_game
def test_a_steps_picture_does_not_depend_on_how_the_secrets_are_guessed(game):
    artist, setup = artist_for(game), Setup(about(3, game))
    for state, seat, step in asked_steps(game, setup, 12, 1):
        asked = game.menu(state, seat)
        public = not asked.secret and step.path == first_question(asked).path
        view = game.view(state, None if public else seat)
        guessed = Step(game.menu(game.imagine(view, FastChance(9)), seat)).follow(step.path)
        real, other = (
            artist.draw_step(view, DRAWN_NAMES[: setup.players], seat, each) for each in (step, guessed)
        )
        assert alike(real.canvas, other.canvas)
        assert real.text == other.text


@every_game
def test_every_button_fits_a_phones_column(game):
    for _, _, step in asked_steps(game, crowded(game), 150, 2):
        for offer in (*offers(step, presume=True), *offers(step, presume=False), *shortcuts(step)):
            shortest = Writer(names=["Computer 1"] * 6).wordings(offer.words)[-1]
            assert label_fits(shortest, with_emoji=bool(offer.sign)), shortest


@every_game
def test_a_form_fits_discord_and_plays_whole_or_not_at_all(game):
    chance, setup = FastChance(4), Setup(about(3, game))
    tried = whole = 0
    for state, seat, step in asked_steps(game, setup, 150, 3):
        if not (form := orders.form_of(step)):
            continue
        assert 1 <= len(form.fields) <= 5
        for field in form.fields:
            assert len({orders.answer_key(answer) for answer in field.answers}) == len(field.answers) <= 25
        forms.pop_up(Writer(), form, FillForm(1)).to_dict()
        seats = [Seat("P", n, awaited=n in game.due(state)) for n in range(setup.players)]
        table = Table(1, game.key, 1, 1, setup.players, "", bytes(32), Status.RUNNING, seats=seats)
        assert Post(menu.question(MarkdownWriter().at(table), seat, step)).fits()
        sitting, picks = Sitting(table, game, game.house_pack, state.clone()), []
        for field in form.fields:
            keys = [orders.answer_key(answer) for answer in field.answers]
            number = min(len(keys), max(field.least, chance.below(min(2, field.most) + 1)))
            picks.append([chance.draw(keys) for _ in range(number)])
        tried += 1
        with suppress(Refusal):
            order = orders.fill(Step(sitting.question(seat)).follow(step.path), picks)
            if order.first.whole:
                play_order(sitting, seat, order)
            whole += 1
    assert whole >= tried / 5


@every_game
def test_every_lesson_comes_up_and_every_topic_has_one(game):
    topics = set()
    for setup in setups(game):
        topics |= {game.topic(state) for state in positions(game, setup) if game.due(state)}
    topics.discard("")
    assert topics <= set(game.lessons_for(game.house_pack))
    for setup in setups(game):
        topics |= played(game, setup)[1]
    assert topics == set(game.lessons_for(game.house_pack))


@every_game
def test_lookup_gives_each_terms_definition_first(game):
    terms = game.glossary(game.house_pack)
    for term in terms:
        for name in (term.name, *term.also):
            assert lookup.find(game, game.house_pack, str(name))[0].text == term.text, name
    assert lookup.find(game, game.house_pack, "win")[0].text in [term.text for term in terms]
    for line in game.result(positions(game, Setup(about(3, game)))[-1]).lines:
        assert lookup.terms_in(game, game.house_pack, line.label), line.label


@every_game
def test_advice_and_events_are_whole_sentences(game):
    chance, setup, said = FastChance(5), Setup(about(3, game)), []
    for state in some(game, setup, 150):
        for seat in game.due(state)[:1]:
            said.append(
                game.advice(game.view(state, seat).known, seat, random_move(game.menu(state, seat), chance))
            )
    said += [event.text for event in events_of(game, setup) if not event.headline]
    for words in map(str, said):
        assert re.fullmatch(r"[^a-z].*[.!?][”)]?", words, re.DOTALL), words
        assert not re.search(r"›|\.[;.,]|\ue000\d \d|\b([a-z]+):? \1\b", words), words


@every_game
def test_each_sign_has_its_icon(game):
    assert all(masks.icon_or(sign.icon, "") for sign in artist_for(game).signs)


@every_game
def test_it_has_a_cover(game):
    for sheet in (covers.draw_cover(Writer(), game), covers.draw_shelf(Writer(), [game])):
        assert game.title in sheet.picture(()).alt
