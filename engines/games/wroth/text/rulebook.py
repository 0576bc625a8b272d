"""The rules as players read them, with the pack's numbers."""

from engines.core.game import RulesPage
from engines.core.messages import Joined, Listing, Message, Text, name_of
from engines.games.wroth import words
from engines.games.wroth.pack import Faction, WrothPack
from engines.games.wroth.phases import die_faces

_AUTOMATONS_PROCEDURE = (
    Message(
        "Its target is the region that it can take with the fewest troops, counting any tie that it "
        "would win; among equals, one that you must hold, then the one worth most, then the first in "
        "order. If it controls all that it can reach, it is the one where its lead is smallest."
    ),
    Message(
        "Maneuver: it deploys basic troops to its target, among the regions on the shores or in or "
        "next to its own."
    ),
    Message("Extend: it deploys basic troops to its target among the regions where it has troops."),
    Message(
        "Mine: it deploys its dearest elite from the mat as for extend, or basic troops if none is left."
    ),
    Message(
        "Battle: it attacks its target among the regions that it can hit. It picks the largest army "
        "there, the lowest seat among equals, and basic troops before elites. With nothing to hit, "
        "it maneuvers."
    ),
    Message("Where one of its elites hits the largest force, it too picks the lowest seat among equals."),
)


def pages(pack: WrothPack) -> list[RulesPage]:
    n = pack.numbers
    dice = [_entry(face.label, die_faces.meaning(face, power)) for face, power in n.strength.items()]
    return [
        RulesPage(
            Message("the idea"),
            (
                Message(
                    "Factions land on the shores of an island and fight for its eight regions, in a race to "
                    "{goal}.",
                    goal=words.points(n.goal),
                ),
                Message(
                    "Each round you draft action dice, then spend them one a turn. Then every region scores its "
                    "token for whoever has strictly the most troops there. An elite counts as one troop. Being "
                    "alone there scores {bonus} more, and an elite’s star adds its value.",
                    bonus=n.domination,
                ),
                Message(
                    "The game ends after a scoring at which someone has {goal}. Most points wins, then most "
                    "regions. Players still tied share the win if all agree, or else play rock-paper-scissors.",
                    goal=words.points(n.goal),
                ),
                Message("Before the first round, everyone secretly picks one of their faction’s feats."),
            ),
            (
                Message("If two tied armies both win ties, neither does."),
                Message("A star counts once for each kind of elite in a region."),
                Message("Round {n} is the last.", n=n.last_round),
            ),
        ),
        RulesPage(
            Message("a round"),
            (
                Message(
                    "The first player passes clockwise. Spoils: whoever controls a region whose token shows an "
                    "action takes that action. The regions go in this order: {regions}.",
                    regions=Listing(pack.regions, "commas"),
                ),
                Message(
                    "Groundwork: you land {troops} on the shores, take {corra}, and roll your black (all-seeing) die. "
                    "Troops and Corra can run out.",
                    troops=words.basic_troops(n.groundwork_troops),
                    corra=words.corra(n.groundwork_corra),
                ),
                Message(
                    "Draft: take action dice in turn. The last die goes to whoever alone has the fewest points."
                ),
                Message(
                    "Actions: each turn, spend one action die, with or without its effect, or make an exodus. "
                    "Before or after it you may use your black die, buy elites, pay for abilities and use "
                    "your feat. Without an action die you have no turn."
                ),
            ),
            (
                Message("Spoils may be skipped."),
                Message("What happens “each round” happens after the groundwork."),
            ),
        ),
        RulesPage(
            Message("dice"),
            (
                *dice,
                Message("Double: straight after an action die, use that die again."),
                Message(
                    "Exodus: spend any two dice to move any number of troops from one region to adjacent ones. "
                    "An unspent double gives a second exodus, from another region."
                ),
                Message(
                    "Nothing moves into the shores, and they neither attack nor are attacked. Damage is divided "
                    "among one faction’s troops. A defeated basic troop goes to your discard, not your reserve. "
                    "A defeated elite can be bought again. Where a card’s target is tied, its owner chooses."
                ),
            ),
            (
                Message("Extend may deploy to the shores."),
                Message("A die spent without its effect cannot be doubled."),
            ),
        ),
        RulesPage(
            Message("solo and co-operative"),
            (
                Message(
                    "You play together against the automaton, to a scenario’s goal, which is checked after each "
                    "scoring. Your troops count together for control, and you cannot attack each other."
                ),
                Message(
                    "The automaton rolls its own dice in the open, and uses one after each of your turns. Its "
                    "defeated troops return to its reserve. From round {n} its dice are stronger by 1.",
                    n=n.automaton_rage,
                ),
                *_AUTOMATONS_PROCEDURE,
            ),
            (
                Message(
                    "The ally with most troops in a region scores it and takes its spoils. Among equals, the "
                    "lowest seat does."
                ),
            ),
        ),
        *map(_faction, pack.factions),
    ]


def _entry(name: Text, text: Text) -> Text:
    return Message("{name}: {text}", name=name, text=text)


def _faction(faction: Faction) -> RulesPage:
    elites = [
        Joined(
            [
                Message(
                    "{elite} (×{copies}): {price}, vitality {n}.",
                    elite=kind,
                    copies=kind.copies,
                    price=words.corra(kind.cost),
                    n=kind.vitality,
                ),
                kind.text,
            ]
        )
        for kind in faction.elites
    ]
    return RulesPage(
        name_of(faction),
        (
            Joined(
                [faction.motto, Message("The faction has {troops}.", troops=faction.some(faction.troops))]
            ),
            *elites,
            *(Message("{name} (ability): {text}", name=one, text=one.text) for one in faction.abilities),
            *(Message("{name} (feat): {text}", name=one, text=one.text) for one in faction.feats),
            *(Message("{name} (scenario): {text}", name=one, text=one.text) for one in faction.scenarios),
        ),
    )
