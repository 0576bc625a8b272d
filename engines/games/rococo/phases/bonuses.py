"""What follows a main action: a guest's free tile, then the card's bonus (ROC-9, ROC-17)."""

from __future__ import annotations

from functools import partial

from engines.core.choices import Choice, Each, Menu, Tone
from engines.core.events import Referee
from engines.core.words import Text, count, listing, spell, who
from engines.games.rococo.effects import BlindDraw, Extra, Gain, Measure, Offer, SellSilk, Trade
from engines.games.rococo.pack import Tile
from engines.games.rococo.phases import rounds, tokens
from engines.games.rococo.phases.actions import ACTIONS, Action
from engines.games.rococo.phases.counting import measure
from engines.games.rococo.phases.pending_action import PendingAction
from engines.games.rococo.phases.question_subjects import SilkSale, Trading
from engines.games.rococo.state import BONUS, FREE_TILE, State


def next_task(state: State, referee: Referee) -> None:
    """Does the turn's next task if it needs no decision, and otherwise waits for the player."""
    assert state.played is not None
    bonus = state.played.bonus
    if state.tasks[0] is FREE_TILE:
        _ask(_pending_action(state), referee)
    elif bonus is None:
        state.tasks.pop(0)
    # Asking for the exact type is far quicker than `isinstance` is with pydantic's models.
    elif type(bonus) is Gain:
        _gain(_pending_action(state), bonus, referee)
    elif type(bonus) is BlindDraw:
        _draw_blind(_pending_action(state), bonus, referee)
    else:
        _ask(_pending_action(state), referee)


def _ask(pending: PendingAction, referee: Referee) -> None:
    """Asks the task's question, or drops a task that is not possible.

    If the answer depends on the secret rack, it is always asked: skipping it would reveal what the rack lacks.
    """
    state = pending.state
    if (pending.shop.rack and _uses_rack(state)) or _possible(pending):
        state.waiting = [state.turn]
    else:
        referee.tell(partial(_why_lost, pending), routine=True)
        state.tasks.pop(0)


def _why_lost(pending: PendingAction) -> str:
    state, name = pending.state, who(pending.seat)
    if state.tasks[0] is FREE_TILE:
        return f"{name} gets no free tile, since the drawers are empty."
    match pending.card.bonus:
        case Extra(action="acquire") if not any(map(any, state.drawers)):
            why = "the drawers are empty"
        case Extra(action="hire") if not state.for_hire:
            why = "nobody is left to hire"
        case Extra(action="fund"):
            why = "no decoration is within their means"
        case _:
            why = "they have no silk" if _uses_rack(state) else "they cannot pay for it"
    return f"{name} must go without the {pending.card.name}’s bonus, since {why}."


def _gain(pending: PendingAction, bonus: Gain, referee: Referee) -> None:
    counted = _counted(pending, bonus.per) if bonus.per else bonus.every
    times = counted // bonus.every

    def story() -> str:
        if not bonus.per:
            return f"brings in {bonus.gain}"
        rate = f"{bonus.gain} {'each' if bonus.every == 1 else f'per {bonus.every}'}"
        return f"brings in {bonus.gain.times(times)} for {bonus.per.tally(counted)}, at {rate}"

    pending.carry_out(referee, story, routine=not bonus.gain.prestige)
    pending.shop.gain(bonus.gain, times)


def _counted(pending: PendingAction, what: Measure) -> int:
    """How many of that the shop has, for a bonus. ROC-19: a deputed card is still on the staff for its last bonus."""
    leaving = pending.card not in pending.shop.staff and not pending.state.edition.deputed_leaves_at_once
    return measure(pending.state, pending.seat, what) + (leaving and what is Measure.STAFF)


def menu(state: State) -> Menu:
    pending = _pending_action(state)
    asked = _question(pending)
    asked.prompt, asked.secret = partial(_prompt, pending, asked.prompt), _uses_rack(state)
    asked.options, asked.always_ask = [*asked.options, partial(_skip, pending)], False
    return asked


def _prompt(pending: PendingAction, question: Text) -> str:
    if pending.state.tasks[0] is FREE_TILE:
        return "The space’s reward is a free tile. Which do you keep as silk, or swap?"
    if not _possible(pending):
        return f"You can make no garment with your {pending.card.name}’s bonus. Do you skip it?"
    return f"Your {pending.card.name} has a bonus. {spell(question)}"


