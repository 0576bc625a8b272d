"""The questions and answers of a march: which army, where to, and who goes."""

from functools import partial

from engines.core.choices import Description, Presume, Question
from engines.core.messages import Joined, Message, Plural, Text, Wordings
from engines.games.empires import words
from engines.games.empires.effects import Token
from engines.games.empires.phases import amount_forms, picking
from engines.games.empires.phases.combat import odds
from engines.games.empires.phases.marching import forecasts, suggestions
from engines.games.empires.phases.marching.routes import Marches, Way
from engines.games.empires.phases.question_subjects import Attack, Destination, Party
from engines.games.empires.state import State
from engines.games.empires.units import Squad

_SHARES = {
    "all": Message("All"),
    "half": Wordings(Message("About half"), Message("Half")),
    "one": Message("One"),
}


def hemmed_in(state: State, source: int) -> Description:
    return Description(state.ground.layout.names[source], reason=Message("every way out is closed"))


def army(marches: Marches, source: int) -> Description:
    """If its button leaves nothing more to ask, it says where the army goes."""
    state, ready, (near, far) = marches.state, marches.ready(source), marches.targets(source)
    name, (place, *others) = state.ground.layout.names[source], far | near
    typed = (
        Message("Move from {place}…", place=name),
        Message("Move {place}…", place=name),
        Message("From {place}…", place=name),
    )
    description = Description(Message("{place} army…", place=name), words.squad(ready), also_called=typed)
    if not others and forecasts.is_settled(state, place, ready):
        description.outcome = Message("goes to {place}", place=state.ground.layout.names[place])
        description.promise = lambda after: after.trails[-1].places[-1] == place
    return description


def ask_where(marches: Marches, source: int) -> Question:
    state = marches.state
    risky = forecasts.empties_home(state, source, marches.ready(source)) and forecasts.raiders(state)
    prompt = [
        Message("Where does {place} march?", place=state.ground.name(source)),
        Message("An enemy can reach your home.") if risky else "",
    ]
    shortcuts = partial(suggestions.destinations, state, source)
    return Question(Joined(prompt), Destination(source), shortcuts, otherwise=Message("Send only some…"))


def obstacle(marches: Marches, source: int, place: int) -> Description:
    if place not in marches.paths.ways[source]:
        reason = Message("mud is in the way")
    elif (place, Token.PUDDLE) in marches.state.tokens:
        reason = Message("a puddle is in the way")
    else:
        reason = Message("patrolled: no battle there")
    return Description(marches.state.ground.layout.names[place], reason=reason)


def destination(state: State, way: Way, able: Squad) -> Description:
    place = way[-1]
    description = Description(state.ground.layout.names[place], _sight(state, place), presume=Presume.FIRST)
    if forecasts.is_settled(state, place, able):
        description.outcome = suggestions.prize(state, place)
        description.warning = forecasts.risks(state, way[0], place, able)
    return description


def _sight(state: State, place: int) -> Text:
    facts = [forecasts.gain(state, place)]
    if forecasts.is_defended(state, place):
        facts.append(Message("It is defended by {units}.", units=words.squad(state.active[place])))
    if place in state.invaders:
        facts.append(Message("You have sent {units}.", units=words.units(sum(state.invaders[place]))))
    return Joined([state.ground[place], Joined(facts)], " · ")


def ask_who(state: State, way: Way, able: Squad) -> Question:
    prompt = Message("Who goes to {place}?", place=state.ground.name(way[-1]))
    form = partial(amount_forms.split, able) if sum(able) > 1 else None
    return Question(prompt, Party(way[0], way[-1], able), form=form)


def share(state: State, way: Way, able: Squad, size: str, squad: Squad) -> Description:
    source, place = way[0], way[-1]
    going = suggestions.going(state, source, squad)
    outcome: Text = Plural("{n} unit goes", "{n} units go", going)
    if chance := forecasts.winning(state, place, squad):
        both = Message("{units}, {odds} to win", units=words.units(going), odds=chance)
        outcome = Wordings(both, odds.to_win(chance))
    warning = "" if forecasts.is_settled(state, place, able) else forecasts.risks(state, source, place, squad)
    return Description(_SHARES[size], forecasts.in_full(state, place, squad), outcome, warning=warning)


def picked(state: State, way: Way, last: picking.Amount, squad: Squad) -> Description:
    description = picking.describe(last)
    description.warning = forecasts.risks(state, way[0], way[-1], squad)
    return description


def ask_to_attack(state: State, way: Way, squad: Squad) -> Question:
    question = Message("Attack with {units}?", units=words.squad(squad))
    return Question(
        Joined([forecasts.risks(state, way[0], way[-1], squad), question]), Attack(way[-1], squad)
    )


def attack(state: State, way: Way, squad: Squad) -> Description:
    outcome = odds.to_win(forecasts.winning(state, way[-1], squad))
    return Description(Message("Attack"), forecasts.in_full(state, way[-1], squad), outcome)


def marched(state: State, way: Way, squad: Squad) -> Text:
    return Message(
        "{player} marches {units} from {source} to {place}.",
        player=state.name(state.turn),
        units=words.units(sum(squad)),
        source=state.ground.name(way[0]),
        place=state.ground.name(way[-1]),
    )
