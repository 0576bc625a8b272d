"""What a player has to use on a turn or as spoils, each in a few words for its button and its picture."""

from typing import NamedTuple

from engines.core.words import count
from engines.games.wroth.effects import Damage, Deploy, Effect, Face, Gather, Mine, Move, Shove, Site
from engines.games.wroth.pack import Ability, Elite, Feat
from engines.games.wroth.phases import attacking, button_limits, die_faces, troops
from engines.games.wroth.state import Phase, State

_ROWS = 4  # above the row of Exodus, Waste and Explain


class Use(NamedTuple):
    token: str
    label: str
    gist: str
    means: Face | Elite | Ability | Feat
    effect: Effect | None = None
    all_seeing: bool = False


def gist(effect: Effect, stock: int = 99) -> str:
    """What the effect does, in a few words. `stock` is the reserve, which limits a deployment."""
    match effect:
        case Mine(mine=number):
            return f"+{number} Corra"
        case Damage(damage=number):
            return f"{number} damage"
        case Deploy(deploy=number):
            return f"+{count(min(number, stock), 'troop')}"
        case Move(move=number) | Gather(gather=number):
            return count(number, "troop")
        case Shove(shove=number):
            return f"push {number}"
    return "1 falls"


def of_face(state: State, seat: int, face: Face) -> str:
    """The gist of a face's main use, where no verb names it."""
    effect = die_faces.ways(face, die_faces.strength(state, seat, face))[0].effect
    return f"move {effect.move}" if isinstance(effect, Move) else gist(effect)


def of_drafted(state: State, seat: int, face: Face) -> str:
    """The gist of all its uses, as far as the reserve allows them."""
    reserve, power = state.armies[seat].reserve, die_faces.strength(state, seat, face)
    if face is Face.EXTEND:
        return gist(Deploy(deploy=power), reserve) if reserve else "no reserve"
    return f"move or deploy {power}" if face is Face.MANEUVER and reserve else of_face(state, seat, face)


def uses(state: State, seat: int) -> list[Use]:
    """All that the seat holds and can pay for, whether or not it has a target."""
    army = state.armies[seat]
    if state.phase is Phase.SPOILS:
        spoils = state.tokens[state.turn - 1].action
        return _of_die(state, seat, spoils) if spoils else []
    found = [
        use for face in dict.fromkeys(army.dice) if not state.spent for use in _of_die(state, seat, face)
    ]
    if army.eye is Face.DOUBLE and state.resolved:
        again = _of_die(state, seat, state.resolved, die_faces.DOUBLE)
        found += [use._replace(means=Face.DOUBLE, all_seeing=True) for use in again]
    elif army.eye is Face.DOUBLE and state.left is not None:
        found.append(Use("double exodus", "Double exodus", "free", Face.DOUBLE, all_seeing=True))
    elif army.eye and army.eye is not Face.DOUBLE:
        own = _of_die(state, seat, army.eye, die_faces.all_seeing_source(state, army.eye))
        found += [use._replace(all_seeing=True) for use in own]
    for kind in army.faction.elites:
        if army.on_mat(kind) and (price := troops.price(state, seat, kind)) <= army.corra:
            found.append(Use(f"buy {kind.id}", f"Buy {kind.name}", f"{price} Corra", kind))
    for ability in army.faction.abilities:
        if ability.cost <= army.corra:
            words = f"{gist(ability.does, army.reserve)} for {ability.cost} Corra"
            found.append(Use(ability.id, ability.name, words, ability, ability.does))
    if (feat := army.feat) and feat.once and not army.feat_used and state.round >= feat.from_round:
        words = f"{gist(feat.once, army.reserve)}, once"
        found.append(Use(feat.id, feat.name, words, feat, feat.once))
    return found


def _of_die(state: State, seat: int, face: Face, source: str = "") -> list[Use]:
    reserve = state.armies[seat].reserve
    return [
        Use(way.token, way.label, _gist_of_die(way.effect, reserve), face, way.effect)
        for way in die_faces.ways(face, die_faces.strength(state, seat, face), source)
    ]


def _gist_of_die(effect: Effect, reserve: int) -> str:
    """The gist of a die's effect. Two faces add troops, and differ only in where."""
    if isinstance(effect, Deploy):
        return f"+{min(effect.deploy, reserve)} to {'shores' if effect.to is Site.ZONE else 'an army'}"
    return gist(effect)


def outcome(state: State, seat: int, token: str) -> str:
    return _buttons(state, seat)[0].get(token, "")


def of_exodus(state: State, seat: int) -> str:
    """The gist of an exodus, if there is room.

    With these words it takes a row of its own, which the fullest turns cannot spare.
    """
    return "move many for 2 dice" if _buttons(state, seat)[1] <= _ROWS else ""


def _buttons(state: State, seat: int) -> tuple[dict[str, str], int]:
    """As many gists as keep the buttons in view, by token; and the rows that those buttons take."""
    held = [use for use in uses(state, seat) if not _is_idle(state, seat, use.effect)]
    said = {
        use.token: button_limits.fitting(button_limits.WHOLE_ROW - len(use.label), use.gist) for use in held
    }

    def rows() -> int:
        return button_limits.rows(f"{use.label}: {said[use.token]}".removesuffix(": ") for use in held)

    for use in sorted(held, key=lambda use: (_need(use), -len(use.gist))):
        if rows() <= _ROWS + bool(_need(use)):
            break
        said[use.token] = ""
    return said, rows()


def _need(use: Use) -> int:
    """How much a use needs its gist: attacks keep theirs longest, then the dice that add troops, then prices."""
    if isinstance(use.effect, Damage):
        return 3
    if isinstance(use.effect, Deploy) and isinstance(use.means, Face):
        return 2
    return int(isinstance(use.means, Elite))


def _is_idle(state: State, seat: int, effect: Effect | None) -> bool:
    """The usual reasons for a use to have no button."""
    if isinstance(effect, Damage):
        return not attacking.targets(state, seat, effect.anywhere)
    return isinstance(effect, Deploy) and not state.armies[seat].reserve
