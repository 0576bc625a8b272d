"""What the table is told of shots and battles. A battle has one outcome, and all that leads to it is a step."""

from collections.abc import Sequence
from typing import NamedTuple

from engines.core.events import Referee
from engines.core.messages import Joined, Listing, Message, Plural, Text
from engines.games.empires import words
from engines.games.empires.hexes import KIDOPOLIS
from engines.games.empires.phases.combat import dice
from engines.games.empires.state import ATTACKER, DEFENDER, Fight, Roll, State
from engines.games.empires.units import Squad


class Taking(NamedTuple):
    """A territory that has changed hands, and what that did to both sides."""

    place: int
    points: int
    owner: int | None
    penalty: int  # the points that its owner has lost
    abandoned: int  # its owner's stunned units


def aimed(state: State, source: int, place: int) -> Text:
    name = state.ground.name
    return Message(
        "{player} aims at {place} from {source}.",
        player=state.name(state.turn),
        place=name(place),
        source=name(source),
    )


def shot(state: State, fight: Fight) -> Text:
    [roll] = fight.rolls
    player, place, face = state.name(state.turn), state.ground.name(fight.place), roll.faces[0]
    return Message(
        "🎲 {player} shoots at {place}, needs {least}+ and rolls {n}: {hits}.",
        player=player,
        place=place,
        least=roll.stun,
        n=face,
        hits=words.hits(*fight.hits[DEFENDER]),
    )


def attacked(state: State, place: int) -> Text:
    attacker, defender = map(state.name, dice.sides(state, place))
    return Message(
        "{player} attacks {place} with {units}. {owner} defends with {defenders}.",
        player=attacker,
        place=state.ground.name(place),
        units=words.units(sum(state.invaders[place])),
        owner=defender,
        defenders=words.units(sum(state.active[place])),
    )


def rolled(state: State, fight: Fight, roll: Roll, throw: dice.Throw) -> Text:
    """What was needed, with every modifier counted in, what was rolled, and what it did."""
    player, faces = state.name(dice.sides(state, fight.place)[roll.side]), Listing(roll.faces, "commas")
    step = (
        Message("🎲 Clash {n}, ranged.", n=fight.round)
        if roll.ranged
        else Message("🎲 Clash {n}, melee.", n=fight.round)
    )
    if throw.stun > throw.faces:
        return Joined(
            [step, Message("{player} rolls {dice}, but cannot hit here.", player=player, dice=faces)]
        )
    hits = fight.hits[1 - roll.side]
    stuns = sum(throw.stun <= face < throw.knockout for face in roll.faces)
    told: list[Text] = [
        step,
        Message(
            "{player} needs {n}+ and rolls {dice}: {hits}.",
            player=player,
            n=throw.stun,
            dice=faces,
            hits=words.hits(hits.knockouts, stuns),
        ),
    ]
    # The highest face usually knocks out, and no other. Only dice that did otherwise need a reason.
    if throw.faces in roll.faces and not hits.knockouts:
        told.append(Message("Here even {n} only stuns.", n=throw.faces))
    elif any(throw.knockout <= face < throw.faces for face in roll.faces):
        told.append(Message("Here {n}+ knocks out.", n=throw.knockout))
    if stuns > hits.stuns:
        told.append(_cancelled(state, fight, 1 - roll.side, words.stuns(stuns - hits.stuns)))
    return Joined(told)


def _cancelled(state: State, fight: Fight, side: int, stuns: Text) -> Text:
    if card := dice.shield(state, fight, side):
        return Message("But {card} cancels {stuns}.", card=card, stuns=stuns)
    faction = state.empires[dice.sides(state, fight.place)[side]].side
    return Message("But the {faction} have the ability to ignore {stuns}.", faction=faction, stuns=stuns)


def tell_losses(
    state: State, fight: Fight, side: int, out: Squad, stunned: Squad, points: int, referee: Referee
) -> None:
    """A shot that scores is an outcome. In a battle, the points are told with its end."""
    seats = dice.sides(state, fight.place)
    player, foe = state.name(seats[side]), state.name(seats[1 - side])
    gone, down = words.squad(out), words.squad(stunned)
    if points and not fight.battle:
        place = state.ground.name(fight.place)
        told = Message(
            "{foe} shoots at {place} and scores {n}. {player} loses {units}.",
            foe=foe,
            place=place,
            n=points,
            player=player,
            units=gone,
        )
        referee.tell(told, vital=True)
    elif any(out) or any(stunned):
        if not any(stunned):
            told = Message("{player} has {gone} knocked out.", player=player, gone=gone)
        elif not any(out):
            told = Message("{player} has {down} stunned.", player=player, down=down)
        else:
            told = Message(
                "{player} has {gone} knocked out, and {down} stunned.", player=player, gone=gone, down=down
            )
        referee.tell(told, routine=True)


