"""What a click on a question chooses, at the table or in a plan."""

from bot.features.move import forms
from bot.features.move.controls import AtQuestion, ChooseFromList, Confirm, FillForm
from bot.interactions.reply import Reply
from engines.core import orders
from engines.core.choices import Menu
from engines.core.errors import OutOfDate
from engines.core.keys import follow_key
from engines.core.messages import Message
from engines.core.orders import Order
from engines.core.walking import Step, first_question


def order_of(reply: Reply, control: AtQuestion, menu: Menu) -> Order:
    key = control.key + reply.picked if isinstance(control, ChooseFromList) else control.key
    step = follow_key(Step(menu), key)
    if isinstance(control, FillForm):
        return orders.fill(step, reply.picks)
    return Order(step.skip_ahead() if key else first_question(menu))


def page_of(control: AtQuestion) -> int:
    """The page that the control asks for. A list's page only keeps its id apart from those of its neighbours."""
    return 0 if isinstance(control, ChooseFromList) else control.page


def needs_confirming(order: Order, control: AtQuestion) -> bool:
    """Whether the order is a single move with a warning that has yet to be confirmed.

    An order of several moves is too long for a button to confirm, so its answers say their own risks.
    """
    move, single = order.first, not (order.later or order.closing)
    return single and move.whole and bool(move.warning) and not isinstance(control, Confirm)


def unfinished(key: str, menu: Menu) -> Step:
    if (step := follow_key(Step(menu), key)).whole:
        raise OutOfDate(Message("That question is no longer being asked."))
    return step


async def pop_up(reply: Reply, control: AtQuestion, step: Step) -> None:
    if (form := await reply.run_rules(orders.form_of, step)) is None:
        raise OutOfDate(Message("That form is no longer on offer."))
    await reply.interaction.response.send_modal(forms.pop_up(reply.say.plain, form, control))
