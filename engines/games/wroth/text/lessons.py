"""What a learner is told, each just before it first matters. Numbers that a pack may change are left out."""

from engines.games.wroth.state import Phase, State

LESSONS = {
    "control": (
        "Most troops in a region controls it, and scores its white coin each round. A tie scores nothing. You "
        "start on the shores, which never score."
    ),
    "scenario": (
        "You play against the automaton, an enemy that the rules move. Meet the scenario's goal before it reaches "
        "its points. Allies add their troops together for control."
    ),
    "feats": (
        "A feat is a special power, picked in secret. Any will do for a first game: the picture explains their "
        "words."
    ),
    "groundwork": (
        "Each round you get Corra (gems to pay with), troops from your reserve, which never refills, and a roll "
        "of your black all-seeing die: one extra action on any turn this round."
    ),
    "draft": (
        "Take action dice in turn: each is one turn of yours this round. To move in from the shores you need a "
        "maneuver, or any two dice for an exodus."
    ),
    "actions": (
        "Spend one action die a turn, or any two dice on an exodus, which spreads one place's troops over the "
        "regions next to it. “+3, foe −2” on a button is how the next scoring changes."
    ),
    "elites": (
        "Corra buys elites, before or after your die. An elite counts as one troop, has a rule of its own, and "
        "falls only when it has taken as much damage as its vitality. Some factions also pay Corra for an ability."
    ),
    "damage": (
        "Each point of damage defeats one basic troop, or takes one vitality from an elite. Attacks reach your own "
        "regions and those next to them, and a strike reaches any. The shores are safe, and cannot attack."
    ),
    "automaton": (
        "The automaton uses a die after each turn, and the rest at the round's end: battle attacks, mine brings an "
        "elite, and the others bring troops. It goes for the region that it can take with the fewest troops, so a "
        "lead of one is not safe."
    ),
    "scoring": (
        "When all dice are spent, each region pays its controller: its white coin, plus a bonus for being "
        "alone there (domination), plus the star of each kind of elite there that has one. Some feats add more."
    ),
    "spoils": (
        "A region with a die's sign by its name gives spoils: its controller takes that action for free at the "
        "start of each round."
    ),
    "ending": (
        "The game ends at the scoring that fills someone's bar, and most points wins. A tie goes to most regions. "
        "Players still tied share the win if all agree, or else play rock-paper-scissors."
    ),
}


def topic(state: State) -> str:
    return "ending" if state.phase in (Phase.VOTE, Phase.DUEL) else state.phase
