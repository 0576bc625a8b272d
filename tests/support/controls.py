from bot.client import create_bot
from bot.messages.controls import CustomId
from bot.settings import Settings


def all_routes():
    return list(create_bot(Settings.model_construct()).app.router.routes.values())


def custom_id(route, table=0, *numbers, key=""):
    """A custom id that takes this route, whatever fields its control has."""
    kind = route.control
    key = "-".join(filter(None, (kind.variant, key)))
    return CustomId(kind.action, table, *numbers, key=key, plan="n" if route.in_plan else "")
