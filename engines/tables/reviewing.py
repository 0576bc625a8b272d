"""A record's review, in steps that a worker process can take one at a time. Only that process loads NumPy."""

from engines.players.findings import Move, Review
from engines.store.models import Kind
from engines.tables.looking_back import Line, line_of
from engines.tables.record import Record


def _moves(line: Line) -> list[Move]:
    return [
        Move(
            before,
            entry.seat or 0,
            entry.path,
            after,
            entry.kind is Kind.MOVE and entry.seat in line.game.due(before) and not _is_extra(line, number),
            bool(entry.outcomes),
        )
        for number, (entry, before, after) in enumerate(
            zip(line.entries[1:], line.states, line.states[1:], strict=False)
        )
    ]


def _is_extra(line: Line, number: int) -> bool:
    """Whether the move is an extra, such as a change of standing orders, which answers no question."""
    entry = line.entries[number + 1]
    menu = line.game.menu(line.states[number], entry.seat or 0)
    return menu is None or any(extra().token == entry.path[0] for extra in menu.extras)


def survey(record: Record) -> Review | None:
    """The game's review at a glance, or None for a game with no judge, no opponents or no move."""
    from engines.players import review

    line = line_of(record)
    judge, moves = review.judge_for(line.game, line.states[0]), _moves(line)
    return review.survey(line.game, judge, moves) if judge and moves else None


def study(record: Record, surveyed: Review, seat: int) -> Review:
    from engines.players import review

    line = line_of(record)
    judge = review.judge_for(line.game, line.states[0])
    assert judge is not None
    return review.study(line.game, judge, _moves(line), surveyed, seat)
