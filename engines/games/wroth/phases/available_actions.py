"""What a player has to use on a turn or as spoils, for pictures, warnings and hints."""

from typing import NamedTuple

from engines.core.messages import Message, Text, name_of
from engines.games.wroth.effects import Effect, Face
from engines.games.wroth.pack import Ability, Elite, Feat
from engines.games.wroth.phases import die_faces, troops
from engines.games.wroth.state import Phase, State

DOUBLE_EXODUS = Message("Exodus again")
EXTRA = Message("Extra.")  # opens the detail of all that leaves the turn's action die unspent


class Use(NamedTuple):
    token: str
    label: Text
    means: Face | Elite | Ability | Feat
    effect: Effect | None = None
    all_seeing: bool = False


def buying(kind: Elite) -> Text:
    return Message("Buy {elite}", elite=kind)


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
        found.append(Use("double exodus", DOUBLE_EXODUS, Face.DOUBLE, all_seeing=True))
    elif army.eye and army.eye is not Face.DOUBLE:
        own = _of_die(state, seat, army.eye, die_faces.all_seeing_source(state, army.eye))
        found += [use._replace(all_seeing=True) for use in own]
    for kind in army.faction.elites:
        if army.on_mat(kind) and troops.price(state, seat, kind) <= army.corra:
            found.append(Use(f"buy {kind.id}", buying(kind), kind))
    for ability in army.faction.abilities:
        if ability.cost <= army.corra:
            found.append(Use(ability.id, name_of(ability), ability, ability.does))
    if (feat := army.feat) and feat.once and not army.feat_used and state.round >= feat.from_round:
        found.append(Use(feat.id, name_of(feat), feat, feat.once))
    return found


def _of_die(state: State, seat: int, face: Face, source: str = "") -> list[Use]:
    ways = die_faces.ways(face, die_faces.strength(state, seat, face), source)
    return [Use(way.token, way.label, face, way.effect) for way in ways]
