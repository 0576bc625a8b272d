"""The board and the hand in words."""

from collections import Counter
from collections.abc import Sequence

from bot.render.artist import Section
from engines.core.messages import Joined, Listing, Message, Text, name_of
from engines.games.wroth import words
from engines.games.wroth.effects import Face
from engines.games.wroth.pack import SHORES, Elite, Feat
from engines.games.wroth.phases import automaton, control, die_faces, flow, scoring, troops
from engines.games.wroth.phases.order import die_called
from engines.games.wroth.state import REGIONS, Mark, Phase, State

_MOST_MARKS = 8


def entry(name: Text, text: Text) -> Text:
    return Message("{name}: {text}", name=name, text=text)


def summary(state: State, subject: Text = "") -> Section:
    """The round and the standings. `subject` is what is being decided."""
    lines: list[Text] = []
    for seat, army in enumerate(state.armies):
        player, points, held = state.name(seat), words.points(army.points), control.held(state, seat)
        if held and state.phase is not Phase.OVER:
            told = Message(
                "{player} has {points}, and {due} due for {regions}.",
                player=player,
                points=points,
                due=control.prospect(state, seat),
                regions=Listing(map(state.place, held)),
            )
        else:
            told = Message("{player} has {points}.", player=player, points=points)
        lines.append(told)
    if state.scenario:
        done, needed = scoring.task(state)
        progress = Message("So far: {done} of {needed}.", done=done, needed=needed)
        lines.append(Joined([state.scenario.aim(state.players), progress]))
    return Section(Joined([flow.status(state), subject], " · "), lines)


def island(state: State) -> Section:
    return Section(Message("The island"), [place(state, each) for each in (*REGIONS, SHORES)])


def place(state: State, number: int) -> Text:
    """What a place pays, who stands there, and where it leads."""
    forces = [
        Message(
            "{player} has {troops}.",
            player=state.name(seat),
            troops=army.party(army.basics(number), army.elites(number)),
        )
        for seat, army in enumerate(state.armies)
        if army.troops[number]
    ] or [Message("It is empty.")]
    name, near = state.pack.names[number], Listing(map(state.place, state.pack.neighbours[number]), "commas")
    if number == SHORES:
        return Joined([Message("{place} (next to {near}).", place=name, near=near), *forces])
    token, holder = state.tokens[number - 1], control.controller(state, number)
    spoils = Message("free {die}", die=token.action.called) if token.action else ""
    pays = Joined([words.points(token.points), spoils], ", ")
    if holder is not None:
        pay = sum(control.pay(state, holder, number))
        forces.append(Message("{player} controls it, for {n}.", player=state.name(holder), n=pay))
    return Joined([Message("{place} ({pays}; next to {near}).", place=name, pays=pays, near=near), *forces])


def latest(state: State, marks: Sequence[Mark]) -> list[Section]:
    lines = [_told(state, mark) for mark in marks if mark.amount][-_MOST_MARKS:]
    return [Section(Message("The latest moves"), lines)] if lines else []


def _told(state: State, mark: Mark) -> Text:
    player, to, some = state.name(mark.seat), state.place(mark.region), words.troops(mark.amount)
    if mark.hit:
        return Message(
            "{player} dealt {damage} to {victim} in {place}.",
            player=player,
            damage=words.damage(mark.amount),
            victim=state.called(mark.army),
            place=to,
        )
    if mark.source is None:
        return Message("{player} added {troops} to {place}.", player=player, troops=some, place=to)
    return Message(
        "{player} moved {troops} from {source} to {place}.",
        player=player,
        troops=some,
        source=state.place(mark.source),
        place=to,
    )


def threat(state: State) -> list[Text]:
    mark = automaton.next_move(state)
    if mark is None:
        return []
    region = state.place(mark.region)
    if mark.hit:
        return [
            Message(
                "The automaton plans to deal {damage} in {region}.",
                damage=words.damage(mark.amount),
                region=region,
            )
        ]
    return [Message("The automaton plans to add {n} to {region}.", n=mark.amount, region=region)]


def dice_in_play(state: State) -> list[Section]:
    lines: list[Text] = []
    if state.pool:
        lines.append(Message("To draft: {dice}.", dice=_counted([(face, False) for face in state.pool])))
    for seat, army in enumerate(state.armies[: state.players]):
        if held := army.all_dice:
            lines.append(Message("{player} holds {dice}.", player=state.name(seat), dice=_counted(held)))
    if state.scenario and (coming := state.armies[-1].dice):
        lines.append(
            Message(
                "The automaton will use {dice}, in that order.", dice=Listing(face.called for face in coming)
            )
        )
    return [Section(Message("Dice"), [*lines, *threat(state)])] if lines else []


