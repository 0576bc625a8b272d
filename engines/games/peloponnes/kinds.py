"""The kinds of goods and of disasters."""

from enum import StrEnum


class Good(StrEnum):
    INHABITANTS = "inhabitants"
    COINS = "coins"
    WOOD = "wood"
    STONE = "stone"
    FOOD = "food"
    LUXURY = "luxury"


RESOURCES = (Good.WOOD, Good.STONE, Good.FOOD)
CHOICES = (*RESOURCES, Good.COINS)  # what an income of choice may be


class Disaster(StrEnum):
    EARTHQUAKE = "earthquake"
    TEMPEST = "tempest"
    DROUGHT = "drought"
    PLAGUE = "plague"
    DECLINE = "decline"


TILE_DISASTERS = (Disaster.EARTHQUAKE, Disaster.TEMPEST)  # the others take goods
