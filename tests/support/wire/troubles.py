"""The switches that make the fake Discord fail for as long as they are on."""

from dataclasses import dataclass, field


class Refused(Exception):
    def __init__(self, status, code, retry_after=0.3):
        self.status, self.code, self.retry_after = status, code, retry_after


@dataclass
class Troubles:
    """A place is the id of a server, a channel or a thread, and covers all that is in it."""

    dms_too_fast: set = field(default_factory=set)  # people: 403 with 40003
    dms_closed: set = field(default_factory=set)  # people: 403 with 50007
    no_access: set = field(default_factory=set)  # places: 403 with 50001, except for answers to interactions
    uploads_limited: set = field(default_factory=set)  # places: 403 with 400001
    uploads_failing: set = field(default_factory=set)  # places: 503
    old_edits_limited: set = field(default_factory=set)  # places: 429 with 30046
    old_after: float = 3600  # the seconds after which a message is old
    galleries_refused: set = field(default_factory=set)  # places: 400 for one edited into a deferred answer
    hanging: set = field(default_factory=set)  # places, or people's direct messages: requests wait