def spare_hits(state: State, seat: int, number: int, *, leaders_stand: bool) -> Text:
    """Why some hits did nothing."""
    if leaders_stand:
        return Plural(
            "{player} has only leaders standing, so {n} stun does nothing.",
            "{player} has only leaders standing, so {n} stuns do nothing.",
            number,
            player=state.name(seat),
        )
    return Plural(
        "{player} has no more units standing, so {n} hit does nothing.",
        "{player} has no more units standing, so {n} hits do nothing.",
        number,
        player=state.name(seat),
    )


def retreated(state: State, seat: int, haven: int, squad: Squad, carried: Squad) -> Text:
    player, place, units = state.name(seat), state.ground.name(haven), words.squad(squad)
    if any(carried):
        return Message(
            "{player} retreats to {place} with {units}, carrying {load}.",
            player=player,
            place=place,
            units=units,
            load=words.squad(carried),
        )
    return Message("{player} retreats to {place} with {units}.", player=player, place=place, units=units)


def tell_takings(state: State, takings: Sequence[Taking], referee: Referee) -> None:
    """One line for all that a turn takes without a battle."""
    player, points = state.name(state.turn), sum(taking.points for taking in takings)
    places: list[Text] = [_named(state, each.place) for each in takings if each.owner is None]
    losses = []
    for owner in sorted({each.owner for each in takings if each.owner is not None}):
        own = [each for each in takings if each.owner == owner]
        name = state.name(owner)
        places += [Message("{owner}’s {place}", owner=name, place=_named(state, each.place)) for each in own]
        losses += [_lost(name, sum(each.abandoned for each in own)), *(_penalty(name, each) for each in own)]
    if points:
        taken = Message(
            "{player} takes {places}, and scores {n}.", player=player, places=Listing(places), n=points
        )
    else:
        taken = Message("{player} takes {places}.", player=player, places=Listing(places))
    referee.tell(Joined([taken, *losses]), vital=bool(points))


def _named(state: State, place: int) -> Text:
    return state.ground.name(place) if place == KIDOPOLIS else state.ground.label(place)


def tell_victory(state: State, fight: Fight, taking: Taking, referee: Referee) -> None:
    assert taking.owner is not None
    owner = state.name(taking.owner)
    player, place = state.name(state.turn), state.ground.name(fight.place)
    if leaders := fight.scored[ATTACKER]:
        won = Message(
            "⚔️ {player} takes {place} from {owner} and scores {n}, plus {more} for leaders.",
            player=player,
            place=place,
            owner=owner,
            n=taking.points,
            more=leaders,
        )
    else:
        won = Message(
            "⚔️ {player} takes {place} from {owner} and scores {n}.",
            player=player,
            place=place,
            owner=owner,
            n=taking.points,
        )
    lost = _both_lost(owner, fight.fallen[DEFENDER] + taking.abandoned, player, fight.fallen[ATTACKER])
    consolation = _consolation(owner, fight.scored[DEFENDER])
    referee.tell(Joined([won, lost, _penalty(owner, taking), consolation]), vital=True)


def tell_defeat(state: State, fight: Fight, referee: Referee) -> None:
    player, owner = map(state.name, dice.sides(state, fight.place))
    place = state.ground.name(fight.place)
    if points := fight.scored[DEFENDER]:
        held = Message(
            "⚔️ {owner} holds {place} against {player} and scores {n} for leaders.",
            owner=owner,
            place=place,
            player=player,
            n=points,
        )
    else:
        held = Message("⚔️ {owner} holds {place} against {player}.", owner=owner, place=place, player=player)
    lost = _both_lost(player, fight.fallen[ATTACKER] + sum(fight.stunned), owner, fight.fallen[DEFENDER])
    referee.tell(Joined([held, lost, _consolation(player, fight.scored[ATTACKER])]), vital=any(fight.scored))


def _lost(player: Text, units: int) -> Text:
    return Message("{player} loses {units}.", player=player, units=words.units(units)) if units else ""


def _both_lost(loser: Text, units: int, winner: Text, fallen: int) -> Text:
    if not (units and fallen):
        return _lost(loser, units) or _lost(winner, fallen)
    return Message(
        "{loser} loses {units}, and {winner} loses {n}.",
        loser=loser,
        units=words.units(units),
        winner=winner,
        n=fallen,
    )


def _penalty(player: Text, taking: Taking) -> Text:
    if not taking.penalty:
        return ""
    points = words.points(taking.penalty)
    if taking.place == KIDOPOLIS:
        return Message("{player} drops {points} for losing the centre.", player=player, points=points)
    return Message("{player} drops {points} for losing a home.", player=player, points=points)


def _consolation(player: Text, points: int) -> Text:
    return Message("{player} scores {n} for leaders.", player=player, n=points) if points else ""
