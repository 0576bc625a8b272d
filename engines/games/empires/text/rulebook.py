"""The rules as players read them, with the pack's numbers."""

from engines.core.game import RulesPage
from engines.core.words import count, listing, sentence
from engines.games.empires.effects import Ware
from engines.games.empires.pack import EmpiresPack, Faction
from engines.games.empires.phases.combat.dice import LONGEST_BATTLE

_PLANS_ON_A_PAGE, _UNITS = 13, (Ware.THROWER, Ware.SLUGGER)


def pages(pack: EmpiresPack) -> list[RulesPage]:
    n, plans = pack.numbers, [f"{plan.name}: {plan.text}" for plan in pack.plans]
    costs = listing(f"a {ware} costs {cost}" for ware, cost in n.costs.items())
    return [
        RulesPage(
            "the idea",
            (
                f"School factions fight for a playground, in a race to {n.goal} points. In each round everyone "
                "recruits, then each takes a turn to bombard, move and fight, and then awards are given.",
                "Taking a territory from another player scores 1. Kidopolis, the centre, scores 2 and draws a "
                "secret plan. A faction's own home scores 2, or 3 for its rival, the other faction of its grade. "
                "Losing Kidopolis or your home costs 1.",
                "Each round gives 1 point each for Kidopolis, most territories, most playgrounds and most trees. "
                "Ties go to most popularity, and else to nobody. The lowest score draws a plan.",
                f"The game ends after awards at which someone has {n.goal}. Ties go to Kidopolis, then popularity, "
                "then turn order.",
            ),
            (
                "An award needs at least one of the thing.",
                f"Round {n.last_round} is the last. No score falls below 0.",
            ),
        ),
        RulesPage(
            "recruiting and moving",
            (
                f"Your territories pay popularity. Spend it or lose it: {costs}, "
                f"units within your faction's limits. You draw a plan as you buy it, hold at most {n.hand}, and may "
                f"discard one for {n.refund}. Discounts add up.",
                "Throwers are ranged, sluggers melee, leaders and knights both. Each unit moves once: 1 space, "
                "leaders and knights 2. It stops where there are enemy units. You keep a territory that you leave.",
                "The teacher patrols one territory and all next to it: nobody attacks or bombards there. After each "
                "round the teacher walks clockwise by a d6, or a d8 with 5 or 6 players.",
                *(sentence(f"{tile.name}: {tile.text}") for tile in (pack.centre, pack.home, *pack.terrains)),
            ),
            (
                "The units that you buy are secret until all have finished. Until then you may change them. If you "
                "buy, play or discard a plan after finishing, you choose your units again.",
                "Nothing costs less than 1. Passing through takes nothing. Moving further does not lengthen a run "
                "across fields.",
                "An empty deck is refilled from the discards, except those of the present phase or turn.",
            ),
        ),
        RulesPage(
            "fighting",
            (
                f"Before moving, up to {n.shots} ranged units on each high ground bombard an adjacent territory, one "
                "d8 at a time. A knockout scores 1; of a leader 2; of the rival's leader 3.",
                "A clash, one round of a battle, has a ranged step (a d8 each), a melee step (a d6 each), "
                "then retreats, the attacker's "
                "first. Both sides roll at once, on their own tables. The owner picks who takes each hit. Leaders "
                "cannot be stunned, and a stun knocks a knight out. A knocked-out leader scores 1, the rival's 2.",
                "The last side with active units wins, and the loser's stunned units are gone. If neither has any, "
                "the defender holds. Units retreat to an adjacent territory of yours, each carrying one stunned unit.",
                "Stunned units stand up and leaders come home at the end of the round.",
                "Terrain and cards change every roll, the highest too. You may play any number of plans at one time.",
                "When you attack, you are asked. When you are attacked, your private standing orders answer: who "
                "takes hits, when to retreat, and which cards are armed. With “Ask me” you are asked at every window, "
                "and with “Never ask me” at none. My move lets you change them at any time.",
            ),
            (
                "Knockouts are assigned before stuns. Mud and puddles block a retreat.",
                f"If neither side can harm the other, or after {LONGEST_BATTLE} clashes, the attacker must "
                "withdraw. Units with no retreat are then lost.",
                "Only what names bombarding adds to a shot. A card's stun that knocks a knight out scores nothing.",
                "A defender may answer a card even if it has stunned all their units.",
                "Standing orders retreat to your strongest neighbour that is not under attack. They play no card that "
                "has no attacker left to work on, and a faction card in the prestige phase only if you arm it.",
            ),
        ),
        RulesPage(
            "exile",
            (
                "Without your home, recruits join your leaders. If both were knocked out, they return to your most "
                "popular territory. You also keep 1 of 2 minor factions until you hold your home "
                "as a prestige phase begins.",
                f"With nothing left, you rise up at home with {n.uprising}. Enemy leaders there flee. Every other "
                "enemy unit rolls a d6: it flees on 1 to 3, and joins you on 4 to 6. Their owner says where they flee.",
                *(sentence(f"{minor.name}: {minor.ability}") for minor in pack.minors),
            ),
            (
                "You pick the minor faction when your conqueror's turn ends.",
                "“Most popular” goes by the tile alone.",
            ),
        ),
        RulesPage(
            f"the {pack.title}, with two players",
            (
                "It holds Kidopolis and the inner ring, scores, and can win. Kidopolis gives it 2 a round, and it wins "
                "ties for awards. Each round it refills its starting territories and draws a card. It never retreats.",
                *(f"{card.name}: {card.text}" for card in pack.neutral.cards),
            ),
            (
                "It acts first, draws no plans, and does not wake “after 7” abilities. The lowest player draws a plan "
                "whatever it has scored.",
                "Where it would have to flee or withdraw, its units are lost.",
                "It loses sluggers first. Among equal territories it takes the first in the map's order.",
            ),
        ),
        *(_faction(pack, faction) for faction in pack.factions),
        *(
            RulesPage("secret plans", tuple(plans[at : at + _PLANS_ON_A_PAGE]))
            for at in range(0, len(plans), _PLANS_ON_A_PAGE)
        ),
    ]


def _faction(pack: EmpiresPack, faction: Faction) -> RulesPage:
    return RulesPage(
        faction.name,
        (
            f"{faction.style} Starts with {faction.start}.",
            *(
                f"With {listing(map(str, s.players), 'or')} players it starts with {s.units}."
                for s in faction.starts
            ),
            f"Buys at most {listing(count(faction.limits[ware], ware) for ware in _UNITS)} a round.",
            f"Its d8 {faction.ranged}. Its d6 {faction.melee}.",
            sentence(f"Always: {faction.ability}"),
            sentence(f"After {pack.numbers.after}, while any player has that many points: {faction.after}"),
            "Playing one of its cards discards all of them.",
            *(f"{card.name}: {card.text}" for card in faction.cards),
        ),
    )
