"""Every word that Wroth's text and pictures use, with the pack's numbers."""

from engines.core.game import Term
from engines.core.messages import Joined, Message
from engines.games.wroth import words
from engines.games.wroth.effects import Face
from engines.games.wroth.pack import WrothPack
from engines.games.wroth.phases import die_faces


def terms(pack: WrothPack) -> list[Term]:
    n = pack.numbers
    boosted = {feat.always.boosts for faction in pack.factions for feat in faction.feats}
    others = {Face.MANEUVER: (Message("move"),), Face.BATTLE: (Message("attack"),)}
    return [
        Term(
            Message("Win"),
            Message(
                "The game ends after a scoring at which someone has {goal}. Most points wins, then most "
                "regions. Against the automaton, you win together by meeting the scenario’s goal.",
                goal=words.points(n.goal),
            ),
            (Message("winning"), Message("race"), Message("end"), Message("goal")),
        ),
        Term(
            Message("Region"),
            Message(
                "One of the island’s eight parts, not counting the shores. Regions are adjacent across a "
                "border or a bridge. Your regions are those where you have a troop."
            ),
            (Message("adjacent"), Message("bridge")),
        ),
        Term(
            Message("Shores"),
            Message(
                "The beach, where new troops land in your zone. It touches every region on the coast. It "
                "never scores, nothing moves into it, and it neither attacks nor is attacked."
            ),
            (Message("zone"), Message("beach")),
        ),
        Term(
            Message("Control"),
            Message(
                "Strictly the most troops in a region controls it. A tie gives control to nobody, unless a "
                "card says so."
            ),
            (Message("controller"), Message("majority"), Message("tie"), Message("crown")),
        ),
        Term(
            Message("Needs"),
            Message("On a button: how many more troops you need in that region to control it."),
        ),
        Term(
            Message("Scoring"),
            Message(
                "At the end of each round a region pays its controller its token, {bonus} more if they are "
                "alone there, and the stars of their elites there.",
                bonus=n.domination,
            ),
            (Message("points"), Message("score")),
        ),
        Term(Message("Due"), Message("The points that scoring would pay if the round ended now.")),
        Term(
            Message("Token"),
            Message("The coin by a region’s name: what it pays before any bonus."),
            (Message("worth"),),
        ),
        Term(
            Message("Domination"),
            Message(
                "Controlling a region with no enemy in it. That scores {bonus} more.", bonus=n.domination
            ),
            (Message("alone"), Message("dominate")),
        ),
        Term(
            Message("Star"),
            Message(
                "An elite with a star adds it to the score of a region that you control, once for each kind "
                "of elite."
            ),
            (Message("elite star"),),
        ),
        Term(
            Message("Spoils"),
            Message(
                "The free action shown by some regions’ names. The controller takes it at the start of each "
                "round."
            ),
        ),
        Term(
            Message("Groundwork"),
            Message(
                "At the start of each round you land {troops} on the shores, take {corra} and roll your "
                "black die.",
                troops=words.basic_troops(n.groundwork_troops),
                corra=words.corra(n.groundwork_corra),
            ),
        ),
        Term(
            Message("Draft"),
            Message(
                "Players take action dice from the pool in turn. The last die goes to whoever alone has the "
                "fewest points."
            ),
        ),
        Term(
            Message("Action die"),
            Message("A drafted die. Each turn spends one, so each is one turn."),
            (Message("action dice"), Message("dice")),
        ),
        Term(
            Message("Black die"),
            Message(
                "The all-seeing die, rolled anew each round. Use it once, before or after an action die. It is "
                "lost if you end the round’s last turn without using it."
            ),
            (Message("all-seeing die"), Message("all-seeing"), Message("eye")),
        ),
        *(
            Term(
                face.label,
                Joined(
                    [
                        die_faces.meaning(face, n.strength.get(face, 0)),
                        Message("A feat may add 1.") if face in boosted else "",
                    ]
                ),
                others.get(face, ()),
            )
            for face in Face
        ),
        Term(
            Message("Exodus"),
            Message(
                "Spend any two dice to move any number of troops from one place to the regions next to it. "
                "An unspent double gives a second exodus, from another place."
            ),
            (Message("split"),),
        ),
        Term(Message("Waste"), Message("Spend an action die without its effect. It cannot be doubled.")),
        Term(
            Message("Deploy"),
            Message("Put troops from your reserve, or an elite from your mat, on the map."),
            (Message("land"), Message("arrived")),
        ),
        Term(
            Message("Gather"),
            Message("Take basic troops from any mix of your reserve, the map and your discard."),
        ),
        Term(
            Message("Push"),
            Message("Move an enemy’s basic troops out of a region that you share, to one next to it."),
        ),
        Term(
            Message("Damage"),
            Message(
                "Each point defeats a basic troop or takes 1 vitality from an elite. An attack hits one "
                "faction, and what is left over is lost."
            ),
            (Message("defeat"), Message("fall"), Message("wounded"), Message("hit")),
        ),
        Term(
            Message("Troop"),
            Message("A basic troop or an elite. Each counts as one for control."),
            (Message("army"), Message("force")),
        ),
        Term(
            Message("Basic troop"),
            Message("A faction’s ordinary piece, which falls to 1 damage."),
            tuple(dict.fromkeys(word for f in pack.factions for word in (f.one_basic, f.many_basics))),
        ),
        Term(
            Message("Elite"),
            Message(
                "A troop with a rule of its own, bought with Corra. When it falls it returns to your mat, "
                "and can be bought again."
            ),
            (Message("mat"), Message("buy")),
        ),
        Term(
            Message("Vitality"),
            Message(
                "The damage that an elite can take before it falls: the red drop on its card, and its dots."
            ),
        ),
        Term(
            Message("Corra"),
            Message("The gems that pay for elites and abilities. All share a pool of {n}.", n=n.corra),
            (Message("gem"),),
        ),
        Term(
            Message("Reserve"),
            Message(
                "Your basic troops that are not yet on the map. It does not refill, and when it is empty you "
                "cannot deploy."
            ),
        ),
        Term(Message("Discard"), Message("Your defeated basic troops. Only some cards bring them back.")),
        Term(Message("Faction"), Message("Your side, with its own troops, elites, abilities and feats.")),
        Term(
            Message("Ability"),
            Message("A faction’s action that costs Corra. Use it on your turn as often as you can pay."),
        ),
        Term(
            Message("Feat"),
            Message("The power that you pick at the start. It works always, or once in the game."),
        ),
        Term(
            Message("Enemy"),
            Message(
                "Any other player or, in a scenario, only the automaton. On a button, “+3, foe −2” is the "
                "change in your next scoring, and in all your enemies’ together."
            ),
            (Message("foe"), Message("rival")),
        ),
        Term(
            Message("Automaton"),
            Message(
                "The enemy in a scenario. It uses one of its dice after each turn, on the region that it can "
                "take with the fewest troops. From round {n} its dice are stronger by 1.",
                n=n.automaton_rage,
            ),
        ),
        Term(
            Message("Scenario"),
            Message(
                "A game together against the automaton. Its goal is a race for points, holding named regions "
                "at several scorings, or a hunt for the automaton’s elites."
            ),
            (
                Message("co-op"),
                Message("solo"),
                Message("hold"),
                Message("hunt"),
                Message("ally"),
                Message("allies"),
            ),
        ),
        Term(
            Message("Duel"),
            Message("Rock-paper-scissors between players tied for the win."),
            (Message("rock-paper-scissors"),),
        ),
    ]
