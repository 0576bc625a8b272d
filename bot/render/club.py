"""The look of pictures that belong to no one game."""

from bot.render.theme import Theme

THEME = Theme(
    face="PlayfairDisplay-ExtraBold.ttf",
    ground="#1d4a3a",
    shadow="#102b21",
    paper="#f8f3e3",
    ink="#20261f",
    faint="#666253",
    accent="#f0c552",
)
