"""What to offer a player whose tap was handed back, or may have meant something else. The likeliest comes first."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.rules.engine import objection
from referee.rules.events import Passed
from referee.rules.game.counting import must_be_out
from referee.rules.moves import Act, Clear, KeptSeats, Out, Pass, Play, StillIn, Tribute
from referee.rules.refusal import Code, Refusal
from referee.table.commands import Command, Edit, Tap
from referee.table.moving import AnotherGame, signed
from referee.table.permissions import may_correct
from referee.table.table import Table
from referee.table.taps.chairs import must_change_chairs
from referee.table.taps.places import earlier_readings, gaps_for, leaves_a_gap, readings_at
from referee.table.taps.readings import Reading, fits, implied_clear, is_legal, owed_discard
from referee.table.taps.sight import sight

_MOST_OFFERS = 8  # besides taking it back and overruling
_PLAYS_BEFORE_AN_OVERRULE = 3


class WaysOn(NamedTuple):
    likely: Sequence[Reading] = ()  # likelier than a plain mistake
    possible: Sequence[Reading] = ()
    overrulable: bool = False
    overrulable_earlier: Sequence[Reading] = ()


def ways_on(table: Table, key: str, command: Command, refusal: Refusal) -> WaysOn:
    """Every reading has been tried against the rules and the count of cards."""
    corrects = may_correct(table, key)
    if not isinstance(command, Tap) or not isinstance(command.moves[-1], Act) or isinstance(refusal, AnotherGame):
        return WaysOn(overrulable=corrects and isinstance(command, Edit) and not refusal.firm)
    readings = [r for r in _readings(table, key, command) if corrects or not _is_a_correction(table, r)][:_MOST_OFFERS]
    likely = [reading for reading in readings if _is_likely(table, reading, refusal)]
    possible = [reading for reading in readings if reading not in likely]
    earlier = list(_overruled_earlier(table, command)) if corrects else []
    return WaysOn(likely, possible, corrects and not refusal.firm, earlier[-2:])


def second_thoughts(before: Table, after: Table, key: str, tap: Tap) -> list[Reading]:
    """A play was legal and has been logged as it stands, but the log has an earlier gap that it would fill exactly."""
    move, steps = tap.moves[-1], after.timeline.steps
    if tap.placed or tap.overrule or not isinstance(move, Play) or not may_correct(after, key):
        return []
    if not after.fresh or after.fresh[-1] is not steps[-1]:
        return []
    gaps = gaps_for(before, move, _after_own_play(before, key, move, sight(before, tap).recent))
    return [
        reading._replace(instead_of=(*reading.instead_of, *(step.logged.id for step in after.fresh)))
        for reading in gaps
        if fits(before, reading)
    ][:2]


def _readings(table: Table, key: str, tap: Tap) -> Iterator[Reading]:
    move, end, seen = tap.moves[-1], len(table.timeline.steps), sight(table, tap)
    first = seen.recent
    if isinstance(move, Play):
        yield from readings_at(table, end, move)
        yield from _after_something_else(table, move)
        yield from _without_a_stray_clear(table, move)
        first = _after_own_play(table, key, move, first)
    elif isinstance(move, Out) and not objection(table.night, move):
        yield Reading(end, (*owed_discard(table.night, move), move))
    plausible = [reading for reading in earlier_readings(table, move, first) if _is_plausible(table, tap, reading)]
    # A kept tap was most likely made soon after the phone was cut off, and a slow one only just now.
    yield from sorted(plausible if tap.kept else reversed(plausible), key=lambda r: not fits(table, r))


def _after_own_play(table: Table, key: str, play: Play, first: int) -> int:
    """A phone reports one player's plays in order."""
    signature = signed(table, key, play).logged_by
    for at in reversed(range(first, len(table.timeline.steps))):
        line = table.timeline.steps[at].logged.line
        if isinstance(line.move, Play) and (line.move.player, line.logged_by) == (play.player, signature):
            return at + 1
    return first


def _is_plausible(table: Table, tap: Tap, reading: Reading) -> bool:
    """An earlier place is offered if the phone was cut off then, or the log has room for the move there."""
    step, move = table.timeline.steps[reading.at], reading.moves[-1]
    if (tap.kept and step.logged.version > (tap.seen or 0)) or reading.instead_of or leaves_a_gap(table, reading):
        return True
    return isinstance(move, Play) and bool(implied_clear(step.before, move)) and fits(table, reading)


def _overruled_earlier(table: Table, tap: Tap) -> Iterator[Reading]:
    """The turns that the player has lately been taken to have passed, on which the play needs the table's leave."""
    play, steps, seen = tap.moves[-1], table.timeline.steps, sight(table, tap)
    turns = [at for at in range(seen.recent, len(steps)) if isinstance(steps[at].logged.line.move, Play)]
    for at in turns if tap.kept else turns[-_PLAYS_BEFORE_AN_OVERRULE:]:
        if isinstance(play, Play) and Passed(play.player, implied=True) in steps[at].events:
            refusal = objection(steps[at].before, play)
            if refusal and not refusal.firm:
                yield Reading(at, (play,))


def _after_something_else(table: Table, play: Play) -> Iterator[Reading]:
    night, game, end = table.night, table.night.game, len(table.timeline.steps)
    if not game or not objection(night, play):
        return
    if play.player in game.outs and not must_be_out(game, play.player):
        yield from _if_legal(table, Reading(end, (StillIn(play.player), play)))
    if game.unpaid:
        yield from _if_legal(table, Reading(end, (*(Tribute(swap.giver) for swap in game.unpaid), play)))
    if must_change_chairs(game, night) and not game.over:
        yield from _if_legal(table, Reading(end, (KeptSeats(), play)))


def _without_a_stray_clear(table: Table, play: Play) -> Iterator[Reading]:
    """The Pass or All passed that took the pile away may have been a late report of an earlier one."""
    steps = table.timeline.steps
    for step in reversed(steps if objection(table.night, play) else ()):
        move = step.logged.line.move
        if isinstance(move, Play):
            return
        ended_the_pile = step.before.game and step.before.game.pile and step.night.game and not step.night.game.pile
        if isinstance(move, Pass | Clear) and move != Pass(play.player) and ended_the_pile:
            yield from _if_legal(table, Reading(len(steps), (play,), (step.logged.id,)))


def _if_legal(table: Table, reading: Reading) -> Iterator[Reading]:
    if is_legal(table, reading):
        yield reading


def _is_a_correction(table: Table, reading: Reading) -> bool:
    return reading.at < len(table.timeline.steps) or bool(reading.instead_of)


def _is_likely(table: Table, reading: Reading, refusal: Refusal) -> bool:
    """A tap that was only late is no mistake. Otherwise the log must give a reason to believe the reading."""
    if refusal.code is Code.STALE:
        return True
    if reading.at < len(table.timeline.steps):
        return (bool(reading.instead_of) or leaves_a_gap(table, reading)) and fits(table, reading)
    game, first = table.night.game, reading.moves[0]
    return not isinstance(first, KeptSeats) and not (isinstance(first, Out) and game and not game.counting)
