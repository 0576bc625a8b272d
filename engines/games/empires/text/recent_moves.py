"""Which marches, retreats and fights each player has not seen yet, for the pictures."""

from engines.games.empires.state import Phase, State, Trail


def since_last_turn(state: State, seat: int) -> list[Trail]:
    """What the others have done since the seat's last turn, and what it has done in its present one."""
    if state.phase is Phase.BUILD:
        return list(state.trails[-state.players :])
    trails = (*state.earlier_trails, *state.trails)
    turns = [at for at, trail in enumerate(trails) if trail.seat == seat and not trail.places]
    acting = bool(turns) and state.turn == seat and state.phase in (Phase.MOVE, Phase.FIGHT)
    present = turns.pop() if acting else len(trails)
    news, own_turn = [], bool(turns)
    for at in range(turns[-1] + 1 if turns else 0, len(trails)):
        own_turn &= bool(trails[at].places)
        if trails[at].places and (at > present or not (own_turn and trails[at].seat == seat)):
            news.append(trails[at])
    return news


def latest_turn(state: State) -> list[Trail]:
    """The last turn in which a side marched, which may be the present one, and all that has happened since."""
    if state.phase is Phase.BUILD:
        return since_last_turn(state, state.turn)
    news: list[Trail] = []
    for trail in reversed((*state.earlier_trails, *state.trails)):
        if trail.places:
            news.append(trail)
        elif any(len(each.places) > 1 and not each.retreat for each in news):
            break
    return news[::-1]


def for_everyone(state: State) -> list[Trail]:
    """Each side's latest turn, and all that is news to the side whose turn it is."""
    if state.phase is Phase.BUILD:
        return since_last_turn(state, state.turn)
    latest: dict[int, list[Trail]] = {}
    turn = latest[-1] = []
    for trail in (*state.earlier_trails, *state.trails):
        if trail.places:
            turn.append(trail)
        else:
            turn = latest[trail.seat] = []
    news = since_last_turn(state, state.turn) if state.phase in (Phase.MOVE, Phase.FIGHT) else []
    return list(dict.fromkeys([*(trail for own in latest.values() for trail in own), *news]))
