"""The draft of action dice (WRO-7)."""

from functools import partial

from engines.core.choices import Choice, Description, Each, LazyChoice, LazyMenu, Menu, Question
from engines.core.events import Referee
from engines.core.messages import Joined, Message, Text, WithSign
from engines.core.words import who
from engines.games.wroth.effects import Face
from engines.games.wroth.phases import control, die_faces, outcomes, spending
from engines.games.wroth.phases.question_subjects import Plain
from engines.games.wroth.state import REGIONS, State


def menu(state: State, seat: int) -> Menu:
    return LazyMenu(Each(partial(_draftable, state, seat), [*dict.fromkeys(state.pool)]), _ask, state, seat)


def _ask(state: State, seat: int) -> Question:
    number, each = len(state.armies[seat].dice) + 1, state.pack.numbers.tables[state.players - 1].each
    question = Message("Which die do you draft ({n} of {all})?", n=number, all=each)
    if number == 1 and (standing := _standing(state, seat)):
        return Question(Joined([standing, Message("Which die do you draft first?")]), Plain.DRAFT)
    if number == each and _gets_the_spare_die(state) == seat:
        question = Message("Which die do you draft? With fewest points, you also get the one left over.")
    return Question(question, Plain.DRAFT)


def _standing(state: State, seat: int) -> Text:
    """What the last scoring came to, if spoils may have pushed it out of view. A free mine makes no news."""
    held = [region for region in REGIONS if control.controller(state, region) is not None]
    if state.scenario or all(state.tokens[region - 1].action in (None, Face.MINE) for region in held):
        return ""
    own, best = state.armies[seat].points, max(state.armies[other].points for other in state.enemies(seat))
    if own > best:
        return Message("After scoring, you lead {own} to {best}.", own=own, best=best)
    if own < best:
        return Message("After scoring, you trail {own} to {best}.", own=own, best=best)
    return Message("After scoring, you share the lead.")


def _gets_the_spare_die(state: State) -> int | None:
    """The seat that alone has fewest points, if the draft leaves just one die."""
    table = state.pack.numbers.tables[state.players - 1]
    points = [army.points for army in state.armies[: state.players]]
    if table.roll - table.each * state.players == 1 and points.count(min(points)) == 1:
        return points.index(min(points))
    return None


def _draftable(state: State, seat: int, face: Face) -> Choice:
    return LazyChoice(face, _describe, state, seat, face, play=partial(_draft, state, seat, face))


def _describe(state: State, seat: int, face: Face) -> Description:
    label, meaning = WithSign(face.value, face.label), die_faces.meaning_for(state, seat, face)
    return Description(label, meaning, outcomes.of_drafted(state, seat, face))


def _draft(state: State, seat: int, face: Face, referee: Referee) -> None:
    _give(state, seat, face)
    state.waiting = []
    if not referee.silent:
        referee.log(Message("{player} drafts {die}.", player=who(seat), die=face.called))


def go_on(state: State, referee: Referee) -> bool:
    """Asks the next seat to draft a die. False once everyone has their dice."""
    players = state.players
    state.turn = (state.turn + 1) % players
    if len(state.armies[state.turn].dice) < state.pack.numbers.tables[players - 1].each:
        state.waiting = [state.turn]
        return True
    if len(state.pool) == 1 and (seat := _gets_the_spare_die(state)) is not None:
        face = state.pool[0]
        _give(state, seat, face)
        if not referee.silent:
            referee.tell(
                Message(
                    "{player} has the fewest points, so also gets the die left over: {die}.",
                    player=who(seat),
                    die=face.called,
                )
            )
    state.pool = ()
    return False


def _give(state: State, seat: int, face: Face) -> None:
    army = state.armies[seat]
    state.pool = spending.without(state.pool, face)
    army.dice = tuple(sorted((*army.dice, face)))
