"""What the buttons of a review do. All its work is in the lowest lane of workers, so it delays no move."""

from collections.abc import Callable
from typing import Any, TypeVar

from bot.features.lobby.delivery import home_of
from bot.features.review import pages, panel
from bot.features.review.controls import PlayOn, ShowMistake, ShowMoment, ShowReview
from bot.interactions import venues
from bot.interactions.reply import Reply
from bot.messages import text
from bot.messages.post import Post, rows
from bot.messages.titles import go_to
from engines.core.errors import Refusal
from engines.core.messages import Message
from engines.players.findings import Review
from engines.store.models.table import Table
from engines.tables import opening, playing_on
from engines.tables.records import move_history, reviewing
from engines.tables.records.record import GameRecord
from engines.workers.pool import refusing_overruns

T = TypeVar("T")
_SECONDS, _KEPT, _NEWS = 60, 100, 500


async def _work(reply: Reply, job: Callable[..., T], *arguments: Any) -> T:
    advice = Message("Press Record, and give the file to `tablekeeper review`.")
    with refusing_overruns(Message("I gave up on that review."), advice):
        return await reply.tables.workers.run(_SECONDS, job, *arguments, owner=reply.work_owner)


async def _news(reply: Reply, table: Table, revision: int) -> str:
    """The beginning of what everyone was told of that move."""
    [entry] = await reply.tables.directory.log(table, revision - 1, revision)
    public = [event for event in entry.events if event.reaches(None) and not event.lesson]
    return next(iter(text.paginate(text.event_lines(reply.say.at(table), public), _NEWS)), "")


class Reviews:
    def __init__(self) -> None:
        self._reviews: dict[int, Review] = {}  # the latest few. Any other comes out the same when made again

    async def _review(self, reply: Reply, table_id: int, record: GameRecord) -> Review | None:
        if review := self._reviews.get(table_id):
            return review
        steps = 1 + len(record.names)
        await reply.show_for_now(panel.progress(reply.say, 0, steps))
        if (review := await _work(reply, reviewing.survey, record)) is None:
            return None
        for seat in range(len(record.names)):
            await reply.show_for_now(panel.progress(reply.say, 1 + seat, steps))
            review = await _work(reply, reviewing.study, record, review, seat)
        self._reviews[table_id] = review
        if len(self._reviews) > _KEPT:
            del self._reviews[next(iter(self._reviews))]
        return review

    async def overview(self, reply: Reply, control: ShowReview) -> None:
        """Shows the overview. A game with no opponents has no chances to chart, and opens at its first move."""
        record = await reply.tables.finished.record(control.table)
        if (review := await self._review(reply, control.table, record)) is None:
            await self.moment(reply, ShowMoment(control.table))
            return
        chart = await _work(reply, pages.chart, reply.say.language, record, review)
        table = await reply.tables.directory.get(control.table)
        await reply.show(panel.overview(reply.say.at(table), table, review, chart))

    async def mistake(self, reply: Reply, control: ShowMistake) -> None:
        record = await reply.tables.finished.record(control.table)
        review = await self._review(reply, control.table, record)
        if review is None or control.number >= len(verdicts := review.costliest(control.seat)):
            raise Refusal(Message("The review has no such decision."))
        shown = await _work(reply, pages.decision, reply.say.language, record, verdicts[control.number])
        table = await reply.tables.directory.get(control.table)
        await reply.show(panel.mistake(reply.say.at(table), table, verdicts, control.number, shown))

    async def moment(self, reply: Reply, control: ShowMoment) -> None:
        table, record = (
            await reply.tables.directory.get(control.table),
            await reply.tables.finished.record(control.table),
        )
        entries = move_history.effective_moves(record)
        last = len(entries) - 1
        shown = await _work(
            reply, pages.moment, reply.say.language, record, moves := min(control.moves, last)
        )
        if review := self._reviews.get(table.id):
            shown = shown._replace(lines=(*shown.lines, pages.chances_after(review, moves)))
        news = await _news(reply, table, entries[moves].revision) if moves else ""
        await reply.show(
            panel.moment(reply.say.at(table), table, moves, last, shown, review=review, news=news)
        )

    async def play_on(self, reply: Reply, control: PlayOn) -> None:
        """Opens a table that plays on from this moment. Where none can be opened, it does not ask for the seat."""
        old, say = await reply.tables.directory.get(control.table), reply.say
        requester, private = await venues.for_playing_on(reply, venues.requester(reply, alone=True), old)
        if not control.has_seat and len(old.seats) > 1:
            await opening.check(reply.tables, reply.tables.loader.game(old.game), requester)
            await reply.show(panel.which_seat(say, old, control))
            return
        table = await playing_on.play_on(
            reply.tables, old.id, control.moves, control.seat, requester, private=private
        )
        words = Message("You play on at table {table}, unrated.", table=table.id)
        await reply.send(Post([say(words), *rows(go_to(say, table, await home_of(reply.courier, table)))]))
        reply.courier.heard_from(table.id, reply.interaction)
