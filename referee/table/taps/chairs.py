"""Noticing a table that should have moved into rank order, and has kept its chairs."""

from collections.abc import Sequence
from itertools import pairwise

from referee.rules.game.state import Game
from referee.rules.moves import Play, Player
from referee.rules.night.deal import in_seat_order
from referee.rules.night.state import Night
from referee.table.table import Table

_PLAYS_WATCHED = 24


def must_change_chairs(game: Game, night: Night) -> bool:
    """Whether play goes by rank, and that is not how it would go round the chairs anyway."""
    if game.president is None or game.settings.order != "rank" or game.kept_seats or game.ranks_only:
        return False
    chairs = in_seat_order(game, night).order
    first = chairs.index(game.order[0])
    return chairs[first:] + chairs[:first] != game.order


def seem_to_keep_chairs(table: Table) -> bool:
    """Whether the game's first plays leave out fewer people when they are read round the chairs."""
    game = table.night.live
    if not game or len(game.laid) > _PLAYS_WATCHED or not must_change_chairs(game, table.night):
        return False
    steps = table.timeline.steps
    plays = [(move.player, step.before.game) for step in steps if isinstance(move := step.logged.line.move, Play)]
    follows = [
        (second, first) if then.backwards else (first, second)
        for (first, _), (second, then) in pairwise(plays)
        if then and then.pile
    ]
    return _left_out(follows, in_seat_order(game, table.night).order) < _left_out(follows, game.order)


def _left_out(follows: Sequence[tuple[Player, Player]], order: Sequence[Player]) -> int:
    dealt_in = [(first, second) for first, second in follows if first in order and second in order]
    return sum((order.index(second) - order.index(first) - 1) % len(order) for first, second in dealt_in)
