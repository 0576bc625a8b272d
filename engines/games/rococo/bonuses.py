"""What follows a main action: a guest's free tile, then the card's bonus (ROC-9, ROC-17)."""

from functools import partial

from engines.core.choices import Choice, Menu, Tone, any_open
from engines.core.events import Referee
from engines.core.words import count, listing, spell, who
from engines.games.rococo import acquiring, rounds, tokens
from engines.games.rococo.actions import ACTIONS
from engines.games.rococo.effects import BlindDraw, Extra, Gain, Measure, Offer, SellSilk, Trade
from engines.games.rococo.errand import Errand
from engines.games.rococo.measures import measure
from engines.games.rococo.pack import Tile
from engines.games.rococo.state import State, Task
from engines.games.rococo.subjects import SilkSale, Trading


def next_task(state: State, referee: Referee) -> None:
    """Does the turn's next task if it needs no decision, and otherwise waits for the player."""
    errand = _errand(state)
    free_tile = state.tasks[0] is Task.FREE_TILE
    bonus = None if free_tile else errand.card.bonus
    if isinstance(bonus, Gain):
        _gain(errand, bonus, referee)
    elif isinstance(bonus, BlindDraw):
        _draw_blind(errand, bonus, referee)
    elif not (free_tile or bonus):
        state.tasks.pop(0)
    # With the rack in play it is asked even if nothing is possible: silence would tell what is not there.
    elif (_uses_rack(state) and errand.shop.rack) or any_open(_question(errand).options):
        state.waiting = [state.turn]
    else:
        referee.tell(partial(_why_lost, errand), routine=True)
        state.tasks.pop(0)


def _why_lost(errand: Errand) -> str:
    state, name = errand.state, who(errand.seat)
    if state.tasks[0] is Task.FREE_TILE:
        return f"{name} gets no free tile, since the drawers are empty."
    match errand.card.bonus:
        case Extra(action="acquire") if not any(map(any, state.drawers)):
            why = "the drawers are empty"
        case Extra(action="hire") if not state.for_hire:
            why = "nobody is left to hire"
        case Extra(action="fund"):
            why = "no decoration is within their means"
        case _:
            why = "they have no silk" if _uses_rack(state) else "they cannot pay for it"
    return f"{name} must go without the {errand.card.name}’s bonus, since {why}."


def _gain(errand: Errand, bonus: Gain, referee: Referee) -> None:
    counted = _counted(errand, bonus.per) if bonus.per else bonus.every
    times = counted // bonus.every

    def story() -> str:
        if not bonus.per:
            return f"brings in {bonus.gain}"
        rate = f"{bonus.gain} {'each' if bonus.every == 1 else f'per {bonus.every}'}"
        return f"brings in {bonus.gain.times(times)} for {bonus.per.tally(counted)}, at {rate}"

    errand.carry_out(referee, story, routine=not bonus.gain.prestige)
    errand.shop.gain(bonus.gain, times)


def _counted(errand: Errand, what: Measure) -> int:
    """ROC-19: a deputed card is still on the staff for its last bonus."""
    leaving = errand.card not in errand.shop.staff and not errand.state.edition.deputed_leaves_at_once
    return measure(errand.state, errand.seat, what) + (leaving and what is Measure.STAFF)


def menu(state: State) -> Menu:
    errand = _errand(state)
    asked = _question(errand)
    return Menu(
        partial(_prompt, errand, asked),
        [*asked.options, partial(_skip, errand)],
        secret=_uses_rack(state),
        about=asked.about,
        shortcuts=asked.shortcuts,
        form=asked.form,
    )


def _prompt(errand: Errand, asked: Menu) -> str:
    if errand.state.tasks[0] is Task.FREE_TILE:
        return "The space’s reward is a free tile. Which do you keep as silk, or swap?"
    if not any_open(asked.options):
        return f"You can make no garment with your {errand.card.name}’s bonus. Do you skip it?"
    return f"Your {errand.card.name} has a bonus. {spell(asked.prompt)}"


