"""A flag for each rule that differs in an earlier edition. The newest edition sets none."""

from dataclasses import dataclass

from engines.core import editions
from engines.core.messages import Message


@dataclass(frozen=True, slots=True)
class Edition(editions.Edition):
    neutral_retreats: bool = False
    sure_faces: bool = False
    one_card_at_a_time: bool = False
    plans_come_with_recruits: bool = False
    used_plans_return_at_once: bool = False
    knights_score_nothing: bool = False
    orders_always_answer: bool = False
    no_answer_when_stunned: bool = False
    puddles_take_retreats: bool = False
    one_discount: bool = False
    extra_shots_unchecked: bool = False
    idle_cards_are_played: bool = False


EDITIONS = (
    Edition(
        1,
        (
            Message("The neutral side retreats when it is outnumbered 2 to 1, and flees an uprising."),
            Message("A 1 always misses, and the highest face always knocks out."),
            Message("You play at most one card in each battle, shot or prestige phase."),
            Message(
                "Your faction limits the plans that you buy. They are drawn when the recruits arrive, and once "
                "you have bought you cannot play or discard one. Two discounts on one thing count as one."
            ),
            Message("A plan is discarded before it takes effect, and can be drawn again at once."),
            Message("A knight that is knocked out by a shot scores nothing."),
            Message(
                "Standing orders answer on your own turn too. Units that flee an uprising go to their "
                "strongest neighbour."
            ),
            Message(
                "A defender whose units are all stunned by a card cannot answer it. Units may retreat into a "
                "puddle. Extra shots may come from a territory whose shots a card has ended."
            ),
            Message("A card can be played where it has nothing to work on, also by standing orders."),
        ),
        neutral_retreats=True,
        sure_faces=True,
        one_card_at_a_time=True,
        plans_come_with_recruits=True,
        used_plans_return_at_once=True,
        knights_score_nothing=True,
        orders_always_answer=True,
        no_answer_when_stunned=True,
        puddles_take_retreats=True,
        one_discount=True,
        extra_shots_unchecked=True,
        idle_cards_are_played=True,
    ),
    Edition(2),
)
