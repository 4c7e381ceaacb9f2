"""The swap of cards before a game (C6), and the question about it afterwards."""

from collections.abc import Sequence

from referee.rules import refusals
from referee.rules.cards.ladder import height
from referee.rules.cards.sets import counts_as
from referee.rules.game.counting import cards_shed
from referee.rules.game.state import AuditQuestion, Game, Swap, Tier
from referee.rules.moves import Audit, Player, Tribute
from referee.rules.night.state import Night
from referee.rules.pile.turns import check_playing
from referee.rules.settings import Settings


def swaps(placed: Sequence[Player], settings: Settings) -> tuple[Swap, ...]:
    cards = settings.tribute
    if cards == 0 or len(placed) < 2:
        return ()
    first = Swap(placed[-1], placed[0], cards)
    return (first, Swap(placed[-2], placed[1], 1)) if cards == 2 and len(placed) >= 4 else (first,)


def tribute_first(game: Game) -> bool:
    return bool(game.unpaid) and game.settings.turns == "strict"


def check_tribute_paid(game: Game) -> None:
    if tribute_first(game):
        giver, taker, _ = game.unpaid[0]
        raise refusals.TributeOwed(game.names[giver], game.names[taker])


def check_tribute(game: Game, move: Tribute) -> None:
    check_playing(game, move.player)
    if not any(swap.involves(move.player) for swap in game.unpaid):
        raise refusals.NoTributeToSettle(game.names[move.player])


def pay_tribute(game: Game, move: Tribute) -> Game:
    return game._replace(unpaid=tuple(swap for swap in game.unpaid if not swap.involves(move.player)))


def without_tribute(game: Game, player: Player) -> Game:
    """Call off the unpaid swap of someone who leaves. It never happened, so it doesn't count as paid."""
    unpaid = tuple(swap for swap in game.unpaid if not swap.involves(player))
    still_on = tuple(swap for swap in game.swaps if swap in unpaid or swap not in game.unpaid)
    return game._replace(swaps=still_on, unpaid=unpaid)


def audit_question(night: Night) -> AuditQuestion | None:
    """What to ask about the last game, if it was fully logged. It stays open until the next game's first lead."""
    game = night.game
    if not game or night.audited >= len(night.results):
        return None
    if not game.over:
        return night.unanswered if game.untouched else None
    return _question_about(game.swaps[0], game) if game.swaps else None


def audited_swap(night: Night, player: Player) -> Swap | None:
    """The swap that this player may answer for."""
    question, game = audit_question(night), night.game
    if question and question.swap.taker == player:
        return question.swap
    if not game or not game.over or night.audited >= len(night.results):
        return None
    # Nobody is asked about a swap that was called off, but stored nights hold answers about one, and must open whole.
    called_off = (swap for departure in game.left.values() for swap in departure.unpaid)
    return next((swap for swap in called_off if swap.taker == player and _question_about(swap, game)), None)


def check_audit(night: Night, move: Audit) -> None:
    if audited_swap(night, move.player):
        return
    question = audit_question(night)
    raise refusals.NotTheTaker(night.names[question.swap.taker]) if question else refusals.NoAudit()


def answer_audit(night: Night, move: Audit) -> Night:
    return night._replace(audited=len(night.results))


def _question_about(swap: Swap, game: Game) -> AuditQuestion | None:
    if not _fully_logged(game):
        return None
    played = [card for by, laid in game.laid if by == swap.giver for card in laid.cards]
    best = max(played, key=lambda card: height(counts_as(card, game.settings)[0], game.settings), default=None)
    return best and AuditQuestion(swap, best)


def _fully_logged(game: Game) -> bool:
    emptied = [player for player, finish in game.outs.items() if finish.tier is not Tier.FALLEN]
    return game.counting and all(cards_shed(game, player) >= game.hand_sizes[0] for player in emptied)
