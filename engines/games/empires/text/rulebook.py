"""The rules as players read them, with the pack's numbers."""

from engines.core.game import RulesPage
from engines.core.messages import Joined, Listing, Message, Named, Text, name_of
from engines.games.empires import effect_words, words
from engines.games.empires.effects import Ware
from engines.games.empires.pack import EmpiresPack, Faction
from engines.games.empires.phases.combat.dice import LONGEST_BATTLE

_PLANS_ON_A_PAGE, _UNITS = 13, (Ware.THROWER, Ware.SLUGGER)


def pages(pack: EmpiresPack) -> list[RulesPage]:
    n, plans = pack.numbers, [_entry(plan, plan.summary) for plan in pack.plans]
    return [
        RulesPage(
            Message("the idea"),
            (
                Message(
                    "School factions fight for a playground, in a race to {goal} points. In each round "
                    "everyone recruits, then each takes a turn to shoot, march and fight, and then awards "
                    "are given.",
                    goal=n.goal,
                ),
                Message(
                    "Taking a territory from another player scores 1. Kidopolis, the centre, scores 2 and "
                    "draws a secret plan. A faction’s own home scores 2, or 3 for its rival, the other "
                    "faction of its grade. Losing Kidopolis or your home costs 1."
                ),
                Message(
                    "Each round gives 1 point each for Kidopolis, most territories, most playgrounds and most "
                    "trees. Ties go to most popularity, and else to nobody. The lowest score draws a plan."
                ),
                Message(
                    "The game ends after awards at which someone has {goal}. Ties go to Kidopolis, then "
                    "popularity, then turn order.",
                    goal=n.goal,
                ),
            ),
            (
                Message("An award needs at least one of the thing."),
                Message("Round {n} is the last. No score falls below 0.", n=n.last_round),
            ),
        ),
        RulesPage(
            Message("recruiting and moving"),
            (
                Message(
                    "Your territories pay popularity. Spend it or lose it: a thrower costs {thrower}, a "
                    "slugger {slugger} and a plan {plan}, units within your faction’s limits. You draw a plan "
                    "as you buy it, hold at most {most}, and may discard one for {refund}. Discounts add up.",
                    thrower=n.costs[Ware.THROWER],
                    slugger=n.costs[Ware.SLUGGER],
                    plan=n.costs[Ware.PLAN],
                    most=n.hand,
                    refund=n.refund,
                ),
                Message(
                    "Throwers are ranged, sluggers melee, leaders and knights both. Each unit moves once: 1 "
                    "space, leaders and knights 2. It stops where there are enemy units. You keep a territory "
                    "that you leave."
                ),
                Message(
                    "The teacher patrols one territory and all next to it: no battle or shot happens "
                    "there, but an empty territory can be taken. "
                    "After each round the teacher walks clockwise by a d6, or a d8 with 5 or 6 players."
                ),
                *(_entry(tile, tile.summary) for tile in (pack.centre, pack.home, *pack.terrains)),
            ),
            (
                Message(
                    "The units that you buy are secret until all have finished. Until then you may change "
                    "them. If you buy, play or discard a plan after finishing, you choose your units again."
                ),
                Message(
                    "Nothing costs less than 1. Passing through takes nothing. Moving further does not "
                    "lengthen a run across fields."
                ),
                Message(
                    "An empty deck is refilled from the discards, except those of the present phase or turn."
                ),
            ),
        ),
        RulesPage(
            Message("fighting"),
            (
                Message(
                    "Before moving, up to {n} ranged units on each high ground shoot at an adjacent territory, "
                    "one d8 at a time. A knockout scores 1; of a leader 2; of the rival’s leader 3.",
                    n=n.shots,
                ),
                Message(
                    "A clash, one round of a battle, has a ranged step (a d8 each), a melee step (a d6 each), "
                    "then retreats, the attacker’s first. Both sides roll at once, on their own tables. The "
                    "owner picks who takes each hit. Leaders cannot be stunned, and a stun knocks a knight "
                    "out. A knocked-out leader scores 1, the rival’s 2."
                ),
                Message(
                    "The last side with active units wins, and the loser’s stunned units are gone. If neither "
                    "has any, the defender holds. Units retreat to an adjacent territory of yours, each "
                    "carrying one stunned unit."
                ),
                Message("Stunned units stand up and leaders come home at the end of the round."),
                Message(
                    "Terrain and cards change every roll, the highest too. You may play any number of plans "
                    "at one time."
                ),
                Message(
                    "When you attack, you are asked. When you are attacked, your private standing orders "
                    "answer: who takes hits, when to retreat, and which cards are armed. With “Ask me” you "
                    "are asked at every window, and with “Never ask me” at none. My move lets you change them "
                    "at any time."
                ),
            ),
            (
                Message("Knockouts are assigned before stuns. Mud and puddles block a retreat."),
                Message(
                    "If neither side can harm the other, or after {n} clashes, the attacker must withdraw. "
                    "Units with no retreat are then lost.",
                    n=LONGEST_BATTLE,
                ),
                Message(
                    "Only what names shots adds to a shot. A card’s stun that knocks a knight out scores "
                    "nothing."
                ),
                Message("A defender may answer a card even if it has stunned all their units."),
                Message(
                    "Standing orders retreat to your strongest neighbour that is not under attack. They play "
                    "no card that has no attacker left to work on, and a faction card in the prestige phase "
                    "only if you arm it."
                ),
            ),
        ),
        RulesPage(
            Message("exile"),
            (
                Message(
                    "Without your home, recruits join your leaders. If both were knocked out, they return to "
                    "your most popular territory. You also keep 1 of 2 minor factions until you hold your "
                    "home as a prestige phase begins."
                ),
                Message(
                    "With nothing left, you rise up at home with {units}. Enemy leaders there flee. Every "
                    "other enemy unit rolls a d6: it flees on 1 to 3, and joins you on 4 to 6. Their owner "
                    "says where they flee.",
                    units=words.squad(n.uprising),
                ),
                *(_entry(minor, minor.effect) for minor in pack.minors),
            ),
            (
                Message("You pick the minor faction when your conqueror’s turn ends."),
                Message("“Most popular” goes by the tile alone."),
            ),
        ),
        RulesPage(
            Message("the {empire}, with two players", empire=pack.neutral_name),
            (
                Message(
                    "It holds Kidopolis and the inner ring, scores, and can win. Kidopolis gives it 2 a "
                    "round, and it wins ties for awards. Each round it refills its starting territories and "
                    "draws a card. It never retreats."
                ),
                *(_entry(card, card.summary) for card in pack.neutral.cards),
            ),
            (
                Message(
                    "It acts first, draws no plans, and does not wake “after 7” abilities. The lowest player "
                    "draws a plan whatever it has scored."
                ),
                Message("Where it would have to flee or withdraw, its units are lost."),
                Message(
                    "It loses sluggers first. Among equal territories it takes the first in the map’s order."
                ),
            ),
        ),
        *(_faction(pack, faction) for faction in pack.factions),
        *(
            RulesPage(Message("secret plans"), tuple(plans[at : at + _PLANS_ON_A_PAGE]))
            for at in range(0, len(plans), _PLANS_ON_A_PAGE)
        ),
    ]


def _entry(component: Named, text: Text) -> Text:
    return Message("{name}: {text}", name=component, text=text)


def _faction(pack: EmpiresPack, faction: Faction) -> RulesPage:
    limits = Listing(words.wares(ware, faction.limits[ware]) for ware in _UNITS)
    always, later = effect_words.ability(faction.ability), effect_words.ability(faction.after)
    paragraphs = (
        Joined([faction.introduction, Message("It starts with {units}.", units=words.squad(faction.start))]),
        *(
            Message(
                "With {players} players it starts with {units}.",
                players=Listing(start.players, "or"),
                units=words.squad(start.units),
            )
            for start in faction.starts
        ),
        Message("It buys at most {units} a round.", units=limits),
        Joined(faction.dice),
        always,
        later
        and Joined(
            [
                Message(
                    "It has a second ability while any player has {points} or more.",
                    points=words.points(pack.numbers.after),
                ),
                later,
            ]
        ),
        Message("Playing one of its cards discards all of them."),
        *(_entry(card, card.summary) for card in faction.cards),
    )
    return RulesPage(name_of(faction), tuple(filter(None, paragraphs)))
