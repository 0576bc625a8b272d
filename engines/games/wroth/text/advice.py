"""Hints: what a move does, and why it is worth making in this position."""

from collections.abc import Hashable

from engines.core.choices import Path
from engines.core.walking import Step
from engines.core.words import count, listing, sentence
from engines.games.wroth.effects import Face
from engines.games.wroth.pack import SHORES, Elite, Feat, Hold
from engines.games.wroth.phases import attacking, available_actions, control, troops
from engines.games.wroth.phases.preview import Preview, preview_of
from engines.games.wroth.state import Mark, Phase, State

_PLAIN = {
    "share": "Share the win: if all agree, nobody who is tied can lose.",
    "duel": "Play rock-paper-scissors, for the chance to win alone.",
    "skip": "Skip the spoils, since your troops are best left as they are.",
    "waste": "Waste a die, since using it would not improve your position.",
    "done": "Stop here, since the other troops are of more use where they are.",
}


def idea(state: State, path: Path) -> Hashable:
    """The move's idea: the same kind of move to the same place, whatever the numbers and the dice that pay."""
    places = [token for token in path if token in state.pack.tokens_of_places]
    return path[0], *places[-1:]


def advice(state: State, seat: int, move: Step) -> str:
    first, army = move.taken[0], state.armies[seat]
    if preview := preview_of(move.taken[-1]):
        after = preview.after()
        marks = after.marks[len(state.marks) :]
        return f"{_deed(state, seat, move, marks)} {_reason(preview, after)}{_rest(state, after, move, marks[0])}"
    if state.phase is Phase.FEATS:
        feat = next(feat for feat in army.faction.feats if feat.id == first.token)
        return f"Pick {feat.name}, since {_merit(feat)}. {feat.text}"
    if state.phase is Phase.DRAFT:
        face = Face(first.token)
        return f"Draft {face} {_DRAFTED.get(face, 'to thin out an enemy')}. {situation(state, seat, face)}"
    if state.phase is Phase.DUEL:
        return f"Show {first.token}: no sign is better than another."
    if first.token == "end":
        kept = f"keep your {army.corra} Corra" if army.corra else "keep what you have left"
        return f"End your turn and {kept}, since nothing else gains enough now."
    return (
        _PLAIN.get(first.token)
        or f"Take Corra with “{first.label}”, to spend later. {situation(state, seat, Face.MINE)}"
    )


def _merit(feat: Feat) -> str:
    perk = feat.always
    if feat.once:
        return "one big move just before a scoring can win a rich region"
    if perk.wins_ties:
        return "you then need one troop fewer to take a contested region"
    if perk.boosts:
        return f"you then get more from every {perk.boosts} die that you draft"
    if perk.discount:
        return "Corra is scarce, and your elites then come sooner"
    if perk.attacked:
        return "your attacks then gain you something as well as hurting the enemy"
    return "it helps in every round without costing a die"


def _rest(state: State, after: State, move: Step, mark: Mark) -> str:
    """A further sentence, to say that an exodus need not end in one region."""
    if move.path[0] != "exodus":
        return ""
    if after.leaving is not None:
        return " The rest can go on to other regions."
    needed = max(1, control.shortfall(state, mark.seat, mark.region))
    return f" Or send {needed}, and the rest to other regions." if needed < mark.amount else ""


_DRAFTED = {
    Face.MANEUVER: "to march into a region",
    Face.EXTEND: "to add troops where you have some",
    Face.MINE: "to save up for an elite",
}


def situation(state: State, seat: int, face: Face) -> str:
    """The fact about the seat's position that decides what the face is worth."""
    army = state.armies[seat]
    if face is Face.MANEUVER:
        return f"You have {count(army.troops[SHORES], 'troop')} on the shores."
    if face is Face.EXTEND:
        regions = sum(map(bool, army.troops[1:]))
        return f"You are in {count(regions, 'region') if regions else 'no region'}, with {army.reserve} in reserve."
    if face is Face.MINE:
        prices = [troops.price(state, seat, kind) for kind in army.faction.elites if army.on_mat(kind)]
        return f"You have {army.corra} Corra" + (f"; elites cost from {min(prices)}." if prices else ".")
    found = attacking.targets(state, seat, face is Face.STRIKE)
    return f"You can hit {count(len(found), 'region')} now." if found else "No enemy is in your reach yet."


def _deed(state: State, seat: int, move: Step, marks: tuple[Mark, ...]) -> str:
    first, mark = move.taken[0], marks[0]
    use = next((use for use in available_actions.uses(state, seat) if use.token == first.token), None)
    place, number = state.place(mark.region), count(mark.amount, "troop")
    if use and isinstance(use.means, Elite):
        return f"Buy {use.means.name} for {use.gist}, and deploy it to {place}."
    if mark.hit:
        effect = f"deal {mark.amount} damage to {state.called(mark.army)} in {place}"
    elif mark.source is None:
        effect = f"bring {number} to {place}"
    else:
        effect = (
            f"{'send' if mark.army == seat else 'push'} {number} from {state.place(mark.source)} to {place}"
        )
    if first.token == "exodus":
        dice = move.taken[1].label.lower()
        return f"Spend two dice ({dice.replace(', ', ' and ')}) on an exodus, to {effect}."
    return f"Use “{first.label}” to {effect}." if use and not state.blows else sentence(effect)


def _reason(preview: Preview, after: State) -> str:
    state, seat = preview.state, preview.seat
    own, theirs = preview.swing(after)
    changes, mark = listing(preview.changes_of_control(after), empty=""), after.marks[len(state.marks)]
    lead, due = f"Then {changes}, and scoring" if changes else "Then scoring", control.side_due(after, seat)
    if own > 0:
        return f"{lead} pays you {due} instead of {due - own}."
    if theirs < 0:
        return f"{lead} pays the enemy {-theirs} less."
    if own < 0:
        return f"That prepares a later move, but costs {count(-own, 'point')} if scoring comes first."
    if mark.region == SHORES:
        return "That gives you more to march in with later."
    goal = state.scenario.goal if state.scenario else None
    prize = ", which the goal asks for" if isinstance(goal, Hold) and mark.region in goal.hold else ""
    if needed := control.shortfall(after, seat, mark.region):
        return f"You then need {count(needed, 'more troop')} to control that region{prize}."
    return f"That makes your hold on that region safer{prize}."
