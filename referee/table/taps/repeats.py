"""Recognising a report of something that is already in the log."""

from referee.rules.engine import objection
from referee.rules.events import Cleared, Passed
from referee.rules.moves import Clear, Discard, Move, Pass, Play, StillIn, Tribute
from referee.rules.pile.legality import first_position, position_of, reading_in
from referee.table.commands import Tap
from referee.table.moving import signed
from referee.table.table import Table
from referee.table.taps.readings import implied_clear
from referee.table.taps.sight import Sight
from referee.table.timeline import Step


def says_the_same(step: Step, move: Move) -> bool:
    """Whether a step records this move. Two people may name the same cards differently: 9 9, or 9 and a wild 4."""
    logged = step.logged.line.move
    if isinstance(move, Play):
        if not isinstance(logged, Play) or move.player != logged.player or len(move.cards) != len(logged.cards):
            return False
        game = step.before.live
        position = position_of(game) if game else first_position(step.before.in_force)
        return len({reading_in(position, play.cards, play.declared).ranks for play in (move, logged)}) == 1
    if isinstance(move, Pass):
        return any(isinstance(event, Passed) and event.player == move.player for event in step.events)
    if isinstance(move, Clear):
        return any(isinstance(event, Cleared) for event in step.events)
    return move == logged


def earlier_report(table: Table, key: str, tap: Tap, move: Move, sight: Sight) -> Step | None:
    """The step that already says what this move says."""
    steps = table.timeline.steps
    if tap.another:
        return None
    for step in steps[sight.unnoticed :]:
        if says_the_same(step, move):
            return step
    if tap.placed or tap.overrule:  # the player has looked at the log, and says that this is not in it
        return None
    # A player taps their own plays in order, so those that their phone has reported are accounted for.
    own_play = isinstance(move, Play) and move.player == table.seat_of(key)
    first = max(sight.recent, sight.after_own - 1) if own_play else sight.recent
    for step in reversed(steps[first:]):
        if says_the_same(step, move) and _is_likelier_than_another(table, key, tap, move, step):
            return step
    return None


def is_overtaken(table: Table, move: Move, sight: Sight) -> bool:
    """Whether plays that the sender hadn't seen leave nothing for this move to say."""
    if not isinstance(move, StillIn | Pass):
        return False
    plays = [step.logged.line.move for step in table.timeline.steps[sight.unseen :]]
    players = {play.player for play in plays if isinstance(play, Play)}
    if isinstance(move, StillIn):
        return move.player in players
    # Nobody knows which play it was a pass on, and the next play will imply it anyway.
    return bool(players) and table.night.in_force.turns == "relaxed"


def _is_likelier_than_another(table: Table, key: str, tap: Tap, move: Move, step: Step) -> bool:
    """The step was on the sender's screen, so this may be a second event that looks like the first."""
    line = step.logged.line
    from_this_phone = type(line.move) is type(move) and line.logged_by == signed(table, key, move).logged_by
    if isinstance(move, Play):
        # No table passes all the way round before its player has looked up from the phone.
        at_once = tap.noticed is not None and tap.noticed < step.logged.version and step is table.timeline.steps[-1]
        accounted_for = from_this_phone or step.logged.id == tap.after
        return not accounted_for or (at_once and bool(implied_clear(table.night, move)))
    if isinstance(move, Pass) and not objection(table.night, move):
        return not from_this_phone and table.night.game is not None and table.night.game.turn != move.player
    return isinstance(move, Pass | Discard | Tribute) and bool(objection(table.night, move))
