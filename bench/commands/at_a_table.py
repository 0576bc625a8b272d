"""What players do with a game, from its lobby to its review. Each part is played with every game."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from operator import attrgetter

from discord import ComponentType

from bench.commands import inputs
from bench.commands.inputs import Size
from bench.commands.stage import Person, Stage
from bot.features.board.controls import BoardAsText, ExplainBoard, ShowBoard, ShowScores
from bot.features.hand.controls import HandAsText, RetryDirectMessages, ShowHand
from bot.features.help.controls import ShowGame, ShowRules
from bot.features.history.controls import ShowPastGame
from bot.features.lobby import controls as lobby
from bot.features.lobby.lists import DRAWN
from bot.features.log.controls import CatchUp, ShowLog
from bot.features.move import controls as move
from bot.features.notes.controls import EditNotes, SaveNotes
from bot.features.plans import controls as plans
from bot.features.records.controls import ExportRecord, Replay
from bot.features.reports.controls import ReportProblem, SendReport
from bot.features.review.controls import PlayOn, ShowMistake, ShowMoment, ShowReview
from bot.features.table_actions.controls import Agree, More, ShowSeed, Undo
from bot.messages.controls import CustomId
from engines.club import private_notes, reports
from engines.core.chance import FastChance
from engines.core.choices import Menu
from engines.core.errors import Refusal
from engines.core.game import AnyGame
from engines.core.keys import path_key
from engines.core.orders import answer_key, fill, form_of
from engines.core.walking import Step, random_move
from engines.store.tables import TableStore
from engines.tables import options
from engines.tables.people import voting
from engines.tables.plans.editing import MOST_STEPS, PlanEditor
from tests.support.server import parts

_TRIES = 30  # random moves, among whose steps a form is looked for


async def opening(stage: Stage, game: AnyGame) -> None:
    await stage.click(ShowGame(game.key))
    await stage.slash(f"{game.key} learn")
    await stage.click(lobby.Learn(game.key))
    await stage.click(lobby.NewTable(game.key))
    seats, guest, file = inputs.players(game, stage.size), stage.newcomer(), {}
    if game.upload:
        await stage.slash(f"{game.key} template")
        file = {game.upload.name: ("list.csv", inputs.upload(game, stage.size))}
    post = await stage.slash(f"{game.key} new", players=seats, **file)
    table = await stage.newest_table()
    await stage.click(lobby.ShowPlayers(table))
    await stage.click(lobby.Invite(table), pick=guest)
    await stage.click(lobby.Uninvite(table), pick=str(guest.id))
    await stage.click(lobby.Invite(table), pick=guest)
    await stage.click(lobby.DeclineInvitation(table), guest, on=post)
    await stage.click(lobby.SetOption(table, options.ACCESS.key), pick=options.OPEN)
    await stage.click(lobby.Join(table), guest, on=post)
    await stage.click(lobby.Leave(table), guest, on=post)
    await stage.click(lobby.AddComputer(table), on=post)
    await stage.click(lobby.RemoveComputer(table), on=post)
    await stage.click(lobby.SetSeats(table), pick=str(seats))
    await stage.click(lobby.ShowSettings(table))
    await stage.click(lobby.SetOption(table, options.PACE.key), pick=options.NO_CLOCK)
    if game.factions(game.house_pack):
        await stage.click(lobby.PickFaction(table), pick=DRAWN, on=post)
    for _ in range(seats - 1):
        await stage.click(lobby.Join(table), stage.newcomer(), on=post)
    await stage.click(lobby.Start(table), on=post)


async def looking(stage: Stage, game: AnyGame) -> None:
    table = await stage.sit_down(game, hints="on")
    for command in ("board", "hand", "log", "catch-up", "rules", "seat", "hint"):
        await stage.slash(f"{game.key} {command}")
    *_, component = (await stage.sitting(table)).pack.components.values()
    await stage.slash(f"{game.key} lookup", name=component.name)
    for kind in (ShowBoard, BoardAsText, ShowHand, HandAsText, RetryDirectMessages, ShowLog, CatchUp):
        await stage.click(kind(table))
    for control in (ShowRules(table), ExplainBoard(table), More(table), ShowSeed(table), move.Hint(table)):
        await stage.click(control)


async def writing(stage: Stage, game: AnyGame) -> None:
    """Private notes, and a problem's report, which is by another player since one may send only a few."""
    table = await stage.sit_down(game)
    await stage.click(EditNotes(table))
    await stage.submit(SaveNotes(table), [[inputs.own_words(stage.size, private_notes.LONGEST)]])
    [other, *_], revision = await stage.others_at(table), (await stage.sitting(table)).table.revision
    await stage.click(ReportProblem(table), other)
    await stage.click(ReportProblem())
    await stage.submit(SendReport(table, revision), [[inputs.own_words(stage.size, reports.LONGEST)]], other)


