"""A flag for each rule that differs in an earlier edition. The newest edition sets none."""

from dataclasses import dataclass

from engines.core import editions
from engines.core.messages import Message


@dataclass(frozen=True, slots=True)
class Edition(editions.Edition):
    deputed_leaves_at_once: bool = False


EDITIONS = (
    Edition(
        1,
        (Message("A deputed card does not count as staff for its own last bonus."),),
        deputed_leaves_at_once=True,
    ),
    Edition(2),
)
