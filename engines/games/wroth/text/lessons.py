"""What a learner is told, each just before it first matters. Numbers that a pack may change are left out."""

from engines.core.messages import Joined, Message, Text
from engines.games.wroth import words
from engines.games.wroth.state import Phase, State

LESSONS = {
    "feats": Message("A feat is a special power, picked in secret. Any will do for a first game."),
    "groundwork": Message(
        "Each round, new troops land on the shores for you, and you get Corra: gems to pay with. Your black "
        "all-seeing die is rolled too. It gives you one extra action this round."
    ),
    "draft": Message(
        "Take dice in turn: each is one turn of yours this round. To move in from the shores, take a maneuver "
        "die. Later you can also give up any two dice to move many troops at once."
    ),
    "control": Message(
        "A region pays the number on its white coin, and more to an army that is alone there. A tie pays nobody, "
        "nor do the shores. A die by a region’s name is a free action each round for whoever has most troops there."
    ),
    "actions": Message(
        "Spend one die a turn. Or spend any two on an exodus, which spreads one place’s troops over the regions "
        "next to it. “+3 points, foe −2” on a button is how this round’s scoring would change."
    ),
    "elites": Message(
        "Before or after your die, you may spend Corra on your faction’s powers and on elites. An elite counts as "
        "one troop, has a rule of its own, and may take several hits to defeat."
    ),
    "damage": Message(
        "Each point of damage defeats one ordinary troop, or wounds an elite. You can attack in regions where you "
        "have troops, and next to them. A strike die reaches any region. The shores are safe, and cannot attack."
    ),
    "automaton": Message(
        "The automaton uses one of its dice after each turn, to attack or to add troops. It goes for the region "
        "that it can take most easily, so a lead of one is not safe. Players count their troops together against it."
    ),
    "spoils": Message(
        "A round opens with spoils. Whoever has most troops in a region with a die by its name takes that action "
        "for free."
    ),
    "ending": Message(
        "The game ends only at a scoring, so every round is played out. A tie goes to whoever controls most "
        "regions. Players still tied share the win if all agree, or else play rock-paper-scissors."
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
    return "ending" if state.phase in (Phase.VOTE, Phase.DUEL) else state.phase
