"""How much of the game a player had seen when they tapped."""

from typing import NamedTuple

from referee.rules.moves import CatchUp, Deal, Play, Trait
from referee.table.commands import Log, Tap
from referee.table.moving import AnotherGame
from referee.table.table import Table

_RECENT_PLAYS = 5  # how far back a person may still be, though their screen is up to date
_REACH = 80  # steps; a tap that is later than this is handed back, since trying each place takes time


class Sight(NamedTuple):
    """Positions among the game's steps. Each is the number of steps if there is no such step."""

    unseen: int  # the first step that had not reached the phone
    unnoticed: int  # the first that had not been on its screen long enough to be taken in
    recent: int  # the first that the player may still have in mind; never after the other two
    after_own: int  # the first after the phone's own last tap


def sight(table: Table, tap: Tap) -> Sight:
    steps = table.timeline.steps
    seen = table.version if tap.seen is None else tap.seen
    noticed = seen if tap.noticed is None else min(tap.noticed, seen)
    unseen = unnoticed = recent = len(steps)
    after_own, plays, own = 0, 0, _own_last_step(table, tap)
    # Going back from the latest step, each position is moved to the earliest step that it applies to.
    for at in reversed(range(max(1, len(steps) - _REACH), len(steps))):  # nothing goes before the deal
        if plays == _RECENT_PLAYS and noticed >= table.version:  # an ordinary tap, so nothing earlier matters
            break
        step_id, line, version, _ = steps[at].logged
        if step_id == own:
            after_own = at + 1
        if version > noticed:
            recent = at
            if not after_own:  # a player knows of all that came before their own last tap
                unnoticed = at
                unseen = at if version > seen else unseen
        elif plays < _RECENT_PLAYS:
            recent = at
            if isinstance(line.move, Play):
                plays += 1
            elif isinstance(line.move, CatchUp):
                plays = _RECENT_PLAYS  # the table has put all that came before it out of mind
    return Sight(unseen, unnoticed, recent, after_own)


def _own_last_step(table: Table, tap: Tap) -> int | None:
    """The id of the furthest move that the phone has reported. If that was undone, the one logged before it counts."""
    if tap.after is None or table.timeline.step(tap.after):
        return tap.after
    return next((step.logged.id for step in reversed(table.timeline.steps) if step.logged.id < tap.after), None)


def still_applies(table: Table, command: Log, game: int | None = None) -> bool:
    """False if two people have reported one deal. A move that only makes sense in the sender's game is refused."""
    steps, move = table.timeline.steps, command.moves[-1]
    dealt_since = command.seen is not None and bool(steps) and command.seen < steps[0].logged.version
    if not dealt_since and game in (None, table.night.game_number):
        return True
    if Trait.OF_ONE_GAME in move.traits:
        raise AnotherGame
    return not isinstance(move, Deal)
