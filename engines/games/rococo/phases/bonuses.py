"""What follows a main action: a guest's free tile, then the card's bonus (ROC-9, ROC-17)."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from engines.core.choices import Choice, Description, LazyChoice, LazyMenu, Menu, Question, Tone
from engines.core.events import Referee
from engines.core.messages import Listing, Message, Text
from engines.games.rococo import words
from engines.games.rococo.effects import BlindDraw, Extra, Gain, SellSilk, Trade
from engines.games.rococo.kinds import Measure
from engines.games.rococo.phases import lesson_schedule, rounds, trading
from engines.games.rococo.phases.actions import ACTIONS, Action
from engines.games.rococo.phases.counting import measure
from engines.games.rococo.phases.pending_action import PendingAction
from engines.games.rococo.state import BONUS, FREE_TILE, State


def next_task(state: State, referee: Referee) -> None:
    """Does the turn's next task if it needs no decision, and otherwise waits for the player."""
    assert state.played is not None
    bonus = state.played.bonus
    if state.tasks[0] is FREE_TILE:
        _wait(_pending_action(state), referee)
    elif bonus is None:
        state.tasks.pop(0)
    # Asking for the exact type is far quicker than `isinstance` is with pydantic's models.
    elif type(bonus) is Gain:
        _gain(_pending_action(state), bonus, referee)
    elif type(bonus) is BlindDraw:
        _draw_blind(_pending_action(state), bonus, referee)
    else:
        _wait(_pending_action(state), referee)


def _wait(pending: PendingAction, referee: Referee) -> None:
    """Waits for the answer to the task's question, or drops a task that is not possible.

    If the answer depends on the secret rack, it is always asked: skipping it would reveal what the rack lacks.
    """
    state = pending.state
    if (pending.shop.rack and _uses_rack(state)) or _possible(pending):
        state.waiting = [state.turn]
        if not referee.silent:
            lesson_schedule.before_a_task(state, referee)
    else:
        if not referee.silent:
            referee.log(_why_lost(pending))
        state.tasks.pop(0)


def _gain(pending: PendingAction, bonus: Gain, referee: Referee) -> None:
    counted = _counted(pending, bonus.per) if bonus.per else bonus.every
    times = counted // bonus.every
    if not referee.silent:
        if bonus.per:
            things = words.tally(bonus.per, counted)
            referee.log(Message("The {card} counts {things}.", card=pending.card, things=things))
        if times:
            trading.tell_gain(pending, bonus.gain.present(times), referee)
    pending.carry_out()
    pending.shop.gain(bonus.gain, times)


def _counted(pending: PendingAction, what: Measure) -> int:
    """How many of that the shop has, for a bonus. ROC-19: a deputed card is still on the staff for its last bonus."""
    leaving = pending.card not in pending.shop.staff and not pending.state.edition.deputed_leaves_at_once
    return measure(pending.state, pending.seat, what) + (leaving and what is Measure.STAFF)


def _draw_blind(pending: PendingAction, bonus: BlindDraw, referee: Referee) -> None:
    state = pending.state
    draws = (
        rounds.draw(state.tile_bag, state.tile_discards, referee.chance) for _ in range(bonus.draw_tiles)
    )
    tiles = [tile for tile in draws if tile]
    if not referee.silent:
        drawn = Message(
            "{player} draws {tiles} from the bag.", player=pending.player, tiles=words.tiles(len(tiles))
        )
        pending.tell(referee, drawn, routine=True)
        if faces := Listing(Message("a tile of {silk}", silk=words.silk(tile.colours)) for tile in tiles):
            referee.whisper(pending.seat, Message("You drew {tiles}.", tiles=faces))
    pending.carry_out()
    pending.shop.rack += tiles


def menu(state: State) -> Menu:
    pending = _pending_action(state)
    task = _task_menu(pending)
    # A tile's description says what it completes, which depends on the rack.
    secret = _uses_rack(state) or _action(pending) is ACTIONS["acquire"]
    return LazyMenu([*task.options, partial(_skipping, pending)], _ask, pending, task, secret=secret)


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


def _task_menu(pending: PendingAction) -> Menu:
    """The task's question, without the choice to skip it. It may have no open answer."""
    if action := _action(pending):
        return action.menu(pending)
    bonus = pending.card.bonus
    if type(bonus) is Trade:
        return trading.deals(pending, bonus)
    assert type(bonus) is SellSilk
    return trading.silk_sales(pending, bonus)


def _skipping(pending: PendingAction) -> Choice:
    return LazyChoice("skip", _describe_skipping, pending, play=partial(_skip, pending), passes=True)


def _skip(pending: PendingAction, referee: Referee) -> None:
    """What is told is the same whatever the rack holds."""
    if not referee.silent:
        referee.log(Message("{player} skips {reward}.", player=pending.player, reward=_reward(pending)))
    pending.carry_out()


def _reward(pending: PendingAction) -> Text:
    if pending.state.tasks[0] is FREE_TILE:
        return Message("the free tile")
    return Message("the {card}’s bonus", card=pending.card)


def _ask(pending: PendingAction, task: Menu) -> Question:
    if pending.state.tasks[0] is FREE_TILE:
        prompt = Message("Which free tile do you take?")
    elif _possible(pending):
        prompt = Message("Bonus: {sentence}", sentence=task.prompt)
    else:
        prompt = Message("You can make no garment with this bonus. Skip it? Asking keeps your silk secret.")
    return replace(task.question, prompt=prompt)


def _describe_skipping(pending: PendingAction) -> Description:
    """It asks first where a gift would be thrown away."""
    bonus, reward = pending.card.bonus, _reward(pending)
    free_tile = pending.state.tasks[0] is FREE_TILE
    gift = free_tile or (type(bonus) is Trade and not all(offer.pay for offer in bonus.trade))
    return Description(
        Message("Skip"),
        Message("go without {reward}", reward=reward),
        warning=Message("You would lose {reward}, which costs you nothing.", reward=reward) if gift else "",
        tone=Tone.QUIET,
    )


def _why_lost(pending: PendingAction) -> Text:
    state, player, card = pending.state, pending.player, pending.card
    if state.tasks[0] is FREE_TILE:
        return Message("{player} gets no free tile, since the drawers are empty.", player=player)
    match card.bonus:
        case Extra(action="acquire") if not any(map(any, state.drawers)):
            return Message("{player} gets no bonus, since the drawers are empty.", player=player)
        case Extra(action="hire") if not state.for_hire:
            return Message("{player} gets no bonus, since nobody is left to hire.", player=player)
        case Extra(action="fund"):
            return Message(
                "{player} gets no bonus, since no decoration is within their means.", player=player
            )
    if _uses_rack(state):
        return Message("{player} gets no bonus, since they have no silk.", player=player)
    return Message("{player} gets no bonus, since they cannot pay for it.", player=player)
