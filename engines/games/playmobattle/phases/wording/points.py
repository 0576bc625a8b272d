"""The points of a Focus or an Intimidate in words, and the form that splits them."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

from engines.core.choices import Description, Presume, Question, Tone
from engines.core.claims import Claim, gained, spent
from engines.core.events import Referee
from engines.core.forms import Answer, Field, Form, Shortcut
from engines.core.messages import Joined, Listing, Message, Plural, Text, Wordings
from engines.games.playmobattle import words
from engines.games.playmobattle.pack import Colour, Kind, Stat
from engines.games.playmobattle.phases import forecasts
from engines.games.playmobattle.phases.question_subjects import STAT_TOKENS, Splitting, Supplying
from engines.games.playmobattle.phases.wording import measures
from engines.games.playmobattle.phases.wording.attacks import cause, log_test
from engines.games.playmobattle.phases.wording.boxes import actor, by_space, whose, with_power
from engines.games.playmobattle.state import State

_MOST_IN_A_FIELD, _MOST_NAMED = 25, 3
_TYPE_ANY = Message("Type any amount that is not listed.")


def ask_recipient(at: int, points: int) -> Question:
    prompt = Plural("Which box gets {n} point?", "Which box gets up to {n} points?", points)
    return Question(prompt, Supplying(at, points))


def recipient(state: State, at: int, to: int) -> Description:
    detail = partial(with_power, state, to)
    if state[to].owner == state[at].owner:
        return by_space(state, to, detail, outcome=Message("itself") if to == at else Message("yours"))
    warning = Message("That strengthens {box}, which is not yours.", box=whose(state, to))
    return by_space(state, to, detail, outcome=Message("not yours"), warning=warning)


def ask_statistic(state: State, about: Splitting, stats: Sequence[Stat], picked: bool) -> Question:
    box = state.shelf.names[about.to]
    if about.sign > 0:
        prompt = Message("What do you raise on {box}?", box=box)
    else:
        prompt = Message("What do you lower on {box}?", box=box)
    asked = Question(prompt, about, otherwise=Message("One by one…"))
    if about.points > 1:
        asked.shortcuts = partial(_all_on_one, state, about, stats)
        # A form would skip the warning against strengthening another's box.
        if about.sign < 0 or state[about.to].owner == state[about.at].owner:
            asked.form = partial(_form, state, about, stats, picked)
    return asked


def uses(state: State, about: Splitting, stat: Stat) -> list[Text]:
    """The box's actions that the change can still bear on in this round."""
    unit, (tactic, attack) = state[about.to], forecasts.actions_left(state, about)
    if stat is Stat.AGILITY:
        tactic = tactic and not unit.locked and unit.box.kind is not Kind.SPECIAL
        attack = attack and not unit.locked
    elif stat is Stat.INFLUENCE and unit.box.colour is Colour.PINK:
        tactic = False
    return [action for action, left in ((words.TACTICS[stat], tactic), (words.ATTACKS[stat], attack)) if left]


def statistic(state: State, about: Splitting, stat: Stat) -> Description:
    if actions := Listing(uses(state, about, stat)):
        detail = Message("for {actions}, and to defend", actions=actions)
    else:
        detail = Message("only to defend")
    return Description(
        stat.word, detail, _shift(state, about, stat, about.most(state, stat)), presume=Presume.FIRST
    )


def _shift(state: State, about: Splitting, stat: Stat, number: int) -> Text:
    to = about.to
    return measures.shift(
        state, lambda state: state[to].stat(stat), state[to].stat(stat) + about.sign * number
    )


def ask_amount(about: Splitting, stat: Stat, too_many: bool) -> Question:
    if about.sign > 0:
        prompt = Message("By how much do you raise {statistic}?", statistic=stat.word)
    else:
        prompt = Message("By how much do you lower {statistic}?", statistic=stat.word)
    return Question(Joined([prompt, _TYPE_ANY]) if too_many else prompt, about._replace(stat=stat))


def amount(state: State, about: Splitting, stat: Stat, number: int) -> Description:
    return Description(str(number), outcome=partial(_shift, state, about, stat, number))


def dropping(state: State, points: int) -> Description:
    dropped = spent(points, measures.points_left, state)
    outcome = Wordings(Plural("drop {n} point", "drop {n} points", dropped), Message("drop {n}", n=dropped))
    return Description(Message("Done"), outcome=outcome, tone=Tone.QUIET)


