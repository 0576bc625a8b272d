"""What the page's forms ask for. Each action returns the HTML of a dialog or of suggestions to show, or nothing."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from discord import ComponentType
from simcord import InteractionResult

from bot.playground import page, slash
from bot.playground.simulation import HOUR
from bot.playground.visitor import Visitor
from engines.core.errors import Refusal

_POP_UPS_KEPT = 20
_SKIPS = {"minutes": 10 * 60, "hour": HOUR, "day": 24 * HOUR}
_OPTION = "option:"  # begins the name of a command's field


@dataclass(frozen=True, slots=True)
class Posted:
    """What a form has sent."""

    texts: dict[str, list[str]]
    files: dict[str, slash.Upload]

    def __getitem__(self, name: str) -> str:
        return "".join(self.texts.get(name, ()))

    @property
    def options(self) -> dict[str, str]:
        return {name.removeprefix(_OPTION): self[name] for name in self.texts if name.startswith(_OPTION)}

    @property
    def uploads(self) -> dict[str, slash.Upload]:
        return {name.removeprefix(_OPTION): file for name, file in self.files.items()}


def _pop_up(visitor: Visitor, result: InteractionResult) -> str:
    """The pop-up that the bot has answered with, if it has."""
    if result.modal is None:
        return ""
    shown = visitor.simulation.pop_ups
    shown[number := max(shown, default=0) + 1] = result
    shown.pop(number - _POP_UPS_KEPT, None)
    return page.render("pop_up", visitor, modal=result.modal, number=number)


async def press(visitor: Visitor, posted: Posted) -> str:
    """Presses a button, or opens a list."""
    message = visitor.message(posted["message"])
    control = visitor.control(message, posted["control"])
    if control["type"] == ComponentType.button.value:
        return _pop_up(visitor, await visitor.press(message, control))
    return page.render("list", visitor, message=message, field=control)


async def pick(visitor: Visitor, posted: Posted) -> str:
    message = visitor.message(posted["message"])
    field = visitor.control(message, posted["control"])
    return _pop_up(visitor, await visitor.pick(message, field, posted.texts.get("values", [])))


async def submit(visitor: Visitor, posted: Posted) -> str:
    for number, shown in visitor.simulation.pop_ups.items():
        if str(number) == posted["pop-up"]:
            return _pop_up(visitor, await visitor.submit(shown, posted.texts))
    raise Refusal("That form is out of date. Open it again.")


async def dismiss(visitor: Visitor, posted: Posted) -> str:
    visitor.dismiss(visitor.message(posted["message"]))
    return ""


async def send(visitor: Visitor, posted: Posted) -> str:
    """Sends what was typed. A command opens as a form if it lacks an option, or has any and was picked by a tap."""
    line, picked = posted["line"].strip(), posted["picked"]
    if picked and not f"{line} ".lower().startswith(f"{picked} "):
        line = picked
    if not line.startswith("/"):
        if line:
            visitor.say(line)
        return ""
    command, given = slash.read(visitor, line)
    if command.lacks(given) or (picked and command.options):
        return page.render("command", visitor, command=command, given=given)
    return _pop_up(visitor, await slash.run(visitor, command, given))


async def run(visitor: Visitor, posted: Posted) -> str:
    command, _ = slash.read(visitor, posted["command"])
    return _pop_up(visitor, await slash.run(visitor, command, {**posted.options, **posted.uploads}))


async def suggest(visitor: Visitor, posted: Posted) -> str:
    """Suggests commands for the typed line, or values for the option of a command's form that has the focus."""
    if not posted["command"]:
        found = slash.like(visitor, posted["line"]) if posted["line"].startswith("/") else []
        return page.render("suggestions", visitor, commands=found, values=[])
    command, _ = slash.read(visitor, posted["command"])
    values = await slash.suggest(visitor, command, posted["focused"].removeprefix(_OPTION), posted.options)
    return page.render("suggestions", visitor, commands=[], values=values)


async def skip(visitor: Visitor, posted: Posted) -> str:
    await visitor.simulation.skip(_SKIPS.get(posted["time"], HOUR))
    return ""


async def afresh(visitor: Visitor, posted: Posted) -> str:
    await visitor.simulation.start_afresh()
    return ""


ACTIONS: dict[str, Callable[[Visitor, Posted], Awaitable[str]]] = {
    action.__name__: action for action in (press, pick, submit, dismiss, send, run, suggest, skip, afresh)
}