def _pending_action(state: State) -> PendingAction:
    card = state.played
    assert card is not None
    if state.tasks[0] is FREE_TILE:
        discount = max(state.pack.numbers.tile_prices)
    else:
        discount = card.bonus.discount if type(card.bonus) is Extra else 0
    return PendingAction(state, state.turn, state.shops[state.turn], card, False, discount)


def _uses_rack(state: State) -> bool:
    bonus = state.played.bonus if state.played and state.tasks[0] is BONUS else None
    return type(bonus) is SellSilk or (type(bonus) is Extra and bonus.action == "tailor")


def _action(pending: PendingAction) -> Action | None:
    """The action that the task grants, if it is one."""
    if pending.state.tasks[0] is FREE_TILE:
        return ACTIONS["acquire"]
    bonus = pending.card.bonus
    return ACTIONS[bonus.action] if type(bonus) is Extra else None


def _possible(pending: PendingAction) -> bool:
    if action := _action(pending):
        return action.possible(pending)
    bonus = pending.card.bonus
    if type(bonus) is Trade:
        return any(pending.shop.has(deal.pay) for deal in bonus.deals)
    return bool(pending.shop.rack)


def _question(pending: PendingAction) -> Menu:
    """The task's question, without the choice to skip it. It may have no open answer."""
    if action := _action(pending):
        return action.menu(pending)
    card = pending.card
    bonus = card.bonus
    if type(bonus) is Trade:
        return Menu("What do you take?", Each(partial(_trade, pending), bonus.deals), about=Trading(card))
    assert type(bonus) is SellSilk
    faces = {tile.bales: tile for tile in pending.shop.rack}
    options = [partial(_sell_silk, pending, bonus, tile) for tile in faces.values()]
    return Menu("Which tile do you give up?", options, about=SilkSale(card))


def _skip(pending: PendingAction) -> Choice:
    """The choice to skip the task.

    It asks first where a gift would be thrown away. Its story is the same whatever the rack holds.
    """
    state, card = pending.state, pending.card
    free_tile = state.tasks[0] is FREE_TILE
    gift = free_tile or (type(card.bonus) is Trade and not all(offer.pay for offer in card.bonus.trade))
    lost = "the free tile" if free_tile else f"the {card.name}’s bonus"

    def play(referee: Referee) -> None:
        referee.tell(f"{who(pending.seat)} skips {lost}.", routine=True)
        pending.carry_out(referee, "")

    return Choice(
        "skip",
        "Skip",
        f"go without {lost}",
        play=play,
        tone=Tone.QUIET,
        passes=True,
        outcome="no tile" if free_tile else "no bonus",
        warning=f"You would lose {lost}, which costs you nothing." if gift else "",
    )


def _trade(pending: PendingAction, offer: Offer) -> Choice:
    if not pending.shop.has(offer.pay):
        return Choice(tokens.trade(offer), offer.label, blocked=f"you do not have {offer.pay}")

    def story() -> str:
        return f"trades {offer.pay} for {offer.get}" if offer.pay else f"brings in {offer.get}"

    def play(referee: Referee) -> None:
        pending.carry_out(referee, story, routine=not offer.get.prestige)
        pending.shop.gain(offer.pay, -1)
        pending.shop.gain(offer.get)

    return Choice(tokens.trade(offer), offer.label, play=play)


def _sell_silk(pending: PendingAction, bonus: SellSilk, tile: Tile) -> Choice:
    got = bonus.per_bale.times(len(tile.silk))

    def play(referee: Referee) -> None:
        story = f"gives up a tile of {tile.face} silk for {got}"
        pending.carry_out(referee, story, routine=not bonus.per_bale.prestige)
        pending.shop.rack.remove(tile)
        pending.state.tile_discards.append(tile)
        pending.shop.gain(bonus.per_bale, len(tile.silk))

    return Choice(
        tokens.silk([tile]), tile.face, f"{bonus.per_bale} for each bale", play=play, outcome=f"+{got}"
    )


def _draw_blind(pending: PendingAction, bonus: BlindDraw, referee: Referee) -> None:
    state = pending.state
    draws = (
        rounds.draw(state.tile_bag, state.tile_discards, referee.chance) for _ in range(bonus.draw_tiles)
    )
    tiles = [tile for tile in draws if tile]
    pending.carry_out(referee, f"draws {count(len(tiles), 'tile')} from the bag", routine=True)
    pending.shop.rack += tiles
    referee.whisper(
        pending.seat, lambda: f"You drew {listing(f'a tile of {tile.face} silk' for tile in tiles)}."
    )
