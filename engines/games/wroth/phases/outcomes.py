"""What a die, an ability or a feat would do as things stand, in a few words for its button."""

from engines.core.claims import Estimate
from engines.core.messages import Joined, Message, Plural, Text, Wordings
from engines.games.wroth import words
from engines.games.wroth.effects import Damage, Deploy, Effect, Face, Gather, Mine, Move, Shove, Site
from engines.games.wroth.pack import Ability, Feat
from engines.games.wroth.phases import attacking, die_faces, measures
from engines.games.wroth.state import State


def amounts(state: State, seat: int, effect: Effect) -> list[int]:
    """The most Corra, troops or damage that the effect really comes to, for each place or enemy it could be used on."""
    army = state.armies[seat]
    match effect:
        case Mine(mine=most):
            found = [min(most, state.corra)]
        case Deploy(deploy=most):
            found = [min(most, army.reserve)]
        case Move(move=most):
            found = [min(most, there) for there in army.troops]
        case Gather(gather=most):
            found = [min(most, army.reserve + army.discard + sum(army.troops) - len(army.pieces))]
        case Damage(damage=damage, anywhere=anywhere):
            found = [
                attacking.dealt(
                    attacking.divisions(state, victim, region, attacking.force(state, seat, region, damage))[
                        0
                    ]
                )
                for region, victims in attacking.targets(state, seat, anywhere).items()
                for victim in victims
            ]
        case _:
            most = effect.shove if isinstance(effect, Shove) else 1
            shared = attacking.basics_within_reach(state, seat).items()
            found = [
                min(most, state.armies[victim].basics(region))
                for region, victims in shared
                for victim in victims
            ]
    return [amount for amount in found if amount]


def limit(state: State, seat: int, effect: Effect) -> Text:
    """Why a button has a lower number than its rule, if it has."""
    most = max(amounts(state, seat, effect), default=0)
    match effect:
        case Mine(mine=full) if most < full:
            return Message("The pool has only {corra}.", corra=words.corra(most))
        case Deploy(deploy=full) if most < full:
            return Message("Your reserve has only {troops}.", troops=words.troops(most))
        case Move(move=full) if most < full:
            return Message("Your largest group has {troops}.", troops=words.troops(most))
        case Damage(damage=full) if most < full:
            return Message("No target can take more than {n}.", n=most)
    return ""


def of_use(state: State, seat: int, means: Face | Ability | Feat, effect: Effect) -> Text:
    """The outcome of an open choice that uses the effect."""
    if isinstance(means, Face):
        return _of_die(state, seat, effect)
    does = of_power(state, seat, means, effect)
    if isinstance(means, Feat):
        return Wordings(Joined([does, Message("once")], ", "), does)
    plunder = state.perk(seat).attacked if isinstance(effect, Damage) else None
    refund = effect.mine if isinstance(effect, Mine) else plunder.corra if plunder else 0
    paid = measures.corra_paid(means.cost, state, seat, min(refund, state.corra + means.cost))
    return Joined([does, Message("pay {price}", price=words.corra(paid))], ", ")


def of_power(state: State, seat: int, means: Ability | Feat, effect: Effect) -> Text:
    """What an ability or a feat does. Its name says nothing of that, so this has a verb."""
    most, enemies = max(amounts(state, seat, effect), default=0), state.enemies(seat)
    match effect:
        case Mine():
            paid = means.cost if isinstance(means, Ability) else 0
            return _corra(measures.corra_gained(min(effect.mine, state.corra + paid), state, seat, paid))
        case Damage():
            return _of_die(state, seat, effect)
        case Deploy():
            most = measures.deployed(most, state, seat)
            return Wordings(Message("add {troops}", troops=words.troops(most)), Message("add {n}", n=most))
        case Move():
            return _move(measures.marching(most, state, [seat]))
        case Gather():
            return Message("gather {n}", n=Estimate(most))
        case Shove():
            return Message("push {n}", n=measures.marching(most, state, enemies))
    return Message("defeat {n}", n=measures.damage_dealt(most, state, enemies))


def _of_die(state: State, seat: int, effect: Effect) -> Text:
    found = amounts(state, seat, effect)
    most = max(found)
    match effect:
        case Mine():
            return _corra(measures.corra_gained(most, state, seat))
        case Move():
            return words.troops(measures.marching(most, state, [seat]))
        case Deploy(to=site):
            most = measures.deployed(most, state, seat)
            if site is Site.ZONE:
                return Message("+{n} to the shores", n=most)
            return Wordings(Message("+{n} to an army", n=most), Message("add {n}", n=most))
    most = measures.damage_dealt(most, state, state.enemies(seat))
    if min(found) < most:
        return Wordings(Message("up to {damage}", damage=words.damage(most)), Message("up to {n}", n=most))
    return words.damage(most)


def of_face(state: State, seat: int, face: Face) -> Text:
    """The full strength of a face's main use, for a die that is used later."""
    if face is Face.DOUBLE:
        return Message("repeat a die")
    power = Estimate(die_faces.strength(state, seat, face))
    if face is Face.MANEUVER:
        return Message("move {n}", n=power)
    if face is Face.EXTEND:
        return _troops(power)
    return _corra(power) if face is Face.MINE else words.damage(power)


def of_drafted(state: State, seat: int, face: Face) -> Text:
    """All its uses, as far as the reserve allows them."""
    reserve, power = state.armies[seat].reserve, die_faces.strength(state, seat, face)
    if face is Face.EXTEND:
        return _troops(Estimate(min(power, reserve))) if reserve else Message("no reserve")
    if face is Face.MANEUVER and reserve >= power:
        return Wordings(
            Message("move or add {troops}", troops=words.troops(Estimate(power))), of_face(state, seat, face)
        )
    return of_face(state, seat, face)


def too_dear(cost: int, corra: int) -> Text:
    return Message("costs {price}, you have {n}", price=words.corra(cost), n=corra)


def _corra(number: int) -> Text:
    return Plural("+{n} Corra", "+{n} Corra", number)


def _troops(number: int) -> Text:
    return Wordings(Plural("+{n} troop", "+{n} troops", number), Message("add {n}", n=number))


def _move(number: int) -> Text:
    return Wordings(Message("move {troops}", troops=words.troops(number)), Message("move {n}", n=number))
