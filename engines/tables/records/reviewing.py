"""A record's review, in steps that a worker process can take one at a time. Only that process loads NumPy."""

from engines.players.findings import Move, Review
from engines.store.models.log import EntryKind
from engines.tables.records.move_history import MoveHistory, history_of
from engines.tables.records.record import GameRecord


def _moves(history: MoveHistory) -> list[Move]:
    return [
        Move(
            before,
            entry.seat or 0,
            entry.path,
            after,
            entry.kind is EntryKind.MOVE
            and entry.seat in history.game.due(before)
            and not _is_extra(history, number),
            bool(entry.outcomes),
        )
        for number, (entry, before, after) in enumerate(
            zip(history.entries[1:], history.states, history.states[1:], strict=False)
        )
    ]


def _is_extra(history: MoveHistory, number: int) -> bool:
    """Whether the move is an extra, such as a change of standing orders, which answers no question."""
    entry = history.entries[number + 1]
    menu = history.game.menu(history.states[number], entry.seat or 0)
    return menu is None or any(extra().token == entry.path[0] for extra in menu.extras)


def survey(record: GameRecord) -> Review | None:
    """The game's review at a glance, or None for a game with no judge, no opponents or no move."""
    from engines.players import review

    history = history_of(record)
    judge, moves = review.judge_for(history.game, history.states[0]), _moves(history)
    return review.survey(history.game, judge, moves) if judge and moves else None


def study(record: GameRecord, surveyed: Review, seat: int) -> Review:
    from engines.players import review

    history = history_of(record)
    judge = review.judge_for(history.game, history.states[0])
    assert judge is not None
    return review.study(history.game, judge, _moves(history), surveyed, seat)
