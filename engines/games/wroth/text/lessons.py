"""What a learner is told, each just before it first matters. Numbers that a pack may change are left out."""

from engines.core.messages import Joined, Message, Text
from engines.games.wroth import words
from engines.games.wroth.state import Phase, State

LESSONS = {
    "feats": Message("A feat is a special power, picked in secret. Any will do for a first game."),
    "groundwork": Message(
        "Each round, troops join you on the shores from your reserve, a supply that never refills. You also get "
        "Corra, gems to pay with, and roll your black die, which gives you one extra action in the round."
    ),
    "draft": Message(
        "Take dice in turn: each is one turn of yours this round. To move in from the shores, take a maneuver "
        "die. Later you can also give up any two dice to move many troops at once."
    ),
    "control": Message(
        "After each round, a region pays the points on its coin to whoever has most troops there, more if "
        "they are alone. If a die is by the region’s name, they also get that action free next round: its "
        "spoils. A tie usually pays nobody."
    ),
    "actions": Message(
        "Spend one die a turn. A maneuver die moves troops, or deploys new ones to the shores. Or spend any two "
        "dice on an exodus, to spread one place’s troops over the regions next to it."
    ),
    "abilities": Message(
        "Some factions have an ability: an extra action that costs Corra instead of a die. Its owner may use it "
        "before or after their die, as often as they can pay."
    ),
    "elites": Message(
        "Corra buys elites, as an extra before or after your die. An elite counts as one troop and has a rule of "
        "its own. Its vitality is the damage that it takes to defeat it."
    ),
    "damage": Message(
        "Battle and assault dice attack in or next to a region where their owner has troops; a strike reaches "
        "any region. Each point of damage defeats one ordinary troop. The shores are safe, but cannot attack "
        "and score nothing."
    ),
    "automaton": Message(
        "The automaton uses one of its dice after each turn, to attack or to add troops. It goes for the region "
        "that it can take most easily, so a lead of one is not safe. Players count their troops together against it."
    ),
    "ending": Message(
        "A tie goes to whoever controls most regions. Players still tied share the win if all agree, or else "
        "play rock-paper-scissors."
    ),
}


def aim_in(state: State) -> Text:
    if state.scenario:
        basics = Message(
            "The automaton is an enemy that the rules move. Each round, whoever has most troops in a region "
            "controls it and scores."
        )
        return Joined([state.scenario.aim(state.players), basics])
    return Message(
        "Each round, whoever has most troops in a region controls it and scores. Once someone has {points}, "
        "the highest score wins.",
        points=words.points(state.pack.numbers.goal),
    )


def topic(state: State) -> str:
    if state.phase is Phase.SPOILS:
        return "control"
    return "ending" if state.phase in (Phase.VOTE, Phase.DUEL) else state.phase
