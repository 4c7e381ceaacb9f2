"""A discard waits for nobody's turn, and is often logged late. If it was a last card, that can change the places."""

from collections.abc import Iterator
from typing import NamedTuple

from referee.rules.game.finishing import discard_may_end_hand
from referee.rules.game.state import Game
from referee.rules.moves import Discard, Out, Play, Player
from referee.table.table import Table
from referee.table.timeline import Step


class Race(NamedTuple):
    """The log has the rival out first, but the player already owed their last cards by then."""

    player: Player
    rival: Player
    before: int  # the id of the step with the rival's last cards
    logged: tuple[int, ...]  # the ids of the player's own discard and out, if they are in the log


def races(table: Table) -> Iterator[Race]:
    game = table.night.game
    if not game or not game.outs or not game.counting:
        return
    outs, shed, over = game.outs, game.shed, game.over
    for player in game.order:
        out_on_a_discard = player in outs and player in shed and not shed[player].by_play
        if out_on_a_discard or (over and discard_may_end_hand(game, player)):
            yield from _race(table, game, player)


def shedder(step: Step) -> Player | None:
    """Who got rid of cards in this step."""
    move = step.logged.line.move
    return move.player if isinstance(move, Play | Discard) and step.night is not step.before else None


def after_last_cards(table: Table, player: Player) -> int:
    """The position just after the step in which a player last got rid of cards."""
    steps = table.timeline.steps
    return next((at + 1 for at in reversed(range(len(steps))) if shedder(steps[at]) == player), 0)


def _race(table: Table, game: Game, player: Player) -> Iterator[Race]:
    steps = table.timeline.steps
    own = after_last_cards(table, player) - 1 if player in game.outs else len(steps)
    logged = [step.logged for step in steps[own:] if step.logged.line.move in (Discard(player), Out(player))]
    for at in reversed(range(own)):
        step, rival = steps[at], shedder(steps[at])
        if not step.before.game or not discard_may_end_hand(step.before.game, player):
            return
        if rival is not None and rival in game.outs and after_last_cards(table, rival) == at + 1:
            # A discard that was logged later and stands earlier was put there in answer to this very question.
            answered = isinstance(step.logged.line.move, Discard) and logged and step.logged.version > logged[0].version
            if not answered:
                yield Race(player, rival, step.logged.id, tuple(each.id for each in logged))
            return
