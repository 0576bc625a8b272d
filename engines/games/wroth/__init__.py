"""Wroth: factions draft action dice and fight for the regions of an island."""

from collections import Counter
from collections.abc import Sequence

from engines.core.editions import mark_first_edition
from engines.core.errors import Refusal
from engines.core.game import Complexity, Game
from engines.core.installation import ASSETS
from engines.core.length import Length
from engines.core.messages import Message
from engines.core.setup import Setting, Setup, Value
from engines.games.wroth.computer import evaluation
from engines.games.wroth.computer.features import features
from engines.games.wroth.editions import EDITIONS
from engines.games.wroth.pack import WrothPack
from engines.games.wroth.phases import flow, hidden_information, rounds, scoring
from engines.games.wroth.state import PLACES, State
from engines.games.wroth.text import advice, glossary, lobby, rulebook
from engines.games.wroth.text.lessons import LESSONS, aim_in, topic


class Wroth(Game[WrothPack, State]):
    key = "wroth"
    title = "Wroth"
    tagline = Message("Draft dice, land your troops, and take the island.")
    fun = Message("Grab the die that a rival needs, then steal a region by one troop.")
    complexity = Complexity.MEDIUM
    aim = Message(
        "Each round, a region scores for whoever has most troops in it. Race the other players for points, or "
        "meet a scenario’s goal against the automaton."
    )
    credit = Message("Manny Trembley, Chip Theory Games")
    players = range(1, 5)
    lengths = Length(107, 27, 9), Length(240, 62, 17)
    turns_ahead = 3
    pack_type = WrothPack
    state_type = State
    folder = ASSETS / "packs" / key
    pictures = "bot.render.games.wroth"
    editions = EDITIONS
    upgrades = (mark_first_edition,)
    lessons = LESSONS
    secrets = hidden_information.SECRETS

    lay_out = staticmethod(rounds.lay_out)
    proceed = staticmethod(flow.proceed)
    due = staticmethod(flow.due)
    menu = staticmethod(flow.menu)
    status = staticmethod(flow.status)
    result = staticmethod(scoring.result)
    evaluate = staticmethod(evaluation.evaluate)
    features = staticmethod(features)
    guess = staticmethod(hidden_information.guess)
    rules = staticmethod(rulebook.pages)
    aim_in = staticmethod(aim_in)
    topic = staticmethod(topic)
    glossary = staticmethod(glossary.terms)
    idea = staticmethod(advice.idea)
    advice = staticmethod(advice.advice)

    def settings(self, pack: WrothPack) -> Sequence[Setting]:
        return [lobby.mode(pack.factions)]

    def factions(self, pack: WrothPack) -> Sequence[Value]:
        return lobby.picks(pack.factions)

    def faction_of(self, state: State, seat: int) -> str:
        return state.armies[seat].faction.id

    def check_setup(self, pack: WrothPack, setup: Setup) -> None:
        foe, scenario = pack.scenarios.get(setup.options[rounds.MODE], (None, None))
        if foe and scenario and foe.id in setup.factions:
            raise Refusal(
                Message(
                    "In {scenario} the automaton leads the {faction}, so no player can.",
                    scenario=scenario,
                    faction=foe,
                )
            )

    def census(self, state: State) -> Counter[str]:
        box = Counter({"corra": state.corra + sum(army.corra for army in state.armies)})
        for army in state.armies:
            box[army.faction.id] = army.reserve + army.discard + sum(map(army.basics, PLACES))
            box.update({kind.id: max(army.on_mat(kind), 0) for kind in army.faction.elites})
            box.update(piece.kind.id for piece in army.pieces)
        return box
