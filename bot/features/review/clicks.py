"""What the buttons of a review do. All its work is in the lowest lane of workers, so it delays no move."""

from collections.abc import Callable
from typing import Any, TypeVar

from bot.commands import seating, venues
from bot.commands.reply import Handler, Reply
from bot.features.review import panel
from bot.jobs import review as jobs
from bot.panels import text
from bot.panels.controls import Action, Control
from bot.panels.post import Post
from engines.core.errors import Refusal
from engines.players.findings import Review
from engines.store.models import Table
from engines.tables import looking_back, playing_on, reviewing
from engines.tables.record import Record
from engines.workers.pool import refusing_overruns

T = TypeVar("T")
_SECONDS, _KEPT, _NEWS = 60, 100, 500


async def _work(reply: Reply, job: Callable[..., T], *arguments: Any) -> T:
    with refusing_overruns("that review", "Press Record, and give the file to “tablekeeper review”."):
        return await reply.tables.workers.run(_SECONDS, job, *arguments, owner=reply.work_owner)


async def _news(reply: Reply, table: Table, revision: int) -> str:
    """The beginning of what everyone was told of that move."""
    [entry] = await reply.tables.directory.log(table, revision - 1, revision)
    public = [event for event in entry.events if event.reaches(None) and not event.lesson]
    return next(iter(text.paginate(text.event_lines(public, table), _NEWS)), "")


class Coach:
    def __init__(self) -> None:
        self._reviews: dict[int, Review] = {}  # the latest few. Any other comes out the same when made again
        self.handlers: dict[Action, Handler] = {
            Action.REVIEW: self._overview,
            Action.MISTAKES: self._mistake,
            Action.MOMENT: self._moment,
            Action.PLAY_ON: self._play_on,
        }

    async def _review(self, reply: Reply, table_id: int, record: Record) -> Review | None:
        if review := self._reviews.get(table_id):
            return review
        steps = 1 + len(record.names)
        await reply.show_for_now(panel.progress(0, steps))
        if (review := await _work(reply, reviewing.survey, record)) is None:
            return None
        for seat in range(len(record.names)):
            await reply.show_for_now(panel.progress(1 + seat, steps))
            review = await _work(reply, reviewing.study, record, review, seat)
        self._reviews[table_id] = review
        if len(self._reviews) > _KEPT:
            del self._reviews[next(iter(self._reviews))]
        return review

    async def _overview(self, reply: Reply, control: Control) -> None:
        """Shows the overview. A game with no opponents has no chances to chart, and opens at its first move."""
        record = await reply.tables.record(control.table)
        if (review := await self._review(reply, control.table, record)) is None:
            await self._moment(reply, Control(Action.MOMENT, control.table))
            return
        chart = await _work(reply, jobs.chart, record, review)
        await reply.show(panel.overview(await reply.tables.get(control.table), review, chart))

    async def _mistake(self, reply: Reply, control: Control) -> None:
        record = await reply.tables.record(control.table)
        review = await self._review(reply, control.table, record)
        if review is None or control.page >= len(verdicts := review.costliest(control.seat)):
            raise Refusal("The review has no such decision.")
        shown = await _work(reply, jobs.decision, record, verdicts[control.page])
        await reply.show(panel.mistake(await reply.tables.get(control.table), verdicts, control.page, shown))

    async def _moment(self, reply: Reply, control: Control) -> None:
        table, record = await reply.tables.get(control.table), await reply.tables.record(control.table)
        entries = looking_back.standing(record)
        last = len(entries) - 1
        shown = await _work(reply, jobs.moment, record, moves := min(control.revision, last))
        if review := self._reviews.get(table.id):
            shown = shown._replace(words=f"{shown.words}\n{jobs.chances_after(review, moves)}")
        news = await _news(reply, table, entries[moves].revision) if moves else ""
        await reply.show(
            panel.moment(table, moves, last, shown, reviewed=review is not None, review=review, news=news)
        )

    async def _play_on(self, reply: Reply, control: Control) -> None:
        """Opens a table that plays on from this moment."""
        old = await reply.tables.get(control.table)
        if not control.has_seat and len(old.seats) > 1:
            await reply.show(panel.which_seat(old, control))
            return
        opener, private = await venues.for_playing_on(reply, seating.opener(reply, alone=True), old)
        table = await playing_on.play_on(
            reply.tables, old.id, control.revision, control.seat, opener, private=private
        )
        link = text.link(table, await reply.courier.home_of(table))
        await reply.send(Post([f"You play on at [table {table.id}]({link}), unrated. I ping you there."]))
        reply.courier.heard_from(table.id, reply.interaction)
