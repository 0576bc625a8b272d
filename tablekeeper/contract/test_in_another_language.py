"""A game that writes messages works in a longer language, and says nothing that a translator cannot reach.

A picture may cut a line short there, but its lines may not collide.
"""

import pytest
from pydantic import TypeAdapter

from bot.features.move import forms, menu
from bot.features.move.controls import Explain, FillForm
from bot.features.move.explain import explanation
from bot.features.move.offers import offers, shortcuts
from bot.features.move.suggestions import suggest
from bot.messages.limits import breaches
from bot.messages.post import Post, label_fits
from bot.messages.writer import MarkdownWriter
from bot.render import covers, finale, scoresheet
from bot.render.artist import Sheet, artist_for
from engines.core import lookup
from engines.core.chance import FastChance
from engines.core.events import Event
from engines.core.messages import WithSign, parts_of
from engines.core.orders import form_of
from engines.core.typed import read_move
from engines.core.walking import random_move
from engines.core.writer import Writer
from tablekeeper.contract.made_up import MadeUp, bypassed
from tablekeeper.contract.positions import (
    CHECKED,
    asked_steps,
    events_of,
    few_setups,
    positions,
    setups,
    sitting_at,
    some,
)

NAMES = ["Ян", "Оля", "Лев", "Ада", "Тим", "Ева"]
_EVENTS = TypeAdapter(list[Event])

translated_games = pytest.mark.parametrize(
    "game", [game for game in CHECKED if not isinstance(game.aim, str)], ids=lambda game: game.key
)


def check(game, *texts):
    say = Writer(MadeUp.of(game), NAMES)
    signs = {name.lower() for sign in artist_for(game).signs for name in sign.words}
    for text in texts:
        for words in say.wordings(text):
            assert bypassed(words, game.title) == [], words
        assert {part.sign.lower() for part in parts_of(text) if isinstance(part, WithSign)} <= signs


def check_sheet(game, sheet):
    check(game, *(meaning for _, meaning in sheet.key))
    assert sheet.canvas.flaws(may_cut=True) == []
    check(game, *(line.text for line in sheet.canvas.written))
    check(game, *(text for section in sheet.text for text in (section.title, *section.lines)))


@translated_games
def test_its_rules_and_settings(game):
    pack = game.house_pack
    check(
        game,
        game.tagline,
        game.fun,
        game.aim,
        game.credit,
        game.halt,
        *game.lessons_for(game.house_pack).values(),
        *game.pack_notes(pack),
    )
    check(
        game, *(text for page in game.rules(pack) for text in (page.title, *page.paragraphs, *page.rulings))
    )
    check(game, *(text for term in game.glossary(pack) for text in (term.name, term.text, *term.also)))
    check(game, *(text for edition in game.editions for text in edition.differences))
    check(game, *(secret.name for secret in game.secrets))
    check(game, *(setting.title for setting in game.settings(pack)))
    values = [*game.factions(pack), *(value for setting in game.settings(pack) for value in setting.values)]
    check(game, *(text for value in values for text in (value.label, value.detail)))
    check(game, *map(lookup.describe, pack.components.values()))


@translated_games
def test_its_events_which_are_stored_as_they_are(game):
    for setup in setups(game):
        events = events_of(game, setup)
        check(game, *{event.text for event in events})
        assert _EVENTS.validate_json(_EVENTS.dump_json(events)) == events


@translated_games
def test_its_questions(game):
    language, chance = MadeUp.of(game), FastChance(1)
    for setup in few_setups(game):
        for state, seat, step in asked_steps(game, setup, 60, 1):
            sitting = sitting_at(game, NAMES[: setup.players], state)
            say, form = MarkdownWriter(language).at(sitting.table), form_of(step)
            check(game, step.menu.prompt, step.menu.otherwise, *(choice.warning for choice in step.choices()))
            for offer in (*offers(step, presume=True), *offers(step, presume=False), *shortcuts(step)):
                check(game, offer.words, offer.remark)
                assert offer.blocked or label_fits(offer.on_button(say.plain)), offer.on_button(say.plain)
            assert breaches(Post(menu.question(say, seat, step))) == []
            if form:
                check(game, form.title, *(field.label for field in form.fields))
                check(game, *(t for field in form.fields for a in field.answers for t in (a.label, a.detail)))
                assert breaches(forms.pop_up(say.plain, form, FillForm(1))) == []
            if not step.taken and seat in game.due(state):
                move = random_move(step.menu, chance)
                check(game, game.advice(game.view(state, seat).known, seat, move), game.status(state))
        assert breaches(explanation(say, sitting, step, Explain(1), own=True)) == []


@translated_games
def test_its_suggestions_read_back(game):
    say = Writer(MadeUp.of(game), NAMES)
    for state, seat, step in asked_steps(game, few_setups(game)[-1], 25, 1):
        asked = game.menu(state, seat)
        for suggestion in suggest(asked, " ".join(step.path), say)[:5]:
            assert (
                read_move(asked, suggestion.name, say.language).path
                == read_move(asked, suggestion.value).path
            )


@translated_games
def test_its_pictures(game):
    artist = artist_for(game, MadeUp.of(game))
    for setup in few_setups(game):
        names = NAMES[: setup.players]
        for state in (positions(game, setup)[0], *some(game, setup, 4)):
            view, own = game.view(state, None), game.view(state, 0)
            for sheet in (*artist.draw_board(view, names), *artist.draw_details(view, names)):
                check_sheet(game, sheet)
            check_sheet(game, artist.draw_table(own, names))
            check_sheet(game, Sheet("hand", artist.draw_hand(own, names), artist.hand_text(own)))
            check(
                game, game.aim_in(state), *(t for s in artist.board_text(view) for t in (s.title, *s.lines))
            )
        for state, seat, step in asked_steps(game, setup, 30, 1):
            check_sheet(game, artist.draw_step(game.view(state, seat), names, seat, step))
        result = game.result(last := positions(game, setup)[-1])
        check_sheet(game, finale.draw(artist, game.title, game.view(last, None), names, result))
        check_sheet(game, scoresheet.draw(artist.theme, game.title, result, artist.writer(names)))
        for sheet in artist.draw_lobby(game.house_pack, game.complete(game.house_pack, setup).options):
            check_sheet(game, sheet)


@translated_games
def test_what_its_box_says(game):
    check_sheet(game, covers.draw_shelf(Writer(MadeUp.of(game)), [game]))
