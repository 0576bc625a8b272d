"""The set-up panel: an overview of a server's settings, and a page or a pop-up for each."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from discord import ChannelType, ui

from bot.features.gm import changes, channel_options, controls
from bot.features.league.controls import ListLeagues
from bot.features.packs.controls import ShowPacks
from bot.features.server_stats.controls import ShowServerStats
from bot.messages import pop_ups
from bot.messages.controls import Control
from bot.messages.markdown import Markup
from bot.messages.post import Part, Post, packed, page_of
from bot.messages.writer import MarkdownWriter
from engines.core import zones
from engines.core.game import AnyGame
from engines.core.messages import Joined, Listing, Message, Plural, Text
from engines.core.setup import Value
from engines.store.models.settings import Server
from engines.tables import options

_MOST_NAMED, _CHANNELS_ON_A_PAGE, _MOST_PICKS = 2, 5, 25
_MODERATORS, _CHANNELS, _GAMES = Message("Moderators"), Message("Channels"), Message("Games")
_PACE, _ZONE = Message("Pace"), Message("Time zone")
_RESULTS, _HOME = Message("Results"), Message("Home post")


class Obstacles(NamedTuple):
    """What keeps the bot from posting where each of these settings says, if anything."""

    channels: Text = ""
    results: Text = ""
    home: Text = ""


class ListedChannel(NamedTuple):
    id: int
    name: Text
    lack: Text = ""


def overview(
    say: MarkdownWriter, server: Server, all_games: Mapping[str, AnyGame], wall: float, obstacles: Obstacles
) -> Post:
    allowed = _some_of([_mention(each) for each in reversed(server.channels)])
    packs = _some_of([game.title for key, game in all_games.items() if key in server.games_with_packs])
    lines = (
        say.heading(Message("This server")),
        _moderators(server),
        _open_games(server, all_games),
        _usual_pace(server),
        Message("Channels: {channels}", channels=allowed) if allowed else Message("Channels: all"),
        _warning(obstacles.channels),
        Message(
            "Tables at once: up to {n}, and {each} for each person",
            n=server.most_tables,
            each=server.most_each,
        ),
        Message("Time zone: {zone}", zone=zones.with_time(server.zone, wall)),
        _results_channel(server),
        _warning(obstacles.results),
        _home_channel(server),
        _warning(obstacles.home),
        Message("Own packs: {games}", games=packs) if packs else Message("Own packs: none"),
    )
    buttons = (
        say.button(controls.ShowRole(), _MODERATORS),
        say.button(controls.ShowGames(), _GAMES),
        say.button(controls.ShowPace(), _PACE),
        say.button(controls.ShowChannels(), _CHANNELS),
        say.button(controls.AskLimits(), Message("Limits")),
        say.button(controls.AskZone(), _ZONE),
        say.button(controls.ShowResults(), _RESULTS),
        say.button(controls.ShowHome(), _HOME),
        say.button(ShowPacks(), Message("Packs")),
        say.button(ListLeagues(), Message("Leagues")),
        say.button(controls.ListTables(), Message("Tables")),
        say.button(ShowServerStats(), Message("Stats")),
        say.button(controls.ShowAudit(), Message("Audit")),
    )
    return Post([say.lines(lines), *packed(*buttons)])


def role(say: MarkdownWriter, server: Server) -> Post:
    listed = ui.RoleSelect[Any](
        custom_id=str(controls.SetRole()), placeholder=say.plain(Message("Name a role…"))
    )
    lines = Message("Moderators can use `/gm` and this panel."), _moderators(server)
    none = [say.button(controls.SetRole(to_none=True), Message("No role"))] if server.role_id else []
    return _page(say, _MODERATORS, lines, [ui.ActionRow(listed)], none)


def channels(say: MarkdownWriter, listed: Sequence[ListedChannel], page: int) -> Post:
    shown, turners = page_of(say, listed, controls.ShowChannels(page=page), _CHANNELS_ON_A_PAGE)
    lead = (
        Message("Tables open only in these, and in their threads:")
        if listed
        else Message("Tables open in every channel. Once you allow one, they open only in those you allow.")
    )
    lines = [lead, *(_warning(each.lack) or _mention(each.id) for each in shown)]
    values = [Value(str(each.id), each.name) for each in shown]
    lists = [
        _channel_list(
            say, controls.AllowChannels(), Message("Allow…"), channel_options.ALLOWABLE, _MOST_PICKS
        ),
        *_several_of(say, controls.RemoveChannels(page=page), Message("Take off the list…"), values),
    ]
    return _page(say, _CHANNELS, lines, lists, turners)


def games(say: MarkdownWriter, server: Server, all_games: Mapping[str, AnyGame]) -> Post:
    on = [Value(key, game.title) for key, game in all_games.items() if key not in server.closed_games]
    off = [Value(key, game.title) for key, game in all_games.items() if key in server.closed_games]
    lines = (
        Message("On: {games}", games=Listing(each.label for each in on)) if on else "",
        Message("Off: {games}", games=Listing(each.label for each in off)) if off else "",
        say.small(Message("Running tables play on when their game is switched off.")),
    )
    lists = [
        *_several_of(say, controls.SwitchGames(on=False), Message("Switch off…"), on),
        *_several_of(say, controls.SwitchGames(on=True), Message("Switch on…"), off),
    ]
    return _page(say, _GAMES, lines, lists)


def limits(say: MarkdownWriter, server: Server) -> ui.Modal:
    def field(key: str, label: Text, now: int, most: int) -> tuple[Text, Text, ui.Item[Any]]:
        box = ui.TextInput[Any](custom_id=key, default=str(now), max_length=len(str(most)))
        return label, Message("From 1 to {most}", most=most), box

    return pop_ups.pop_up(
        say,
        Message("Most open tables"),
        controls.SetLimits(),
        field("server", Message("In the whole server"), server.most_tables, changes.MOST_TABLES),
        field("person", Message("For each person"), server.most_each, changes.MOST_EACH),
    )


def pace(say: MarkdownWriter, server: Server) -> Post:
    listed = pop_ups.choice(
        say, str(controls.SetPace()), options.PACE.values, (), placeholder=Message("Pick a pace…")
    )
    lines = Message("New lobbies begin with it, and their hosts can change it."), _usual_pace(server)
    return _page(say, _PACE, lines, [ui.ActionRow(listed)])


def zone(say: MarkdownWriter, server: Server) -> ui.Modal:
    box = ui.TextInput[Any](
        custom_id="zone", placeholder=zones.shown(server.zone), max_length=changes.LONGEST_ZONE
    )
    label = Message("A city, a country or an offset such as UTC+2")
    use = Message("For the daily challenge, leagues and statistics")
    return pop_ups.pop_up(say, _ZONE, controls.SetZone(), (label, use, box))


def results(say: MarkdownWriter, server: Server) -> Post:
    what = Message(
        "A channel for the results of games. It gets only those that all its readers could have watched."
    )
    listed = _channel_list(say, controls.SetResults(), Message("Post them in…"), channel_options.PLAYABLE)
    none = say.button(controls.SetResults(to_none=True), Message("Post none"))
    return _page(
        say, _RESULTS, [what, _results_channel(server)], [listed], [none] if server.results_channel else []
    )


def home(say: MarkdownWriter, server: Server, link: str | None, obstacle: Text) -> Post:
    """`link` leads to the post, if there is one."""
    what = Message("One post with the games, open seats and latest winners, which I keep current.")
    pin = Message("Pin it there, so that everyone finds it.") if link else ""
    listed = _channel_list(say, controls.SetHome(), Message("Keep it in…"), channel_options.FOR_HOME_POST)
    none = say.button(controls.SetHome(to_none=True), Message("Remove it"))
    buttons = [ui.Button[Any](label=say.plain(Message("Go to the post")), url=link)] if link else []
    if server.home_channel:
        buttons.append(none)
    return _page(say, _HOME, [what, _home_channel(server), _warning(obstacle) or pin], [listed], buttons)


def _page(
    say: MarkdownWriter,
    title: Text,
    lines: Sequence[Text],
    lists: Sequence[Part],
    buttons: Sequence[ui.Button[Any]] = (),
) -> Post:
    back = say.button(controls.ShowSetup(), Message("‹ Back"))
    return Post([say.lines([say.heading(title), *lines]), *lists, *packed(back, *buttons)])


def _channel_list(
    say: MarkdownWriter, control: Control, hint: Text, kinds: Sequence[ChannelType], most: int = 1
) -> Part:
    return ui.ActionRow(
        ui.ChannelSelect(
            custom_id=str(control), placeholder=say.plain(hint), channel_types=list(kinds), max_values=most
        )
    )


def _several_of(say: MarkdownWriter, control: Control, hint: Text, values: Sequence[Value]) -> list[Part]:
    if not values:
        return []
    return [ui.ActionRow(pop_ups.choice(say, str(control), values, (), several=True, placeholder=hint))]


def _moderators(server: Server) -> Text:
    if server.role_id:
        return Message("Moderators: <@&{role}>, and anyone with Manage Server", role=server.role_id)
    return Message("Moderators: anyone with the Manage Server permission")


def _open_games(server: Server, all_games: Mapping[str, AnyGame]) -> Text:
    on = [game.title for key, game in all_games.items() if key not in server.closed_games]
    off = [game.title for key, game in all_games.items() if key in server.closed_games]
    if not on:
        return Message("Games: none")
    if len(on) <= len(off):
        return Message("Games: {games}", games=_some_of(on))
    return Message("Games: all but {games}", games=_some_of(off)) if off else Message("Games: all")


def _usual_pace(server: Server) -> Text:
    return Message("Usual pace: {pace}", pace=options.PACE.value(server.pace).label)


def _results_channel(server: Server) -> Text:
    if server.results_channel:
        return Message("Results channel: <#{channel}>", channel=server.results_channel)
    return Message("Results channel: none")


def _home_channel(server: Server) -> Text:
    if server.home_channel:
        return Message("Home post: in <#{channel}>", channel=server.home_channel)
    return Message("Home post: none")


def _mention(channel_id: int) -> Markup:
    return Markup(f"<#{channel_id}>")


def _some_of(names: Sequence[Text]) -> Text:
    if (rest := len(names) - _MOST_NAMED) > 0:
        return Listing([*names[:_MOST_NAMED], Plural("{n} other", "{n} others", rest)])
    return Listing(names)


def _warning(obstacle: Text) -> Text:
    return obstacle and Joined(["⚠️", obstacle])
