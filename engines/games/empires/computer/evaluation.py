"""How the computer judges a position, in points, and which moves it looks at."""

from engines.core.chance import FastChance
from engines.core.choices import Path
from engines.core.events import Referee
from engines.core.walking import Step, all_moves
from engines.games.empires.effects import Token
from engines.games.empires.hexes import KIDOPOLIS
from engines.games.empires.pack import MELEE_DIE, RANGED_DIE, Kind
from engines.games.empires.phases import flow, scoring, turn
from engines.games.empires.phases.combat import conquest, dice
from engines.games.empires.phases.marching import moving
from engines.games.empires.phases.marching.routes import Marches, sources
from engines.games.empires.phases.standing_orders import TO_THE_END
from engines.games.empires.state import ATTACKER, DEFENDER, Ask, Phase, State
from engines.games.empires.units import NOBODY, Squad

_PLAN, _OWN_CARDS, _BOOST, _POPULARITY = 0.42, 0.5, 0.55, 0.11
_INWARD, _IDLE = 0.025, 0.03  # a unit's cost for each ring from the centre, and for having nobody to face
_FIGHT_QUESTIONS = (Ask.BATTLE, Ask.REACTION, Ask.LOSSES, Ask.RETREAT)


def evaluate(state: State, seat: int) -> float:
    if state.phase is Phase.OVER:
        return 1000.0 * (scoring.result(state).places[seat] == 1)
    if state.phase is Phase.BUILD:
        return _neighbourhood(state, seat)
    empire, points = state.empires[seat], [empire.points for empire in state.empires]
    value = points.pop(seat) - 0.35 * max(points) - 0.25 * sum(points) / len(points)
    value += (
        _PLAN * empire.hand_size
        + _OWN_CARDS * max(1, 5 - state.round) * (not empire.played_card)
        + _BOOST * len(empire.boosts)
    )
    if empire.cart:
        value += _cost(empire.cart.recruits) + _PLAN * empire.cart.plans
    else:
        value += _POPULARITY * empire.popularity + _cost(state.powers(seat).free) * (
            state.phase is Phase.RECRUIT
        )
    if empire.minor:
        value += 0.5
    if state.phase is Phase.MOVE and state.turn == seat and not state.moved:
        value += 0.14 * sum(state.shots.values())
    return value + Field(state, seat).worth()


def _cost(squad: Squad) -> float:
    return 0.6 * squad[0] + 0.45 * squad[1] + 0.36 * squad[2] + 0.26 * squad[3]


