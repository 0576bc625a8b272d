"""The rules as players read them, with the pack's numbers."""

from engines.core.game import RulesPage
from engines.core.messages import Message
from engines.games.playmobattle.pack import PlaymobattlePack
from engines.games.playmobattle.phases.wording import boxes


def pages(pack: PlaymobattlePack) -> list[RulesPage]:
    powers = [
        Message("{colour:capital}, {power}: {rule}", colour=colour.word, power=colour.power, rule=rule)
        for colour, rule in boxes.power_rules(pack.numbers).items()
    ]
    return [
        RulesPage(
            Message("the idea"),
            (
                Message(
                    "The boxes on a toy shop's shelf are at war. The digits of a box's part number are its Influence, "
                    "Combat, Agility and Willpower. Its price is its hit points, which never heal."
                ),
                Message(
                    "First, take turns buying any boxes until all pass. Then, each round: every Locked box takes a "
                    "free Tactical action; players take turns activating one box, for a Tactical action and an "
                    "Attack in either order; and players take turns buying boxes next to their own."
                ),
                Message(
                    "The richest player acts first and the poorest buys first. The others follow by last name."
                ),
                Message(
                    "End a round with no boxes and you are out. When the shop closes, the most hit points left "
                    "wins, then most money."
                ),
                Message(
                    "Rule One: the game never gets in the way of the shop. Any player can pause it at once."
                ),
            ),
            (
                Message(
                    "Prices round up. Of a five-digit part number, the last four digits count. With the lobby's "
                    "“Spread”, Influence is the last digit of the sum of all five."
                ),
                Message(
                    "Your last name is the last word of your display name. It also breaks ties for money."
                ),
            ),
        ),
        RulesPage(
            Message("actions"),
            (
                Message(
                    "An Attack is on another player's adjacent box, and needs your statistic to be higher than its "
                    "own. Evade may also aim at your own and at neutral boxes."
                ),
                Message(
                    "Influence. Collect (Tactical): gain that many dollars. Manipulate (Attack): mark the target as "
                    "activated."
                ),
                Message(
                    "Combat. Guard (Tactical): any neighbour defends with your Combat, be it higher or lower than "
                    "its own. Strike (Attack): that much damage. With no hit points left, a box turns neutral and "
                    "can be bought again."
                ),
                Message(
                    "Agility. Move (Tactical): swap with a box up to that many spaces away. Evade (Attack): move the "
                    "target as many spaces as you won by. Both boxes must fit, and the other must not be Locked."
                ),
                Message(
                    "Willpower. Focus (Tactical): share that many points among your statistics. Intimidate "
                    "(Attack): take that many from the target's."
                ),
                Message(
                    "If a path can reach a dead end with points to spare, you may Lock the moved box. A Locked box "
                    "cannot Move, Evade or be Evaded."
                ),
            ),
            (
                Message(
                    "Guard, Focus and Intimidate last until the round ends. A Guard keeps the Combat that it had."
                ),
                Message(
                    "A Guard takes the place of an earlier one, and of Ferocity. A neutral Blue box has no friends."
                ),
                Message("An Evade goes the whole distance, unless it comes to a dead end first."),
                Message(
                    "The search for paths has a fixed budget. Where that runs out, the box may go to the space, but "
                    "is not Locked there. If an Evaded box turns out to fit nowhere, it stays."
                ),
            ),
        ),
        RulesPage(
            Message("kinds and colours"),
            (
                Message(
                    "A Special hangs on the rack and is adjacent to every box. Any Attack on it makes it neutral."
                ),
                Message(
                    "A box on sale is a mercenary. In later recruitment, anyone can take it by paying the bank "
                    "at least ${n} more than was last paid for it.",
                    n=pack.numbers.outbid,
                ),
                Message(
                    "A Large box is adjacent to everything beneath it, is always Locked, is never moved, and has two "
                    "Tactical actions."
                ),
                *powers,
                Message("Customers, if the table has them, move boxes and buy them for good."),
            ),
            (
                Message(
                    "“Beneath” reaches all the way down. A colour's Tactical action takes the place of the usual one."
                ),
                Message("Grey does not lower a bid. Only an enemy's Special can be attacked."),
            ),
        ),
    ]
