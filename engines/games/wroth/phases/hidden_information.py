"""The two secret choices: the feat (WRO-3), and rock-paper-scissors after a tie (WRO-25)."""

from __future__ import annotations

from collections.abc import Container
from functools import partial

from engines.core.chance import Chance
from engines.core.choices import Choice, Menu, Tone
from engines.core.events import Referee
from engines.core.game import Secret
from engines.core.words import listing, who
from engines.games.wroth.pack import Feat
from engines.games.wroth.phases.question_subjects import Plain
from engines.games.wroth.state import Phase, State, Throw

BEATS = {Throw.ROCK: Throw.SCISSORS, Throw.PAPER: Throw.ROCK, Throw.SCISSORS: Throw.PAPER}


def feat_menu(state: State, seat: int) -> Menu:
    army = state.armies[seat]

    def pick(feat: Feat, referee: Referee) -> None:
        army.feat = feat
        _has_chosen(state, seat, "has picked a feat", referee)

    def option(feat: Feat) -> Choice:
        outcome = "once a game" if feat.once else "always"
        return Choice(feat.id, feat.name, feat.text, play=partial(pick, feat), outcome=outcome)

    options = [partial(option, feat) for feat in army.faction.feats]
    again = f"You picked {army.feat.name}, and may still change it. " if army.feat else ""
    return Menu(f"{again}Which feat do you take for this game?", options, secret=True, about=Plain.FEAT)


def reveal_feats(state: State, referee: Referee) -> None:
    for seat, army in enumerate(state.armies):
        if army.feat:
            referee.tell(f"{who(seat)} reveals {army.feat.name}. {army.feat.text}")


def vote_menu(state: State, seat: int) -> Menu:
    def fight(referee: Referee) -> None:
        state.phase, state.waiting = Phase.DUEL, list(state.contenders)
        referee.tell(f"{who(seat)} will not share, so rock-paper-scissors decides.")

    share = partial(_has_chosen, state, seat, "agrees to share the win")
    options = [
        partial(Choice, "share", "Share the win", "It is shared if all who are tied agree.", play=share),
        partial(Choice, "duel", "Rock-paper-scissors", "Its winner wins alone.", play=fight, tone=Tone.RISKY),
    ]
    return Menu("You are tied for the win. Do you share it?", options, about=Plain.VOTE)


def duel_menu(state: State, seat: int) -> Menu:
    def pick(throw: Throw, referee: Referee) -> None:
        state.armies[seat].throw = throw
        _has_chosen(state, seat, "is ready", referee)

    options = [partial(Choice, throw, throw.capitalize(), play=partial(pick, throw)) for throw in Throw]
    return Menu("Rock, paper or scissors?", options, secret=True, about=Plain.DUEL)


def settle_duel(state: State, referee: Referee) -> None:
    """Settles one throw of the duel.

    With exactly two signs shown, the beaten drop out. Those left throw again until one remains.
    """
    throws = {seat: throw for seat in state.contenders if (throw := state.armies[seat].throw)}
    shown = set(throws.values())
    referee.announce(listing(f"{who(seat)} shows {throw}" for seat, throw in throws.items()))
    if len(shown) == 2:
        state.contenders = tuple(seat for seat, throw in throws.items() if BEATS[throw] in shown)
    for army in state.armies:
        army.throw = None
    if len(state.contenders) == 1:
        state.phase = Phase.OVER
    else:
        state.waiting = list(state.contenders)


def _has_chosen(state: State, seat: int, words: str, referee: Referee) -> None:
    if seat in state.waiting:
        state.waiting.remove(seat)
        referee.tell(f"{who(seat)} {words}.", routine=True)


def _blank(state: State, owners: Container[int]) -> None:
    for seat, army in enumerate(state.armies):
        if seat in owners:
            army.throw = None
            if state.phase is Phase.FEATS:
                army.feat = None


def _reopen(state: State, seat: int) -> None:
    if state.phase is Phase.FEATS or state.armies[seat].throw:
        _blank(state, [seat])
        state.waiting = sorted({*state.waiting, seat})


SECRETS = (Secret("secret choice", _blank, _reopen),)


def guess(state: State, chance: Chance) -> None:
    for seat, army in enumerate(state.armies[: state.players]):
        if seat not in state.waiting:
            if state.phase is Phase.FEATS and not army.feat:
                army.feat = chance.pick(army.faction.feats)
            if state.phase is Phase.DUEL and seat in state.contenders and not army.throw:
                army.throw = chance.pick(list(Throw))