class Field:
    """The map as one seat sees it. Battles are judged by Lanchester's square law: fire times numbers."""

    def __init__(self, state: State, seat: int) -> None:
        self.state, self.seat, self.ground = state, seat, state.ground
        self.rates = [
            (
                (RANGED_DIE + 1 - e.side.ranged.stun) / RANGED_DIE,
                (MELEE_DIE + 1 - e.side.melee.stun) / MELEE_DIE,
            )
            for e in state.empires
        ]
        self.safe = state.patrolled()
        self.invaders = state.invaders if state.turn == seat else {}

    def strength(self, seat: int, squad: Squad) -> float:
        ranged, melee = self.rates[seat]
        return (1.15 * ranged * squad.ranged + melee * squad.melee) * (sum(squad) + 0.7 * squad[0])

    def odds(self, place: int, attacker: int, attackers: Squad, defender: int, defenders: Squad) -> float:
        if not any(attackers) or not any(defenders):
            return float(any(attackers))
        ratio = self.strength(attacker, attackers) / self.strength(defender, defenders)
        ratio *= 1.5 ** -dice.defence(self.state, place)
        if (fight := self.state.fight) and fight.place == place:
            for side, sign in ((ATTACKER, 1), (DEFENDER, -1)):
                ratio *= (1.5 ** len(fight.boosts[side]) * 1.4 ** sum(fight.hits[1 - side])) ** sign
        power: float = ratio ** (0.9 + 0.06 * (sum(attackers) + sum(defenders)))
        return power / (1 + power)

    def prize(self, place: int) -> float:
        tile = self.ground[place]
        value = (
            0.55
            + 0.2 * tile.popularity
            + 0.25 * (tile.kind in (Kind.TREE, Kind.PLAYGROUND))
            + 0.1 * tile.high
        )
        return value + 1.5 * (place == KIDOPOLIS) + 1.2 * (place == self.ground.homes[self.seat])

    def worth(self) -> float:
        state, seat = self.state, self.seat
        value = sum(
            self.held(place, state.active[place]) + 0.8 * _cost(state.stunned[place])
            for place in state.territories(seat)
        )
        value += sum(self.invaded(place, squad) for place, squad in self.invaders.items())
        value += 0.5 * sum(
            state.owners[place] == seat for place, token in state.tokens if token is Token.STALL
        )
        if (fight := state.fight) and not fight.battle and state.turn == seat:
            value += 0.3 + 0.3 * sum(fight.hits[DEFENDER]) + 0.1 / (1 + sum(state.active[fight.place]))
        return value

    def held(self, place: int, squad: Squad) -> float:
        """A territory and its garrison, less what the strongest neighbour might do to it."""
        state, seat, threat, foe, front = self.state, self.seat, NOBODY, self.seat, False
        for other in self.ground.ways[place]:
            if (owner := state.owners[other]) != seat:
                front = True
                if (
                    owner is not None
                    and sum(state.active[other]) > sum(threat)
                    and other not in self.invaders
                ):
                    threat, foe = state.active[other], owner
        prize, size = self.prize(place), sum(squad)
        value = (
            prize + _cost(squad) - size * (_INWARD * self.ground.layout.depth(place) + _IDLE * (not front))
        )
        if state.turn != seat and place in state.invaders:
            risk = self.odds(place, state.turn, state.invaders[place], seat, squad)
        elif foe != seat:
            risk = self.odds(place, foe, threat, seat, squad) * (0.2 if foe == state.players else 1.1)
            risk *= 0.4 if size and place in self.safe else 0 if (place, Token.PUDDLE) in state.tokens else 1
        else:
            return value
        return value - risk * (prize + 0.6 * conquest.worth(state, foe, place) + 0.4 * _cost(squad))

    def invaded(self, place: int, squad: Squad) -> float:
        state, seat = self.state, self.seat
        owner, foes = state.owners[place], state.active[place]
        gain = (
            conquest.worth(state, seat, place) + (0.3 if owner is not None else 0) + self.held(place, squad)
        )
        if owner is None or not any(foes):
            return gain
        force = squad
        if state.phase is Phase.MOVE:
            # Units that could still join are counted in part. Otherwise the first half of a pincer would look bad.
            for other in self.ground.ways[place]:
                if state.owners[other] == seat:
                    ready = state.active[other].minus(state.moved.get(other, NOBODY))
                    force = force.plus(Squad(*(number // 2 for number in ready)))
        odds = self.odds(place, seat, force, owner, foes)
        gain += 0.5 * _cost(foes) + foes.leaders - min(_cost(squad), _cost(foes)) * (1.05 - odds)
        return odds * gain + (1 - odds) * (0.2 * _cost(squad) - 0.3 - 0.3 * squad.leaders)


def _neighbourhood(state: State, seat: int) -> float:
    """The seat's worth while the map is built: good tiles near its own home, and poor ones near the others."""
    ground, value = state.ground, 0.0
    for other, home in enumerate(ground.homes):
        near = ground.layout.near[home]
        for place in (*near, *(far for step in near for far in ground.layout.near[step])):
            if (tile := ground.tiles[place]) and place != home:
                value += (tile.popularity - 1.2) * (1 if other == seat else -1 / state.players)
    return value


def shortlist(state: State, seat: int) -> list[Path] | None:
    """The moves worth a computer's thought.

    On a turn: shots and cards first, then marches of all, half or one, inward or to a front.
    """
    if state.asked is not Ask.TURN:
        return _in_a_fight(state, seat)
    if not state.moved and (openings := _openings(state, seat)):
        return openings
    marches, tokens = Marches(state), state.ground.tokens
    paths: list[Path] = []
    for source in sources(state):
        near, far = marches.targets(source)
        for place in far | near:
            able = marches.able(source, place in near)
            own = state.owners[place] == seat
            outward = state.ground.layout.depth(place) >= state.ground.layout.depth(source)
            if own and outward and all(state.owners[other] == seat for other in state.ground.ways[place]):
                continue
            defended = not own and any(state.active[place])
            sizes = [size for size in moving.shares(able) if size != "one" or not (own or defended)]
            paths += [(tokens[source], tokens[place], size) for size in sizes]
    return [*paths, ("end",)]


def _in_a_fight(state: State, seat: int) -> list[Path] | None:
    """A fight's shortlist: losses by the orders, retreats with everyone or nobody, and never “Fight to the end”."""
    if state.asked not in _FIGHT_QUESTIONS or (menu := flow.menu(state, seat)) is None:
        return None
    if state.asked is Ask.LOSSES:
        return None if state.edition.orders_always_answer else [("usual",)]
    if state.asked is Ask.RETREAT:
        return [(c.token, "all") if c.then else (c.token,) for c in menu.answers() if c.token != TO_THE_END]
    return [move.path for move in all_moves(menu) if move.path[-1] != TO_THE_END]


def _openings(state: State, seat: int) -> list[Path]:
    """The shots, and the cards that gain something. Neither can follow a march, so they are never put off."""
    found, now = [], evaluate(state, seat)
    for choice in turn.menu(state, seat).answers():
        if choice.token not in (*state.ground.tokens, "end"):
            rests = [move.path for move in all_moves(choice.then())] if choice.then else [()]
            found += [(choice.token, *rest) for rest in rests]

    def gains(path: Path) -> bool:
        after = state.clone()
        play = Step(turn.menu(after, seat)).follow(path).taken[-1].play
        assert play
        play(Referee(FastChance(0), silent=True))
        return evaluate(after, seat) > now

    return [path for path in found if path[0] == "bombard" or gains(path)]
