"""Choosing a march, and making it (PGE-13)."""

from __future__ import annotations

from functools import lru_cache, partial

from engines.core.choices import Choice, Each, Menu, Presume
from engines.core.events import Referee
from engines.core.words import sentence
from engines.games.empires import units
from engines.games.empires.effects import Token
from engines.games.empires.phases import amount_forms
from engines.games.empires.phases.marching import forecasts, march_shortcuts
from engines.games.empires.phases.marching.routes import Marches
from engines.games.empires.phases.question_subjects import Attack, Destination, Party
from engines.games.empires.state import State
from engines.games.empires.units import CHEAPEST_FIRST, Squad

_SHARES = {"all": "All", "half": "About half", "one": "One"}
_FIRST = Presume.FIRST  # looking up an enum's member is slow


def option(marches: Marches, source: int, verb: str) -> Choice:
    ground = marches.state.ground
    token, name = ground.tokens[source], ground.layout.names[source]
    if not marches.can_leave(source):
        return Choice(token, name, blocked="every way out is closed")
    choice = Choice(
        token, f"{verb}{name}…", lambda: str(marches.ready(source)), partial(_where, marches, source)
    )
    choice.outcome = lambda: _sole_march(marches, source)
    return choice


def _sole_march(marches: Marches, source: int) -> str:
    """Where the army goes, in words, if its button leaves nothing more to ask."""
    near, far = marches.targets(source)
    (place, *others), state = far | near, marches.state
    settled = not others and forecasts.is_settled(state, place, marches.ready(source))
    return f"goes to {state.ground.layout.names[place]}" if settled else ""


def _where(marches: Marches, source: int) -> Menu:
    state, (near, far) = marches.state, marches.targets(source)
    ground, targets = state.ground, far | near if far else near

    def option(place: int) -> Choice:
        token, name = ground.tokens[place], ground.layout.names[place]
        if place not in targets:
            return Choice(token, name, blocked=partial(_obstacle, marches, source, place))
        able = marches.able(source, place in near)
        choice = Choice(token, name, lambda: _sight(state, place), partial(_who, state, able, targets[place]))
        choice.presume = _FIRST
        if forecasts.is_settled(state, place, able):
            choice.outcome = lambda: f"{able} goes"
            choice.warning = partial(forecasts.risks, state, source, place, able)
        return choice

    def prompt() -> str:
        ready = marches.ready(source)
        mixed = ready.leaders and ready.knights and near and len(targets) > len(near)
        remarks = []
        if forecasts.empties_home(state, source, ready):
            danger = "and an enemy is in reach" if forecasts.raiders(state) else "but no enemy is in reach"
            remarks.append(f"Sending all empties your home, {danger}.")
        if mixed:
            remarks.append("The fastest are your leaders and knights.")
        return " ".join([f"Where does your army in {ground.layout.names[source]} go?", *remarks])

    return Menu(
        prompt,
        Each(option, sorted({*targets, *ground.near[source]})),
        otherwise="Send only some…",
        about=Destination(source),
        shortcuts=lambda: march_shortcuts.destinations(state, source),
    )


def _obstacle(marches: Marches, source: int, place: int) -> str:
    if place not in marches.ways[source]:
        return "mud is in the way"
    puddle = (place, Token.PUDDLE) in marches.state.tokens
    return "a puddle is in the way" if puddle else "patrolled: no attack there"


def _sight(state: State, place: int) -> str:
    facts = [state.ground[place].name, forecasts.gain(state, place)]
    if forecasts.is_defended(state, place):
        facts.append(f"it is defended by {state.active[place]}")
    facts += [f"you have sent {sum(state.invaders[place])}"] if place in state.invaders else []
    return "; ".join(facts)


def _who(state: State, able: Squad, way: tuple[int, ...]) -> Menu:
    place = way[-1]
    battle = forecasts.is_defended(state, place)
    sizes = shares(able)
    several = len(sizes) > 1
    return Menu(
        lambda: f"Who goes to {state.ground.labels[place]}?",
        Each(partial(_share_option, state, way, battle, able), (*sizes, "some") if several else sizes),
        always_ask=battle,
        about=Party(way[0], place, able),
        form=partial(amount_forms.split, able, "go") if several else None,
    )


def _share_option(state: State, way: tuple[int, ...], battle: bool, able: Squad, size: str) -> Choice:
    if size == "some":
        return _some(state, way, battle, able)
    squad, place = share(able, size), way[-1]

    def outcome() -> str:
        chance = forecasts.winning(state, place, squad)
        who = forecasts.party(state, way[0], squad).replace(f"all {sum(squad)}", f"{sum(squad)} units")
        return f"{who}, {chance} to win" if chance else f"{who} {'goes' if sum(squad) == 1 else 'go'}"

    label, play = _SHARES[size], partial(march, state, way, squad)
    choice = Choice(size, label, lambda: forecasts.in_full(state, place, squad), None, play)
    choice.outcome = outcome
    if not forecasts.is_settled(state, place, able):
        choice.warning = partial(forecasts.risks, state, way[0], place, squad)
    return choice


def _some(state: State, way: tuple[int, ...], battle: bool, able: Squad) -> Choice:
    source, place = way[0], way[-1]

    def attack(squad: Squad) -> Menu:
        def prompt() -> str:
            return f"{forecasts.risks(state, source, place, squad)} Attack with {squad}?".strip()

        def confirm() -> Choice:
            return Choice(
                "confirm",
                "Attack",
                partial(forecasts.in_full, state, place, squad),
                play=partial(march, state, way, squad),
                outcome=lambda: f"{forecasts.winning(state, place, squad)} to win",
            )

        return Menu(prompt, [confirm], always_ask=True, about=Attack(place, squad))

    def finish(token: str, label: str, squad: Squad) -> Choice:
        if battle:
            return Choice(token, label, then=partial(attack, squad))
        warning = partial(forecasts.risks, state, source, place, squad)
        return Choice(token, label, play=partial(march, state, way, squad), warning=warning)

    return Choice(
        "some", "Some…", "", partial(units.pick, able, 1, 99, "go", finish, Party(source, place, able))
    )


def shares(able: Squad) -> tuple[str, ...]:
    size = sum(able)
    return ("all", "half", "one") if size > 3 else ("all", "one") if size > 1 else ("all",)


@lru_cache(maxsize=1024)
def share(able: Squad, size: str) -> Squad:
    if size == "half":
        return Squad(able[0] // 2, able[1] // 2, (able[2] + 1) // 2, (able[3] + 1) // 2)
    return able if size == "all" else able.first(1, CHEAPEST_FIRST)


def march(state: State, way: tuple[int, ...], squad: Squad, referee: Referee) -> None:
    source, place = way[0], way[-1]
    state.active[source] = state.active[source].minus(squad)
    state.enter(state.turn, place, squad)
    state.moved[place] = state.moved[place].plus(squad) if place in state.moved else squad
    state.trace(state.turn, *way)
    if not referee.silent:
        name, labels = state.name(state.turn), state.ground.labels
        referee.tell(
            sentence(f"{name} marches {squad} from {labels[source]} to {labels[place]}"), routine=True
        )
