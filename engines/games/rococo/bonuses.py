"""What follows a main action: a guest's free tile, then the card's bonus (ROC-9, ROC-17)."""

from functools import partial

from engines.core.choices import Choice, Menu, Option, Tone, any_open
from engines.core.events import Referee
from engines.core.words import count, listing
from engines.games.rococo import acquiring, rounds, tokens
from engines.games.rococo.actions import ACTIONS
from engines.games.rococo.effects import BlindDraw, Extra, Gain, Measure, Offer, SellSilk, Trade
from engines.games.rococo.errand import Errand
from engines.games.rococo.measures import measure
from engines.games.rococo.pack import Tile
from engines.games.rococo.state import State, Task


def next_task(state: State, referee: Referee) -> None:
    """Does the turn's next task if it needs no decision, and otherwise waits for the player."""
    errand = _errand(state)
    bonus = errand.card.bonus if state.tasks[0] is Task.BONUS else None
    if isinstance(bonus, Gain):
        times = _counted(errand, bonus.per) // bonus.every if bonus.per else 1
        errand.carry_out(referee, f"brings in {bonus.gain.times(times)}" if times else "")
        errand.shop.gain(bonus.gain, times)
    elif isinstance(bonus, BlindDraw):
        _draw_blind(errand, bonus, referee)
    # With the rack in play it is asked even if nothing is possible: silence would tell what is not there.
    elif (_uses_rack(state) and errand.shop.rack) or any_open(_options(errand)):
        state.waiting = [state.turn]
    else:
        state.tasks.pop(0)


def _counted(errand: Errand, what: Measure) -> int:
    """ROC-19: a deputed card is still on the staff for its last bonus."""
    leaving = errand.card not in errand.shop.staff and not errand.state.edition.deputed_leaves_at_once
    return measure(errand.state, errand.seat, what) + (leaving and what is Measure.STAFF)


def menu(state: State) -> Menu:
    errand = _errand(state)
    if state.tasks[0] is Task.FREE_TILE:
        prompt = "The guest gives you a free tile. Which?"
    else:
        prompt = f"Your {errand.card.name}’s bonus: {errand.card.text}"
    return Menu(prompt, [*_options(errand), partial(_skip, errand)], secret=_uses_rack(state))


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


def _options(errand: Errand) -> list[Option]:
    bonus = errand.card.bonus
    if errand.state.tasks[0] is Task.FREE_TILE:
        return acquiring.options(errand)
    if isinstance(bonus, Extra):
        return ACTIONS[bonus.action].options(errand)
    if isinstance(bonus, Trade):
        return [partial(_trade, errand, deal) for deal in bonus.deals]
    if isinstance(bonus, SellSilk):
        faces = {tile.bales: tile for tile in errand.shop.rack}
        return [partial(_sell_silk, errand, bonus, tile) for tile in faces.values()]
    return []


def _skip(errand: Errand) -> Choice:
    return Choice("skip", "Skip", play=partial(errand.carry_out, story=""), tone=Tone.QUIET)


def _trade(errand: Errand, offer: Offer) -> Choice:
    shop, paid, got = errand.shop, str(offer.pay), str(offer.get)
    label = f"{got} for {paid}" if offer.pay else got
    if not shop.has(offer.pay):
        return Choice(tokens.trade(offer), label, blocked=f"you do not have {paid}")

    def play(referee: Referee) -> None:
        errand.carry_out(referee, f"brings in {label}")
        shop.gain(offer.pay, -1)
        shop.gain(offer.get)

    return Choice(tokens.trade(offer), label, play=play)


def _sell_silk(errand: Errand, bonus: SellSilk, tile: Tile) -> Choice:
    got = bonus.per_bale.times(len(tile.silk))

    def play(referee: Referee) -> None:
        errand.carry_out(referee, f"discards {tile.face} for {got}")
        errand.shop.rack.remove(tile)
        errand.state.tile_discards.append(tile)
        errand.shop.gain(bonus.per_bale, len(tile.silk))

    return Choice(tokens.silk([tile]), tile.face, f"for {got}", play=play)


def _draw_blind(errand: Errand, bonus: BlindDraw, referee: Referee) -> None:
    state = errand.state
    draws = (
        rounds.draw(state.tile_bag, state.tile_discards, referee.chance) for _ in range(bonus.draw_tiles)
    )
    tiles = [tile for tile in draws if tile]
    errand.carry_out(referee, f"draws {count(len(tiles), 'tile')} from the bag")
    errand.shop.rack += tiles
    referee.whisper(errand.seat, lambda: f"You drew {listing(tile.face for tile in tiles)}.")