def _counted(dice: Sequence[tuple[Face, bool]]) -> Text:
    return Listing(
        Message("{die} ×{n}", die=die_called(*die), n=number) if number > 1 else die_called(*die)
        for die, number in Counter(dice).items()
    )


def payouts(state: State) -> Section:
    lines = [
        Message(
            "{player} would score for {region}: {sum}.",
            player=state.name(seat),
            region=state.place(region),
            sum=control.pay(state, seat, region).text,
        )
        for region in REGIONS
        if (seat := control.controller(state, region)) is not None
    ]
    return Section(Message("If the round ended now"), lines or [Message("Nobody would score.")])


def armies(state: State) -> Section:
    lines = [entry(state.name(seat), standing(state, seat)[0]) for seat in range(len(state.armies))]
    lines.append(Message("{player} goes first.", player=state.name(state.first)))
    return Section(
        Message("Armies"), [*lines, Message("The pool has {corra}.", corra=words.corra(state.corra))]
    )


def powers(state: State) -> list[Section]:
    rules = [(seat, standing(state, seat)[1:]) for seat in range(len(state.armies))]
    lines = [entry(state.name(seat), Joined(own)) for seat, own in rules if own]
    return [Section(Message("Powers"), lines)] if lines else []


def elites(state: State) -> list[Section]:
    """The rules of the elites that are on the map, if any are."""
    kinds = dict.fromkeys(piece.kind for army in state.armies for piece in army.pieces)
    rules = [entry(name_of(kind), Joined([_vitality(kind), kind.text])) for kind in kinds]
    return [Section(Message("The elites’ rules"), rules)] if kinds else []


def _vitality(kind: Elite) -> Text:
    return Message("It has {n} vitality.", n=kind.vitality)


def stocks(state: State, seat: int) -> Text:
    army = state.armies[seat]
    return Message(
        "{faction}: {corra}, reserve {reserve}, discard {discard}.",
        faction=army.faction,
        corra=words.corra(army.corra),
        reserve=army.reserve,
        discard=army.discard,
    )


def standing(state: State, seat: int) -> list[Text]:
    """An army's stocks, and the rules that it alone has."""
    army = state.armies[seat]
    if state.scenario and seat == state.players:
        rule = state.scenario.rule.text
        return [Message("It leads the {faction}.", faction=army.faction), *([rule] if rule else [])]
    rules: list[Text] = []
    if (feat := army.feat) and army.feat_used:
        rules.append(Message("Feat: {feat} (used).", feat=feat))
    elif feat:
        rules.append(Joined([Message("{feat}.", feat=feat), feat.text]))
    for one in army.faction.abilities:
        price = words.corra(one.cost)
        rules.append(
            Message("{ability}, for {price}: {effect}", ability=one, price=price, effect=one.does.text)
        )
    return [stocks(state, seat), *rules]


def elite_on_offer(state: State, seat: int, kind: Elite) -> Text:
    facts = Message(
        "{elite} ({left} left): {price}, vitality {n}.",
        elite=kind,
        left=state.armies[seat].on_mat(kind),
        price=words.corra(troops.price(state, seat, kind)),
        n=kind.vitality,
    )
    return Joined([facts, kind.text])


def hand(state: State, seat: int) -> list[Section]:
    army = state.armies[seat]
    due = Message("Scoring pays you {n} now.", n=control.prospect(state, seat))
    dice = [
        Message(
            "{die:capital}: {text}",
            die=_counted([die] * number),
            text=die_faces.meaning_for(state, seat, die[0]),
        )
        for die, number in Counter(army.all_dice).items()
    ]
    own = [entry(name_of(ability), ability.text) for ability in army.faction.abilities]
    for feat in [army.feat] if army.feat else army.faction.feats:
        own.append(
            Message(
                "{feat} ({standing}): {text}",
                feat=feat,
                standing=standing_of_feat(state, seat, feat),
                text=feat.text,
            )
        )
    return [
        Section(Message("Your army"), [stocks(state, seat), due]),
        *([Section(Message("Your dice"), dice)] if dice else []),
        Section(Message("Elites"), [elite_on_offer(state, seat, kind) for kind in army.faction.elites]),
        Section(Message("Powers"), own),
    ]


def standing_of_feat(state: State, seat: int, feat: Feat) -> Text:
    if feat is not state.armies[seat].feat:
        return Message("feat to pick")
    if state.phase is Phase.FEATS:
        return Message("secret feat")
    return Message("feat, used") if state.armies[seat].feat_used else Message("feat")
