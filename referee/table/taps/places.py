"""The places in a game at which a late move may have happened."""

from collections.abc import Iterator
from functools import cache
from itertools import islice

from referee.rules.events import Passed
from referee.rules.game.counting import cards_shed, could_be_out
from referee.rules.game.finishing import discard_may_end_hand
from referee.rules.game.state import Game
from referee.rules.moves import Clear, Discard, Move, Out, Pass, Play, Player
from referee.rules.night.state import Night
from referee.table.table import Table
from referee.table.taps.races import after_last_cards
from referee.table.taps.readings import Reading, all_legal, implied_clear, is_legal, night_before, owed_discard
from referee.table.timeline import Step

_MOST_READINGS = 12


def earlier_readings(table: Table, move: Move, first: int) -> list[Reading]:
    """Each place from the position `first` on, short of the end, at which the move would have been legal."""
    match move:
        case Play():
            found = _earlier_plays(table, move, first)
        case Out():
            found = _earlier_outs(table, move, first)
        case _:
            return []
    return list(islice(found, _MOST_READINGS))


def gaps_for(table: Table, play: Play, first: int) -> Iterator[Reading]:
    """Only the earlier places where the log has room for the play. There are seldom any, so this costs little."""
    return (reading for reading in _earlier_plays(table, play, first, gaps_only=True) if leaves_a_gap(table, reading))


def readings_at(table: Table, at: int, play: Play, instead_of: tuple[int, ...] = ()) -> Iterator[Reading]:
    """The play as a follow, and as a lead. Only those that are legal, and that the count of cards allows."""
    night = night_before(table, at)
    discard = owed_discard(night, play)
    if all_legal(night, moves := (*implied_clear(night, play), *discard, play)):
        yield Reading(at, moves, instead_of)
    for lead in _ways_to_the_lead(night, play.player):
        if all_legal(night, moves := (*lead, *discard, play)):
            yield Reading(at, moves, instead_of)
            return


def leaves_a_gap(table: Table, reading: Reading) -> bool:
    """Whether the log shows that something of this player's may be missing just there."""
    step, move = table.timeline.steps[reading.at], reading.moves[-1]
    if not isinstance(move, Play) or not isinstance(step.logged.line.move, Play | Clear):
        return not reading.instead_of
    return _has_room_for(step, move.player)


def first_to_follow(table: Table, player: Player, first: int) -> int:
    """The position of the first step, from `first` on, that would have had to wait for this player to play."""
    steps = table.timeline.steps
    for at in range(first, len(steps)):
        night, move = steps[at].before, steps[at].logged.line.move
        if night.live and player in night.seats and move != Pass(player) and _waits_for(night.live, move, player):
            return at
    return len(steps)


def _earlier_plays(table: Table, play: Play, first: int, *, gaps_only: bool = False) -> Iterator[Reading]:
    """A player has one turn on each top play, so the play is tried once on each: where that turn went by."""
    steps, player, turn_is_gone = table.timeline.steps, play.player, False
    own_out: tuple[int, ...] = ()
    while 1 < first < len(steps) and _is_anothers_pass(steps[first - 1], player):
        first -= 1
    for at in range(first, len(steps)):
        step = steps[at]
        game, move = step.before.live, step.logged.line.move
        if own_out and not turn_is_gone and isinstance(move, Play | Clear):
            turn_is_gone = True  # somebody said that the player was out, perhaps a play too soon
            if is_legal(table, reading := Reading(at, (play,), own_out)):
                yield reading
        elif game and not turn_is_gone and game.holds_cards(player):
            turn_is_gone = _takes_the_turn(game, move, player)
            wanted = not gaps_only or _has_room_for(step, player)
            if wanted and (turn_is_gone or _races_to_go_out(step, game, play)):
                own_pass = isinstance(move, Pass) and move.player == player  # the play would replace it
                yield from readings_at(table, at, play, (step.logged.id,) if own_pass else ())
        if isinstance(move, Play):  # each new top play gives the player another turn
            turn_is_gone = False
        elif isinstance(move, Out) and move.player == player:
            own_out = (step.logged.id,)


def _has_room_for(step: Step, player: Player) -> bool:
    """A play or a clear leaves room only by taking the player to have passed, or by needing the table's leave."""
    line = step.logged.line
    return not isinstance(line.move, Play | Clear) or _passed_aloud(player) in step.events or line.overrules


@cache
def _passed_aloud(player: Player) -> Passed:
    return Passed(player, implied=True)


def _is_anothers_pass(step: Step, player: Player) -> bool:
    return isinstance(move := step.logged.line.move, Pass) and move.player != player


def _takes_the_turn(game: Game, move: Move, player: Player) -> bool:
    """Whether the player can no longer play on the top play, once this move is made."""
    return isinstance(move, Play) or move == Out(player) or (player in game.waiting and _waits_for(game, move, player))


def _waits_for(game: Game, move: Move, player: Player) -> bool:
    """Whether a move comes no sooner than the player's turn, going round from the top play."""
    if not isinstance(move, Play | Pass):
        return isinstance(move, Clear)
    waiting = game.waiting
    return player not in waiting or move.player not in waiting[: waiting.index(player)]


def _races_to_go_out(step: Step, game: Game, play: Play) -> bool:
    """Whether both the play and this step may be somebody's last. Neither a discard nor an out waits for a turn."""
    move, after = step.logged.line.move, step.night.game
    if not after or cards_shed(game, play.player) + len(play.cards) < game.hand_sizes[0]:
        return False
    if isinstance(move, Discard):
        return move.player != play.player and could_be_out(after, move.player)
    return isinstance(move, Out) and not could_be_out(game, move.player)


def _earlier_outs(table: Table, out: Out, first: int) -> Iterator[Reading]:
    game, steps = table.night.game, table.timeline.steps
    if game and could_be_out(game, out.player):
        if (at := after_last_cards(table, out.player)) < len(steps):
            yield Reading(at, (out,))
        return
    # The count can't say when the player went out, so only the order of the outs does.
    for at in range(first, len(steps)):
        dealt_in = out.player in steps[at].before.seats
        if dealt_in and isinstance(steps[at].logged.line.move, Out) and all_legal(steps[at].before, (out,)):
            yield Reading(at, (out,))


def _ways_to_the_lead(night: Night, player: Player) -> Iterator[tuple[Move, ...]]:
    """What may have gone unlogged, if this player was leading."""
    if not (game := night.live):
        return
    strict = game.settings.turns == "strict"
    clear = (Clear(player),) if game.pile else ()
    all_passed = tuple(map(Pass, game.waiting)) if strict else clear
    leader = game.pile.owner if game.pile else game.turn
    leader_is_out = leader is None or not game.holds_cards(leader)
    if all_passed and (leader_is_out or (strict and leader == player)):
        yield all_passed
    if leader is None or leader == player or leader_is_out:
        return
    if not game.counting or could_be_out(game, leader):
        yield Out(leader), *all_passed
    elif discard_may_end_hand(game, leader):
        yield Discard(leader), Out(leader), *all_passed
