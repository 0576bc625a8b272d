"""What a learner is told, and when. The ways to score come one or two at a time, over the first rounds."""

from engines.core.events import Referee
from engines.games.rococo.state import State

LESSONS = {
    "pick": (
        "Your cards are your employees, and each one that you pick gives you one turn this round. A Master can take "
        "any action, a Journeyman most, and an Apprentice only a few. The others do not see your pick."
    ),
    "act": (
        "Play one employee, who takes one action. A good start is Acquire: it buys a tile, which you keep as silk or "
        "swap for thread or lace. Garments are made of those three. Livre is your money, and prestige your points."
    ),
    "bonus": (
        "The text on an employee’s card is their bonus. It comes after their action, and you may skip it."
    ),
    "free tile": "Some spaces in a hall give a reward. This one gives any tile for free, to keep as silk or to swap.",
    "garments": (
        "Tailor makes a garment from your silk, thread and lace. Rent it to a guest in one of the five halls for "
        "prestige, or sell it for Livre. A gold thimble on a garment or a space means that it takes a Master."
    ),
    "majorities": (
        "At the end, each hall pays prestige for its majority: the most garments there. With three or more players, "
        "second place is paid too. A tie goes to more garments on thimble spaces."
    ),
    "decorations": (
        "Fund buys a decoration: a musician, statue, firework or kitchen space. Each is worth the prestige on its "
        "shield, and does something more. A musician wins its hall’s majority if garments and thimbles are tied."
    ),
    "staff": (
        "Hire adds an employee to your hand, and so a turn to this round. Depute does the opposite: the employee that "
        "you play leaves for good, and you gain Livre."
    ),
    "income": (
        "Every round ends with income in Livre. A space in the left kitchen adds 1 for each of your decorations, and "
        "one in the right kitchen adds 1 for each garment that you have rented out."
    ),
    "supply": (
        "You pick from your supply: the employees that you have not played lately. When it runs short, you must take "
        "all that are left, and the played ones come back."
    ),
    "fireworks": (
        "Fireworks score twice at the end. The most fireworks win a majority. And each of yours takes one of your "
        "garments from the top hall onto the balcony, where its prestige is multiplied."
    ),
    "statues": (
        "At the end, a statue scores for each different colour among your rented garments. A second statue needs a "
        "second set of garments."
    ),
    "all halls": (
        "Once you have a garment or the musician in each of the five halls, you take the best free All Halls space. "
        "It is worth prestige, and more to whoever comes first."
    ),
    "favor": (
        "One player a round can take the Queen's Favor, for Livre and the first turn of the next round. In the last "
        "round it is worth prestige too."
    ),
    "money": (
        "Livre that is left at the end scores a little prestige, but a decoration gives much more for the money. Some "
        "employees’ bonuses give prestige at once."
    ),
    "crowns": (
        "An employee with a crown has no bonus. Instead they score what their card says at the end, if they are still "
        "on your staff."
    ),
    "last round": (
        "This is the last round. Silk, thread and lace score nothing by themselves, so turn what you have into "
        "garments and decorations."
    ),
}

# By the round, and by how many cards the player to act has left.
_BEFORE_A_TURN = {
    (1, 2): ("garments", "majorities"),
    (1, 1): ("decorations", "staff"),
    (2, 3): ("fireworks",),
    (2, 2): ("statues",),
    (2, 1): ("all halls", "favor"),
    (3, 3): ("money",),
}


def before_picking(state: State, referee: Referee) -> None:
    if referee.silent:
        return
    if state.round == 2:
        referee.explain("supply")
    if any(card.crown for card in state.for_hire):
        referee.explain("crowns")
    if state.round == state.pack.numbers.rounds:
        referee.explain("last round")


def before_a_turn(state: State, referee: Referee) -> None:
    if not referee.silent:
        for topic in _BEFORE_A_TURN.get((state.round, len(state.shops[state.turn].hand)), ()):
            referee.explain(topic)
