"""Noticing a table that should have moved into rank order, and has kept its chairs."""

from collections.abc import Sequence
from itertools import pairwise

from referee.rules.game.state import Game
from referee.rules.moves import Play, Player
from referee.rules.night.deal import round_the_chairs
from referee.rules.night.state import Night
from referee.table.table import Table

_PLAYS_WATCHED = 24


def must_change_chairs(game: Game, night: Night) -> bool:
    """Whether play goes by rank, and that is not how it would go round the chairs anyway."""
    if game.president is None or game.settings.order != "rank" or game.kept_seats or game.ranks_only:
        return False
    chairs = round_the_chairs(game.order, night.seats)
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
    return _left_out(follows, round_the_chairs(game.order, table.night.seats)) < _left_out(follows, game.order)


def _left_out(follows: Sequence[tuple[Player, Player]], order: Sequence[Player]) -> int:
    at = {player: place for place, player in enumerate(order)}
    return sum([(at[second] - at[first] - 1) % len(at) for first, second in follows if first in at and second in at])
