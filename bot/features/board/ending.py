"""The end of a finished game's board: the result, what it has done to ratings, and what to do next."""

from collections.abc import Sequence
from functools import partial

from discord import ButtonStyle

from bot.features.board.rating_changes import change, why_so
from bot.features.lobby.controls import Learn, NewTable, Rematch
from bot.features.move import tools
from bot.features.move.tools import Button
from bot.features.records.controls import ExportRecord, Replay
from bot.features.review.controls import ShowReview
from bot.messages.outcome import standings
from bot.messages.post import Part, packed
from bot.messages.writer import MarkdownWriter
from bot.render import scenes
from bot.render.scenes import Scene
from engines.core.messages import Message, Text
from engines.core.results import Result
from engines.store.models.results import Outcome, Placing
from engines.store.models.table import Table
from engines.tables.play.sitting import Sitting
from engines.tables.results import rating


def scores_scene(say: MarkdownWriter, sitting: Sitting, history: Sequence[Sequence[int]]) -> Scene:
    """`history` has every seat's total after each move."""
    return Scene(
        sitting.game, sitting.view(None), partial(scenes.scores, say.plain, sitting.result(), history)
    )


def words(say: MarkdownWriter, sitting: Sitting, outcome: Outcome | None) -> str:
    table, result = sitting.table, sitting.result()
    rated = outcome if outcome and outcome.rated and rating.counts(outcome) and not table.voided else None
    placings = enumerate(rated.placings if rated else ())
    ratings = {
        seat: _rating(table, seat, placing) for seat, placing in placings if placing.user_id is not None
    }
    notes = [say.small(note) for note in (_tie_break(result), *_notes(table, rated)) if note]
    return "\n".join([standings(say, result, ratings), *notes])


def buttons(say: MarkdownWriter, table: Table, tool: Button, *, for_players: bool = True) -> list[Part]:
    again = []
    if table.direct:
        again = [say.button(Learn(table.game), Message("Play again"), ButtonStyle.primary)]
    elif not table.daily:
        rematch = say.button(Rematch(table.id), Message("Rematch"), ButtonStyle.primary)
        again = [*([rematch] if for_players else []), say.button(NewTable(table.game), Message("New table"))]
    return packed(
        *again,
        tools.scores(say, table.id),
        say.button(ShowReview(table.id), Message("Review")),
        say.button(Replay(table.id), Message("Replay")),
        say.button(ExportRecord(table.id), Message("Record")),
        tool,
        tools.more(say, table.id),
    )


def _rating(table: Table, seat: int, placing: Placing) -> Text:
    """The rating is that of whoever began in the seat, so they are named if someone else has it now."""
    changed = change(placing) or Message("unchanged")
    if placing.user_id == table.seats[seat].user_id:
        return Message("rating {change}", change=changed)
    return Message("{name}’s rating {change}", name=placing.name, change=changed)


def _tie_break(result: Result) -> Text:
    """The score sheet's note, if someone has lost with as many points as a winner."""
    winning = {result.totals[seat] for seat in result.winners}
    losers = (seat for seat, place in enumerate(result.places) if place > 1 and not result.forfeit_of(seat))
    return result.note if any(result.totals[seat] in winning for seat in losers) else ""


def _notes(table: Table, rated: Outcome | None) -> list[Text]:
    if table.daily:
        return [
            Message("{occasion}. `/daily` shows how you stand.", occasion=table.occasion),
            Message("Review, Replay and Record work once the day has closed, so that nobody can pass it on."),
        ]
    if table.voided:
        return [Message("This game was voided, so it changes nobody’s rating.")]
    return [why_so(rated)] if rated else []
