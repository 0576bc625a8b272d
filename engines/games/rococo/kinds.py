"""The kinds of things in Rococo. Their values are in packs and tokens, and `words` has what people read."""

from enum import StrEnum


class Good(StrEnum):
    LIVRE = "livre"
    THREAD = "thread"
    LACE = "lace"
    PRESTIGE = "prestige"


class Colour(StrEnum):
    YELLOW = "yellow"
    GREEN = "green"
    RED = "red"
    BLUE = "blue"


Material = Colour | Good  # silk of a colour, thread, lace or Livre


class Rank(StrEnum):
    MASTER = "master"
    JOURNEYMAN = "journeyman"
    APPRENTICE = "apprentice"


class Ornament(StrEnum):
    MUSICIAN = "musician"
    STATUE = "statue"
    FIREWORK = "firework"
    LEFT_KITCHEN = "left kitchen"
    RIGHT_KITCHEN = "right kitchen"


class Measure(StrEnum):
    """Something that a shop has a number of."""

    GARMENTS = "garments"
    YELLOW = "yellow"
    GREEN = "green"
    RED = "red"
    BLUE = "blue"
    COLOURS = "colours"
    HALLS = "halls"
    THIMBLES = "thimbles"
    COUPLES = "couples"
    DECORATIONS = "decorations"
    STAFF = "staff"
    NOTIONS = "notions"
