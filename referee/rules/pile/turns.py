"""Whose turn it is: passing, skipping and clearing."""

from collections.abc import Sequence

from referee.rules import refusals
from referee.rules.events import Cleared, Passed, Skipped
from referee.rules.game.state import Game
from referee.rules.moves import Clear, Pass, Player
from referee.rules.pile.state import Run


def check_dealt_in(game: Game, player: Player) -> None:
    if player not in game.order or player in game.left:
        raise refusals.NotDealtIn(game.names[player])


def check_playing(game: Game, player: Player) -> None:
    check_dealt_in(game, player)
    if player in game.outs:
        raise refusals.AlreadyOut(game.names[player])
    if game.over:
        raise refusals.GameIsOver()


def check_logging_plays(game: Game) -> None:
    if game.ranks_only:
        raise refusals.OnlyRanksLogged()


def may_act(game: Game) -> tuple[Player, ...]:
    """Whose play or pass the turn allows now."""
    if game.pile and game.settings.turns == "relaxed" and not game.over and not game.ranks_only:
        return game.waiting
    turn = game.turn
    return tuple(filter(game.holds_cards, game.order)) if turn is None else (turn,)


def check_turn(game: Game, player: Player) -> None:
    if player in may_act(game) or (turn := game.turn) is None:
        return
    pile, name, whose_turn = game.pile, game.names[player], game.names[turn]
    if not pile:
        raise refusals.NotTheirLead(whose_turn)
    if player == pile.owner:
        raise refusals.OwnsThePile(name, whose_turn)
    if player in pile.skipped:
        raise refusals.WasSkipped(name, whose_turn)
    if player not in game.waiting:
        raise refusals.HasPassed(name, whose_turn)
    raise refusals.NotTheirTurn(whose_turn)


def check_pass(game: Game, move: Pass) -> None:
    check_logging_plays(game)
    check_playing(game, move.player)
    if not game.pile:
        raise refusals.MustLead()
    check_turn(game, move.player)


def pass_turn(game: Game, move: Pass) -> Game:
    if not game.pile and move.player == game.turn:
        return game._replace(lead=game.after(move.player)[0])
    if move.player not in game.waiting:
        return game
    return clear_if_won(record_passes(game, [move.player], implied=False))


def check_clear(game: Game, move: Clear) -> None:
    if game.pile and game.turn is not None and game.settings.turns == "strict":
        raise refusals.EveryPassIsLogged(game.names[game.turn])


def all_passed(game: Game, move: Clear) -> Game:
    return game if game.over else clear_if_won(record_passes(game, game.waiting, implied=True))


def record_passes(game: Game, players: Sequence[Player], *, implied: bool) -> Game:
    pile = game.pile
    if not pile or not players:
        return game
    run = Run() if game.settings.pass_breaks_run else pile.run
    to_match = pile.to_match and game.must_match not in players
    pile = pile._replace(done=pile.done.union(players), passers=pile.passers.union(players), run=run, to_match=to_match)
    return game._replace(pile=pile, events=(*game.events, *[Passed(player, implied) for player in players]))


def skip(game: Game, players: int = 1) -> Game:
    """Take away the next turns on the top play, as far as there are any."""
    pile, skipped = game.pile, game.waiting[:players]
    if not pile or not skipped:
        return game
    pile = pile._replace(done=pile.done.union(skipped), skipped=pile.skipped + skipped)
    return game._replace(pile=pile, events=(*game.events, *map(Skipped, skipped)))


def clear_pile(game: Game, *, by_play: bool = False) -> Game:
    """Take the pile away; its owner has the lead."""
    if not game.pile:
        return game
    owner = game.pile.owner
    return game._replace(pile=None, lead=owner, events=(*game.events, Cleared(owner, by_play)))


def clear_if_won(game: Game) -> Game:
    """Clear a pile on which nobody has a turn coming."""
    return game if game.waiting else clear_pile(game)
