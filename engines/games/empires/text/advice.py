"""Hints: what a move does, and why."""

from collections.abc import Hashable

from engines.core.chance import FastChance
from engines.core.choices import Path
from engines.core.events import Referee
from engines.core.messages import Joined, Listing, Message, Text
from engines.core.walking import Step
from engines.games.empires import words
from engines.games.empires.pack import Card, Minor
from engines.games.empires.phases import purchase_words, turn
from engines.games.empires.phases.combat import odds, shot_words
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


def advice(state: State, seat: int, move: Step) -> Text:
    path, tokens = move.path, state.ground.tokens
    places = [tokens.index(token) for token in path if token in tokens]
    things = [thing for token in path if isinstance(thing := state.pack.components.get(token), Card | Minor)]
    if (seat not in state.waiting and state.asked is not Ask.PURCHASE) or path[0] == "orders":
        return Message("Change your standing orders, since they answer for you when you are attacked.")
    if things:
        return _card(state, things[0], path, places)
    match state.asked:
        case Ask.TURN:
            return _turn(state, move, places)
        case Ask.PURCHASE:
            return _purchase(state, seat, path)
        case Ask.BATTLE | Ask.REACTION | Ask.LOSSES | Ask.RETREAT:
            return _fight(state, seat, move, places)
    place, there = state.ground.name(places[0]), words.squad(state.active[places[0]])
    if state.tile:
        return Joined([Message("Place {tile} on {place}.", tile=state.tile, place=place), state.tile.summary])
    if state.asked is Ask.RETURN:
        return Message(
            "Bring your leaders back in {place}, where you have {units}.", place=place, units=there
        )
    return Message("Flee to {place}, where you have {units}.", place=place, units=there)


def _card(state: State, thing: Card | Minor, path: Path, places: list[int]) -> Text:
    if isinstance(thing, Minor):
        return Joined([Message("Ally with the {ally}.", ally=thing), thing.effect])
    if path[0] == "discard":
        refund = words.popularity(state.pack.numbers.refund)
        return Message("Discard {card}, to have {refund} more for recruits.", card=thing, refund=refund)
    if places:
        return Joined(
            [Message("Play {card} on {place}.", card=thing, place=state.ground.name(places[0])), thing.gist]
        )
    return Joined([Message("Play {card} now.", card=thing), thing.gist])


def _turn(state: State, move: Step, places: list[int]) -> Text:
    if not places:
        return Message("End your marches, so that the other units guard the territories where they stand.")
    source, place = places
    start, end = map(state.ground.name, places)
    if move.path[0] == "bombard":
        shot = Message("Shoot at {place} from {source}, which costs nothing.", place=end, source=start)
        return Joined([shot, shot_words.rule(state)])
    squad, reason = _marching(state, move, source), forecasts.gain(state, place)
    units = words.squad(squad)
    if chance := forecasts.winning(state, place, squad):
        march = Message(
            "Attack {place} from {source} with {units}: {odds} to win.",
            place=end,
            source=start,
            units=units,
            odds=chance,
        )
    else:
        march = Message("March {units} from {source} to {place}.", units=units, source=start, place=end)
    if state.owners[place] == state.turn:
        together = words.units(sum(state.active[place].plus(squad)))
        reason = Message("That makes {units} there, to guard it and go on from it.", units=together)
    return Joined([march, reason])


def _marching(state: State, move: Step, source: int) -> Squad:
    trial = state.clone()
    play = Step(turn.menu(trial, state.turn)).follow(move.path).taken[-1].play
    assert play
    play(Referee(FastChance(0), silent=True))
    return state.active[source].minus(trial.active[source])


def _purchase(state: State, seat: int, path: Path) -> Text:
    if path[0] == "done":
        return Message("Finish recruiting, and keep what you have ordered.")
    if path[0] == "buy plan":
        return Message("Buy a plan first, so that you see it before you choose your units.")
    mix, offer = [int(token.split()[0]) for token in path[:3]], Purchase(state, seat).offer()
    if not any(mix):
        return Message("Finish recruiting without buying anything.")
    return Message(
        "Buy {wares}. That uses {n} of your {budget}, which you cannot keep.",
        wares=Listing(purchase_words.parts(mix)),
        n=offer.popularity - offer.left(mix),
        budget=words.popularity(offer.popularity),
    )


def _fight(state: State, seat: int, move: Step, places: list[int]) -> Text:
    fight, path = state.fight, move.path
    if path[0] == "no card":
        return Message("Play no card, and keep what you have for a better moment.")
    if path[0] == "usual":
        return Message("Let your standing orders pick who is hit.")
    if state.asked is Ask.LOSSES and path[0] != TO_THE_END:
        hit = Listing(choice.label for choice in move.taken if not choice.token.startswith("0"))
        return Message("Assign the hits to {units}, so that the others stay standing.", units=hit)
    place = fight.place if fight else places[0] if places else min(state.invaders)
    name, chance = state.ground.name(place), odds.figure(state, place, state.invaders[place])
    if state.asked is Ask.RETREAT and places:
        deed = Message("Retreat to {place} to save your units.", place=state.ground.name(places[0]))
    elif path[-1] == TO_THE_END:
        deed = Message("Fight to the end for {place}.", place=name)
    else:
        deed = Message("Fight the next clash for {place}.", place=name)
    if seat == state.turn:
        return Joined([deed, Message("Your odds to win are {odds}.", odds=chance)])
    return Joined([deed, Message("The attacker’s odds to win are {odds}.", odds=chance)])
