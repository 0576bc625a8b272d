"""Someone's finished games and rivals, and one game's result."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from discord import ui

from bot.panels import outcome as outcomes
from bot.panels import pop_ups, text
from bot.panels.controls import Action, Control
from bot.panels.lobby import title
from bot.panels.post import Post, page_of, rows
from bot.render.artist import Picture
from engines.club.history import Rivalry
from engines.core.game import AnyGame
from engines.core.setup import Value
from engines.core.words import count, listing, ordinal, shorten
from engines.store.records import Table
from engines.store.results import Outcome

_GAMES_ON_A_PAGE, _RIVALS_ON_A_PAGE = 5, 15


def _result(game: Outcome, user_id: int) -> str:
    own, players = game.placing_of(user_id), len(game.placings)
    if own is None:
        return "Substitute"
    if players == 1 and not own.forfeit:
        return f"{count(own.total, 'point')}, alone"
    if own.place == 1:
        return "Won" + f" ({players} players)" * (players > 2)
    if own.forfeit:
        return outcomes.FORFEITS[own.forfeit].capitalize()
    if all(placing.place > 1 for placing in game.placings):
        return "No winner"
    return "Lost" if players == 2 else f"{ordinal(own.place)} of {players}"


def _line(games: Mapping[str, AnyGame], game: Outcome, user_id: int) -> str:
    own = game.placing_of(user_id)
    others = listing((text.escape(p.name) for p in game.placings if p is not own), empty="")
    facts = (
        f"With {others}" * bool(others),
        f"<t:{int(game.ended_at)}:d>" if game.ended_at else "",
        (own and outcomes.change(own))
        or ("rated" if game.rated and not game.ended_at else "no rating change"),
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
    control: Control,
    remarks: Sequence[str] = (),
) -> Post:
    user_id, name = whose
    heading = "\n".join([f"## Games of {text.escape(name)}", *remarks])
    if not played:
        return Post([f"{heading}\nNo finished games to show."])
    shown, turners = page_of(played, control, _GAMES_ON_A_PAGE)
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
    opener = pop_ups.choice(str(Control(Action.PAST_GAME)), entries, ())
    opener.placeholder = "Open a game…"
    rivals = replace(control, action=Action.RIVALS, page=1).button("Head to head")
    return Post(
        [
            f"{heading}\n{count(wins, 'win')} in {count(len(played), 'finished game')}",
            chart or "",
            "\n".join(_line(games, game, user_id) for game in shown),
            ui.ActionRow(opener),
            *rows(*turners, rivals),
        ]
    )


def remarks(asker: Rivalry | None, *, hidden: bool) -> list[str]:
    """The remarks on a person's games. `asker` is the asker's own record against the person."""
    own = [f"You against them: {_record(asker)}"] if asker else []
    return own + ["-# Games that you could not have watched are left out."] * hidden


def _record(rivalry: Rivalry) -> str:
    return f"{rivalry.wins} won, {rivalry.losses} lost" + f", {rivalry.ties} tied" * bool(rivalry.ties)


def head_to_head(name: str, rivalries: Sequence[Rivalry], control: Control) -> Post:
    shown, turners = page_of(rivalries, control, _RIVALS_ON_A_PAGE)
    lines = [f"Against {text.person(each.name)}: {_record(each)}" for each in shown] or [
        "No games against people yet."
    ]
    note = "-# At a table of three or more, finishing ahead of someone is a win against them."
    back = replace(control, action=Action.HISTORY, page=1).button("‹ Games")
    return Post(["\n".join([f"## {text.escape(name)}, head to head", *lines, note]), *rows(back, *turners)])


def result(game: AnyGame, table: Table, outcome: Outcome) -> Post:
    lines = [
        " · ".join(
            filter(
                None,
                (
                    f"{ordinal(p.place)} {text.person(p.name)}",
                    outcomes.FORFEITS[p.forfeit] if p.forfeit else count(p.total, "point"),
                    outcomes.change(p),
                ),
            )
        )
        for p in sorted(outcome.placings, key=lambda p: p.place)
    ]
    heading = f"🏁 **{title(game, table)}**" + f" · {text.escape(shorten(table.occasion, 100))}" * bool(
        table.occasion
    )
    board = Control(Action.PAST_GAME, key=str(table.id)).button("Final board")
    return Post(["\n".join([heading, *lines]), *rows(board)])