async def moving(stage: Stage, game: AnyGame) -> None:
    table = await stage.sit_down(game)
    await stage.click(move.MyMove(table))
    await stage.suggest(f"{game.key} move", "move", "")
    person, asked, menu = await _question(stage, table)
    await stage.click(asked.as_a(move.Explain), person)
    await _answer_in_every_way(stage, lambda: _question(stage, table))
    for undo in (f"{game.key} undo", Undo(table)):
        person, _, menu = await _question(stage, table)
        await stage.slash(f"{game.key} move", person, move=" ".join(random_move(menu, FastChance(1)).path))
        await (stage.slash(undo, person) if isinstance(undo, str) else stage.click(undo, person))
        await agree(stage, table)


async def agree(stage: Stage, table: int) -> None:
    """Has people agree until the table's vote, if there is one, has passed."""
    while vote := (sitting := await stage.sitting(table)).table.vote:
        await stage.click(
            Agree(table, vote.opened), stage.person_in(sitting, voting.unheard(sitting.table)[0])
        )


Question = tuple[Person, move.Choose, Menu]


async def _question(stage: Stage, table: int) -> Question:
    sitting = await stage.sitting(table)
    seat = sitting.awaited[0]
    return (
        stage.person_in(sitting, seat),
        move.Choose(table, sitting.table.revision, seat),
        sitting.question(seat),
    )


async def _answer_in_every_way(stage: Stage, ask: Callable[[], Awaitable[Question]]) -> None:
    """With a button, a list, a confirmation and, if the question leads to one, a form."""
    chance = FastChance(2)
    person, asked, menu = await ask()
    await stage.click(replace(asked, key=path_key(random_move(menu, chance).path[:1])), person)
    person, asked, menu = await ask()
    await stage.click(
        asked.as_a(move.ChooseFromList), person, pick=path_key(random_move(menu, chance).path[:1])
    )
    person, asked, menu = await ask()
    if found := _filled_form(menu):
        at_form, picks = replace(asked, key=path_key(found[0].path)), found[1]
        await stage.click(at_form.as_a(move.OpenForm), person)
        await stage.submit(at_form.as_a(move.FillForm), picks, person)
    person, asked, menu = await ask()
    await stage.click(replace(asked, key=path_key(random_move(menu, chance).path)).as_a(move.Confirm), person)


def _filled_form(menu: Menu) -> tuple[Step, list[list[str]]] | None:
    """A step that has a form, and answers that the form takes."""
    for seed in range(_TRIES):
        step = Step(menu)
        for choice in random_move(menu, FastChance(seed)).taken:
            if form := form_of(step):
                picks = [[*map(answer_key, field.answers[-max(1, field.least) :])] for field in form.fields]
                with suppress(Refusal):
                    fill(step, picks)
                    return step, picks
            step = step.take(choice)
    return None


async def planning(stage: Stage, game: AnyGame) -> None:
    """The largest plan has as many moves as are allowed, or as the game has left."""
    table = await stage.sit_down(game, attrgetter("early"))

    async def planned() -> PlanEditor:
        sitting = await stage.sitting(table)
        editor = PlanEditor(sitting, sitting.seat_of(stage.ann.id))
        _bring_to_length(editor, 2 if stage.size is Size.SMALL else MOST_STEPS - 1)
        await TableStore(stage.bot.database).save(sitting.table)
        return editor

    async def ask() -> Question:
        editor = await planned()
        return stage.ann, plans.asking(editor, plans.Aim()), editor.decision().menu

    _, asked, _ = await ask()
    await stage.click(asked.as_a(move.Explain))
    await stage.slash(f"{game.key} plan")
    await stage.click(plans.OpenPlan(table))
    await _answer_in_every_way(stage, ask)
    for edit in (plans.Edit.GO_ON, plans.Edit.STEP, plans.Edit.FALLBACK, plans.Edit.SAVE):
        await stage.click(plans.editing(await planned(), edit))


def _bring_to_length(editor: PlanEditor, length: int) -> None:
    """Adds random moves or takes some away, and leaves a decision to plan."""
    chance = FastChance(3)
    while len(editor.steps) < length and editor.copy().decision and editor.copy().at is None:
        editor.add_move(random_move(editor.decision().menu, chance))
    while len(editor.steps) > length or editor.copy().decision is None:
        editor.remove(len(editor.steps) - 1)


async def records(stage: Stage, game: AnyGame) -> None:
    table = await stage.sit_down(game, attrgetter("over"))
    await stage.slash(f"{game.key} export", table=table)
    for control in (
        ExportRecord(table),
        ShowPastGame(str(table)),
        ShowScores(table),
        Replay(table),
        lobby.Rematch(table),
    ):
        await stage.click(control)


async def reviewing(stage: Stage, game: AnyGame) -> None:
    """The command makes the review, and the button then finds it made."""
    table = await stage.sit_down(game, attrgetter("over"))
    await stage.slash(f"{game.key} review", table=table)
    overview = await stage.click(ShowReview(table))
    ids = (
        CustomId.parse(button.get("custom_id", "")) for button in parts(overview, ComponentType.button.value)
    )
    if mistakes := [each for each in ids if each and each.action == ShowMistake.action]:
        await stage.click(ShowMistake.read(mistakes[0]))
    late = len(inputs.played(game, stage.size).late.played.entries)
    await stage.click(ShowMoment(table, late))
    await stage.click(PlayOn(table, late, has_seat=True))
