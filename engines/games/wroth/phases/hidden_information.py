"""The two secret choices: the feat (WRO-3), and rock-paper-scissors after a tie (WRO-25)."""

from collections.abc import Container
from functools import partial

from engines.core.chance import Chance
from engines.core.choices import Choice, Description, Each, LazyChoice, LazyMenu, Menu, Question, Tone
from engines.core.events import Referee
from engines.core.game import Secret
from engines.core.messages import Listing, Message, name_of
from engines.core.words import who
from engines.games.wroth.pack import Feat
from engines.games.wroth.phases.question_subjects import Plain
from engines.games.wroth.state import Phase, State, Throw

BEATS = {Throw.ROCK: Throw.SCISSORS, Throw.PAPER: Throw.ROCK, Throw.SCISSORS: Throw.PAPER}


def feat_menu(state: State, seat: int) -> Menu:
    army = state.armies[seat]
    return LazyMenu(Each(partial(_feat, state, seat), army.faction.feats), _ask_feat, army.feat, secret=True)


def _ask_feat(picked: Feat | None) -> Question:
    if picked:
        return Question(Message("You picked {feat}. Change it?", feat=picked), Plain.FEAT)
    return Question(Message("Which feat do you take?"), Plain.FEAT)


def _feat(state: State, seat: int, feat: Feat) -> Choice:
    return LazyChoice(feat.id, _describe_feat, feat, play=partial(_pick, state, seat, feat))


def _describe_feat(feat: Feat) -> Description:
    return Description(name_of(feat), feat.text, Message("once a game") if feat.once else Message("always"))


def _pick(state: State, seat: int, feat: Feat, referee: Referee) -> None:
    state.armies[seat].feat = feat
    if _stop_waiting(state, seat) and not referee.silent:
        referee.log(Message("{player} has picked a feat.", player=who(seat)))


def reveal_feats(state: State, referee: Referee) -> None:
    for seat, army in enumerate(state.armies):
        if army.feat and not referee.silent:
            referee.tell(
                Message(
                    "{player} reveals {feat}, whose card tells them: “{rule}”",
                    player=who(seat),
                    feat=army.feat,
                    rule=army.feat.text,
                )
            )


def vote_menu(state: State, seat: int) -> Menu:
    options = [
        partial(LazyChoice, "share", _describe_sharing, play=partial(_share, state, seat)),
        partial(LazyChoice, "duel", _describe_duel, play=partial(_refuse_to_share, state, seat)),
    ]
    return LazyMenu(options, _ask_vote)


def _ask_vote() -> Question:
    return Question(Message("You are tied. Do you share the win?"), Plain.VOTE)


def _describe_sharing() -> Description:
    return Description(Message("Share the win"), Message("You all win, if all who are tied agree."))


def _describe_duel() -> Description:
    detail = Message("All who are tied play in secret. One wins alone.")
    return Description(Message("Rock-paper-scissors"), detail, tone=Tone.RISKY)


def _share(state: State, seat: int, referee: Referee) -> None:
    if _stop_waiting(state, seat) and not referee.silent:
        referee.tell(Message("{player} agrees to share the win.", player=who(seat)))


def _refuse_to_share(state: State, seat: int, referee: Referee) -> None:
    state.phase, state.waiting = Phase.DUEL, list(state.contenders)
    if not referee.silent:
        referee.tell(Message("{player} will not share, so rock-paper-scissors decides.", player=who(seat)))


def duel_menu(state: State, seat: int) -> Menu:
    return LazyMenu(Each(partial(_throwing, state, seat), [*Throw]), _ask_throw, secret=True)


def _ask_throw() -> Question:
    return Question(Message("Rock, paper or scissors?"), Plain.DUEL)


def _throwing(state: State, seat: int, throw: Throw) -> Choice:
    return LazyChoice(throw, _describe_throw, throw, play=partial(_throw, state, seat, throw))


def _describe_throw(throw: Throw) -> Description:
    return Description(throw.label)


def _throw(state: State, seat: int, throw: Throw, referee: Referee) -> None:
    state.armies[seat].throw = throw
    if _stop_waiting(state, seat) and not referee.silent:
        referee.log(Message("{player} is ready.", player=who(seat)))


def settle_duel(state: State, referee: Referee) -> None:
    """Settles one throw of the duel.

    With exactly two signs shown, the beaten drop out. Those left throw again until one remains.
    """
    throws = {seat: throw for seat in state.contenders if (throw := state.armies[seat].throw)}
    shown = set(throws.values())
    if not referee.silent:
        signs = [
            Message("{sign} from {player}", sign=throw.called, player=who(seat))
            for seat, throw in throws.items()
        ]
        referee.announce(Message("The duel: {signs}", signs=Listing(signs)))
    if len(shown) == 2:
        state.contenders = tuple(seat for seat, throw in throws.items() if BEATS[throw] in shown)
    for army in state.armies:
        army.throw = None
    if len(state.contenders) == 1:
        state.phase = Phase.OVER
    else:
        state.waiting = list(state.contenders)


def _stop_waiting(state: State, seat: int) -> bool:
    """False if the seat had chosen already, and has only changed its mind."""
    if awaited := seat in state.waiting:
        state.waiting.remove(seat)
    return awaited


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


SECRETS = (Secret(Message("secret choice"), _blank, _reopen),)


def guess(state: State, chance: Chance) -> None:
    for seat, army in enumerate(state.armies[: state.players]):
        if seat not in state.waiting:
            if state.phase is Phase.FEATS and not army.feat:
                army.feat = chance.pick(army.faction.feats)
            if state.phase is Phase.DUEL and seat in state.contenders and not army.throw:
                army.throw = chance.pick(list(Throw))
