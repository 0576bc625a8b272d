"""Which picture a question gets."""

from bot.render.artist import Sheet
from bot.render.games.rococo import (
    action_step,
    funding_steps,
    hall_steps,
    material_steps,
    staff_steps,
    step_text,
)
from bot.render.games.rococo.asking import Asking, Drawn
from engines.core.game import View
from engines.core.walking import Step
from engines.core.writer import Writer
from engines.games.rococo.kinds import Ornament
from engines.games.rococo.phases import question_subjects as about
from engines.games.rococo.state import State


def draw(view: View[State], say: Writer, seat: int, step: Step) -> Sheet:
    assert step.menu is not None
    asking = Asking(view.known, view.seat, seat, say, {choice.token: choice for choice in step.choices()})
    canvas, key = _picture(asking, step.menu.about)
    return Sheet("step", canvas, step_text.sections(asking, step.menu), key)


def _picture(asking: Asking, subject: object) -> Drawn:
    match subject:
        case about.Picking(chosen):
            return staff_steps.picking(asking, chosen)
        case about.Hand():
            return staff_steps.playing(asking)
        case about.Actions(card):
            return action_step.draw(asking, card)
        case about.Hiring(discount):
            return staff_steps.hiring(asking, discount)
        case about.Deputing(card):
            return staff_steps.deputing(asking, card)
        case about.Trading(card):
            return staff_steps.trading(asking, card)
        case about.SilkSale(card):
            return staff_steps.silk_sale(asking, card)
        case about.Warehouse(discount):
            return material_steps.acquiring(asking, discount)
        case about.TileUse(tile, price):
            return material_steps.tile_use(asking, tile, price)
        case about.Workshop(discount):
            return material_steps.tailoring(asking, discount)
        case about.Payments(garment, price, ways):
            return material_steps.paying(asking, garment, price, ways)
        case about.Making():
            return hall_steps.renting_or_selling(asking, subject)
        case about.Spaces(making, hall):
            return hall_steps.spaces(asking, making, hall)
        case about.Decorations(discount):
            return funding_steps.decorations(asking, discount)
        case about.Sites(Ornament.MUSICIAN, discount):
            return hall_steps.musicians(asking, discount)
        case about.Sites(kind, discount):
            return funding_steps.sites(asking, kind, discount)
    raise TypeError(f"Rococo has no picture for {subject!r}.")
