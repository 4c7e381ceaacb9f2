"""A reading is one account of what a tap meant: where its move belongs, and what went unlogged before it."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.rules.engine import apply, objection
from referee.rules.game.counting import could_be_out
from referee.rules.moves import Clear, Discard, KeptSeats, Move, Out, Pass, Play, StillIn
from referee.rules.night.state import Night
from referee.table.table import Table
from referee.table.timeline import Step


class Reading(NamedTuple):
    at: int  # the position of the step that it goes before; the number of steps for "just now"
    moves: tuple[Move, ...]  # the move that was tapped comes last
    instead_of: tuple[int, ...] = ()  # the ids of steps that were logged by mistake


class Added(NamedTuple):
    before: int | None  # a step's id, or None for the end
    move: Move


class Rewrite(NamedTuple):
    """The game as it would stand with a reading in it."""

    added: list[Added]
    removed: list[int]
    legal: bool  # the reading's own moves are


def night_before(table: Table, at: int) -> Night:
    steps = table.timeline.steps
    return steps[at].before if at < len(steps) else table.night


def implied_clear(night: Night, play: Play) -> tuple[Move, ...]:
    """If the owner of the pile plays again, then everyone else has passed."""
    game = night.live
    if not game or not game.pile or game.pile.owner != play.player or game.settings.turns != "relaxed":
        return ()
    return (Clear(play.player),) if objection(night, play) else ()


def owed_discard(night: Night, move: Play | Out) -> tuple[Move, ...]:
    return (Discard(move.player),) if night.live and move.player in night.live.owed else ()


def all_legal(night: Night, moves: Sequence[Move]) -> bool:
    for move in moves[:-1]:
        night, _, refusal = apply(night, move, overrule=True)
        if refusal:
            return False
    return not objection(night, moves[-1])


def replay(table: Table, reading: Reading) -> Rewrite:
    """Passes, clears and discards that were only taken for granted are worked out afresh. Plays are never dropped."""
    game, legal = _with_reading(table, reading)
    game.keep(table.timeline.steps[reading.at :])
    return Rewrite(game.added, game.removed, legal)


def is_legal(table: Table, reading: Reading) -> bool:
    """Whether the reading's own moves are, whatever becomes of those after it."""
    return _with_reading(table, reading)[1]


def fits(table: Table, reading: Reading) -> bool:
    """Whether every move is legal, with the reading among them."""
    game, _ = _with_reading(table, reading)
    game.keep(table.timeline.steps[reading.at :], until_refused=True)
    return not game.refused


def _with_reading(table: Table, reading: Reading) -> tuple["_Rewriter", bool]:
    """The game up to the end of the reading, and whether the reading is legal."""
    steps = table.timeline.steps
    mistakes = [at for at in map(table.timeline.position, reading.instead_of) if at is not None]
    kept_seats = KeptSeats() in reading.moves[:-1]
    first = 1 if kept_seats else min([reading.at, *mistakes])
    game = _Rewriter(night_before(table, first), list(reading.instead_of))
    if kept_seats:  # from the deal on
        game.put_in(reading.moves[:1], steps[first:])
    game.keep(steps[first : reading.at])
    refused_before = game.refused
    game.put_in(reading.moves[1:] if kept_seats else reading.moves, steps[reading.at :])
    return game, game.refused == refused_before


class _Rewriter:
    """Plays a game through again with a reading in it, and notes which moves had to be added and removed."""

    def __init__(self, night: Night, removed: list[int]) -> None:
        self.night, self.removed, self.refused = night, removed, 0
        self.added: list[Added] = []

    def put_in(self, moves: Sequence[Move], later: Sequence[Step]) -> None:
        before = later[0].logged.id if later else None
        for move in moves:
            self._add(before, move)
        if not isinstance(play := moves[-1], Play) or not (game := self.night.game):
            return
        # What was said of this player's hand was said before the play was counted.
        for step in later:
            if step.logged.line.move == StillIn(play.player):
                self.removed.append(step.logged.id)
            elif step.logged.line.move == Out(play.player) and could_be_out(game, play.player):
                self.removed.append(step.logged.id)
                self._add(before, Out(play.player))

    def keep(self, steps: Sequence[Step], *, until_refused: bool = False) -> None:
        for at, step in enumerate(steps):
            if until_refused and self.refused:
                return
            step_id, line = step.logged.id, step.logged.line
            if step_id in self.removed:
                continue
            if self._is_moot(step, steps[at + 1 :]):
                self.removed.append(step_id)
                continue
            if isinstance(line.move, Play):
                for move in self._unlogged_before(line.move):
                    self._add(step_id, move)
            self._make(line.move, allowed=bool(line.allowed_by))

    def _is_moot(self, step: Step, later: Sequence[Step]) -> bool:
        """Whether a pass, a discard or a clear no longer makes sense, now that a play has been put in before it."""
        move = step.logged.line.move
        if not isinstance(move, Clear):
            return isinstance(move, Pass | Discard) and bool(objection(self.night, move))
        cleared = apply(self.night, move, overrule=True).night
        if cleared is self.night:
            return True
        for logged in (other.logged for other in later if other.logged.id not in self.removed):
            if isinstance(play := logged.line.move, Play):
                moves, came_with_it = (*owed_discard(self.night, play), play), logged.version == step.logged.version
                return all_legal(self.night, moves) and (came_with_it or not all_legal(cleared, moves))
        return False

    def _unlogged_before(self, play: Play) -> tuple[Move, ...]:
        discard = owed_discard(self.night, play)
        preludes = (discard, (Clear(play.player), *discard))
        return next((moves for moves in preludes if all_legal(self.night, (*moves, play))), ())

    def _add(self, before: int | None, move: Move) -> None:
        self.added.append(Added(before, move))
        self._make(move)

    def _make(self, move: Move, *, allowed: bool = False) -> None:
        self.night, _, refusal = apply(self.night, move, overrule=True)
        if refusal and not allowed:
            self.refused += 1
