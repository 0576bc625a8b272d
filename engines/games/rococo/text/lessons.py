"""What a learner is told. `phases.lesson_schedule` says when."""

LESSONS = {
    "pick": "Each employee that you pick gives you one turn this round. Any pick will do for a start.",
    "act": "Play an employee: one action, then their card’s bonus. A good start is to Acquire silk for a garment.",
    "silk": "Each letter on a tile is one bale of silk. A garment uses up whole tiles, so spare bales are lost.",
    "garments": "Tailor turns silk, thread and lace into a garment. Rent it out for prestige, or sell it for Livre.",
    "halls": "The most garments in a hall win its prize at the end. Some spaces give a reward at once.",
    "hire": "Hire adds an employee, and a turn this round. Each hire makes the next one cheaper.",
    "supply": "Employees that you left out work first. Once they run out, you pick from those who have worked.",
    "firework": (
        "The most fireworks win a prize at the end. On the balcony, each also multiplies the prestige "
        "of one Royal Hall garment of yours."
    ),
    "kitchen": "Kitchens add income each round: the left 1 Livre per decoration, the right 1 per rented garment.",
    "musician": "A tie in a hall goes to the most garments on thimble spaces, then to whoever funded its musician.",
    "statue": (
        "A statue scores a little by itself, and more for each different colour among your rented garments: "
        "the letters on the board."
    ),
    "all halls": "All Halls is a prize for having a garment or the musician in every hall. The first gets most.",
    "favor": "The Queen's Favor gives Livre and the next round’s first turn. Only in the last round is it prestige.",
    "money": "Livre left at the end scores a little, and shows in the last round. Decorations give far more.",
    "crowns": "An employee with a crown has no bonus, but scores at the end if still on your staff.",
    "last round": "Last round: Livre now counts in the score. Spare silk, thread and lace do not, so use them up.",
}
