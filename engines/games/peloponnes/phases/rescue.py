"""The choice in an earthquake or a tempest: tiles are abandoned one by one, and the others paid for (PEL-16)."""

from functools import partial

from engines.core.choices import Choice, Description, LazyChoice, LazyMenu, Menu, Question, Tone
from engines.core.events import Referee
from engines.core.messages import Message, Wordings, name_of
from engines.games.peloponnes import words
from engines.games.peloponnes.pack import Tile
from engines.games.peloponnes.phases import costs, disasters, resources
from engines.games.peloponnes.phases.question_subjects import Rescue
from engines.games.peloponnes.state import State


def menu(state: State, seat: int, abandoned: tuple[Tile, ...] = ()) -> Menu:
    at_risk, _ = disasters.at_stake(state, seat)
    options = [partial(_pay, state, seat, abandoned)]
    options += [partial(_abandon, state, seat, abandoned, tile) for tile in at_risk if tile not in abandoned]
    return LazyMenu(options, _ask, state, seat, abandoned, any_order=True, always_ask=True)


def _ask(state: State, seat: int, abandoned: tuple[Tile, ...]) -> Question:
    at_risk, price = disasters.at_stake(state, seat)
    most = disasters.most_kept(state.cities[seat], at_risk, price, state.pack.numbers)
    kept = len(at_risk) - len(abandoned)
    if not kept:
        prompt = Message("Do you give them all up?")
    elif most < kept:
        payable = words.tiles_at_stake(disasters.striking(state), most)
        prompt = Message("You can pay for only {tiles}. Which do you lose?", tiles=payable)
    elif abandoned:
        prompt = Message("Pay for the rest, or lose more?")
    else:
        prompt = Message("Pay to keep all, or lose some?")
    return Question(prompt, Rescue(abandoned))


def _abandon(state: State, seat: int, abandoned: tuple[Tile, ...], tile: Tile) -> Choice:
    then = partial(menu, state, seat, (*abandoned, tile))
    return LazyChoice(f"lose {tile.id}", _describe_loss, state, seat, tile, then=then)


def _describe_loss(state: State, seat: int, tile: Tile) -> Description:
    label = Wordings(Message("Lose {tile}", tile=tile), name_of(tile))
    outcome = Message("{loss}…", loss=costs.lost_prestige(state, seat, [tile]))
    return Description(label, tile.worth, outcome, tone=Tone.RISKY, preview=tile)


def _pay(state: State, seat: int, abandoned: tuple[Tile, ...]) -> Choice:
    at_risk, price = disasters.at_stake(state, seat)
    if not resources.can_pay(state.cities[seat], price, state.pack.numbers, len(at_risk) - len(abandoned)):
        return LazyChoice("pay", _describe_payment, state, seat, abandoned, blocked=True)

    def play(referee: Referee) -> None:
        disasters.settle(state, seat, abandoned, referee)
        state.done(seat)

    return LazyChoice("pay", _describe_payment, state, seat, abandoned, play=play)


def _describe_payment(state: State, seat: int, abandoned: tuple[Tile, ...]) -> Description:
    city, numbers = state.cities[seat], state.pack.numbers
    at_risk, price = disasters.at_stake(state, seat)
    kept = [tile for tile in at_risk if tile not in abandoned]
    if not kept:
        lost = costs.lost_prestige(state, seat, abandoned)
        return Description(Message("Keep none"), Message("pay nothing"), lost, tone=Tone.RISKY)
    label = Message("Keep the rest") if abandoned else Message("Keep all")
    if not resources.can_pay(city, price, numbers, len(kept)):
        return costs.blocked(label, city, price, len(kept))
    return Description(
        label,
        Message("pay {price}", price=costs.payment(city, price, numbers, len(kept))),
        costs.claimed_payment(state, seat, price, len(kept)),
        promise=lambda after: disasters.at_stake(after, seat)[0] == kept,
    )
