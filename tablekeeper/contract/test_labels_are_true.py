"""What a choice says that it does is what playing it does."""

from contextlib import suppress
from itertools import islice

import pytest

from engines.core.chance import FastChance
from engines.core.claims import Claim, Estimate, numbers_in
from engines.core.errors import Refusal
from engines.core.events import Referee
from engines.core.messages import Joined
from engines.core.orders import form_of
from engines.core.walking import Step, all_moves
from tablekeeper.contract.positions import asked_steps, every_game, few_setups

_MOST_MOVES, _MOST_CHOICES = 80, 12


def offered(step):
    """All that can be tapped at the step: where it leads, its label, its outcome and its promise."""
    choices = step.menu.open_choices()
    for choice in choices[:: -(-len(choices) // _MOST_CHOICES)]:
        yield step.take(choice), choice.label, choice.outcome, choice.description.promise
    for shortcut in step.menu.shortcuts() if step.menu.shortcuts else ():
        yield step.reach(shortcut.tokens), shortcut.label, shortcut.outcome, None
    form = form_of(step)
    for answer in (answer for field in form.fields for answer in field.answers[:3]) if form else ():
        with suppress(Refusal):  # it may need an answer of another field before it
            if answer.tokens and not answer.more:
                yield step.reach(answer.tokens), answer.label, "", None


def falsehoods(game, state, seat, step):
    for reached, label, outcome, promise in offered(step):
        claims = [n for n in numbers_in(Joined([label, outcome])) if isinstance(n, Claim)]
        if not (claims or promise):
            continue
        endings = [()] if reached.whole else (move.path for move in all_moves(reached.menu))
        tried = []
        for ending in islice(endings, _MOST_MOVES):
            after = state.clone()
            move = Step(game.menu(after, seat)).follow((*reached.path, *ending))
            move.taken[-1].play(Referee(FastChance(0), silent=True))
            tried.append([claim.measure(after.clone()) for claim in claims])
            if tried[-1] == claims and (promise is None or promise(after)):
                break
        else:
            if len(tried) < _MOST_MOVES:
                yield f"“{label}: {outcome}” at {reached.path} claims {claims}, and gives {tried[:5]}"


@every_game
def test_a_choice_does_what_it_says(game):
    for setup in few_setups(game):
        for state, seat, step in asked_steps(game, setup, 100, 2):
            assert list(falsehoods(game, state, seat, step)) == []


@every_game
def test_each_number_in_an_outcome_is_a_claim_or_an_estimate(game):
    if isinstance(game.aim, str):
        pytest.skip("it writes plain strings")
    for setup in few_setups(game):
        for _, _, step in asked_steps(game, setup, 60, 1):
            for _, label, outcome, _ in offered(step):
                assert all(isinstance(n, Claim | Estimate) for n in numbers_in(outcome)), (
                    f"{label}: {outcome}"
                )
