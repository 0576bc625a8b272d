"""The rules as players read them, with the pack's numbers."""

from engines.core.game import RulesPage
from engines.games.wroth.pack import Faction, WrothPack
from engines.games.wroth.phases import automaton, die_faces


def pages(pack: WrothPack) -> list[RulesPage]:
    n = pack.numbers
    dice = [f"{face.capitalize()}: {die_faces.meaning(face, power)}" for face, power in n.strength.items()]
    return [
        RulesPage(
            "the idea",
            (
                f"Factions land on the shores of an island and fight for its eight regions, in a race to {n.goal}.",
                "Each round you draft action dice, then spend them one a turn. Then every region scores its "
                "token for whoever has strictly the most troops there. An elite counts as one troop. Being "
                f"alone there scores {n.domination} more, and an elite's star adds its value.",
                f"The game ends after a scoring at which someone has {n.goal}. Most points wins, then most "
                "regions. Players still tied share the win if all agree, or else play rock-paper-scissors.",
                "Before the first round, everyone secretly picks one of their faction's feats.",
            ),
            (
                "If two tied armies both win ties, neither does.",
                "A star counts once for each kind of elite in a region.",
                f"Round {n.last_round} is the last.",
            ),
        ),
        RulesPage(
            "a round",
            (
                "The first player passes clockwise. Spoils: whoever controls a region whose token shows an "
                "action takes that action, in the order of the regions.",
                f"Groundwork: you land {n.groundwork_troops} basic troops on the shores, take "
                f"{n.groundwork_corra} Corra, and roll your all-seeing die. Troops and Corra can run out.",
                "Draft: take action dice in turn. The last die goes to whoever alone has the fewest points.",
                "Actions: each turn, spend one action die, with or without its effect, or make an exodus. "
                "Before or after it you may use your all-seeing die, buy elites, pay for abilities and use your "
                "feat. Without an action die you have no turn.",
            ),
            ("Spoils may be skipped.", "What happens “each round” happens after the groundwork."),
        ),
        RulesPage(
            "dice",
            (
                *dice,
                "Double: straight after an action die, use that die again.",
                "Exodus: spend any two dice to move any number of troops from one region to adjacent ones. "
                "An unspent double gives a second exodus, from another region.",
                "Nothing moves into the shores, and they neither attack nor are attacked. Damage is divided "
                "among one faction's troops. A defeated basic troop goes to your discard, not your reserve. A "
                "defeated elite can be bought again. Where a card's target is tied, its owner chooses.",
            ),
            ("Extend may deploy to the shores.", "A die spent without its effect cannot be doubled."),
        ),
        RulesPage(
            "solo and co-operative",
            (
                "You play together against the automaton, to a scenario's goal, which is checked after each "
                "scoring. Your troops count together for control, and you cannot attack each other.",
                "The automaton rolls its own dice in the open, and uses one after each of your turns. Its "
                f"defeated troops return to its reserve. From round {n.automaton_rage} its dice are stronger by 1.",
                *automaton.PROCEDURE,
            ),
            (
                "The ally with most troops in a region scores it and takes its spoils. Among equals, the lowest "
                "seat does.",
            ),
        ),
        *map(_faction, pack.factions),
    ]


def _faction(faction: Faction) -> RulesPage:
    return RulesPage(
        faction.name,
        (
            f"{faction.style} {faction.some(faction.troops)}.",
            *(
                f"{e.name} (×{e.copies}): {e.cost} Corra, vitality {e.vitality}. {e.text}"
                for e in faction.elites
            ),
            *(f"{ability.name}: {ability.text}" for ability in faction.abilities),
            *(f"{feat.name} (feat): {feat.text}" for feat in faction.feats),
            *(f"{scenario.name} (scenario): {scenario.text}" for scenario in faction.scenarios),
        ),
    )
