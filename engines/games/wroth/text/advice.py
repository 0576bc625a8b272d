"""Hints: what a move does, and why it is worth making in this position."""

from collections.abc import Hashable

from engines.core.choices import Path
from engines.core.messages import Joined, Listing, Message, Plural, Text
from engines.core.walking import Step
from engines.games.wroth import words
from engines.games.wroth.effects import Face
from engines.games.wroth.pack import SHORES, Elite, Feat
from engines.games.wroth.phases import attacking, control, troops
from engines.games.wroth.phases.order import die_called
from engines.games.wroth.phases.preview import Preview, preview_of
from engines.games.wroth.scenarios import Hold
from engines.games.wroth.state import Mark, Phase, State, Throw

_PLAIN = {
    "share": Message("Share the win: if all agree, nobody who is tied can lose."),
    "duel": Message("Play rock-paper-scissors, for the chance to win alone."),
    "skip": Message("Skip the spoils, since your troops are best left as they are."),
    "waste": Message("Waste a die, since using it would not improve your position."),
    "done": Message("Stop here, since the other troops are of more use where they are."),
    "end": Message("End your turn and keep what you have left, since nothing gains enough now."),
}
_DRAFTED = {
    Face.MANEUVER: Message("Draft maneuver to march into a region."),
    Face.EXTEND: Message("Draft extend to add troops where you have some."),
    Face.MINE: Message("Draft mine to save up for an elite."),
}


def idea(state: State, path: Path) -> Hashable:
    """The move's idea: the same kind of move to the same place, whatever the numbers and the dice that pay."""
    places = [token for token in path if token in state.pack.tokens_of_places]
    return path[0], *places[-1:]


def advice(state: State, seat: int, move: Step) -> Text:
    first = move.taken[0]
    if preview := preview_of(move.taken[-1]):
        after = preview.after()
        mark = after.marks[len(state.marks)]
        return Joined([_deed(preview, first.label, mark), _reason(preview, after, mark)])
    if state.phase is Phase.FEATS:
        feat = next(feat for feat in state.armies[seat].faction.feats if feat.id == first.token)
        return Joined([Message("Pick {feat}.", feat=feat), _merit(feat)])
    if state.phase is Phase.DRAFT:
        face = Face(first.token)
        deed = _DRAFTED.get(face) or Message("Draft {die} to thin out an enemy.", die=face.called)
        return Joined([deed, situation(state, seat, face)])
    if state.phase is Phase.DUEL:
        return Message("Show {sign}: no sign is better than another.", sign=Throw(first.token).called)
    mining = Message("Take Corra with “{choice}”, to spend later.", choice=first.label)
    return _PLAIN.get(first.token) or Joined([mining, situation(state, seat, Face.MINE)])


def _merit(feat: Feat) -> Text:
    perk = feat.always
    if feat.once:
        return Message("One big move just before a scoring can win a rich region.")
    if perk.wins_ties:
        return Message("You then need one troop fewer to take a contested region.")
    if perk.boosts:
        return Message("You then get more from every {die} die that you draft.", die=perk.boosts.called)
    if perk.discount:
        return Message("Corra is scarce, and your elites then come sooner.")
    if perk.attacked:
        return Message("Your attacks then gain you something as well as hurting the enemy.")
    return Message("It helps in every round without costing a die.")


def situation(state: State, seat: int, face: Face) -> Text:
    """The fact about the seat's position that decides what the face is worth."""
    army = state.armies[seat]
    if face is Face.MANEUVER:
        return Message("You have {troops} on the shores.", troops=words.troops(army.troops[SHORES]))
    if face is Face.EXTEND:
        if regions := len(army.places(SHORES)):
            return Message(
                "You are in {regions}, with {n} in reserve.", regions=words.regions(regions), n=army.reserve
            )
        if army.troops[SHORES]:
            return Message("You are only on the shores so far.")
        return Message("You are in no region, with {n} in reserve.", n=army.reserve)
    if face is Face.MINE:
        corra = words.corra(army.corra)
        if prices := [troops.price(state, seat, kind) for kind in army.faction.elites if army.on_mat(kind)]:
            return Message(
                "You have {corra}; elites cost from {price}.", corra=corra, price=words.corra(min(prices))
            )
        return Message("You have {corra}.", corra=corra)
    if found := attacking.targets(state, seat, face is Face.STRIKE):
        return Message("You can hit {regions} now.", regions=words.regions(len(found)))
    return Message("No enemy is in your reach yet.")


