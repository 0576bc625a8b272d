"""Every word that Wroth's text and pictures use, with the pack's numbers."""

from engines.core.game import Term
from engines.games.wroth.effects import Face
from engines.games.wroth.pack import WrothPack
from engines.games.wroth.phases import die_faces


def terms(pack: WrothPack) -> list[Term]:
    n = pack.numbers
    boosted = {feat.always.boosts for faction in pack.factions for feat in faction.feats}
    others = {Face.MANEUVER: ("move",), Face.BATTLE: ("attack",)}
    return [
        Term(
            "Win",
            f"The game ends after a scoring at which someone has {n.goal} points. Most points wins, then most "
            "regions. Against the automaton, you win together by meeting the scenario's goal.",
            ("winning", "race", "end", "goal"),
        ),
        Term(
            "Region",
            "One of the island's eight parts, not counting the shores. Regions are adjacent across a border or a "
            "bridge. Your regions are those where you have a troop.",
            ("numbered region", "adjacent", "bridge"),
        ),
        Term(
            "Shores",
            "The beach, where new troops land in your zone. It touches every region on the coast. It never scores, "
            "nothing moves into it, and it neither attacks nor is attacked.",
            ("zone", "beach"),
        ),
        Term(
            "Control",
            "Strictly the most troops in a region controls it. A tie gives control to nobody, unless a card says so.",
            ("controller", "majority", "tie", "crown"),
        ),
        Term(
            "Needs",
            "On a button: how many more troops you need in that region to control it. Of two "
            "numbers, the lower is with your elites.",
        ),
        Term(
            "Scoring",
            f"At the end of each round a region pays its controller its token, {n.domination} more if they are "
            "alone there, and the stars of their elites there.",
            ("points", "pts", "score"),
        ),
        Term("Due", "The points that scoring would pay if the round ended now."),
        Term("Token", "The white coin by a region's name: what it pays before any bonus.", ("worth",)),
        Term(
            "Domination",
            f"Controlling a region with no enemy in it. That scores {n.domination} more.",
            ("alone", "dominate"),
        ),
        Term(
            "Star",
            "An elite with a star adds it to the score of a region that you control, once for each kind of elite.",
            ("elite star",),
        ),
        Term(
            "Spoils",
            "The free action shown by some regions' names. The controller takes it at the start of each round.",
        ),
        Term(
            "Groundwork",
            f"At the start of each round you land {n.groundwork_troops} basic troops on the shores, take "
            f"{n.groundwork_corra} Corra and roll your all-seeing die.",
        ),
        Term(
            "Draft",
            "Players take action dice from the pool in turn. The last die goes to whoever alone has the fewest points.",
        ),
        Term(
            "Action die", "A drafted die. Each turn spends one, so each is one turn.", ("action dice", "dice")
        ),
        Term(
            "All-seeing die",
            "Your black die, rolled anew each round. Use it once, before or after an action die. It is lost if you "
            "end the round's last turn without using it.",
            ("all-seeing", "eye"),
        ),
        *(
            Term(
                face.capitalize(),
                die_faces.meaning(face, n.strength.get(face, 0))
                + (" A feat may add 1." if face in boosted else ""),
                others.get(face, ()),
            )
            for face in Face
        ),
        Term(
            "Exodus",
            "Spend any two dice to move any number of troops from one place to the regions next to it. An unspent "
            "double gives a second exodus, from another place.",
            ("split",),
        ),
        Term("Waste", "Spend an action die without its effect. It cannot be doubled."),
        Term(
            "Deploy",
            "Put troops from your reserve, or an elite from your mat, on the map.",
            ("land", "arrived"),
        ),
        Term("Gather", "Take basic troops from any mix of your reserve, the map and your discard."),
        Term("Push", "Move an enemy's basic troops out of a region that you share, to one next to it."),
        Term(
            "Damage",
            "Each point defeats a basic troop or takes 1 vitality from an elite. An attack hits one faction, and "
            "what is left over is lost.",
            ("defeat", "fall", "wounded", "hit"),
        ),
        Term("Troop", "A basic troop or an elite. Each counts as one for control.", ("army", "force")),
        Term(
            "Basic troop",
            "A faction's ordinary piece, which falls to 1 damage.",
            tuple(dict.fromkeys(word for f in pack.factions for word in (f.basic, f.basics))),
        ),
        Term(
            "Elite",
            "A troop with a rule of its own, bought with Corra. When it falls it returns to your mat, and can be "
            "bought again.",
            ("mat", "buy"),
        ),
        Term("Vitality", "The damage that an elite can take before it falls, shown as dots under it."),
        Term(
            "Corra", f"The gems that pay for elites and abilities. All share a pool of {n.corra}.", ("gem",)
        ),
        Term(
            "Reserve",
            "Your basic troops that are not yet on the map. It does not refill, and when it is empty you "
            "cannot deploy.",
        ),
        Term("Discard", "Your defeated basic troops. Only some cards bring them back."),
        Term("Faction", "Your side, with its own troops, elites, abilities and feats."),
        Term("Ability", "A faction's action that costs Corra. Use it on your turn as often as you can pay."),
        Term("Feat", "The power that you pick at the start. It works always, or once in the game."),
        Term(
            "Enemy",
            "Any other player or, in a scenario, only the automaton. On a button, “+3, foe −2” or “+3/−2” is "
            "the change in your next scoring, and in all your enemies' together.",
            ("foe", "rival"),
        ),
        Term(
            "Automaton",
            "The enemy in a scenario. It uses one of its dice after each turn, on the region that it can take with "
            f"the fewest troops. From round {n.automaton_rage} its dice are stronger by 1.",
        ),
        Term(
            "Scenario",
            "A game together against the automaton. Its goal is a race for points, holding named regions at "
            "several scorings, or a hunt for the automaton's elites.",
            ("co-op", "solo", "hold", "hunt", "ally", "allies"),
        ),
        Term("Duel", "Rock-paper-scissors between players tied for the win.", ("rock-paper-scissors",)),
    ]
