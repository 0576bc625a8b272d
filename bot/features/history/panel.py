"""Someone's finished games and rivals, and one game's result."""

from collections.abc import Mapping, Sequence

from discord import ui

from bot.features.board import rating_changes as outcomes
from bot.features.history.controls import ShowHistory, ShowPastGame, ShowRivals
from bot.messages import pop_ups, text
from bot.messages.post import Post, page_of, rows
from bot.messages.titles import title
from bot.messages.writer import MarkdownWriter
from bot.render.artist import Picture
from bot.render.scoresheet import FORFEITS, VOIDED
from engines.club.history import Rivalry, rivalries
from engines.core.game import AnyGame
from engines.core.messages import Joined, Listing, Message, Ordinal, Plural, Text
from engines.core.results import Forfeit
from engines.core.setup import Value
from engines.store.models.results import Outcome, Placing
from engines.store.models.table import Table

_GAMES_ON_A_PAGE, _RIVALS_ON_A_PAGE = 5, 15
_LEFT = {
    Forfeit.RESIGNED: Message("Resigned"),
    Forfeit.REMOVED: Message("Removed"),
    Forfeit.ABSENT: Message("Absent"),
}


def _result(game: Outcome, user_id: int) -> Text:
    own, players = game.placing_of(user_id), len(game.placings)
    if own is None:
        return Message("Substitute")
    if own.forfeit:
        return _LEFT[own.forfeit]
    if game.called_off:
        return Message("Called off")
    if players == 1:
        return Plural("{n} point, alone", "{n} points, alone", own.total)
    if not (winners := sum(placing.place == 1 for placing in game.placings)):
        return Message("No winner")
    if own.place > 1:
        return (
            Message("Lost")
            if players == 2
            else Message("{place} of {n}", place=Ordinal(own.place), n=players)
        )
    won = Message("Shared the win") if winners > 1 else Message("Won")
    return (
        won
        if players == 2
        else Plural("{result} ({n} player)", "{result} ({n} players)", players, result=won)
    )


def _opponent(placing: Placing) -> Text:
    if placing.forfeit:
        return Message("{name} ({forfeit})", name=placing.name, forfeit=FORFEITS[placing.forfeit])
    return placing.name


def _effect(game: Outcome, own: Placing | None) -> Text:
    """What the game did to the person's rating."""
    if game.voided:
        return Message("voided, so unrated")
    if not game.rated:
        return Message("unrated")
    if game.ended_at is None:
        return Message("rated")
    return (own and outcomes.change(own)) or Message("no rating change")


def _table(games: Mapping[str, AnyGame], game: Outcome) -> Text:
    return Message("{game} · table {table}", game=games[game.game].title, table=game.table_id)


def _entry(say: MarkdownWriter, games: Mapping[str, AnyGame], game: Outcome, user_id: int) -> str:
    own = game.placing_of(user_id)
    others = Listing(_opponent(placing) for placing in game.placings if placing is not own)
    facts = (
        Message("With {opponents}", opponents=others) if others else "",
        text.moment(game.ended_at, "d") if game.ended_at else "",
        _effect(game, own),
    )
    heading = Joined([say.bold(_result(game, user_id)), _table(games, game)], " · ")
    return say.lines([heading, say.small(Joined(facts, " · "))])


def history(
    say: MarkdownWriter,
    games: Mapping[str, AnyGame],
    whose: tuple[int, Text],
    played: Sequence[Outcome],
    chart: Picture | None,
    control: ShowHistory,
    remarks: Sequence[Text] = (),
) -> Post:
    user_id, name = whose
    heading = [say.title(Message("Games of {name}", name=name)), *remarks]
    if not played:
        return Post([say.lines([*heading, Message("No finished games to show.")])])
    shown, buttons = page_of(say, played, control, _GAMES_ON_A_PAGE)
    wins = sum(
        p.user_id == user_id and p.place == 1
        for game in played
        if len(game.placings) > 1
        for p in game.placings
    )
    tally = Plural(
        "{wins} in {n} finished game",
        "{wins} in {n} finished games",
        len(played),
        wins=Plural("{n} win", "{n} wins", wins),
    )
    entries = [Value(str(game.table_id), _table(games, game), _result(game, user_id)) for game in shown]
    game_list = pop_ups.choice(say, str(ShowPastGame()), entries, (), placeholder=Message("Open a game…"))
    if rivalries(played, user_id):
        buttons.append(say.button(ShowRivals(control.subject, page=1), Message("Head to head")))
    return Post(
        [
            say.lines([*heading, tally]),
            chart or "",
            "\n".join(_entry(say, games, game, user_id) for game in shown),
            ui.ActionRow(game_list),
            *rows(*buttons),
        ]
    )


def remarks(say: MarkdownWriter, asker: Rivalry | None, *, own: bool) -> list[Text]:
    """The remarks on a person's games. `asker` is the asker's own record against the person.

    They are the same whether or not any game is left out, since that would tell of it.
    """
    record: list[Text] = [Message("You against them: {record}", record=_record(asker))] if asker else []
    return (
        record if own else [*record, say.small(Message("Only games that you could have watched are shown."))]
    )


def _record(rivalry: Rivalry) -> Text:
    if rivalry.ties:
        return Message(
            "{won} won, {lost} lost, {tied} tied", won=rivalry.wins, lost=rivalry.losses, tied=rivalry.ties
        )
    return Message("{won} won, {lost} lost", won=rivalry.wins, lost=rivalry.losses)


def head_to_head(say: MarkdownWriter, name: Text, rivals: Sequence[Rivalry], control: ShowRivals) -> Post:
    shown, turners = page_of(say, rivals, control, _RIVALS_ON_A_PAGE)
    records = [
        Message("Against {name}: {record}", name=text.person(each.name), record=_record(each))
        for each in shown
    ]
    lines: list[Text] = [
        say.title(Message("{name}, head to head", name=name)),
        *(records or [Message("No games against people yet.")]),
        say.small(Message("At a table of three or more, finishing ahead of someone is a win against them.")),
    ]
    back = say.button(ShowHistory(control.subject, page=1), Message("‹ Games"))
    return Post([say.lines(lines), *rows(back, *turners)])


def result(say: MarkdownWriter, game: AnyGame, table: Table, outcome: Outcome) -> Post:
    has_winner = any(placing.place == 1 for placing in outcome.placings)
    heading = Message("🏁 **{table}**", table=title(game, table))
    lines: list[Text] = [Joined([heading, table.occasion], " · ")]
    if not has_winner:
        lines.append(Message("Nobody wins."))
    for placing in sorted(outcome.placings, key=lambda placing: placing.place):
        name = text.person(placing.name)
        facts = (
            Message("{place} {name}", place=Ordinal(placing.place), name=name) if has_winner else name,
            FORFEITS[placing.forfeit]
            if placing.forfeit
            else Plural("{n} point", "{n} points", placing.total),
            outcomes.change(placing),
        )
        lines.append(Joined(facts, " · "))
    if outcome.voided:
        lines.append(say.small(VOIDED))
    return Post([say.lines(lines), *rows(say.button(ShowPastGame(str(table.id)), Message("Final board")))])