def _deed(preview: Preview, choice: Text, mark: Mark) -> Text:
    """What to do, by the move's first choice and its first change to the map."""
    order, state = preview.order, preview.order.state
    place, some = state.place(mark.region), words.troops(mark.amount)
    source = state.place(mark.source or SHORES)
    if state.blows:
        return Message("Hit {victim} in {place}.", victim=state.called(mark.army), place=place)
    if isinstance(order.means, Elite):
        price = words.corra(troops.price(state, order.seat, order.means))
        return Message(
            "Buy {elite} for {price}, and send it to {place}.", elite=order.means, price=price, place=place
        )
    if not order.means:  # an exodus or a gathering is under way
        return Message("Bring {troops} to {place}.", troops=some, place=place)
    if isinstance(order.means, tuple):
        return Message(
            "Spend {dice} on an exodus, to send {troops} from {source} to {place}.",
            dice=Listing(die_called(*die) for die in order.dice),
            troops=some,
            source=source,
            place=place,
        )
    if mark.hit:
        return Message(
            "Use “{choice}” to deal {damage} to {victim} in {place}.",
            choice=choice,
            damage=words.damage(mark.amount),
            victim=state.called(mark.army),
            place=place,
        )
    if mark.source is None:
        return Message(
            "Use “{choice}” to bring {troops} to {place}.", choice=choice, troops=some, place=place
        )
    if mark.army == order.seat:
        return Message(
            "Use “{choice}” to send {troops} from {source} to {place}.",
            choice=choice,
            troops=some,
            source=source,
            place=place,
        )
    return Message(
        "Use “{choice}” to push {troops} from {source} to {place}.",
        choice=choice,
        troops=some,
        source=source,
        place=place,
    )


def _reason(preview: Preview, after: State, mark: Mark) -> Text:
    state, seat = preview.order.state, preview.order.seat
    (own, theirs), due = preview.swing(after), control.side_due(after, seat)
    needed_before = control.shortfall(state, seat, mark.region) if mark.region else 0
    needed = control.shortfall(after, seat, mark.region) if mark.region else 0
    if isinstance(preview.order.means, tuple) and after.leaving is None and 0 < needed_before < mark.amount:
        return Message("You control it with {n}, so the rest could go to other regions.", n=needed_before)
    if own > 0 and after.leaving is not None:
        return Message(
            "Then scoring pays you {now} instead of {was}, with {troops} left to win more.",
            now=due,
            was=due - own,
            troops=words.troops(after.armies[seat].troops[after.leaving]),
        )
    if own > 0 and needed_before and not needed:
        return Message(
            "Then you control it, and scoring pays you {now} instead of {was}.",
            now=due,
            was=words.points(due - own),
        )
    if own > 0:
        return Message("Then scoring pays you {now} instead of {was}.", now=due, was=words.points(due - own))
    if theirs < 0:
        return Message("Then scoring pays the enemy {n} less.", n=-theirs)
    if own < 0:
        return Message(
            "That prepares a later move, but costs {points} if scoring comes first.",
            points=words.points(-own),
        )
    if mark.region == SHORES:
        return Message("That gives you more to march in with later.")
    goal = state.scenario.goal if state.scenario else None
    if isinstance(goal, Hold) and mark.region in goal.hold:
        if needed:
            return Plural(
                "You then need {n} more troop to control that region, which the goal asks for.",
                "You then need {n} more troops to control that region, which the goal asks for.",
                needed,
            )
        return Message("That makes your hold on that region safer, which the goal asks for.")
    if needed:
        return Plural(
            "You then need {n} more troop to control that region.",
            "You then need {n} more troops to control that region.",
            needed,
        )
    return Message("That makes your hold on that region safer.")
