"""The codes of Discord's refusals that delivery acts on."""

from http import HTTPStatus

import discord

UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, TOO_MANY_EDITS = 10003, 10008, 30046
NO_ACCESS, NO_PERMISSION, INVALID_BODY, UPLOADS_LIMITED = 50001, 50013, 50035, 400001
THREAD_ARCHIVED, THREAD_LOCKED = 50083, 160005
TOO_MANY_EMOJI = 30008
NAME_REFUSED = (20031, 200001)  # for a word that a public server, or its AutoMod, forbids
PLACE_LOST = (UNKNOWN_CHANNEL, THREAD_LOCKED)
DMS_CLOSED = (50007, 50278)


def is_refusal(error: BaseException) -> bool:
    """Whether Discord has said no, as against having failed."""
    return isinstance(error, discord.HTTPException) and error.status < HTTPStatus.INTERNAL_SERVER_ERROR