def _errand(state: State) -> Errand:
    card = state.played
    assert card is not None
    if state.tasks[0] is Task.FREE_TILE:
        discount = max(state.pack.numbers.tile_prices)
    else:
        discount = card.bonus.discount if isinstance(card.bonus, Extra) else 0
    return Errand(state, state.turn, state.shops[state.turn], card, main=False, discount=discount)


def _uses_rack(state: State) -> bool:
    bonus = state.played.bonus if state.played and state.tasks[0] is Task.BONUS else None
    return isinstance(bonus, SellSilk) or (isinstance(bonus, Extra) and bonus.action == "tailor")


def _question(errand: Errand) -> Menu:
    """The task's question, without the choice to skip it. It may have no open answer."""
    card = errand.card
    bonus = card.bonus
    if errand.state.tasks[0] is Task.FREE_TILE:
        return acquiring.menu(errand)
    if isinstance(bonus, Extra):
        return ACTIONS[bonus.action].menu(errand)
    if isinstance(bonus, Trade):
        return Menu(
            "What do you take?", [partial(_trade, errand, deal) for deal in bonus.deals], about=Trading(card)
        )
    assert isinstance(bonus, SellSilk)
    faces = {tile.bales: tile for tile in errand.shop.rack}
    options = [partial(_sell_silk, errand, bonus, tile) for tile in faces.values()]
    return Menu("Which tile do you give up?", options, about=SilkSale(card))


def _skip(errand: Errand) -> Choice:
    """It asks first where a gift would be thrown away. Its story is the same whatever the rack holds."""
    state, card = errand.state, errand.card
    free_tile = state.tasks[0] is Task.FREE_TILE
    gift = free_tile or (isinstance(card.bonus, Trade) and not all(offer.pay for offer in card.bonus.trade))
    lost = "the free tile" if free_tile else f"the {card.name}’s bonus"

    def play(referee: Referee) -> None:
        referee.tell(f"{who(errand.seat)} skips {lost}.", routine=True)
        errand.carry_out(referee, "")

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


def _trade(errand: Errand, offer: Offer) -> Choice:
    shop, paid, got = errand.shop, str(offer.pay), str(offer.get)
    label = f"{got} for {paid}" if offer.pay else got
    if not shop.has(offer.pay):
        return Choice(tokens.trade(offer), label, blocked=f"you do not have {paid}")

    def play(referee: Referee) -> None:
        story = f"trades {paid} for {got}" if offer.pay else f"brings in {got}"
        errand.carry_out(referee, story, routine=not offer.get.prestige)
        shop.gain(offer.pay, -1)
        shop.gain(offer.get)

    return Choice(tokens.trade(offer), label, play=play)


def _sell_silk(errand: Errand, bonus: SellSilk, tile: Tile) -> Choice:
    got = bonus.per_bale.times(len(tile.silk))

    def play(referee: Referee) -> None:
        story = f"gives up a tile of {tile.face} silk for {got}"
        errand.carry_out(referee, story, routine=not bonus.per_bale.prestige)
        errand.shop.rack.remove(tile)
        errand.state.tile_discards.append(tile)
        errand.shop.gain(bonus.per_bale, len(tile.silk))

    return Choice(
        tokens.silk([tile]), tile.face, f"{bonus.per_bale} for each bale", play=play, outcome=f"+{got}"
    )


def _draw_blind(errand: Errand, bonus: BlindDraw, referee: Referee) -> None:
    state = errand.state
    draws = (
        rounds.draw(state.tile_bag, state.tile_discards, referee.chance) for _ in range(bonus.draw_tiles)
    )
    tiles = [tile for tile in draws if tile]
    errand.carry_out(referee, f"draws {count(len(tiles), 'tile')} from the bag", routine=True)
    errand.shop.rack += tiles
    referee.whisper(
        errand.seat, lambda: f"You drew {listing(f'a tile of {tile.face} silk' for tile in tiles)}."
    )