def _all_on_one(state: State, about: Splitting, stats: Sequence[Stat]) -> list[Shortcut]:
    """A statistic that can change by 1 at most needs none, since its own button plays that."""
    amounts = {stat: about.most(state, stat) for stat in stats}
    return [
        Shortcut(stat.word, (STAT_TOKENS[stat], str(number)), _shift(state, about, stat, number))
        for stat, number in amounts.items()
        if number > 1
    ]


def _form(state: State, about: Splitting, stats: Sequence[Stat], picked: bool) -> Form:
    points, left = about.points, forecasts.turn_after(state, about)
    title = Plural("Split the {n} point…", "Split the {n} points…", points)
    return Form(
        title,
        [Field(title, _parts(state, about, stats), most=min(points, len(stats)))],
        separate=True,
        again=(state.shelf.tokens[about.to],) if picked else (),
        # Once the points are spent, “done” ends the whole activation, and would throw away the other action.
        closing=() if left.tactics or left.attack else ("done",),
        objection=partial(_objection, points),
    )


def _objection(points: int, answers: Sequence[Answer]) -> Text:
    if len({answer.tokens[0] for answer in answers}) < len(answers):
        return Message("Pick one amount for each statistic.")
    parts = [int(answer.tokens[1]) for answer in answers]
    if sum(parts) <= points:
        return ""
    return Message(
        "That is {parts} = {total}, and you have {n}.",
        parts=Joined(parts, " + "),
        total=words.points(sum(parts)),
        n=points,
    )


def _parts(state: State, about: Splitting, stats: Sequence[Stat]) -> list[Answer]:
    """The form's answers, each an amount of one statistic.

    The amounts that let an Attack through come first. Where a list cannot hold all the others, it keeps the smallest.
    """
    won = {
        (stat, number): newly_won(state, about, stat, number - 1, number)
        for stat in stats
        for number in range(1, min(about.most(state, stat), about.points - 1, _MOST_IN_A_FIELD) + 1)
    }
    kept = sorted(won, key=lambda part: (not won[part], part[1]))[:_MOST_IN_A_FIELD]
    return [
        _part(state, about, *part, won[part]) for part in sorted(kept, key=lambda part: (not won[part], part))
    ]


def newly_won(state: State, about: Splitting, stat: Stat, fewer: int, number: int) -> Listing:
    boxes = islice(forecasts.newly_won(state, about, stat, fewer, number), _MOST_NAMED)
    return Listing([state.shelf.names[box] for box in boxes])


def _part(state: State, about: Splitting, stat: Stat, number: int, boxes: Listing) -> Answer:
    def measure(state: State) -> int:
        return state[about.to].stat(stat)

    by = about.sign * number
    label = Message(
        "{statistic} {by:+}, to {total}",
        statistic=stat.word,
        by=gained(by, measure, state),
        total=Claim(measure(state) + by, measure),
    )
    if boxes and about.sign > 0:
        label = Message("{change}: beats {boxes}", change=label, boxes=boxes)
    elif boxes:
        label = Message("{change}: {boxes} can beat it", change=label, boxes=boxes)
    return Answer(label, (STAT_TOKENS[stat], str(number)))


def tell_of_change(state: State, about: Splitting, stat: Stat, number: int, referee: Referee) -> None:
    """The parts of one Focus or Intimidate merge into one line."""
    at, to, _, sign, _ = about
    box, target = actor(state, at), whose(state, to, state[at].owner)
    changes = Listing([Message("{statistic} {by:+}", statistic=stat.word, by=sign * number)])
    if sign < 0:
        if not state.sharing:
            log_test(state, at, to, Stat.WILLPOWER, referee)
            if why := cause(state, at, to, Stat.WILLPOWER):
                referee.tell(Joined([Message("{box} attacks.", box=box), why]))
        told = Message("{box} intimidates {target}: {changes}.", box=box, target=target, changes=changes)
        referee.tell(told, merges=True)
    elif at == to:
        referee.tell(Message("{box} focuses: {changes}.", box=box, changes=changes), merges=True)
    else:
        told = Message("{box} focuses on {target}: {changes}.", box=box, target=target, changes=changes)
        referee.tell(told, merges=True)
