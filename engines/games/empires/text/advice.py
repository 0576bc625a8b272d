"""Hints: what a move does, and why."""

from collections.abc import Hashable

from engines.core.chance import FastChance
from engines.core.choices import Path
from engines.core.events import Referee
from engines.core.walking import Step
from engines.core.words import count, listing, sentence
from engines.games.empires.pack import Card, Minor
from engines.games.empires.phases import purchase_shortcuts, turn
from engines.games.empires.phases.combat import bombarding, odds
from engines.games.empires.phases.marching import forecasts
from engines.games.empires.phases.recruiting import Purchase
from engines.games.empires.phases.standing_orders import TO_THE_END
from engines.games.empires.state import Ask, State
from engines.games.empires.units import Squad


def idea(state: State, path: Path) -> Hashable:
    """The move's idea. A march or a shot is one idea for each target, however many go."""
    if state.asked is Ask.TURN and path[0] in state.ground.tokens:
        return path[1:2]
    if state.asked is Ask.RETREAT:
        return path[0] in state.ground.tokens
    return ("bombard", path[-1]) if path[0] == "bombard" else path[:1]


def advice(state: State, seat: int, move: Step) -> str:
    path, tokens = move.path, state.ground.tokens
    places = [tokens.index(token) for token in path if token in tokens]
    things = [thing for token in path if isinstance(thing := state.pack.components.get(token), Card | Minor)]
    if (seat not in state.waiting and state.asked is not Ask.PURCHASE) or path[0] == "orders":
        return "Change your standing orders, since they answer for you when you are attacked."
    if things:
        return _card(state, things[0], path, places)
    match state.asked:
        case Ask.TURN:
            return _turn(state, move, places)
        case Ask.PURCHASE:
            return _purchase(state, seat, path)
        case Ask.BATTLE | Ask.REACTION | Ask.LOSSES | Ask.RETREAT:
            return _fight(state, seat, path, places)
    label = state.ground.labels[places[0]]
    if state.asked is Ask.TILE:
        assert state.tile
        pays = state.tile.popularity
        return f"Place {state.tile.name} on {label}. It pays {pays} popularity to whoever holds it."
    verb = "Bring your leaders back in" if state.asked is Ask.RETURN else "Flee to"
    return f"{verb} {label}, where you have {state.active[places[0]]} so far."


def _card(state: State, thing: Card | Minor, path: Path, places: list[int]) -> str:
    if isinstance(thing, Minor):
        return f"Ally with the {thing.name}, for their ability: {thing.ability}."
    if path[0] == "discard":
        return f"Discard {thing.name}, to have {state.pack.numbers.refund} more popularity for recruits."
    where = f" on {state.ground.labels[places[0]]}" if places else ""
    return f"Play {thing.name}{where} now. {thing.effect}"


def _turn(state: State, move: Step, places: list[int]) -> str:
    labels = state.ground.labels
    if not places:
        return "End your marches, so that the other units guard the territories where they stand."
    source, place = places
    if move.path[0] == "bombard":
        chance = bombarding.scoring_chance(state)
        return f"Shoot at {labels[place]} from {labels[source]}. It costs nothing, and is {chance}."
    squad = _marching(state, move, source)
    if chance := forecasts.winning(state, place, squad):
        reason = f"The odds to win are {chance}, and {forecasts.gain(state, place)}."
    elif state.owners[place] != state.turn:
        reason = f"Nobody defends it, and {forecasts.gain(state, place)}."
    else:
        reason = f"That makes {count(sum(state.active[place] + squad), 'unit')} there, to guard it and go on from it."
    return f"March {squad} from {labels[source]} to {labels[place]}. {reason}"


def _marching(state: State, move: Step, source: int) -> Squad:
    trial = state.clone()
    play = Step(turn.menu(trial, state.turn)).follow(move.path).taken[-1].play
    assert play
    play(Referee(FastChance(0), silent=True))
    return state.active[source].minus(trial.active[source])


def _purchase(state: State, seat: int, path: Path) -> str:
    if path[0] == "done":
        return "Finish recruiting, since your popularity is spent."
    if path[0] == "buy plan":
        return "Buy a plan first, so that you see it before you choose your units."
    mix, offer = [int(token.split()[0]) for token in path[:3]], Purchase(state, seat).offer()
    if not any(mix):
        return "Finish recruiting without buying anything."
    spent = offer.popularity - offer.left(mix)
    reason = f"That uses {spent} of your {offer.popularity} popularity, which you cannot keep."
    return f"Buy {listing(purchase_shortcuts.words(mix))}. {reason}"


def _fight(state: State, seat: int, path: Path, places: list[int]) -> str:
    fight, labels = state.fight, state.ground.labels
    if path[0] == "no card":
        return "Play no card, and keep what you have for a better moment."
    if path[0] == "usual":
        return "Let your standing orders take the hits. Unless you changed them, they give up the cheapest units."
    if state.asked is Ask.LOSSES and path[0] != TO_THE_END:
        hit = listing(token for token in path if not token.startswith("0"))
        return f"Assign the hits to {hit}, so that the others stay standing."
    place = fight.place if fight else places[0] if places else min(state.invaders)
    chance = odds.figure(state, place, state.invaders[place]) if any(state.invaders.get(place, ())) else "<5%"
    reason = f"{'your' if seat == state.turn else 'the attacker’s'} odds to win are {chance}"
    if state.asked is Ask.RETREAT and places:
        return sentence(f"retreat to {labels[places[0]]} to save your units: {reason}")
    how = "to the end for" if path[-1] == TO_THE_END else "the next clash for"
    return f"Fight {how} {labels[place]}: {reason}, and {forecasts.gain(state, place)}."
