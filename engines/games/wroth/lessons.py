"""What a learner is told, each just before it first matters. Numbers that a pack may change are left out."""

from engines.games.wroth.state import Phase, State

LESSONS = {
    "control": (
        "Whoever has the most troops in a region controls it, and scores the number by its name at the end of "
        "each round. A tie scores nothing. Your troops start on the shores, the island's beach, which never score."
    ),
    "scenario": (
        "You play against the automaton, an enemy that the rules move. Meet the scenario's goal before it reaches "
        "its points. Allies add their troops together for control."
    ),
    "feats": (
        "A feat is your faction's special power: one for the whole game, or for one big moment. Everyone picks "
        "one in secret."
    ),
    "groundwork": (
        "Each round you get new troops, some Corra (the gems that you pay with) and a roll of your all-seeing "
        "die. That black die is one extra action, on any of your turns this round."
    ),
    "draft": (
        "Take action dice in turn: each is one turn of yours this round, and its face is what you can do. Get a "
        "maneuver early, since it brings your troops in from the shores."
    ),
    "actions": (
        "Spend one action die a turn. Or make an exodus: spend any two dice to spread all the troops of one place "
        "over the regions next to it. “+3 points” on a button is what the move adds to your next scoring."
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
        "When all dice are spent, each region pays its controller: its token's number, plus a bonus for being "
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
