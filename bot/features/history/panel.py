"""Someone's finished games and rivals, and one game's result."""

from collections.abc import Mapping, Sequence

from discord import ui

from bot.features.board import rating_changes as outcomes
from bot.features.history.controls import ShowHistory, ShowPastGame, ShowRivals
from bot.messages import pop_ups, text
from bot.messages.post import Post, page_of, rows
from bot.messages.titles import title
from bot.messages.writer import UNSTATED
from bot.render.artist import Picture
from bot.render.scoresheet import FORFEITS, VOIDED
from engines.club.history import Rivalry
from engines.core.game import AnyGame
from engines.core.setup import Value
from engines.core.words import count, listing, ordinal, shorten
from engines.store.models.results import Outcome, Placing
from engines.store.models.table import Table

_GAMES_ON_A_PAGE, _RIVALS_ON_A_PAGE = 5, 15


def _result(game: Outcome, user_id: int) -> str:
    own, players = game.placing_of(user_id), len(game.placings)
    if own is None:
        return "Substitute"
    if own.forfeit:
        return str(FORFEITS[own.forfeit]).capitalize()
    if game.called_off:
        return "Called off"
    if players == 1:
        return f"{count(own.total, 'point')}, alone"
    if own.place == 1:
        won = "Shared the win" if sum(placing.place == 1 for placing in game.placings) > 1 else "Won"
        return f"{won} ({players} players)" if players > 2 else won
    if all(placing.place > 1 for placing in game.placings):
        return "No winner"
    return "Lost" if players == 2 else f"{ordinal(own.place)} of {players}"


def _opponent(placing: Placing) -> str:
    name = text.escape(placing.name)
    return f"{name} ({FORFEITS[placing.forfeit]})" if placing.forfeit else name


def _effect(game: Outcome, own: Placing | None) -> str:
    """What the game did to the person's rating."""
    if game.voided:
        return "voided, so unrated"
    if not game.rated:
        return "unrated"
    if game.ended_at is None:
        return "rated"
    return (own and outcomes.change(own)) or "no rating change"


def _line(games: Mapping[str, AnyGame], game: Outcome, user_id: int) -> str:
    own = game.placing_of(user_id)
    others = [_opponent(placing) for placing in game.placings if placing is not own]
    facts = (
        f"With {listing(others)}" if others else "",
        f"<t:{int(game.ended_at)}:d>" if game.ended_at else "",
        _effect(game, own),
    )
    return (
        f"**{_result(game, user_id)}** · {games[game.game].title} · table {game.table_id}\n"
        f"-# {' · '.join(filter(None, facts))}"
    )


def history(
    games: Mapping[str, AnyGame],
    whose: tuple[int, str],
    played: Sequence[Outcome],
    chart: Picture | None,
    control: ShowHistory,
    remarks: Sequence[str] = (),
) -> Post:
    user_id, name = whose
    heading = "\n".join([f"## Games of {text.escape(name)}", *remarks])
    if not played:
        return Post([f"{heading}\nNo finished games to show."])
    shown, turners = page_of(UNSTATED, played, control, _GAMES_ON_A_PAGE)
    wins = sum(
        p.user_id == user_id and p.place == 1
        for game in played
        if len(game.placings) > 1
        for p in game.placings
    )
    entries = [
        Value(str(game.table_id), f"{games[game.game].title} · table {game.table_id}", _result(game, user_id))
        for game in shown
    ]
    game_list = pop_ups.choice(UNSTATED, str(ShowPastGame()), entries, ())
    game_list.placeholder = "Open a game…"
    rivals = ShowRivals(control.subject, page=1).button("Head to head")
    return Post(
        [
            f"{heading}\n{count(wins, 'win')} in {count(len(played), 'finished game')}",
            chart or "",
            "\n".join(_line(games, game, user_id) for game in shown),
            ui.ActionRow(game_list),
            *rows(*turners, rivals),
        ]
    )


def remarks(asker: Rivalry | None, *, own: bool) -> list[str]:
    """The remarks on a person's games. `asker` is the asker's own record against the person.

    They are the same whether or not any game is left out, since that would tell of it.
    """
    record = [f"You against them: {_record(asker)}"] if asker else []
    return record if own else [*record, "-# Only games that you could have watched are shown."]


def _record(rivalry: Rivalry) -> str:
    record = f"{rivalry.wins} won, {rivalry.losses} lost"
    return f"{record}, {rivalry.ties} tied" if rivalry.ties else record


def head_to_head(name: str, rivalries: Sequence[Rivalry], control: ShowRivals) -> Post:
    shown, turners = page_of(UNSTATED, rivalries, control, _RIVALS_ON_A_PAGE)
    lines = [f"Against {text.person(each.name)}: {_record(each)}" for each in shown] or [
        "No games against people yet."
    ]
    note = "-# At a table of three or more, finishing ahead of someone is a win against them."
    back = ShowHistory(control.subject, page=1).button("‹ Games")
    return Post(["\n".join([f"## {text.escape(name)}, head to head", *lines, note]), *rows(back, *turners)])


def result(game: AnyGame, table: Table, outcome: Outcome) -> Post:
    has_winner = any(placing.place == 1 for placing in outcome.placings)
    lines = [
        " · ".join(
            filter(
                None,
                (
                    f"{ordinal(p.place)} {text.person(p.name)}" if has_winner else text.person(p.name),
                    FORFEITS[p.forfeit] if p.forfeit else count(p.total, "point"),
                    outcomes.change(p),
                ),
            )
        )
        for p in sorted(outcome.placings, key=lambda p: p.place)
    ]
    if not has_winner:
        lines.insert(0, "Nobody wins.")
    if outcome.voided:
        lines.append(f"-# {VOIDED}")
    heading = f"🏁 **{title(game, table)}**"
    if table.occasion:
        heading += f" · {text.escape(shorten(table.occasion, 100))}"
    board = ShowPastGame(str(table.id)).button("Final board")
    return Post(["\n".join([heading, *lines]), *rows(board)])
